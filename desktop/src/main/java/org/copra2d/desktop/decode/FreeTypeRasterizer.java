package org.copra2d.desktop.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.copra2d.platform.GlyphRasterizer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_BitmapGlyph;
import org.lwjgl.util.freetype.FT_Bitmap_Size;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_LayerIterator;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;

/** One font in a FreeType library of its own, since a library cannot be shared between threads. */
final class FreeTypeRasterizer implements GlyphRasterizer {
    /** Light hinting moves outlines only up and down, so glyphs keep the widths that the engine has measured. */
    private static final int LOAD_FLAGS = FreeType.FT_LOAD_NO_BITMAP | FreeType.FT_LOAD_TARGET_LIGHT;

    /** No real glyph comes near this many ems on a side, but a damaged one can ask for a gigabyte. */
    private static final int MAX_EMS = 16;

    private static final int MAX_PIXELS = 4 << 20;
    private static final int MAX_LAYERS = 4096;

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
        Bitmap picture =
                FreeType.FT_HAS_COLOR(face) && FreeType.FT_HAS_FIXED_SIZES(face) ? picture(glyph, size, offset) : null;
        if (picture != null || !FreeType.FT_IS_SCALABLE(face)) {
            return grownIfAsked(picture, spread);
        }
        // Sizes are in 64ths of a point, and at 72 dots to the inch a point is a pixel.
        check(FreeType.FT_Set_Char_Size(face, 0, Math.round(size * 64), 72, 72), "use size " + size);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FreeType.FT_Set_Transform(face, null, FT_Vector.calloc(stack).x(Math.round(offset * 64)));
        }
        if (checkLayers(glyph, size)) {
            return grownIfAsked(render(load(glyph, size, LOAD_FLAGS | FreeType.FT_LOAD_COLOR), glyph, size), spread);
        }
        FT_GlyphSlot slot = load(glyph, size, LOAD_FLAGS);
        if (slot.outline().n_points() == 0) {
            return null;
        }
        Bitmap grown = spread > 0 ? stroke(slot, glyph, spread) : null;
        Bitmap plain = render(slot, glyph, size);
        if (grown == null || plain == null) {
            return plain;
        }
        StrokeHoles.fill(grown, plain, spread);
        return grown;
    }

    /** Scales the glyph's colour picture from the size that suits best, or returns null if it has none. */
    private @Nullable Bitmap picture(int glyph, float size, float offset) throws IOException {
        FT_Bitmap_Size.Buffer sizes = Objects.requireNonNull(face.available_sizes());
        int best = 0;
        for (int i = 1; i < face.num_fixed_sizes(); i++) {
            long own = sizes.get(i).y_ppem();
            long held = sizes.get(best).y_ppem();
            if (held < size * 64 ? own > held : (own < held && own >= size * 64)) {
                best = i;
            }
        }
        check(FreeType.FT_Select_Size(face, best), "use size " + size);
        int error = FreeType.FT_Load_Glyph(face, glyph, FreeType.FT_LOAD_COLOR);
        if (error != 0 && FreeType.FT_IS_SCALABLE(face)) {
            return null;
        }
        check(error, "load glyph " + glyph);
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        if (!GlyphPixels.isColored(slot.bitmap())) {
            return null;
        }
        float factor = size * 64 / Math.max(64, sizes.get(best).y_ppem());
        checkSize(glyph, slot.bitmap().width() * factor, slot.bitmap().rows() * factor, size);
        return GlyphPixels.scale(slot.bitmap(), slot.bitmap_left() + offset / factor, slot.bitmap_top(), factor);
    }

    /** Tells whether the glyph is made of coloured layers, and checks their sizes before FreeType draws them all. */
    private boolean checkLayers(int glyph, float size) throws IOException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FT_LayerIterator layers = FT_LayerIterator.calloc(stack);
            IntBuffer layer = stack.mallocInt(1);
            IntBuffer color = stack.mallocInt(1);
            int count = 0;
            while (FreeType.FT_Get_Color_Glyph_Layer(face, glyph, layer, color, layers)) {
                FT_GlyphSlot slot = load(layer.get(0), size, LOAD_FLAGS);
                checkSize(glyph, Math.abs(slot.bitmap_left()), Math.abs(slot.bitmap_top()), size);
                if (++count > MAX_LAYERS) {
                    throw new IOException("glyph " + glyph + " is damaged: it has more than " + MAX_LAYERS + " layers");
                }
            }
            return count > 0;
        }
    }

    private FT_GlyphSlot load(int glyph, float size, int flags) throws IOException {
        check(FreeType.FT_Load_Glyph(face, glyph, flags), "load glyph " + glyph);
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        checkSize(glyph, slot.bitmap().width(), slot.bitmap().rows(), size);
        return slot;
    }

    private static @Nullable Bitmap render(FT_GlyphSlot slot, int glyph, float size) throws IOException {
        check(FreeType.FT_Render_Glyph(slot, FreeType.FT_RENDER_MODE_NORMAL), "draw glyph " + glyph);
        checkSize(glyph, slot.bitmap().width(), slot.bitmap().rows(), size);
        return GlyphPixels.copy(slot.bitmap(), slot.bitmap_left(), slot.bitmap_top());
    }

    private static @Nullable Bitmap grownIfAsked(@Nullable Bitmap colored, float spread) {
        return colored != null && spread > 0 ? StrokeHoles.grow(colored, spread) : colored;
    }

    private static void checkSize(int glyph, float width, float height, float size) throws IOException {
        if (Math.max(width, height) > MAX_EMS * size || width * height > MAX_PIXELS) {
            throw new IOException("glyph " + glyph + " is damaged: it is many times as large as the font's size");
        }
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
                return GlyphPixels.copy(drawn.bitmap(), drawn.left(), drawn.top());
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

    private static void check(int error, String task) throws IOException {
        if (error != 0) {
            String cause = Objects.requireNonNullElse(FreeType.FT_Error_String(error), "error " + error);
            throw new IOException("FreeType could not " + task + ": " + cause);
        }
    }
}
