package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** An action that runs several times, or for ever. */
final class Repeat extends Action {
    static final int FOREVER = -1;

    /** The parts that a {@link Seek} plays in one repeat before it skips turns. */
    private static final int PLAYED_PARTS = 20_000;

    /** Skipping cannot be spread over steps, so a turn with more parts than this is never skipped. */
    private static final int MAX_SKIPPED_TURN = 1_000_000;

    private final Action body;
    private final int times;
    private final int playedTurns;
    private final int seekCost;

    Repeat(Action body, int times) {
        super(total(body, times), body);
        this.body = body;
        this.times = times;
        int turnCost = body.seekCost();
        playedTurns = turnCost > MAX_SKIPPED_TURN ? Integer.MAX_VALUE : Math.max(4, PLAYED_PARTS / turnCost / 4 * 4);
        long turns = times == FOREVER ? playedTurns : Math.min(times, playedTurns + 4L);
        seekCost = (int) Math.min(Integer.MAX_VALUE, 1 + turns * turnCost);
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

    @Override
    int seekCost() {
        return seekCost;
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
            if (times != FOREVER && --left == 0) {
                return null;
            }
            if (times == FOREVER && body.ticks == 0) {
                run.restUntilNextStep();
            } else if (run.seek != null) {
                skipPastTurns(run.seek);
            }
            return turn;
        }

        /** Leaves the last turn to be played in its time, since it ends the repeat. */
        private void skipPastTurns(Seek seek) {
            long past = times == FOREVER ? Long.MAX_VALUE : left - 1;
            if (body.ticks > 0) {
                past = Math.min(past, (seek.horizon - due) / body.ticks);
            }
            long skipped = (past - playedTurns) / 2 * 2;
            if (skipped > 0 && due <= seek.horizon && body.seekCost() <= MAX_SKIPPED_TURN) {
                seek.skip(run, turn, playedTurns, skipped);
                due += (playedTurns + skipped) * body.ticks;
                left -= times == FOREVER ? 0 : (int) (playedTurns + skipped);
            }
        }
    }
}
