package org.copra2d.action;

/** An action that runs faster or slower. At a factor of 0 it stands still for ever. */
final class Speed extends Action {
    private final Action body;
    private final double factor;

    Speed(Action body, double factor) {
        this(body, factor, scaled(body.ticks, factor));
    }

    /** Takes exactly {@code ticks}, of which the factor is the rounded ratio. */
    Speed(Action body, double factor, long ticks) {
        super(ticks, body);
        this.body = body;
        this.factor = factor;
    }

    @Override
    public Action reverse() {
        return new Speed(body.reverse(), factor, ticks);
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        // The duration was rounded to ticks, so only the ratio of the two durations makes the ends meet.
        boolean ends = ticks > 0 && ticks < LONGEST && body.ticks < LONGEST;
        double inner = ends ? (double) body.ticks : factor;
        double outer = ends ? (double) ticks : 1;
        return new WarpRunner(run, body.newRunner(run, target), body.ticks, ticks) {
            @Override
            double read(double elapsed) {
                return elapsed / outer * inner;
            }

            @Override
            long whenReaches(long reading, long from) {
                return Math.round(reading / inner * outer);
            }
        };
    }

    @Override
    void describe(StringBuilder text) {
        body.describe(text.append("speed("));
        text.append(", ").append(Arguments.format(factor)).append(')');
    }

    private static long scaled(long ticks, double factor) {
        if (ticks == 0 || ticks == ENDLESS) {
            return ticks;
        }
        return factor == 0 ? ENDLESS : Math.max(1, Math.min(LONGEST, Math.round(ticks / factor)));
    }
}
