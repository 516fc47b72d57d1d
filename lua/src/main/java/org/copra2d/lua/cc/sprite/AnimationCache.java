package org.copra2d.lua.cc.sprite;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.file.SearchPaths;
import org.copra2d.format.plist.Plist;
import org.copra2d.format.sheet.AnimationFile;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.render.SpriteFrame;

/** The animations that scripts know by name, and the reading of them from property lists. */
final class AnimationCache {
    private record Described(AnimationFile file, Location location) {}

    private static final AssetType<Described> FILE = AssetType.of(
            "animation file",
            file -> new Described(AnimationFile.of(Plist.parse(file.lenientText())), file.location()));

    final Map<String, ScriptAnimation> animations = new HashMap<>();

    private final Assets assets;
    private final SpriteFrameCache frames;

    AnimationCache(Binder binder) {
        assets = binder.director().getAssets();
        frames = SpriteFrameCache.of(binder);
    }

    void addFile(String name, Arguments in) {
        Described described = assets.load(FILE, name);
        assets.release(described);
        for (String sheet : described.file().sheets()) {
            try {
                frames.addSheet(assets.nameOf(SearchPaths.requireBeside(described.location(), sheet)), in);
            } catch (IOException | OutsideFolderException missing) {
                in.forgive(described.location() + ": its sheet " + sheet + ": " + missing.getMessage());
            }
        }
        add(described.file(), in);
    }

    /** Takes a property list's table, and the name of a file beside its sheets. */
    void addTable(Arguments in) {
        AnimationFile file;
        try {
            file = AnimationFile.of(in.data());
        } catch (IOException wrong) {
            throw in.mistake(String.valueOf(wrong.getMessage()));
        }
        String beside = in.has() ? in.text() : "";
        String folder = beside.substring(0, beside.lastIndexOf('/') + 1);
        file.sheets().forEach(sheet -> frames.addSheet(in.findFile(folder + sheet), in));
        add(file, in);
    }

    /** A frame that is missing is left out, and so is an animation that has none. */
    private void add(AnimationFile file, Arguments in) {
        Map<String, ScriptAnimation> added = new HashMap<>();
        for (AnimationFile.Entry entry : file.animations()) {
            ScriptAnimation animation = new ScriptAnimation();
            animation.delay = entry.delay();
            animation.loops = entry.loops();
            animation.restores = entry.restores();
            for (AnimationFile.Frame frame : entry.frames()) {
                SpriteFrame picture = frames.find(frame.name());
                if (picture == null) {
                    in.forgive("cc.SpriteFrameCache has no frame '" + frame.name() + "' for '" + entry.name() + "'");
                } else {
                    animation.frames.add(new ScriptAnimation.Frame(picture, frame.delayUnits(), frame.notes()));
                }
            }
            if (!animation.frames.isEmpty()) {
                added.put(entry.name(), animation);
            }
        }
        animations.putAll(added);
    }
}
