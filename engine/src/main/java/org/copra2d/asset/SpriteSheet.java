package org.copra2d.asset;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.copra2d.format.sheet.SheetFile;
import org.copra2d.format.sheet.SheetTimeline;
import org.copra2d.render.FrameTag;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/**
 * Named frames on one texture, from a {@code .plist} file or the JSON of TexturePacker or Aseprite. An alias is a name like any other,
 * and a name is found with slashes of either kind, and with its accents composed or not.
 *
 * <p>A number under {@code density}, in the property list's {@code metadata} or the JSON's {@code meta}, becomes the
 * {@linkplain Texture#getDensity() density} of the texture, whatever the default is.
 */
public final class SpriteSheet {
    private final String file;
    private final Texture texture;
    private final Map<String, SpriteFrame> frames = new HashMap<>();
    private final IdentityHashMap<SheetFile.Frame, SpriteFrame> pictures = new IdentityHashMap<>();
    private final List<String> names;
    private final SheetTimeline timeline;
    private final Map<String, FrameTag> tags = new ConcurrentHashMap<>();

    private SpriteSheet(String file, Texture texture, SheetFile described) {
        this.file = file;
        this.texture = texture;
        timeline = described.timeline();
        described.frames().forEach(frame -> pictures.put(frame, frame.on(texture)));
        for (SheetFile.Frame frame : described.frames()) {
            SpriteFrame made = pictureOf(frame);
            frames.put(SheetFile.normalize(frame.name()), made);
            frame.aliases().forEach(alias -> frames.putIfAbsent(SheetFile.normalize(alias), made));
        }
        names = frames.keySet().stream().sorted(FrameNames::compareNaturally).toList();
    }

    static SpriteSheet load(AssetFile file) throws IOException {
        SheetFile sheet = SheetFile.parse(file.lenientText());
        sheet.checkTextureKind();
        Texture texture = file.require(
                sheet.premultiplied() ? AssetType.PREMULTIPLIED_TEXTURE : AssetType.TEXTURE,
                sheet.textureFor(file.name()));
        sheet.checkInside(texture.getWidth(), texture.getHeight());
        if (sheet.density() != SheetFile.NO_DENSITY) {
            texture.setDensity(sheet.density());
        }
        return new SpriteSheet(file.name(), texture, sheet);
    }

    /**
     * Returns a frame, the same one each time.
     *
     * @throws IllegalArgumentException if there is none, with the nearest name
     */
    public SpriteFrame frame(String name) {
        SpriteFrame frame = find(name);
        if (frame == null) {
            throw unknown("named", name);
        }
        return frame;
    }

    /**
     * Returns the frames whose names start with {@code prefix}, in the order of {@link #getNames()}.
     *
     * @throws IllegalArgumentException if there is none, with the nearest name
     */
    public List<SpriteFrame> frames(String prefix) {
        // A space at the end of a prefix is in the middle of a name, so it stays.
        String whole = SheetFile.normalize(Objects.requireNonNull(prefix, "prefix is null") + "*");
        String start = whole.substring(0, whole.length() - 1);
        List<SpriteFrame> found = names.stream()
                .filter(name -> name.startsWith(start))
                .map(this::frame)
                .toList();
        if (found.isEmpty()) {
            throw unknown("whose name starts with", prefix);
        }
        return found;
    }

    /** Tells whether there is a frame of this name. */
    public boolean hasFrame(String name) {
        return find(name) != null;
    }

    /** Returns all names in natural order, in which "walk2" comes before "walk10". */
    public List<String> getNames() {
        return names;
    }

    /**
     * Returns one of Aseprite's tags, for an animation to play. Of two with one name, the first counts.
     *
     * @throws IllegalArgumentException if there is none, or if it is malformed, too long or names a frame that is not there
     */
    public FrameTag tag(String name) {
        return tags.computeIfAbsent(Objects.requireNonNull(name, "name is null"), this::play);
    }

    /**
     * Returns all the frames of a JSON sheet in the file's order, with their durations, whatever tags it has.
     *
     * @throws IllegalArgumentException if it is a property list, has no frames, or has a malformed duration
     */
    public FrameTag timeline() {
        return play(null);
    }

    /** Returns the names of the tags, in the file's order. */
    public List<String> getTagNames() {
        return timeline.tagNames();
    }

    /** Returns the texture, whose filter and density hold for every frame. */
    public Texture getTexture() {
        return texture;
    }

    @Override
    public String toString() {
        return "SpriteSheet[" + file + "]";
    }

    private FrameTag play(@Nullable String tag) {
        try {
            return timeline.play(tag, this::pictureOf);
        } catch (IOException unplayable) {
            throw new IllegalArgumentException(file + ": " + unplayable.getMessage(), unplayable);
        }
    }

    /** A frame whose name a later one has taken is reached only by a tag. */
    private SpriteFrame pictureOf(SheetFile.Frame frame) {
        return Objects.requireNonNullElseGet(pictures.get(frame), () -> frame.on(texture));
    }

    private @Nullable SpriteFrame find(String name) {
        return frames.get(SheetFile.normalize(Objects.requireNonNull(name, "name is null")));
    }

    private IllegalArgumentException unknown(String relation, String name) {
        return new IllegalArgumentException(file + " has no frame " + relation + " '" + name + "'; "
                + FrameNames.nearest(name, names)
                        .map(nearest -> "the nearest is '" + nearest + "'")
                        .orElse("it has no frames at all"));
    }
}
