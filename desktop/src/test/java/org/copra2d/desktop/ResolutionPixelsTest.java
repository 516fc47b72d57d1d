package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsOpenGl
class ResolutionPixelsTest {
    /** A square of 10 points at (40, 40) of a design of 100 by 100, on a surface of 400 by 200 pixels. */
    @ParameterizedTest
    @CsvSource({
        "SHOW_ALL, 200, 80, 100, 20, 20",
        "NO_BORDER, 400, 160, 100, 40, 40",
        "FIXED_WIDTH, 400, 160, 0, 40, 40",
        "FIXED_HEIGHT, 400, 80, 100, 20, 20",
        "EXACT_FIT, 400, 160, 100, 40, 20"
    })
    void eachPolicyPlacesTheDesignAndALayerCoversAllThatIsShown(
            ResolutionPolicy policy, int frameWidth, int left, int top, int width, int height) {
        WindowConfig config =
                new WindowConfig("", 100, 100).withWindowSize(400, 200).withResolutionPolicy(policy);
        try (Desktop desktop = Desktop.openOffscreen(config)) {
            Scene scene = new Scene();
            scene.addChild(new LayerColor(Color.rgb(0x0000FF)));
            LayerColor square = new LayerColor(Color.WHITE, 10, 10);
            square.setPosition(40, 40);
            scene.addChild(square);
            Director director = desktop.getDirector();
            director.runWithScene(scene);
            director.mainLoop(0);

            Image frame = desktop.readPixels();

            int[] expected = new int[frameWidth * 200];
            Arrays.fill(expected, 0xFF0000FF);
            for (int row = top; row < top + height; row++) {
                Arrays.fill(expected, row * frameWidth + left, row * frameWidth + left + width, 0xFFFFFFFF);
            }
            assertThat(Arrays.mismatch(frame.getPixels(), expected)).isEqualTo(-1);
        }
    }

    @Test
    void aSceneThatChangesTheScreenAsItEntersIsDrawnAtTheNewSize() {
        try (Desktop desktop = Desktop.openOffscreen(new WindowConfig("", 100, 100))) {
            Director director = desktop.getDirector();
            List<WindowEvent> heard = new ArrayList<>();
            director.listeners(1).on(WindowEvent.class, heard::add);
            Scene scene = new Scene() {
                @Override
                public void onEnter() {
                    director.getScreen().setWindowSize(60, 200);
                    director.getScreen().setDesign(new Size(30, 30), ResolutionPolicy.FIXED_WIDTH);
                }
            };
            scene.addChild(new LayerColor(Color.rgb(0x0000FF)));
            scene.addChild(new LayerColor(Color.WHITE, 10, 10));
            director.runWithScene(scene);
            director.mainLoop(0);

            Image frame = desktop.readPixels();
            assertThat(List.of(frame.getWidth(), frame.getHeight())).containsExactly(60, 200);
            assertThat(List.of(frame.getPixel(19, 180), frame.getPixel(20, 180), frame.getPixel(59, 0)))
                    .containsExactly(0xFFFFFFFF, 0xFF0000FF, 0xFF0000FF);
            director.mainLoop(0);
            assertThat(heard).containsExactly(new WindowEvent.Resized(60, 200));
        }
    }
}
