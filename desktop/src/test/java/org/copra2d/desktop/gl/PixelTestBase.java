package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.lwjgl.opengl.GL33C;

/** One scene on a black offscreen surface of 200 by 100 pixels, read with y pointing up. */
@NeedsOpenGl
abstract class PixelTestBase {
    static final int WIDTH = 200;
    static final int HEIGHT = 100;

    final Scene scene = new Scene();
    Desktop desktop;
    Director director;
    Image frame;

    @BeforeEach
    void open() {
        desktop = Desktop.openOffscreen(new WindowConfig("", WIDTH, HEIGHT));
        director = desktop.getDirector();
        director.runWithScene(scene);
    }

    @AfterEach
    void close() {
        desktop.close();
    }

    <T extends Node> T add(T node, float x, float y) {
        node.setPosition(x, y);
        scene.addChild(node);
        return node;
    }

    Texture solid(int side, int argb) {
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, argb);
        return texture(side, pixels);
    }

    Texture texture(int width, int... pixels) {
        Image image = new Image(width, pixels.length / width);
        System.arraycopy(pixels, 0, image.getPixels(), 0, pixels.length);
        return director.getAssets().createTexture(image);
    }

    void draw() {
        draw(0);
    }

    void draw(double seconds) {
        director.mainLoop(seconds);
        frame = desktop.readPixels();
        assertThat(GL33C.glGetError()).isEqualTo(GL33C.GL_NO_ERROR);
    }

    int rgb(int x, int y) {
        return frame.getPixel(x, HEIGHT - 1 - y) & 0xFFFFFF;
    }

    /** Returns the frame's blue, in whole pixels' worth. */
    double ink() {
        return Arrays.stream(frame.getPixels()).map(argb -> argb & 255).sum() / 255.0;
    }

    /** Allows each channel the rounding that drivers differ by. */
    void assertPixel(int x, int y, int expected) {
        int actual = rgb(x, y);
        for (int shift = 0; shift < 24; shift += 8) {
            assertThat(Math.abs(((actual >> shift) & 255) - ((expected >> shift) & 255)))
                    .withFailMessage("(%d, %d) is %06X, not %06X", x, y, actual, expected)
                    .isLessThanOrEqualTo(2);
        }
    }
}
