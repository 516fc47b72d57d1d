package org.copra2d.lua;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.copra2d.lua.files.GameFiles;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Notices that a script's files have been saved, and shows each of its errors once. It is told the time. */
final class Watcher {
    private static final double SECONDS_BETWEEN_LOOKS = 0.25;
    private static final int MAX_ERRORS = 20;
    private static final int MAX_SHOWN_CHARACTERS = 1500;
    private static final float MARGIN = 16;
    private static final float FONT_SIZE = 16;
    private static final Color BACKGROUND = Color.argb(0xE0501010);

    final String file;

    private final Director director;
    private final Consumer<? super LuaException> log;

    /** Contents rather than dates, which can be too coarse to tell two saves apart. */
    private final Map<Location, byte @Nullable []> contents = new HashMap<>();

    private final Set<String> shown = new HashSet<>();
    private double sinceLook;
    private @Nullable Node panel;

    Watcher(Director director, Settings settings, String file, Consumer<? super LuaException> log) {
        this.director = director;
        this.file = file;
        this.log = log;
        settings.onScript = contents::put;
    }

    /** Tells whether a file that the script has loaded, or has failed to find, is not as it was. */
    boolean hasChangedAfter(double seconds) {
        sinceLook += seconds;
        if (sinceLook < SECONDS_BETWEEN_LOOKS) {
            return false;
        }
        sinceLook = 0;
        return contents.entrySet().stream().anyMatch(entry -> differs(entry.getKey(), entry.getValue()));
    }

    /** Logs an error unless one has come from the same line, and puts the first on the screen. */
    void show(LuaException error) {
        String message = String.valueOf(error.getMessage());
        if (shown.size() < MAX_ERRORS && shown.add(LuaException.placeIn(message))) {
            if (panel == null) {
                showPanel(message);
            }
            log.accept(error);
        }
    }

    /** Forgets the files and the errors, for a new start. */
    void reset() {
        contents.clear();
        shown.clear();
        if (panel != null && panel.equals(director.getNotificationNode())) {
            director.setNotificationNode(null);
        } else if (panel != null) {
            panel.removeFromParent();
        }
        panel = null;
    }

    private static boolean differs(Location place, byte @Nullable [] before) {
        try {
            return !Arrays.equals(place.kind() == Folder.Kind.FILE ? GameFiles.read(place) : null, before);
        } catch (IllegalArgumentException beingWritten) {
            return false;
        }
    }

    private void showPanel(String message) {
        Rect region = director.getVisibleRegion();
        String text = message.substring(0, Math.min(message.length(), MAX_SHOWN_CHARACTERS));
        Label label = new Label(text.replace("\t", "    ") + "\n\nSave a script to start again.", FONT_SIZE);
        label.setMaxLineWidth(Math.max(FONT_SIZE, region.width() - 2 * MARGIN));
        label.setAlignment(TextAlignment.LEFT);
        label.setAnchorPoint(0, 0);
        label.setPosition(MARGIN, MARGIN);
        float height = label.getHeight() + 2 * MARGIN;
        Node made = new LayerColor(BACKGROUND, region.width(), height);
        made.setName("script error");
        made.setPosition(region.x(), region.maxY() - height);
        made.addChild(label);
        panel = made;
        Node above = director.getNotificationNode();
        if (above == null) {
            director.setNotificationNode(made);
        } else {
            above.addChild(made, Integer.MAX_VALUE);
        }
    }
}
