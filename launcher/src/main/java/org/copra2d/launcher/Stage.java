package org.copra2d.launcher;

import java.nio.file.Path;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.DesktopUnavailableException;
import org.copra2d.desktop.FixedRun;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.Screenshots;
import org.jspecify.annotations.Nullable;

/** Shows a play with the best that the machine has: a window, else an offscreen surface, else no graphics at all. */
final class Stage {
    private final String name;
    private final WindowConfig config;
    private final Options options;
    private final Console console;

    Stage(Selection selection, Options options, Console console) {
        this.name = selection.game().name();
        this.config = selection.window();
        this.options = options;
        this.console = console;
    }

    /** Tells whether all went well. */
    boolean show(Play play) {
        if (options.wantsWindow()) {
            return inWindow(play);
        }
        boolean headless = options.headless || (options.replay != null && options.screenshot == null);
        return headless ? headless(play) : offscreen(play, null);
    }

    private boolean inWindow(Play play) {
        Long fps = options.fps;
        Desktop desktop;
        try {
            desktop = Desktop.openWindow(fps == null ? config : config.withFrameLimit(fps.doubleValue()));
        } catch (DesktopUnavailableException noWindow) {
            console.err().println(noWindow.getMessage());
            if (options.replay != null) {
                console.err().println("The recording is replayed headless instead.");
                return headless(play);
            }
            console.err().println("The game plays by itself for a few seconds instead.");
            return offscreen(play, Path.of("copra-" + name + ".png").toAbsolutePath());
        }
        try (desktop) {
            return play.inWindow(desktop);
        }
    }

    /** Saves the picture {@code inPlaceOfWindow} too, unless it would be blank. */
    private boolean offscreen(Play play, @Nullable Path inPlaceOfWindow) {
        FixedRun run;
        try {
            run = FixedRun.offscreen(config);
        } catch (DesktopUnavailableException noOpenGl) {
            console.err().println(noOpenGl.getMessage());
            boolean played = headless(play);
            if (options.screenshot == null) {
                console.err().println("It was played headless, so there is no picture.");
            }
            return played;
        }
        try (run) {
            boolean played = playAndSave(play, run);
            if (inPlaceOfWindow == null || run.getDirector().getRunningScene() == null) {
                return played;
            }
            return Screenshots.save(run, inPlaceOfWindow, console) && played;
        }
    }

    private boolean headless(Play play) {
        try (FixedRun run = FixedRun.headless(config)) {
            return playAndSave(play, run);
        }
    }

    private boolean playAndSave(Play play, FixedRun run) {
        Path file = options.screenshot;
        if (file == null) {
            return play.withoutWindow(run);
        }
        SaveOnce screenshot = new SaveOnce(() -> Screenshots.save(run, file, console));
        if (options.makesInput()) {
            // A tap may end the game, and then the frame that it ended with is the last.
            run.getDirector().addTool(screenshot, 0);
        }
        boolean played = play.withoutWindow(run);
        return screenshot.save() && played;
    }
}
