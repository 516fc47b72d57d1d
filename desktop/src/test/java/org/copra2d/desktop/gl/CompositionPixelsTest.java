package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.text.CompositionOverlay;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CompositionPixelsTest extends PixelTestBase {
    private static final int GAME = 0x0000FF;

    private final CompositionOverlay overlay = new CompositionOverlay();

    @BeforeEach
    void addOverlay() {
        director.setClearColor(new Color(0, 0, 255, 255));
        director.addTool(overlay, 0);
    }

    @Test
    void theTextShowsAtTheCaretUntilItIsHidden() {
        overlay.show("HHH", new Rect(60, 40, 0, 30));
        draw();

        assertPixel(58, 55, GAME);
        assertPixel(70, 38, GAME);
        assertPixel(70, 43, 0xFFFFFF);
        assertThat(IntStream.range(60, 110).map(x -> rgb(x, 50))).contains(0x000000, 0xFFFFFF);

        overlay.hide();
        draw();
        assertPixel(70, 43, GAME);
    }

    @Test
    void atTheEdgeItMovesBackIntoView() {
        overlay.show("HHH", new Rect(199, 40, 0, 30));
        draw();

        assertPixel(160, 43, 0xFFFFFF);
    }
}
