package org.copra2d.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.junit.jupiter.api.Test;

class ProgressTest extends DrawingTestBase {
    private static final Color RED = Color.rgb(0xFF0000);
    private static final Color BLUE = Color.rgb(0x0000FF);

    @Test
    void theTrackIsWhatIsNotFilledFromEitherEnd() {
        ProgressBar bar = quarterFull(new ProgressBar(100, 10));
        frame();
        assertThat(device.drawn).extracting(ProgressTest::span).containsExactly("ffff0000 50-75", "ff0000ff 75-150");

        bar.setReversed(true);
        frame();
        assertThat(device.drawn).extracting(ProgressTest::span).containsExactly("ffff0000 125-150", "ff0000ff 50-125");
    }

    @Test
    void anEmptyBarShowsItsTrackWhichFadesAndBlendsWithTheNode() {
        ProgressBar bar = quarterFull(new ProgressBar(100, 10));
        bar.setProgress(0);
        bar.setOpacity(0x80);
        bar.setBlendMode(BlendMode.ADDITIVE);
        frame();
        assertThat(device.drawn).extracting(ProgressTest::span).containsExactly("800000ff 50-150");
        assertThat(device.drawn.get(0).blend()).isEqualTo(BlendMode.ADDITIVE);
    }

    @Test
    void aDiscHasATrackToo() {
        quarterFull(new RadialProgress(20));
        frame();
        long filled = device.drawn.stream()
                .filter(quad -> quad.color() == RED.toArgb())
                .count();
        assertThat(filled).isPositive();
        assertThat(device.drawn)
                .filteredOn(quad -> quad.color() == BLUE.toArgb())
                .hasSize(3 * (int) filled);
    }

    @Test
    void eachChangeShowsInTheNextFrameAndSoDoesWhatIsFollowed() {
        ProgressBar bar = add(new ProgressBar(100, 10), 100, 50);
        double[] share = {0};
        frame();
        bar.follow(() -> share[0]);
        for (int filled = 0; filled <= 30; filled += 10) {
            share[0] = filled / 100.0;
            frame();
        }
        assertThat(device.drawn).extracting(ProgressTest::span).containsExactly("ffffffff 50-80");

        bar.setProgress(0.5);
        frame();
        bar.setTrackColor(BLUE);
        frame();
        assertThat(device.drawn).extracting(ProgressTest::span).containsExactly("ffffffff 50-100", "ff0000ff 100-150");

        bar.setVertical(true);
        frame();
        assertThat(device.drawn).extracting(ProgressTest::span).containsExactly("ffffffff 50-150", "ff0000ff 50-150");
    }

    @Test
    void thereIsNoTrackAtFirst() {
        add(new ProgressBar(100, 10), 100, 50).setProgress(0.5);
        frame();
        assertThat(device.drawn).hasSize(1);
    }

    private <P extends Progress> P quarterFull(P progress) {
        progress.setColor(RED);
        progress.setTrackColor(BLUE);
        progress.setProgress(0.25);
        return add(progress, 100, 50);
    }

    private static String span(Quad quad) {
        var xs = quad.corners().stream().map(Vec2::x).mapToInt(Math::round).summaryStatistics();
        return Integer.toHexString(quad.color()) + " " + xs.getMin() + "-" + xs.getMax();
    }
}
