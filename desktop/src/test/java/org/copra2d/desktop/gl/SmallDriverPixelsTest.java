package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.util.Random;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** A driver that offers no more than OpenGL 3.3 promises draws what any other does. */
class SmallDriverPixelsTest extends PixelTestBase {
    private static final int PROMISED_TEXELS = 65_536;
    private static final int TEXEL_BYTES = 16;

    /** One quad on each pixel in turn, of every form, in random colours. */
    private record Dots(int count, IntBuffer ints) implements Quads {
        static Dots of(int count) {
            Random random = new Random(count);
            IntBuffer quads = IntBuffer.allocate(count * (INTS + 8));
            IntBuffer details = IntBuffer.allocate(count * 8);
            for (int i = 0; i < count; i++) {
                int x = i % WIDTH;
                int y = i / WIDTH % HEIGHT;
                for (float edge : new float[] {x, y, x + 1, y, x + 1, y + 1, x, y + 1}) {
                    quads.put(Float.floatToIntBits(edge));
                }
                int form = i < count / 2 ? MAPPED : random.nextInt(4);
                quads.put(random.nextInt()).put(0).put(2 << 16 | 2).put(details.position() | form);
                for (int left = form == MAPPED ? 8 : form == SHADED ? 4 : 0; left > 0; left--) {
                    details.put(form == MAPPED ? Float.floatToIntBits(random.nextFloat()) : random.nextInt());
                }
            }
            return new Dots(count, quads.put(details.flip()).flip());
        }

        @Override
        public int size() {
            return ints.limit();
        }

        @Override
        public void copyTo(Sink sink) {
            sink.put(ints.array(), 0, 5);
            sink.put(ints.array(), 5, size() - 5);
        }
    }

    @Test
    void framesThatAreLargerThanItsBufferTextureAreDrawnWhole() {
        int[] counts = {40_000, 100, 50_000, 30_000};
        int[][] expected = new int[counts.length][];
        try (GlGraphics large = new GlGraphics(() -> {})) {
            for (int i = 0; i < counts.length; i++) {
                expected[i] = draw(large, Dots.of(counts[i]), Integer.MAX_VALUE);
            }
        }
        assertThat(expected[0]).isNotEqualTo(expected[2]);

        try (GlGraphics small = new GlGraphics(() -> {}, PROMISED_TEXELS)) {
            for (int i = 0; i < counts.length; i++) {
                assertThat(draw(small, Dots.of(counts[i]), PROMISED_TEXELS * TEXEL_BYTES))
                        .isEqualTo(expected[i]);
            }
        }
    }

    private static int[] draw(GlGraphics graphics, Quads quads, int maxBytes) {
        Image image = new Image(2, 2);
        System.arraycopy(new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF}, 0, image.getPixels(), 0, 4);
        int texture = graphics.createTexture(image);
        graphics.setViewport(0, 0, WIDTH, HEIGHT, WIDTH, HEIGHT);
        graphics.clear(Color.BLACK);
        graphics.setQuads(quads, new Rect(0, 0, WIDTH, HEIGHT));
        graphics.drawQuads(0, quads.count() - 7, texture, BlendMode.NORMAL);
        assertThat(GL33C.glGetBufferParameteri(GL33C.GL_TEXTURE_BUFFER, GL33C.GL_BUFFER_SIZE))
                .isLessThanOrEqualTo(maxBytes);
        graphics.drawQuads(quads.count() - 7, 7, texture, BlendMode.ADDITIVE);
        graphics.endFrame();
        assertThat(GL33C.glGetError()).isEqualTo(GL33C.GL_NO_ERROR);
        return graphics.readPixels().getPixels();
    }
}
