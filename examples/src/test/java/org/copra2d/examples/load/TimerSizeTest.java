package org.copra2d.examples.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.copra2d.desktop.testing.Program;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Selector;
import org.junit.jupiter.api.Test;

/**
 * Weighs waiting timers by the growth of the live heap, so that their share of every table counts. The nodes, the
 * callbacks and the keys are the user's, and are made before the first weighing.
 */
class TimerSizeTest {
    private static final int TIMERS = 100_000;

    private enum Naming {
        HANDLE,
        METHOD_REFERENCE,
        KEY
    }

    @Test
    void theOneTimerOfEachNodeTakesAtMost160Bytes() {
        assertAtMost160Bytes(TIMERS);
    }

    @Test
    void eachOfOneNodesManyTimersTakesAtMost160Bytes() {
        assertAtMost160Bytes(1);
    }

    private static void assertAtMost160Bytes(int nodeCount) {
        try (Program scales = Program.start(Heap.exactJvm(512, TimerSizeTest.class, "" + nodeCount))) {
            assertThat(scales.awaitExit()).as(scales.output()).isZero();

            assertThat(scales.lines())
                    .hasSize(2 * Naming.values().length)
                    .allSatisfy(line -> assertThat(Double.parseDouble(line.split(" ", 2)[0]))
                            .as(line)
                            .isBetween(16.0, 160.0));
        }
    }

    public static void main(String[] arguments) {
        for (Naming naming : Naming.values()) {
            weigh(naming, Integer.parseInt(arguments[0]));
        }
    }

    private static void weigh(Naming naming, int nodeCount) {
        Director director = Director.headless();
        Scene scene = new Scene();
        Gun[] guns = new Gun[TIMERS];
        for (int i = 0; i < TIMERS; i++) {
            guns[i] = new Gun("gun " + i);
            if (i < nodeCount) {
                scene.addChild(new Node());
            }
        }
        director.runWithScene(scene);
        director.mainLoop(0);
        long before = Heap.liveBytes();

        for (int i = 0; i < TIMERS; i++) {
            Node node = scene.getChildAt(i % nodeCount);
            double interval = 1 + 59.0 * i / TIMERS;
            switch (naming) {
                case HANDLE -> node.timers().every(interval, guns[i].trigger);
                case METHOD_REFERENCE -> node.schedule(guns[i].trigger, interval);
                case KEY -> node.schedule(guns[i].trigger, interval, guns[i].key);
            }
        }
        director.mainLoop(0);
        String what = "by " + naming + " on " + nodeCount + " nodes";
        print(before, what + ", new");
        for (int frame = 0; frame < 61 * 60; frame++) {
            director.getScheduler().update(1 / 60.0);
        }
        print(before, what + ", once all have been called");

        assertThat(director.getScheduler().getTimerCount()).isEqualTo(TIMERS);
        assertThat(guns).allMatch(gun -> gun.shots > 0);
    }

    private static void print(long before, String what) {
        System.out.printf(Locale.ROOT, "%.1f bytes %s%n", (double) (Heap.liveBytes() - before) / TIMERS, what);
    }

    private static final class Gun {
        final Selector trigger = this::fire;
        final String key;
        int shots;

        Gun(String key) {
            this.key = key;
        }

        private void fire(float dt) {
            shots++;
        }
    }
}
