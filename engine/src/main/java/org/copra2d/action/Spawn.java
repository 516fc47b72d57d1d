package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** Actions that start together. Their events come in order of time, and ties in the order of the branches. */
final class Spawn extends Action {
    private final Action[] branches;

    Spawn(Action... branches) {
        super(longest(branches), branches);
        this.branches = branches;
    }

    /** Backwards, the branches end together, so the shorter ones wait first. */
    @Override
    public Action reverse() {
        Action[] reversed = new Action[branches.length];
        for (int i = 0; i < branches.length; i++) {
            long wait = ticks - branches[i].ticks;
            Action back = branches[i].reverse();
            reversed[i] = wait == 0 ? back : new Sequence(Primitive.delay(wait), back);
        }
        return new Spawn(reversed);
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        return branches.length == 0 ? new WaitRunner(0) : new Together(run, newRunners(branches, run, target));
    }

    @Override
    void describe(StringBuilder text) {
        describeCall(text, "spawn", branches);
    }

    private static long longest(Action[] branches) {
        long longest = 0;
        for (Action branch : branches) {
            longest = Math.max(longest, branch.finite("spawn").ticks);
        }
        return longest;
    }

    /** Each moment at which something happens costs one pass over the branches, however many events it has. */
    private static final class Together extends Runner {
        private final Run run;
        private final Runner[] runners;

        /** The first branch whose event is due soonest. */
        private int next;

        Together(Run run, Runner[] runners) {
            this.run = run;
            this.runners = runners;
        }

        @Override
        void reset(long time) {
            for (Runner runner : runners) {
                runner.reset(time);
            }
            findSoonest();
        }

        @Override
        void fire() {
            runners[next].fire();
            for (; next < runners.length; next++) {
                if (runners[next].due == due) {
                    return;
                }
            }
            findSoonest();
        }

        @Override
        void show(double time) {
            run.spend(runners.length);
            for (Runner runner : runners) {
                if (runner.due != DONE) {
                    runner.show(time);
                }
            }
        }

        @Override
        boolean onlyReadsNext() {
            return runners[next].onlyReadsNext();
        }

        @Override
        void abort() {
            for (Runner runner : runners) {
                runner.abort();
            }
        }

        @Override
        @Nullable
        Runner linkShown(@Nullable Runner rest) {
            Runner first = rest;
            for (int i = runners.length - 1; i >= 0; i--) {
                if (runners[i].due != DONE) {
                    first = runners[i].linkShown(first);
                }
            }
            return first;
        }

        private void findSoonest() {
            run.spend(runners.length);
            next = 0;
            for (int i = 1; i < runners.length; i++) {
                if (runners[i].due < runners[next].due) {
                    next = i;
                }
            }
            due = runners[next].due;
        }
    }
}
