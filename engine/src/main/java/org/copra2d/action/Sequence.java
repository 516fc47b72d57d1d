package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** Actions that run one after another. */
final class Sequence extends Action {
    private final Action[] parts;

    Sequence(Action... parts) {
        super(total(parts), parts);
        this.parts = parts;
    }

    @Override
    public Action reverse() {
        Action[] reversed = new Action[parts.length];
        for (int i = 0; i < parts.length; i++) {
            reversed[parts.length - 1 - i] = parts[i].reverse();
        }
        return new Sequence(reversed);
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        return parts.length == 0 ? new WaitRunner(0) : new InOrder(newRunners(parts, run, target));
    }

    @Override
    void describe(StringBuilder text) {
        describeCall(text, "sequence", parts);
    }

    private static long total(Action[] parts) {
        long total = 0;
        for (Action part : parts) {
            total = Math.min(LONGEST, total + part.finite("sequence").ticks);
        }
        return total;
    }

    private static final class InOrder extends RelayRunner {
        private final Runner[] runners;
        private int index;

        InOrder(Runner[] runners) {
            super(runners[0]);
            this.runners = runners;
        }

        @Override
        Runner first() {
            index = 0;
            return runners[0];
        }

        @Override
        @Nullable
        Runner next() {
            return ++index < runners.length ? runners[index] : null;
        }
    }
}
