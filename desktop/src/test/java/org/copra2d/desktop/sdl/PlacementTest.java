package org.copra2d.desktop.sdl;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Size;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final Placement DISPLAY = new Placement(0, 0, 1920, 1008);

    @Test
    void aTallWindowShrinksUntilItsBordersFitToo() {
        Placement window = DISPLAY.inside(45, 11, 11, 11, 1.5f).centre(new Size(480, 960), 1.5f);

        assertThat(window).isEqualTo(new Placement(722, 45, 476, 952));
    }

    @Test
    void aWideWindowKeepsItsSideBordersOnASecondDisplay() {
        Placement left = new Placement(-1000, 0, 1000, 800);

        assertThat(left.inside(30, 10, 10, 10, 1).centre(new Size(2000, 1000), 1))
                .isEqualTo(new Placement(-990, 165, 980, 490));
    }

    @Test
    void whereTheBordersAreUnknownThereIsRoomForATitleBar() {
        assertThat(DISPLAY.inside(0, 0, 0, 0, 2).centre(new Size(1000, 1000), 2))
                .isEqualTo(new Placement(496, 80, 928, 928));
    }

    @Test
    void aWindowThatFitsHasTheDisplaysScale() {
        assertThat(DISPLAY.inside(45, 11, 11, 11, 1.5f).centre(new Size(640, 480), 1.5f))
                .isEqualTo(new Placement(480, 161, 960, 720));
    }
}
