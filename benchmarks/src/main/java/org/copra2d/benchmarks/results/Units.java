package org.copra2d.benchmarks.results;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes figures for people, to three digits. One that was not measured, which is NaN, becomes a dash. */
public final class Units {
    /** Stands for a figure that was not measured. */
    public static final String NONE = "–";

    private Units() {}

    /** Writes a number with commas between thousands. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return NONE;
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }

    /** Writes a time in the unit that suits it. */
    public static String time(double nanos) {
        if (!Double.isFinite(nanos)) {
            return NONE;
        }
        if (nanos < 999.5) {
            return number(nanos) + " ns";
        }
        if (nanos < 999_500) {
            return number(nanos / 1e3) + " µs";
        }
        return nanos < 999_500_000 ? number(nanos / 1e6) + " ms" : number(nanos / 1e9) + " s";
    }
}
