package org.copra2d.scheduler.model;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import org.copra2d.scheduler.model.World.Policy;
import org.copra2d.scheduler.model.World.Request;

/**
 * Random operations on a world, between steps and from inside callbacks, with a trace of all that can be seen. The
 * callbacks draw from the same generator, so two worlds get the same operations for as long as they behave alike.
 *
 * <p>Every other scenario is calm: its timers are mostly left to repeat, which is when the scheduler takes its short
 * cuts, and it looks at one in every callback.
 */
final class Scenario {
    static final class Fault extends RuntimeException {
        Fault(String message) {
            super(message);
        }
    }

    // The long ones reach the upper levels of the timing wheel.
    private static final double[] TIMES = {0, 0, 1 / 64.0, 1 / 16.0, 0.125, 0.25, 0.25, 0.5, 1, 4, 1024, 1 << 19};
    private static final double[] DELTAS = {0, 1 / 64.0, 1 / 64.0, 1 / 16.0, 0.125, 0.125, 0.25, 0.25, 1, 2};
    private static final double[] SCALES = {0, 0.25, 0.5, 1, 1, 1, 2, 4};
    private static final double[] CALM_TIMES = {1 / 16.0, 5 / 64.0, 0.125, 3 / 16.0, 0.25, 0.5};
    private static final double[] CALM_DELTAS = {0, 1 / 64.0, 1 / 32.0, 3 / 64.0, 1 / 16.0, 1 / 16.0, 0.125};
    private static final int STEPS = 60;

    private final World world;
    private final SplittableRandom random;
    private final List<String> trace = new ArrayList<>();
    private final boolean calm;
    private int timers;
    private int callbacks;
    private int operationsLeft;
    private int faultsLeft;
    private boolean inStep;

    private Scenario(World world, long seed) {
        this.world = world;
        random = new SplittableRandom(seed);
        calm = seed % 2 == 0;
    }

    static List<String> play(World world, long seed) {
        Scenario scenario = new Scenario(world, seed);
        for (int owner = 1; owner < World.OWNERS; owner++) {
            world.setAttached(owner, true);
        }
        for (int step = 0; step < STEPS; step++) {
            scenario.step();
        }
        return scenario.trace;
    }

    private void step() {
        operationsLeft = 20;
        faultsLeft = 10;
        operate(random.nextInt(calm ? 3 : 6));
        double delta = random.nextInt(60) == 0 ? 1 << random.nextInt(8, 21) : pick(calm ? CALM_DELTAS : DELTAS);
        boolean gamePaused = random.nextInt(6) == 0;
        trace.add("step " + delta + (gamePaused ? " paused" : ""));
        inStep = true;
        trace.add("faults " + world.step(delta, gamePaused));
        inStep = false;
        trace.add("timers " + world.timerCount());
    }

    private DoubleConsumer callback(String kind) {
        String name = kind + " " + callbacks++;
        return dt -> {
            trace.add("call " + name + " dt " + (float) dt);
            if (calm && timers > 0) {
                trace.add(world.describe(random.nextInt(timers)));
            }
            if (random.nextInt(calm ? 8 : 3) == 0) {
                operate(1 + random.nextInt(3));
            }
            if (random.nextInt(25) == 0 && faultsLeft-- > 0) {
                throw new Fault(name);
            }
        };
    }

    private void operate(int count) {
        for (int i = 0; i < count && operationsLeft-- > 0; i++) {
            int owner = random.nextInt(World.OWNERS);
            int choice = random.nextInt(100);
            trace.add("operation " + choice + " on " + owner);
            if (choice < 35 || timers == 0) {
                schedule(owner);
            } else if (choice < 55) {
                operateOnTimer(timers - 1 - random.nextInt(Math.min(timers, 12)));
            } else {
                operateOnOwner(owner);
            }
        }
    }

    private void schedule(int owner) {
        int repeat = calm || random.nextBoolean() ? World.FOREVER : random.nextInt(4);
        double[] times = calm ? CALM_TIMES : TIMES;
        double delay = random.nextInt(3) == 0 ? pick(times) : 0;
        String key = random.nextInt(3) > 0 ? key() : null;
        Request request = new Request(pick(times), repeat, delay, key, random.nextInt(3) == 0);
        int timer = world.schedule(owner, request, callback("timer"));
        if (timer == timers) {
            timers++;
            if (!calm) {
                world.setPolicy(timer, policy());
            }
        }
        trace.add(request + " is " + timer + ": " + world.describe(timer));
    }

    private void operateOnTimer(int timer) {
        switch (random.nextInt(10)) {
            case 0 -> world.cancel(timer);
            case 1, 2 -> world.setTimerPaused(timer, true);
            case 3, 4, 5 -> world.setTimerPaused(timer, false);
            case 6, 7 -> world.useRealTime(timer);
            case 8 -> world.rewind(timer);
            default -> {
                if (!inStep) {
                    world.setPolicy(timer, policy());
                }
            }
        }
        trace.add(timer + ": " + world.describe(timer));
    }

    private void operateOnOwner(int owner) {
        switch (random.nextInt(28)) {
            case 0, 1, 2, 3 -> world.setAttached(owner, random.nextInt(4) > 0);
            case 4, 5, 6, 7 -> world.setPaused(owner, random.nextInt(4) == 0);
            case 8, 9 -> world.setScale(owner, pick(SCALES));
            case 10 -> world.setSchedulerScale(random.nextInt(8) == 0 ? 0 : 0.5 * (1 << random.nextInt(3)));
            case 11, 12, 13, 14 -> world.scheduleUpdate(owner, random.nextInt(3) - 1, callback("update"));
            case 15 -> world.unscheduleUpdate(owner);
            case 16 -> world.unschedule(owner, key());
            case 17, 18 -> world.startActivity(owner, 1 + random.nextInt(6), callback("activity"));
            case 19 -> world.post(posted());
            case 20, 21 -> world.postFor(owner, posted());
            case 22 -> world.unscheduleAll(owner);
            case 23, 24 -> world.setHeld(owner, random.nextInt(3) == 0);
            case 25, 26 -> world.setRealTime(owner, random.nextBoolean());
            default -> world.clear(owner);
        }
    }

    private Runnable posted() {
        DoubleConsumer callback = callback("posted");
        return () -> callback.accept(0);
    }

    private Policy policy() {
        return List.of(Policy.values()).get(random.nextInt(3));
    }

    private String key() {
        return "key " + random.nextInt(3);
    }

    private double pick(double[] values) {
        return values[random.nextInt(values.length)];
    }
}
