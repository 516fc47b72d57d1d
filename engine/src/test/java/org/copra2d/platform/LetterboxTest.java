package org.copra2d.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LetterboxTest {
    private static final Size SIZE = new Size(400, 300);
    private static final Rect WHOLE = new Rect(0, 0, 400, 300);

    @Test
    void aWideWindowHasBarsAtTheSidesAndATallOneAboveAndBelow() {
        assertThat(fit(ResolutionPolicy.SHOW_ALL, 1000, 600))
                .isEqualTo(new Letterbox(WHOLE, 100, 0, 800, 600, 1000, 600));
        assertThat(fit(ResolutionPolicy.SHOW_ALL, 200, 350))
                .isEqualTo(new Letterbox(WHOLE, 0, 100, 200, 150, 200, 350));
    }

    @Test
    void positionsBecomeWorldPointsWithYUp() {
        Letterbox box = fit(ResolutionPolicy.SHOW_ALL, 1000, 600);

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
        Letterbox box = fit(policy, wide, high);

        assertThat(box).isEqualTo(new Letterbox(new Rect(x, y, width, height), 0, 0, wide, high, wide, high));
        assertThat(box.toWorld(0, high)).isEqualTo(new Vec2(x, y));
        assertThat(box.toWorld(wide, 0)).isEqualTo(new Vec2(x + width, y + height));
    }

    @Test
    void aWindowWithNoAreaStillHasAPixel() {
        assertThat(fit(ResolutionPolicy.SHOW_ALL, 0, 0)).isEqualTo(new Letterbox(WHOLE, 0, 0, 1, 1, 1, 1));
    }

    @Test
    void aSurfaceOfAnotherShapeThanTheLayoutsWindowHasBars() {
        ScreenLayout wide = new ScreenLayout(SIZE, ResolutionPolicy.FIXED_WIDTH, new Size(800, 400), 1);

        assertThat(Letterbox.fit(wide, 400, 400))
                .isEqualTo(new Letterbox(new Rect(0, 0, 400, 200), 0, 100, 400, 200, 400, 400));
    }

    private static Letterbox fit(ResolutionPolicy policy, int wide, int high) {
        return Letterbox.fit(new ScreenLayout(SIZE, policy, SIZE, 1.5f).withWindowPixels(wide, high), wide, high);
    }
}
