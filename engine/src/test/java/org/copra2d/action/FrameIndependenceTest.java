package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.action.Actions.callFunc;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import org.copra2d.action.ActionHandle.State;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Ticks;
import org.junit.jupiter.api.Test;

/** Random nested actions do the same however their time is cut into frames. */
class FrameIndependenceTest {
    @Test
    void theStateAndTheCallsDependOnTheTimeAloneAndEachCallIsMadeOnce() {
        int calls = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Random cuts = new Random(~seed);
            Trial whole = new Trial(seed, false);
            Trial frames = new Trial(seed, false);
            Trial paused = new Trial(seed, true);
            String where = "seed " + seed + ": " + whole.action;
            long total = Math.round(whole.action.getDuration() * Ticks.PER_SECOND);
            long part = (long) (total * cuts.nextDouble());
            for (long stretch : new long[] {part, total - part}) {
                whole.pass(stretch, () -> stretch);
                frames.pass(stretch, () -> Math.max(Ticks.PER_SECOND / 60, stretch / 200));
                paused.pass(stretch, () -> cuts.nextInt(4) == 0 ? 0 : 1 + (long) (stretch * cuts.nextDouble() / 5));
                frames.assertSameAs(whole, where);
                paused.assertSameAs(whole, where);
            }
            assertThat(whole.handle.getState()).as(where).isEqualTo(State.FINISHED);
            assertThat(whole.log).as(where).hasSize(whole.expectedCalls);
            calls += whole.expectedCalls;
        }
        assertThat(calls).isGreaterThan(5000);
    }

    /** One run of the action that a seed stands for. */
    private static final class Trial extends Stage {
        private final Node other = add(new Node());
        private final List<double[]> seen = new ArrayList<>();
        private final boolean pausing;
        private final Action action;
        private final ActionHandle handle;
        private int names;
        private int expectedCalls;

        Trial(int seed, boolean pausing) {
            this.pausing = pausing;
            action = new RandomActions(seed, node, other, this::call).next(4);
            handle = node.runAction(action);
        }

        void pass(long ticks, LongSupplier frame) {
            long left = ticks;
            do {
                long length = Math.min(left, frame.getAsLong());
                left -= length;
                node.resume();
                step(seconds(length));
            } while (left > 0 || node.isPaused());
            record();
        }

        void assertSameAs(Trial model, String where) {
            assertThat(log).as(where).isEqualTo(model.log);
            assertThat(handle.getState()).as(where).isEqualTo(model.handle.getState());
            for (int i = 0; i < seen.size(); i++) {
                assertThat(seen.get(i)).as(where).containsExactly(model.seen.get(i), within(2e-3));
            }
        }

        /** Steers clear of values that are exactly floats, which would be read as the round number nearby. */
        private static double seconds(long ticks) {
            double seconds = Ticks.toSeconds(ticks);
            return ticks > 1 && seconds == (float) seconds ? Math.nextUp(seconds) : seconds;
        }

        private void record() {
            seen.add(Looks.of(node));
            seen.add(Looks.of(other));
        }

        private Action call(int turns) {
            expectedCalls += turns;
            String name = "call " + names++;
            return callFunc(() -> {
                log.add(name);
                record();
                if (pausing) {
                    node.pause();
                }
            });
        }
    }
}
