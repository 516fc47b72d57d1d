package org.copra2d.desktop.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.render.Image;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_BitmapGlyph;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;

/** One font in a FreeType library of its own, since a library cannot be shared between threads. */
final class FreeTypeRasterizer implements GlyphRasterizer {
    /** Light hinting moves outlines only up and down, so glyphs keep the widths that the engine has measured. */
    private static final int LOAD_FLAGS = FreeType.FT_LOAD_NO_BITMAP | FreeType.FT_LOAD_TARGET_LIGHT;

    /** No real glyph comes near this many ems on a side, but a damaged one can ask for a gigabyte. */
    private static final int MAX_EMS = 16;

    private final long library;
    private final FT_Face face;

    /** FreeType reads from this for as long as the face is open. */
    private final ByteBuffer file;

    private boolean closed;

    private FreeTypeRasterizer(long library, FT_Face face, ByteBuffer file) {
        this.library = library;
        this.face = face;
        this.file = file;
    }

    static FreeTypeRasterizer open(byte[] bytes) throws IOException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer made = stack.mallocPointer(1);
            check(FreeType.FT_Init_FreeType(made), "start");
            long library = made.get(0);
            ByteBuffer file = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
            int error = FreeType.FT_New_Memory_Face(library, file, 0, made);
            if (error != 0) {
                FreeType.FT_Done_FreeType(library);
                MemoryUtil.memFree(file);
            }
            check(error, "open the font");
            return new FreeTypeRasterizer(library, FT_Face.create(made.get(0)), file);
        }
    }

    @Override
    public @Nullable Bitmap rasterize(int glyph, float size, float offset, float spread) throws IOException {
        if (closed) {
            throw new IllegalStateException("the font is closed");
        }
        // Sizes are in 64ths of a point, and at 72 dots to the inch a point is a pixel.
        check(FreeType.FT_Set_Char_Size(face, 0, Math.round(size * 64), 72, 72), "use size " + size);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FreeType.FT_Set_Transform(face, null, FT_Vector.calloc(stack).x(Math.round(offset * 64)));
        }
        check(FreeType.FT_Load_Glyph(face, glyph, LOAD_FLAGS), "load glyph " + glyph);
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        FT_Bitmap bitmap = slot.bitmap();
        if (Math.max(bitmap.width(), bitmap.rows()) > MAX_EMS * size) {
            throw new IOException("glyph " + glyph + " is damaged: it is more than " + MAX_EMS + " ems across");
        }
        if (slot.outline().n_points() == 0) {
            return null;
        }
        Bitmap grown = spread > 0 ? stroke(slot, glyph, spread) : null;
        check(FreeType.FT_Render_Glyph(slot, FreeType.FT_RENDER_MODE_NORMAL), "draw glyph " + glyph);
        Bitmap plain = toBitmap(bitmap, slot.bitmap_left(), slot.bitmap_top());
        if (grown == null || plain == null) {
            return plain;
        }
        StrokeHoles.fill(grown, plain, spread);
        return grown;
    }

    /** Draws the outer border of the stroke round the glyph in the slot, filled. */
    private @Nullable Bitmap stroke(FT_GlyphSlot slot, int glyph, float spread) throws IOException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer stroker = stack.mallocPointer(1);
            // Each step replaces this with its result.
            PointerBuffer shape = stack.callocPointer(1);
            check(FreeType.FT_Stroker_New(library, stroker), "make a stroker");
            try {
                FreeType.FT_Stroker_Set(
                        stroker.get(0),
                        Math.round(spread * 64),
                        FreeType.FT_STROKER_LINECAP_ROUND,
                        FreeType.FT_STROKER_LINEJOIN_ROUND,
                        0);
                String task = "outline glyph " + glyph;
                check(FreeType.FT_Get_Glyph(slot, shape), task);
                check(FreeType.FT_Glyph_StrokeBorder(shape, stroker.get(0), false, true), task);
                check(FreeType.FT_Glyph_To_Bitmap(shape, FreeType.FT_RENDER_MODE_NORMAL, null, true), task);
                FT_BitmapGlyph drawn = FT_BitmapGlyph.create(shape.get(0));
                return toBitmap(drawn.bitmap(), drawn.left(), drawn.top());
            } finally {
                FreeType.nFT_Done_Glyph(shape.get(0));
                FreeType.FT_Stroker_Done(stroker.get(0));
            }
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            FreeType.FT_Done_FreeType(library);
            MemoryUtil.memFree(file);
        }
    }

    private static @Nullable Bitmap toBitmap(FT_Bitmap bitmap, int left, int top) {
        if (bitmap.width() == 0 || bitmap.rows() == 0) {
            return null;
        }
        Image image = new Image(bitmap.width(), bitmap.rows());
        int pitch = bitmap.pitch();
        ByteBuffer coverage = Objects.requireNonNull(bitmap.buffer(pitch * image.getHeight()));
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setPixel(x, y, (coverage.get(y * pitch + x) << 24) | 0xFFFFFF);
            }
        }
        return new Bitmap(image, left, top);
    }

    private static void check(int error, String task) throws IOException {
        if (error != 0) {
            String cause = Objects.requireNonNullElse(FreeType.FT_Error_String(error), "error " + error);
            throw new IOException("FreeType could not " + task + ": " + cause);
        }
    }
}
