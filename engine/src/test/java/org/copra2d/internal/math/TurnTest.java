package org.copra2d.internal.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TurnTest {
    @Test
    void quarterTurnsAreExact() {
        float[] sines = {0, 1, 0, -1};
        for (int quarters = -4000; quarters <= 4000; quarters++) {
            float degrees = Turn.reduce(90f * quarters);
            assertThat(Turn.sin(degrees) + 0f).isEqualTo(sines[quarters & 3]);
            assertThat(Turn.cos(degrees) + 0f).isEqualTo(sines[(quarters + 1) & 3]);
        }
    }

    @Test
    void anglesOfEverySizeAreAccurate() {
        Random random = new Random(1);
        double worst = 0;
        for (int i = 0; i < 300_000; i++) {
            float degrees = Math.scalb(2 * random.nextFloat() - 1, random.nextInt(i % 10 == 0 ? 128 : 20));
            double radians = Math.toRadians(degrees % 360.0);
            worst = Math.max(worst, Math.abs(Turn.sin(Turn.reduce(degrees)) - Math.sin(radians)));
            worst = Math.max(worst, Math.abs(Turn.cos(Turn.reduce(degrees)) - Math.cos(radians)));
        }

        assertThat(worst).isLessThan(2e-7);
    }
}
