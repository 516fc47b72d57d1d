package org.copra2d.scheduler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Owners that change one another at random are saved inside a callback, and go on in a new scheduler. */
class OwedCallsTest {
    private static final int SEEDS = 3 * Integer.getInteger("copra.seeds", 100);
    private static final int STEPS = 16;
    private static final double[] TIMES = {0, 0.004, 0.01, 1 / 60.0, 0.02, 0.02, 0.05};
    private static final double[] SCALES = {0, 0.37, 0.5, 1, 1, 1, 2, Math.PI};
    private static final double[] DELTAS = {0, 1 / 59.94, 1 / 60.0, 0.02, 0.07};

    @Test
    void theInterruptedStepIsFinishedAndAllLaterCallsAreTheSame() {
        int compared = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Game unbroken = new Game(seed);
            unbroken.begin();
            unbroken.playFrom(0);
            Game loaded = unbroken.copy;
            if (loaded != null) {
                int made = (int) loaded.chances;
                loaded.playFrom(unbroken.savedInStep + 1);
                assertEquals(unbroken.log.subList(made, unbroken.log.size()), loaded.log, "seed " + seed);
                compared++;
            }
        }
        assertTrue(compared > SEEDS / 2);
    }

    @Test
    void aTimerThatIsMadeBetweenTwoRestoresGoesBehindBoth() {
        List<String> log = new ArrayList<>();
        Scheduler saved = new Scheduler();
        List<Agenda> owners = List.of(new Agenda(0), new Agenda(1), new Agenda(2));
        Selector[] methods = Stream.of("a", "b", "c")
                .map(name -> Selector.named(name, dt -> log.add(name)))
                .toArray(Selector[]::new);
        for (int i = 0; i < methods.length; i++) {
            owners.get(i).attach(saved);
            owners.get(i).schedule(methods[i], 1);
        }
        Scheduler loaded = new Scheduler();
        Agenda first = new Agenda("first");
        first.restore(owners.get(0).save(), methods);
        first.attach(loaded);
        first.every(1, dt -> log.add("new"));
        loaded.timers().restore(owners.get(2).save(), methods);

        loaded.update(1);

        assertEquals(List.of("a", "c", "new"), log);
    }

    private static final class Game {
        final Scheduler scheduler = new Scheduler();
        final List<Owner> owners = IntStream.range(0, 3).mapToObj(Owner::new).toList();
        final List<String> log = new ArrayList<>();
        final int seed;
        long chances;
        int step;
        int saveAfter = -1;
        int savedInStep;
        Game copy;

        Game(int seed) {
            this.seed = seed;
        }

        void begin() {
            SplittableRandom random = new SplittableRandom(seed);
            scheduler.update(random.nextDouble());
            owners.forEach(owner -> owner.agenda.attach(scheduler));
            for (int i = 0; i < 24; i++) {
                change(random);
            }
            saveAfter = 1 + random.nextInt(60);
        }

        void playFrom(int first) {
            for (step = first; step < STEPS; step++) {
                scheduler.update(pick(DELTAS, new SplittableRandom(-seed * 100L - step)));
            }
            scheduler.update(0.1);
        }

        void called(String what) {
            log.add(what);
            SplittableRandom random = new SplittableRandom(seed * 100_000L + ++chances);
            if (random.nextInt(3) == 0) {
                change(random);
            }
            if (chances == saveAfter && step < STEPS) {
                savedInStep = step;
                copy = saveAndLoad(random);
            }
        }

        void change(SplittableRandom random) {
            if (random.nextInt(30) == 0) {
                scheduler.setTimeScale(SCALES[random.nextInt(1, SCALES.length)]);
            } else {
                owners.get(random.nextInt(owners.size())).change(random);
            }
        }

        /** Restores the owners last to first, some before they are attached and some after. */
        Game saveAndLoad(SplittableRandom random) {
            Game loaded = new Game(seed);
            loaded.chances = chances;
            loaded.scheduler.update(random.nextDouble());
            for (int i = owners.size() - 1; i >= 0; i--) {
                Owner owner = loaded.owners.get(i);
                if (random.nextBoolean()) {
                    owner.agenda.attach(loaded.scheduler);
                }
                owner.restore(owners.get(i));
                if (!owner.agenda.isAttached()) {
                    owner.agenda.attach(loaded.scheduler);
                }
            }
            loaded.scheduler.setTimeScale(scheduler.getTimeScale());
            loaded.scheduler.timers().restore(scheduler.timers().save());
            return loaded;
        }

        static double pick(double[] values, SplittableRandom random) {
            return values[random.nextInt(values.length)];
        }

        final class Owner {
            final Agenda agenda = new Agenda(this);
            final int id;
            final Selector[] methods;
            ActivityHandle activity;

            Owner(int id) {
                this.id = id;
                methods = Stream.of("a", "b", "c")
                        .map(name -> Selector.named(name, dt -> called(id + name + " " + dt + describe(name))))
                        .toArray(Selector[]::new);
            }

            String describe(String key) {
                return agenda.find(key)
                        .map(timer -> " " + List.of(timer.calls(), timer.mergedCount(), timer.progress()))
                        .orElse("");
            }

            void restore(Owner saved) {
                agenda.setTimeScale(saved.agenda.getTimeScale());
                agenda.setHeld(saved.agenda.isHeld());
                agenda.setRealTime(saved.agenda.isRealTime());
                if (saved.agenda.update(false) != null) {
                    scheduleUpdate(false, 0);
                }
                if (saved.agenda.update(true) != null) {
                    scheduleUpdate(true, 0);
                }
                agenda.restore(saved.agenda.save(), methods);
                if (saved.activity != null) {
                    startActivity();
                    activity.setTurn(saved.activity.getTurn());
                }
            }

            void change(SplittableRandom random) {
                int which = random.nextInt(methods.length);
                String key = "abc".substring(which, which + 1);
                int repeat = random.nextBoolean() ? Scheduler.REPEAT_FOREVER : random.nextInt(4);
                double interval = pick(TIMES, random);
                switch (random.nextInt(16)) {
                    case 0, 1, 2, 3, 4 ->
                        adjust(agenda.schedule(methods[which], interval, repeat, pick(TIMES, random), key), random);
                    case 5 -> agenda.everyInScriptPhase(interval, 3, 0, methods[which]);
                    case 6, 7, 8 -> agenda.find(key).ifPresent(timer -> adjust(timer, random));
                    case 9, 10 -> agenda.setTimeScale(pick(SCALES, random));
                    case 11 -> agenda.setHeld(random.nextInt(4) == 0);
                    case 12 -> agenda.setRealTime(random.nextInt(3) == 0);
                    case 13, 14 -> scheduleUpdate(random.nextBoolean(), random.nextInt(2));
                    default -> startActivity();
                }
            }

            void adjust(TimerHandle timer, SplittableRandom random) {
                switch (random.nextInt(10)) {
                    case 0 -> timer.pause();
                    case 1 -> timer.rewind();
                    case 2, 3, 4 -> timer.catchUp(2 + random.nextInt(4));
                    case 5 -> timer.restartAfterCall();
                    case 6 -> timer.useRealTime();
                    default -> timer.resume();
                }
            }

            void scheduleUpdate(boolean fixed, int priority) {
                if (fixed) {
                    agenda.scheduleFixedUpdate(dt -> called(id + " fixed update " + dt), priority);
                } else {
                    agenda.scheduleUpdate(dt -> called(id + " update " + dt), priority);
                }
            }

            /** One that saves the game is called again with no time, so calls like that are left out. */
            void startActivity() {
                if (activity == null) {
                    activity = agenda.start(ticks -> {
                        if (ticks > 0) {
                            called(id + " activity " + ticks);
                        }
                        return true;
                    });
                }
            }
        }
    }
}
