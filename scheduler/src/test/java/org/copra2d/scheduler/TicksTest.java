package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicksTest {
    private static long ticks(double seconds) {
        return Ticks.of(seconds, "time");
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 25, 30, 48, 50, 60, 64, 72, 75, 90, 100, 120, 144, 240, 360})
    void aSecondOfFramesAddsUpExactlyAsFloatsAndAsDoubles(int rate) {
        assertThat(ticks(1.0 / rate) * rate).isEqualTo(Ticks.PER_SECOND);
        assertThat(ticks(1f / rate) * rate).isEqualTo(Ticks.PER_SECOND);
    }

    @Test
    void aFloatOfWholeMillisecondsMeansThose() {
        for (int millis = 0; millis <= 100_000; millis++) {
            assertThat(ticks(millis / 1000f)).isEqualTo(millis * 705_600L);
        }
    }

    @Test
    void anyOtherFloatMeansTheSimplestFractionThatRoundsToIt() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 2000; i++) {
            float value = (float) Math.pow(10, random.nextDouble(-3, 4));
            if ((float) (Math.round(value * 1000.0) / 1000.0) == value) {
                continue;
            }
            int bottom = 1;
            while ((float) (Math.rint((double) value * bottom) / bottom) != value) {
                bottom++;
            }
            double fraction = Math.rint((double) value * bottom) / bottom;
            assertThat(ticks(value)).as("%s", value).isEqualTo(Math.round(fraction * Ticks.PER_SECOND));
        }
    }

    @Test
    void floatsOfEverySizeAreReadToWithinTheirOwnPrecision() {
        for (int exponent = -40; exponent <= 30; exponent++) {
            float power = Math.scalb(1f, exponent);
            for (float value : new float[] {Math.nextDown(power), power, Math.nextUp(power), power * 1.3f}) {
                double error = Math.abs(Ticks.toSeconds(ticks(value)) - value);
                assertThat(error).as("%s", value).isLessThanOrEqualTo(Math.ulp(value) + Ticks.toSeconds(1));
            }
        }
    }

    @Test
    void aTimeAboveZeroIsAtLeastOneTick() {
        assertThat(ticks(Double.MIN_VALUE)).isEqualTo(1);
        assertThat(ticks(0)).isZero();
        assertThat(ticks(-0.0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e-300, Double.NaN, Double.POSITIVE_INFINITY, Ticks.MAX_SECONDS + 1})
    void aBadTimeIsRefusedByNameAndValue(double bad) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ticks.of(bad, "delay"))
                .withMessageContainingAll("delay", "" + bad);
    }

    @Test
    void theLimitsThemselvesAreAccepted() {
        assertThat(Ticks.toSeconds(ticks(Ticks.MAX_SECONDS))).isEqualTo(Ticks.MAX_SECONDS);
        assertThat(Ticks.ofScale(0, "scale")).isZero();
        assertThat(Ticks.ofScale(1e6, "scale")).isEqualTo(1_000_000 * Ticks.PER_SECOND);
        assertThatIllegalArgumentException().isThrownBy(() -> Ticks.ofScale(1e6 + 1, "scale"));
    }
}
