package org.copra2d.desktop.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.copra2d.internal.font.FontChain;
import org.copra2d.internal.font.TextBox;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextStyle;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.platform.GlyphRasterizer;
import org.junit.jupiter.api.Test;

/** Takes mutated fonts all the way from the file to pixels. Set {@code copra.fuzzRounds} for a longer run. */
class DamagedFontsTest {
    private static final int ROUNDS = Integer.getInteger("copra.fuzzRounds", 600);
    private static final byte[] EXTREMES = {0, 1, 0x7F, (byte) 0x80, (byte) 0xFF};

    @Test
    void aDamagedFontIsDrawnOrRefusedWithACause() throws IOException {
        List<byte[]> fonts =
                List.of(HarfBuzzShaperTest.roboto(), ColorFonts.layers(), ColorFonts.pictures(), ColorFonts.painted());
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            try {
                draw(mutated(fonts.get(seed % fonts.size()), new Random(seed)), seed % 50 < 4 ? 512 : 20);
            } catch (IOException refusal) {
                assertThat(refusal).as("seed %d", seed).hasMessageMatching(".*(font|glyph|FreeType).*");
                refused++;
            } catch (RuntimeException unclear) {
                throw new AssertionError("seed " + seed, unclear);
            }
        }
        assertThat(refused).isBetween(ROUNDS / 10, ROUNDS * 9 / 10);
    }

    /** Aims at the directory and at the start of each table, where the counts and offsets are. */
    private static byte[] mutated(byte[] font, Random random) {
        ByteBuffer sound = ByteBuffer.wrap(font);
        byte[] file = font.clone();
        for (int hits = 1 + random.nextInt(8); hits > 0; hits--) {
            int entry = 12 + 16 * random.nextInt(sound.getShort(4));
            int reach = Math.min(sound.getInt(entry + 12), random.nextBoolean() ? 64 : Integer.MAX_VALUE);
            int at = random.nextInt(12) == 0
                    ? entry + random.nextInt(16)
                    : sound.getInt(entry + 8) + random.nextInt(reach);
            file[at] = random.nextBoolean() ? EXTREMES[random.nextInt(EXTREMES.length)] : (byte) random.nextInt();
        }
        return file;
    }

    private static void draw(byte[] file, float size) throws IOException {
        try (TrueTypeFont font = new TrueTypeFont("damaged", file);
                GlyphRasterizer rasterizer = font.openWith(new NativeDecoders())) {
            TextStyle style = new TextStyle(new FontChain(List.of(font)), size);
            TextLayout text = new TextLayout("AV fié " + ColorFonts.TARGET, style, new TextBox(0, 0, 50, false, 0, 0));
            assertThat(text.width() + text.height()).isFinite();
            for (int i = 0; i < text.glyphs().count(); i++) {
                if (text.glyphs().face(i).equals(font)) {
                    rasterizer.rasterize(text.glyphs().number(i), size, 0.25f, 0);
                    rasterizer.rasterize(text.glyphs().number(i), size, 0, 2);
                }
            }
        }
    }
}
