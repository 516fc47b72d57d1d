package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** An action that runs several times, or for ever. */
final class Repeat extends Action {
    static final int FOREVER = -1;

    private final Action body;
    private final int times;

    Repeat(Action body, int times) {
        super(total(body, times), body);
        this.body = body;
        this.times = times;
    }

    @Override
    public Action reverse() {
        return new Repeat(body.reverse(), times);
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        return times == 0 ? new WaitRunner(0) : new Repeater(run, body.newRunner(run, target));
    }

    @Override
    void describe(StringBuilder text) {
        body.describe(text.append(times == FOREVER ? "repeatForever(" : "repeat("));
        text.append(times == FOREVER ? ")" : ", " + times + ")");
    }

    private static long total(Action body, int times) {
        long once = body.finite(times == FOREVER ? "repeatForever" : "repeat").ticks;
        if (times == FOREVER) {
            return ENDLESS;
        }
        return times > 0 && once > LONGEST / times ? LONGEST : once * times;
    }

    private final class Repeater extends RelayRunner {
        private final Run run;
        private final Runner turn;
        private int left;

        Repeater(Run run, Runner turn) {
            super(turn);
            this.run = run;
            this.turn = turn;
        }

        @Override
        Runner first() {
            left = times;
            return turn;
        }

        @Override
        @Nullable
        Runner next() {
            if (times != FOREVER) {
                return --left > 0 ? turn : null;
            }
            if (body.ticks == 0) {
                run.restUntilNextStep();
            }
            return turn;
        }
    }
}
