package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.action.Actions.moveBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Jobs that a naive engine does in quadratic time. These tests check the results; the benchmarks time them. */
class LargeSceneTest {
    private static final int MANY = 100_000;

    private final Director director = Director.headless();
    private final Scene scene = new Scene();
    private final List<Unit> units =
            IntStream.range(0, MANY).mapToObj(Unit::new).toList();
    private IntStream.Builder called = IntStream.builder();

    LargeSceneTest() {
        director.runWithScene(scene);
        director.mainLoop(0);
    }

    @Test
    void oneNodeFindsChangesAndCancelsEachOfItsManyMethodReferences() {
        units.forEach(unit -> scene.schedule(unit::tick, 2));
        for (Unit unit : units) {
            switch (unit.number % 3) {
                case 0 -> scene.unschedule(unit::tick);
                case 1 -> scene.schedule(unit::tick, 1);
                default -> assertThat(scene.isScheduled(unit::tick)).isTrue();
            }
        }

        assertCalledInOrder(1, number -> number % 3 == 1);
        assertCalledInOrder(1, number -> number % 3 != 0);
        scene.unscheduleAllSelectors();
        assertCalledInOrder(2, number -> false);
    }

    @Test
    void timersDueAtOneInstantRunInOrderWhileEachRemovesItsNodeAndTheNext() {
        for (Unit unit : units) {
            scene.addChild(unit);
            unit.timers().every(1, dt -> {
                unit.tick(dt);
                unit.removeFromParent();
                units.get(unit.number + 1).removeFromParent();
            });
        }

        assertCalledInOrder(1, number -> number % 2 == 0);
        assertThat(scene.getChildrenCount()).isZero();
        assertThat(director.getScheduler().getTimerCount()).isZero();
    }

    @Test
    void childrenRemovedOneByOneInAnyOrderLeaveTheRestInOrder() {
        units.forEach(unit -> addTicking(scene, unit));
        List<Unit> shuffled = new ArrayList<>(units);
        Collections.shuffle(shuffled, new Random(1));

        shuffled.stream().filter(unit -> unit.number % 1000 != 0).forEach(scene::removeChild);

        assertThat(scene.getChildren(Unit.class).stream().mapToInt(unit -> unit.number))
                .containsExactlyElementsOf(
                        IntStream.range(0, MANY / 1000).mapToObj(i -> 1000 * i).toList());
        assertCalledInOrder(1, number -> number % 1000 == 0);
        assertThat(units).allMatch(unit -> unit.cleanups == (unit.number % 1000 == 0 ? 0 : 1));
    }

    @Test
    void childrenAreTakenOneByOneFromBothEnds() {
        units.forEach(unit -> addTicking(scene, unit));

        for (int i = 0; i < MANY / 2 - 1; i++) {
            scene.removeChild(scene.getChildAt(0));
            scene.removeChild(scene.getChildAt(scene.getChildrenCount() - 1));
        }

        assertThat(scene.getChildren()).containsExactly(units.get(MANY / 2 - 1), units.get(MANY / 2));
        assertCalledInOrder(1, number -> number == MANY / 2 - 1 || number == MANY / 2);
    }

    @Test
    void aLargeSubtreeStandsStillAndGoesOnWithTheTimeThatItHadLeft() {
        Node world = new Node();
        scene.addChild(world);
        Node parent = world;
        for (Unit unit : units) {
            addTicking(unit.number == 0 ? scene : parent, unit);
            unit.runAction(moveBy(1, 100, 0));
            unit.scheduleUpdate();
            // 500 levels of 200.
            parent = unit.number % 200 == 199 ? unit : parent;
        }
        assertCalledInOrder(0.75, number -> false);

        world.pauseTree();
        assertCalledInOrder(1, number -> number == 0);
        assertThat(units.subList(1, MANY)).allMatch(unit -> unit.getPositionX() == 75 && unit.updates == 1);

        world.resumeTree();
        assertCalledInOrder(0.125, number -> false);
        assertCalledInOrder(0.125, number -> true);
        assertThat(units.subList(1, MANY)).allMatch(unit -> unit.getPositionX() == 100 && unit.updates == 3);
    }

    private static void addTicking(Node parent, Unit unit) {
        unit.timers().every(1, unit::tick);
        parent.addChild(unit);
    }

    /** Runs a frame, and checks which units' timers it called. */
    private void assertCalledInOrder(double seconds, IntPredicate expected) {
        called = IntStream.builder();
        director.mainLoop(seconds);
        assertThat(called.build().toArray())
                .isEqualTo(IntStream.range(0, MANY).filter(expected).toArray());
    }

    private final class Unit extends Node {
        final int number;
        int updates;
        int cleanups;

        Unit(int number) {
            this.number = number;
        }

        void tick(float dt) {
            called.add(number);
        }

        @Override
        public void update(float dt) {
            updates++;
        }

        @Override
        public void onCleanup() {
            cleanups++;
        }
    }
}
