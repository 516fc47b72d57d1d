package org.copra2d.desktop.sdl;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.ResolutionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesignTest {
    private static final Size SIZE = new Size(400, 300);
    private static final Rect WHOLE = new Rect(0, 0, 400, 300);
    private static final Design SHOW_ALL = new Design(SIZE, ResolutionPolicy.SHOW_ALL);

    @Test
    void aWideWindowHasBarsAtTheSidesAndATallOneAboveAndBelow() {
        assertThat(SHOW_ALL.fit(1000, 600)).isEqualTo(new Letterbox(WHOLE, 100, 0, 800, 600, 1000, 600));
        assertThat(SHOW_ALL.fit(200, 350)).isEqualTo(new Letterbox(WHOLE, 0, 100, 200, 150, 200, 350));
    }

    @Test
    void positionsBecomeWorldPointsWithYUp() {
        Letterbox box = SHOW_ALL.fit(1000, 600);

        assertThat(box.toWorld(100, 600)).isEqualTo(new Vec2(0, 0));
        assertThat(box.toWorld(900, 0)).isEqualTo(new Vec2(400, 300));
        assertThat(box.toWorld(0, 150)).isEqualTo(new Vec2(-50, 225));
    }

    @ParameterizedTest
    @CsvSource({
        "NO_BORDER, 1200, 600, 0, 50, 400, 200",
        "NO_BORDER, 300, 600, 125, 0, 150, 300",
        "FIXED_WIDTH, 1200, 600, 0, 0, 400, 200",
        "FIXED_WIDTH, 300, 600, 0, 0, 400, 800",
        "FIXED_HEIGHT, 1200, 600, 0, 0, 600, 300",
        "FIXED_HEIGHT, 300, 600, 0, 0, 150, 300",
        "EXACT_FIT, 1200, 600, 0, 0, 400, 300"
    })
    void theOtherPoliciesFillTheWindowWithTheirRegion(
            ResolutionPolicy policy, int wide, int high, float x, float y, float width, float height) {
        Letterbox box = new Design(SIZE, policy).fit(wide, high);

        assertThat(box).isEqualTo(new Letterbox(new Rect(x, y, width, height), 0, 0, wide, high, wide, high));
        assertThat(box.toWorld(0, high)).isEqualTo(new Vec2(x, y));
        assertThat(box.toWorld(wide, 0)).isEqualTo(new Vec2(x + width, y + height));
    }

    @Test
    void aWindowWithNoAreaStillHasAPixel() {
        assertThat(SHOW_ALL.fit(0, 0)).isEqualTo(new Letterbox(WHOLE, 0, 0, 1, 1, 1, 1));
    }
}
