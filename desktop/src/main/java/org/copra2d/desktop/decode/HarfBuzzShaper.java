package org.copra2d.desktop.decode;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.copra2d.platform.TextShaper;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/**
 * Shapes text with HarfBuzz, which reads the font's tables itself, in the font's own units. So the result depends on no
 * size, hinting, display or locale. A font is immutable and each call has its own buffer, so threads need no lock.
 */
public final class HarfBuzzShaper implements TextShaper {
    /** A label on another thread may be using a font while the game releases it, so only the collector knows when. */
    private final Cleaner cleaner = Cleaner.create();

    private final long language;

    /** Loads the native library, which needs no display. */
    public HarfBuzzShaper() {
        // FreeType's library has HarfBuzz in it.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        language = HarfBuzz.hb_language_from_string("und");
    }

    @Override
    public Face open(byte[] file) {
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(file).flip();
        long blob = HarfBuzz.hb_blob_create(bytes, HarfBuzz.HB_MEMORY_MODE_READONLY, MemoryUtil.NULL, null);
        long tables = HarfBuzz.hb_face_create(blob, 0);
        long font = HarfBuzz.hb_font_create(tables);
        HarfBuzz.hb_font_make_immutable(font);
        // The font keeps both alive.
        HarfBuzz.hb_face_destroy(tables);
        HarfBuzz.hb_blob_destroy(blob);
        Face face = new NativeFace(font, language);
        cleaner.register(face, () -> {
            HarfBuzz.hb_font_destroy(font);
            MemoryUtil.memFree(bytes);
        });
        return face;
    }

    private static final class NativeFace implements Face {
        private final long font;
        private final long language;

        NativeFace(long font, long language) {
            this.font = font;
            this.language = language;
        }

        @Override
        public void shape(String text, boolean rightToLeft, Sink sink) {
            if (text.isEmpty()) {
                return;
            }
            // Not on LWJGL's stack, which is too small for a long text.
            ByteBuffer chars = MemoryUtil.memUTF16(text, false);
            long buffer = HarfBuzz.hb_buffer_create();
            try {
                HarfBuzz.hb_buffer_add_utf16(buffer, chars, 0, text.length());
                HarfBuzz.hb_buffer_set_direction(
                        buffer, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
                HarfBuzz.hb_buffer_set_language(buffer, language);
                HarfBuzz.hb_buffer_set_flags(buffer, HarfBuzz.HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
                HarfBuzz.hb_buffer_guess_segment_properties(buffer);
                HarfBuzz.hb_shape(font, buffer, null);
                deliver(buffer, sink);
            } finally {
                HarfBuzz.hb_buffer_destroy(buffer);
                MemoryUtil.memFree(chars);
                Reference.reachabilityFence(this);
            }
        }

        private static void deliver(long buffer, Sink sink) {
            hb_glyph_info_t.Buffer glyphs = HarfBuzz.hb_buffer_get_glyph_infos(buffer);
            hb_glyph_position_t.Buffer places = HarfBuzz.hb_buffer_get_glyph_positions(buffer);
            for (int i = 0; glyphs != null && places != null && i < glyphs.limit(); i++) {
                glyphs.position(i);
                places.position(i);
                sink.add(
                        glyphs.codepoint(), glyphs.cluster(), places.x_advance(), places.x_offset(), places.y_offset());
            }
        }
    }
}
