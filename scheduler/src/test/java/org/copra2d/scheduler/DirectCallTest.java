package org.copra2d.scheduler;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/**
 * Plays one random script twice: with timers that repeat for ever, which are called directly, and with timers that
 * merely repeat very often, which are not. Unlike the reference model's, its times are awkward. Updates are checked
 * against counts that their callbacks keep.
 */
class DirectCallTest {
    private static final int SEEDS = Integer.getInteger("copra.seeds", 500);
    private static final double TICK = Ticks.toSeconds(1);
    private static final double[][] INTERVALS = {
        {0, 0.05, 0.05, 0.07, 0.1, 1 / 60.0, 0.33},
        {0.5, 1, 0.38, 0.38 + TICK},
        {97.3, 97.5, 97.3 / 2},
        {TICK, 2 * TICK, 3 * TICK}
    };
    private static final double[][] DELTAS = {
        {0, 1 / 60.0, 1 / 60.0, 0.021, 0.03},
        {0.5, TICK, 0.38, 0.38 + TICK},
        {97.3, 97.3, TICK, 0.38},
        {0, TICK, TICK, 2 * TICK}
    };
    private static final double[] SCALES = {0, 0.3, 1, 1, 1, 1, 1.7};

    @Test
    void nothingShowsWhetherACallWasDirect() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Object[] direct = new Script(seed, Scheduler.REPEAT_FOREVER).play().toArray();
            Object[] plain = new Script(seed, Integer.MAX_VALUE).play().toArray();
            assertArrayEquals(plain, direct, "seed " + seed);
        }
    }

    private static final class Script implements StepObserver {
        private final Scheduler scheduler = new Scheduler();
        private final List<Agenda> owners = new ArrayList<>();
        private final List<TimerHandle> timers = new ArrayList<>();
        private final List<Object> trace = new ArrayList<>();
        private final List<String> mistakes = new ArrayList<>();
        private final SplittableRandom random;
        private final int kind;
        private final int repeat;

        /** Stands for an owner's update and its fixed update, and counts their calls. */
        private final class Owner implements Updatable {
            private final String name = "owner " + owners.size();
            private long updates;
            private long fixedUpdates;

            @Override
            public void update(float dt) {
                updates++;
                called(name, dt);
            }

            void fixedUpdate(float dt) {
                fixedUpdates++;
                called(name, dt);
            }

            @Override
            public String toString() {
                return name;
            }
        }

        Script(int seed, int repeat) {
            random = new SplittableRandom(seed);
            kind = seed % INTERVALS.length;
            this.repeat = repeat;
        }

        List<Object> play() {
            scheduler.getFixedStep().setMaxSteps(2);
            scheduler.getRealTimeFixedStep().setMaxSteps(2);
            scheduler.setErrorHandler(fault -> {
                if (!fault.getMessage().contains(" of " + fault.getCause().getMessage() + " threw")) {
                    mistakes.add(fault.getMessage());
                }
                trace.add("fault");
                look();
                change();
            });
            for (int i = 0; i < 3; i++) {
                owners.add(new Agenda(new Owner()));
                owners.get(i).attach(scheduler);
                scheduleUpdates(owners.get(i), 0);
                schedule(owners.get(i));
                schedule(owners.get(i));
            }
            for (int step = 0; step < 40; step++) {
                double seconds = random.nextInt(40) == 0 ? 1e6 : pick(DELTAS[kind]);
                if (random.nextInt(8) == 0) {
                    scheduler.updatePaused(seconds);
                } else {
                    scheduler.update(seconds);
                }
                look();
                change();
            }
            assertEquals(List.of(), mistakes);
            return trace;
        }

        private void scheduleUpdates(Agenda agenda, int priority) {
            agenda.scheduleOwnerUpdate(priority);
            agenda.scheduleFixedUpdate(((Owner) agenda.getOwner())::fixedUpdate, priority);
        }

        private void schedule(Agenda agenda) {
            int number = timers.size();
            Selector callback = dt -> {
                trace.add(number);
                if (random.nextInt(10) == 0) {
                    change(timers.get(number), agenda);
                }
                called(agenda.getOwner().toString(), dt);
            };
            double interval = pick(INTERVALS[kind]);
            timers.add(
                    random.nextInt(4) == 0
                            ? agenda.everyInScriptPhase(interval, repeat, 0, callback)
                            : agenda.schedule(callback, interval, repeat, 0, "key " + random.nextInt(4)));
        }

        private void called(String owner, float dt) {
            trace.add(dt);
            look();
            if (random.nextInt(16) == 0) {
                change();
            }
            if (random.nextInt(12) == 0) {
                throw new IllegalStateException(owner);
            }
        }

        private void look() {
            TimerHandle timer = timers.get(random.nextInt(timers.size()));
            trace.add(List.of(timer.calls(), timer.remaining(), timer.progress(), timer.mergedCount()));
            Agenda agenda = owners.get(random.nextInt(owners.size()));
            Owner owner = (Owner) agenda.getOwner();
            agenda.forEachEntry(entry -> {
                if (entry.phase() == StepPhase.UPDATES || entry.phase() == StepPhase.FIXED_UPDATES) {
                    long counted = entry.phase() == StepPhase.UPDATES ? owner.updates : owner.fixedUpdates;
                    if (entry.calls() != counted) {
                        mistakes.add(entry.phase() + " has " + entry.calls() + " calls, not " + counted);
                    }
                }
            });
        }

        private void change() {
            change(timers.get(random.nextInt(timers.size())), owners.get(random.nextInt(owners.size())));
        }

        private void change(TimerHandle timer, Agenda agenda) {
            switch (random.nextInt(20)) {
                case 0 -> timer.cancel();
                case 1 -> timer.pause();
                case 2, 3 -> timer.resume();
                case 4 -> timer.rewind();
                case 5 -> timer.useRealTime();
                case 6 -> timer.catchUp(3);
                case 7, 8 -> timer.merge();
                case 9 -> timer.restartAfterCall();
                case 10 -> agenda.setTimeScale(pick(SCALES));
                case 11 -> scheduler.setTimeScale(pick(SCALES));
                case 12 -> agenda.setHeld(random.nextInt(4) == 0);
                case 13 -> agenda.setRealTime(random.nextInt(4) == 0);
                case 14 -> scheduleUpdates(agenda, random.nextInt(3));
                case 15 -> scheduler.setObserver(random.nextBoolean() ? this : null);
                case 16 -> {
                    agenda.detach();
                    agenda.attach(scheduler);
                }
                default -> schedule(agenda);
            }
        }

        private double pick(double[] values) {
            return values[random.nextInt(values.length)];
        }

        @Override
        public void beforePhase(StepPhase phase) {
            look();
        }

        @Override
        public void beforeCall(Scheduled entry) {
            trace.add(entry.calls());
        }

        @Override
        public void afterCall() {}
    }
}
