package org.copra2d.desktop.sdl;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;

class LetterboxTest {
    private static final Size GAME = new Size(400, 300);

    @Test
    void aWideWindowHasBarsAtTheSidesAndATallOneAboveAndBelow() {
        assertThat(Letterbox.fit(GAME, 1000, 600)).isEqualTo(new Letterbox(GAME, 100, 0, 800, 600, 1000, 600));
        assertThat(Letterbox.fit(GAME, 200, 350)).isEqualTo(new Letterbox(GAME, 0, 100, 200, 150, 200, 350));
    }

    @Test
    void positionsBecomeWorldPointsWithYUp() {
        Letterbox box = Letterbox.fit(GAME, 1000, 600);

        assertThat(box.toWorld(100, 600)).isEqualTo(new Vec2(0, 0));
        assertThat(box.toWorld(900, 0)).isEqualTo(new Vec2(400, 300));
        assertThat(box.toWorld(0, 150)).isEqualTo(new Vec2(-50, 225));
    }

    @Test
    void aWindowWithNoAreaStillHasAPixel() {
        assertThat(Letterbox.fit(GAME, 0, 0)).isEqualTo(new Letterbox(GAME, 0, 0, 1, 1, 1, 1));
    }
}
