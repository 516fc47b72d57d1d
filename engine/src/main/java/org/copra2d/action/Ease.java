package org.copra2d.action;

/**
 * An action whose pace follows an easing.
 *
 * <p>An event inside it happens when the curve first gets that far. The curve may be any function, so that moment is
 * found by walking along it in 256ths and then halving, which costs about 25 readings an event. The walk starts from
 * the event before, so the frames have no say in it. A single tween has no inner events, and eases itself.
 */
final class Ease extends Action {
    private static final int STRIDES = 256;
    private static final int SEARCH_COST = 25;

    private final Action body;
    private final Easing easing;
    private final boolean mirrored;

    Ease(Action body, Easing easing, boolean mirrored) {
        super(body.ticks, body);
        this.body = body;
        this.easing = easing;
        this.mirrored = mirrored;
    }

    @Override
    public Action reverse() {
        return new Ease(body.reverse(), easing, !mirrored);
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        Runner inner = body.newRunner(run, target);
        return inner instanceof TweenRunner tween && tween.adopt(easing, mirrored) ? tween : new Eased(run, inner);
    }

    @Override
    void describe(StringBuilder text) {
        body.describe(text);
        text.append(mirrored ? ".ease(mirrored " : ".ease(").append(easing).append(')');
    }

    /**
     * Returns the eased ticks for the {@code elapsed} ones of a duration. Outside it, where only an outer easing leads,
     * the curve goes on as a straight line.
     */
    static double read(Run run, Easing easing, boolean mirrored, double elapsed, long duration) {
        double t = elapsed / duration;
        if (t <= 0 || t >= 1) {
            return elapsed;
        }
        double value = apply(run, easing, mirrored ? 1 - t : t);
        return (mirrored ? 1 - value : value) * duration;
    }

    /** Where the easing fails, the fault is reported and the action goes on at an even pace. */
    private static double apply(Run run, Easing easing, double t) {
        try {
            double value = easing.apply(t);
            if (Double.isFinite(value)) {
                return value;
            }
            run.fail(new IllegalStateException("the easing " + easing + " gave " + value + " at " + t));
        } catch (Throwable thrown) {
            run.fail(thrown);
        }
        return t;
    }

    private final class Eased extends WarpRunner {
        Eased(Run run, Runner inner) {
            super(run, inner, ticks, ticks);
        }

        @Override
        double read(double elapsed) {
            return Ease.read(run, easing, mirrored, elapsed, ticks);
        }

        @Override
        long whenReaches(long reading, long from) {
            long stride = Math.max(1, ticks / STRIDES);
            long before = from - 1;
            long reached = from;
            while (reached < ticks && !hasReached(reached, reading)) {
                before = reached;
                reached = Math.min(ticks, reached + stride);
                run.spend(1);
            }
            run.spend(SEARCH_COST);
            while (reached - before > 1) {
                long middle = before + (reached - before) / 2;
                if (hasReached(middle, reading)) {
                    reached = middle;
                } else {
                    before = middle;
                }
            }
            return reached;
        }

        private boolean hasReached(long elapsed, long reading) {
            return Math.round(read((double) elapsed)) >= reading;
        }
    }
}
