package org.copra2d.desktop.decode;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.List;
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
    /** The tables that choose glyphs. With kerning as well, HarfBuzz finds nearly every glyph unsafe to concatenate. */
    private static final List<String> SUBSTITUTION_TABLES =
            List.of("head", "maxp", "OS/2", "cmap", "GDEF", "GSUB", "fvar");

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
        long substitutions = HarfBuzz.hb_face_builder_create();
        for (String name : SUBSTITUTION_TABLES) {
            int tag = HarfBuzz.HB_TAG(name.charAt(0), name.charAt(1), name.charAt(2), name.charAt(3));
            long table = HarfBuzz.hb_face_reference_table(tables, tag);
            HarfBuzz.hb_face_builder_add_table(substitutions, tag, table);
            HarfBuzz.hb_blob_destroy(table);
        }
        long font = fontOf(tables);
        long unpositioned = fontOf(substitutions);
        HarfBuzz.hb_blob_destroy(blob);
        Face face = new NativeFace(font, unpositioned, language);
        cleaner.register(face, () -> {
            HarfBuzz.hb_font_destroy(font);
            HarfBuzz.hb_font_destroy(unpositioned);
            MemoryUtil.memFree(bytes);
        });
        return face;
    }

    /** Returns a font that takes the tables over. */
    private static long fontOf(long tables) {
        long font = HarfBuzz.hb_font_create(tables);
        HarfBuzz.hb_font_make_immutable(font);
        HarfBuzz.hb_face_destroy(tables);
        return font;
    }

    /** Works on addresses, since LWJGL's buffers and structs would be garbage. */
    private static final class NativeFace implements Face {
        private final long font;
        private final long unpositioned;
        private final long language;
        private final int glyphCount;

        NativeFace(long font, long unpositioned, long language) {
            this.font = font;
            this.unpositioned = unpositioned;
            this.language = language;
            glyphCount = HarfBuzz.hb_face_get_glyph_count(HarfBuzz.hb_font_get_face(font));
        }

        @Override
        public void shape(char[] text, int start, int end, int letter, boolean rightToLeft, Sink sink) {
            long buffer = HarfBuzz.hb_buffer_create();
            try {
                fill(buffer, text, start, end, letter, rightToLeft, 0);
                HarfBuzz.hb_shape(font, buffer, null);
                long glyph = HarfBuzz.nhb_buffer_get_glyph_infos(buffer, MemoryUtil.NULL);
                long place = HarfBuzz.nhb_buffer_get_glyph_positions(buffer, MemoryUtil.NULL);
                for (int left = HarfBuzz.hb_buffer_get_length(buffer); left > 0; left--) {
                    int number = hb_glyph_info_t.ncodepoint(glyph);
                    sink.add(
                            number > 0 && number < glyphCount ? number : 0,
                            start + hb_glyph_info_t.ncluster(glyph),
                            hb_glyph_position_t.nx_advance(place),
                            hb_glyph_position_t.nx_offset(place),
                            hb_glyph_position_t.ny_offset(place));
                    glyph += hb_glyph_info_t.SIZEOF;
                    place += hb_glyph_position_t.SIZEOF;
                }
            } finally {
                HarfBuzz.hb_buffer_destroy(buffer);
                Reference.reachabilityFence(this);
            }
        }

        @Override
        public long findIndependent(char[] text, int start, int end, int letter) {
            long buffer = HarfBuzz.hb_buffer_create();
            try {
                fill(buffer, text, start, end, letter, false, HarfBuzz.HB_BUFFER_FLAG_PRODUCE_UNSAFE_TO_CONCAT);
                HarfBuzz.hb_shape(unpositioned, buffer, null);
                long independent = 0;
                long glyph = HarfBuzz.nhb_buffer_get_glyph_infos(buffer, MemoryUtil.NULL);
                for (int left = HarfBuzz.hb_buffer_get_length(buffer); left > 0; left--) {
                    int flags = HarfBuzz.hb_glyph_info_get_glyph_flags(hb_glyph_info_t.create(glyph));
                    if ((flags & HarfBuzz.HB_GLYPH_FLAG_UNSAFE_TO_CONCAT) == 0) {
                        independent |= 1L << hb_glyph_info_t.ncluster(glyph);
                    }
                    glyph += hb_glyph_info_t.SIZEOF;
                }
                return independent;
            } finally {
                HarfBuzz.hb_buffer_destroy(buffer);
                Reference.reachabilityFence(this);
            }
        }

        private void fill(long buffer, char[] text, int start, int end, int letter, boolean rightToLeft, int flags) {
            int length = end - start;
            long chars = MemoryUtil.nmemAllocChecked((long) Character.BYTES * length);
            for (int i = 0; i < length; i++) {
                MemoryUtil.memPutShort(chars + (long) Character.BYTES * i, (short) text[start + i]);
            }
            HarfBuzz.nhb_buffer_add_utf16(buffer, chars, length, 0, length);
            MemoryUtil.nmemFree(chars);
            HarfBuzz.hb_buffer_set_direction(
                    buffer, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
            HarfBuzz.hb_buffer_set_language(buffer, language);
            HarfBuzz.hb_buffer_set_flags(buffer, HarfBuzz.HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES | flags);
            if (letter != 0) {
                HarfBuzz.hb_buffer_set_script(
                        buffer, HarfBuzz.hb_unicode_script(HarfBuzz.hb_unicode_funcs_get_default(), letter));
            }
            HarfBuzz.hb_buffer_guess_segment_properties(buffer);
        }
    }
}
