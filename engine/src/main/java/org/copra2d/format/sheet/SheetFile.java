package org.copra2d.format.sheet;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.format.plist.Plist;
import org.copra2d.internal.file.Fields;
import org.copra2d.internal.render.DeviceTexture;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/**
 * What a sheet's file says, in pixels and in the file's order. Reading it needs no texture, takes time and memory in
 * proportion to the text, and touches nothing else.
 *
 * @param texture the texture's name, or an empty string if the file gives none
 * @param size the texture's size as the file states it, which real files sometimes get wrong
 * @param premultiplied whether the packer has multiplied the texture's colours by their alpha
 * @param density the texture's pixels to a point, or {@link #NO_DENSITY}
 */
public record SheetFile(
        String format,
        String texture,
        @Nullable Size size,
        boolean premultiplied,
        float density,
        List<Frame> frames,
        SheetTimeline timeline) {
    /** The density of a sheet that states none. */
    public static final float NO_DENSITY = 0;

    static final int MAX_DEPTH = Plist.MAX_DEPTH;

    private static final int SNIFFED = 1024;
    private static final Pattern OPEN_STEP = Pattern.compile("(?s)(//|/\\*|\\(|\\{\\s*(\"[^\"]*\"|[\\w.]+)\\s*=).*");
    private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(pvr|pkm|ktx|astc|dds)(\\.ccz|\\.gz)?$");

    /**
     * One frame, with the meanings that {@code SpriteFrame} gives these names.
     *
     * @param vertices the corners of its polygon, or 0
     * @param triangles three corners for each triangle of its polygon, or none
     */
    public record Frame(
            String name,
            Rect rect,
            boolean rotated,
            Vec2 offset,
            Size sourceSize,
            @Nullable Vec2 anchor,
            List<String> aliases,
            int vertices,
            List<Vec2> triangles) {
        /** Spells the name as a keyboard gives it. */
        public Frame {
            name = asTyped(name);
        }

        /** Returns the pixels that it covers on the texture. */
        public Rect covered() {
            float across = rotated ? rect.height() : rect.width();
            float down = rotated ? rect.width() : rect.height();
            return new Rect(rect.x(), rect.y(), across, down);
        }

        /** Returns the frame that it describes, which may overhang a texture that has not been checked. */
        public SpriteFrame on(Texture texture) {
            SpriteFrame frame = SpriteFrame.overhanging(texture, rect, rotated, offset, sourceSize)
                    .withTriangles(triangles);
            return anchor == null ? frame : frame.withAnchorPoint(anchor);
        }
    }

    /**
     * Reads a property list or TexturePacker's JSON, whatever the file's name says that it is.
     *
     * @throws IOException with what the file is, or what is wrong in it
     */
    public static SheetFile parse(String decoded) throws IOException {
        String text = decoded.trim();
        String start = text.substring(0, Math.min(text.length(), SNIFFED));
        if (start.startsWith("<") && !start.contains("<font>")) {
            return PlistSheet.read(Plist.parse(decoded));
        }
        if (OPEN_STEP.matcher(start).matches() && !start.contains("\":")) {
            throw new IOException("a property list in OpenStep syntax, which is not supported; save it as XML");
        }
        if (start.startsWith("{") || start.startsWith("[") || start.contains("\"frames\"")) {
            return JsonSheet.read(decoded.stripTrailing());
        }
        throw new IOException(describe(start));
    }

    /** Returns the one spelling of a frame's name: as a keyboard gives it, and with forward slashes. */
    public static String normalize(String name) {
        return asTyped(name).replace('\\', '/');
    }

    /** Composes accents, which macOS stores apart, and undoes what copying from a page does to spaces. */
    static String asTyped(String name) {
        return Normalizer.normalize(name.replace('\u00A0', ' ').strip(), Normalizer.Form.NFC);
    }

    /** Writes a number as the files do, with no needless fraction. */
    public static String print(float number) {
        return Fields.print(number);
    }

    /** Throws if the texture is in a graphics card's own format. */
    public void checkTextureKind() throws IOException {
        Matcher compressed = COMPRESSED.matcher(texture);
        if (compressed.find()) {
            throw new IOException("its texture " + texture + " is a "
                    + compressed.group(1).toUpperCase(Locale.ROOT)
                    + " image, which is not supported; export the sheet with a PNG texture");
        }
    }

    /** Returns the name of the texture from the sheet's folder, given the sheet's own name. */
    public String textureFor(String sheetName) {
        if (!texture.isEmpty()) {
            return texture;
        }
        String file = sheetName.substring(sheetName.replace('\\', '/').lastIndexOf('/') + 1);
        int dot = file.lastIndexOf('.');
        return (dot > 0 ? file.substring(0, dot) : file) + ".png";
    }

    /** Throws with the first frame that does not lie on a texture of this size. */
    public void checkInside(float width, float height) throws IOException {
        for (Frame frame : frames) {
            Rect covered = frame.covered();
            if (covered.x() < 0 || covered.y() < 0 || covered.maxX() > width || covered.maxY() > height) {
                throw new IOException("frame '" + frame.name() + "' is outside its texture: it covers ("
                        + print(covered.x()) + ", " + print(covered.y()) + ") to (" + print(covered.maxX()) + ", "
                        + print(covered.maxY()) + "), and the texture is " + print(width) + " x " + print(height));
            }
        }
    }

    /** TexturePacker's {@code scale} is no substitute: it compares with the source art, and is written in every file. */
    static float densityIn(Fields metadata) throws IOException {
        try {
            return metadata.has("density") ? DeviceTexture.checkDensity(metadata.number("density")) : NO_DENSITY;
        } catch (IllegalArgumentException outOfRange) {
            throw new IOException("its " + outOfRange.getMessage(), outOfRange);
        }
    }

    /** Returns the corners of a frame's triangles with y up, given its original size. */
    static List<Vec2> trianglesIn(Fields frame, Size original) throws IOException {
        float[] vertices = frame.groups("vertices", 2);
        List<Vec2> corners = new ArrayList<>();
        for (float number : frame.groups("triangles", 3)) {
            int index = (int) number;
            if (index != number || index < 0 || 2 * index >= vertices.length) {
                throw new IOException("'triangles' of " + frame.place() + " names vertex " + print(number)
                        + ", but it has " + vertices.length / 2 + ", counted from 0");
            }
            corners.add(new Vec2(vertices[2 * index], original.height() - vertices[2 * index + 1]));
        }
        if (corners.isEmpty() && vertices.length > 0) {
            throw new IOException(frame.place() + " has 'vertices' but no 'triangles'");
        }
        return List.copyOf(corners);
    }

    private static String describe(String start) {
        if (start.isEmpty()) {
            return "the file is empty but for white space";
        }
        if (start.startsWith("bplist")) {
            return "a binary property list, which is not supported; convert it with 'plutil -convert xml1'";
        }
        if (start.startsWith("info ") || start.startsWith("BMF") || start.contains("<font>")) {
            return "a bitmap font, not a sprite sheet";
        }
        if (start.startsWith("PNG", 1) || start.startsWith("JFIF", 6) || start.startsWith("Exif", 6)) {
            return "an image, not a sprite sheet; name the .plist or .json file that describes it";
        }
        if (start.startsWith("PVR") || start.startsWith("CCZ")) {
            return "a PVR image, not a sprite sheet";
        }
        return "not a sprite sheet, which is an XML property list or TexturePacker's JSON";
    }
}
