package org.copra2d.lua.cc.sprite;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.file.SearchPaths;
import org.copra2d.format.sheet.SheetFile;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.render.FrameTag;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/** The frames that scripts know by name. A sheet never replaces a frame, and a backslash in a name is a slash. */
public final class SpriteFrameCache {
    private record Sheet(SheetFile file, Location location) {
        AssetType<Texture> pictureType() {
            return file.premultiplied() ? AssetType.PREMULTIPLIED_TEXTURE : AssetType.TEXTURE;
        }
    }

    /** The engine's own sheets keep their textures, and a script may choose another or have it freed. */
    private static final AssetType<Sheet> SHEET =
            AssetType.of("sprite sheet", file -> new Sheet(SheetFile.parse(file.lenientText()), file.location()));

    private final Binder binder;
    private final Assets assets;
    private final TextureCache textures;
    private final Map<String, SpriteFrame> frames = new HashMap<>();
    private final Map<String, String> aliases = new HashMap<>();

    /** The names in each sheet that has lost none of them. */
    private final Map<String, List<String>> whole = new HashMap<>();

    /** The sheets whose tags have been played, which a game asks for again and again. */
    private final Map<String, Sheet> tagged = new HashMap<>();

    private SpriteFrameCache(Binder binder) {
        this.binder = binder;
        assets = binder.director().getAssets();
        textures = TextureCache.of(binder);
    }

    /** Returns a state's cache. */
    public static SpriteFrameCache of(Binder binder) {
        return binder.shared(SpriteFrameCache.class, () -> new SpriteFrameCache(binder));
    }

    /** Takes a frame's name, and returns the frame. An unknown one is a {@linkplain Arguments#mistake mistake}. */
    public SpriteFrame take(Arguments in) {
        String name = in.text();
        SpriteFrame frame = find(name);
        if (frame == null) {
            throw in.mistake("cc.SpriteFrameCache has no frame '" + name + "'");
        }
        return frame;
    }

    /** Returns the frame of a name or an alias, or null. */
    public @Nullable SpriteFrame find(String name) {
        SpriteFrame frame = frames.get(SheetFile.normalize(name));
        return frame != null ? frame : frames.get(aliases.get(SheetFile.normalize(name)));
    }

    void put(String name, SpriteFrame frame) {
        frames.put(SheetFile.normalize(name), frame);
    }

    boolean isLoaded(String file) {
        return whole.containsKey(file);
    }

    /** Adds a sheet with the picture that it names. */
    void addSheet(String file, Arguments in) {
        if (isLoaded(file)) {
            return;
        }
        Sheet sheet = read(file);
        add(file, sheet, pictureOf(sheet, in), in);
    }

    /** Returns one of a sheet's tags, or all its frames for null. The frames' names are not added. */
    FrameTag tag(String file, @Nullable String name, Arguments in) {
        Sheet sheet = tagged.computeIfAbsent(file, this::read);
        Texture texture = pictureOf(sheet, in);
        fit(sheet.file(), texture, in);
        try {
            return sheet.file().timeline().play(name, frame -> frame.on(texture));
        } catch (IOException unplayable) {
            throw in.mistake(sheet.location() + ": " + unplayable.getMessage());
        }
    }

    /** Takes a texture or a picture's file, and adds a sheet with that in place of its own. */
    void addSheetOn(String file, Arguments in) {
        Sheet sheet = read(file);
        boolean loaded = in.nextIs("cc.Texture2D");
        add(file, sheet, loaded ? in.object(Texture.class) : textures.take(sheet.pictureType(), in), in);
    }

    void addFrames(SheetFile sheet, Texture texture, Arguments in) {
        fit(sheet, texture, in);
        for (SheetFile.Frame frame : sheet.frames()) {
            String name = SheetFile.normalize(frame.name());
            if (!frames.containsKey(name)) {
                frames.put(name, frame.on(texture));
                frame.aliases().forEach(alias -> aliases.put(SheetFile.normalize(alias), name));
            }
        }
    }

    void remove(String name) {
        remove(List.of(SheetFile.normalize(name)));
    }

    void removeSheet(String file) {
        removeFrames(read(file).file());
    }

    void removeFrames(SheetFile sheet) {
        remove(namesIn(sheet));
    }

    void removeFramesOn(Texture texture) {
        frames.values().removeIf(frame -> frame.getTexture().equals(texture));
        tidy();
    }

    void removeUnused() {
        Unused.removeFrom(frames, binder);
        tidy();
    }

    void removeAll() {
        frames.clear();
        tagged.clear();
        tidy();
    }

    private void add(String file, Sheet sheet, Texture texture, Arguments in) {
        addFrames(sheet.file(), texture, in);
        whole.put(file, namesIn(sheet.file()));
    }

    private Texture pictureOf(Sheet sheet, Arguments in) {
        Location picture;
        try {
            sheet.file().checkTextureKind();
            picture = SearchPaths.requireBeside(
                    sheet.location(), sheet.file().textureFor(sheet.location().name()));
        } catch (IOException | OutsideFolderException unusable) {
            throw in.mistake(sheet.location() + ": " + unusable.getMessage());
        }
        return textures.load(sheet.pictureType(), picture.name(), assets.nameOf(picture));
    }

    private void fit(SheetFile sheet, Texture texture, Arguments in) {
        try {
            sheet.checkInside(texture.getWidth(), texture.getHeight());
        } catch (IOException unfit) {
            in.forgive(textures.keyOf(texture) + ": " + unfit.getMessage());
        }
        if (sheet.density() != SheetFile.NO_DENSITY) {
            texture.setDensity(sheet.density());
        }
    }

    private Sheet read(String file) {
        Sheet sheet = assets.load(SHEET, file);
        assets.release(sheet);
        return sheet;
    }

    private void remove(Collection<String> names) {
        names.forEach(frames::remove);
        tidy();
    }

    private void tidy() {
        aliases.values().retainAll(frames.keySet());
        whole.values().removeIf(names -> !frames.keySet().containsAll(names));
    }

    private static List<String> namesIn(SheetFile sheet) {
        return sheet.frames().stream()
                .map(frame -> SheetFile.normalize(frame.name()))
                .toList();
    }
}
