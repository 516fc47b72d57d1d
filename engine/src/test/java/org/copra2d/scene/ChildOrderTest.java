package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChildOrderTest {
    private final Node parent = new Node();
    private final List<Node> model = new ArrayList<>();

    @Test
    void lookupsAmongRandomChangesAgreeWithASortedList() {
        Random random = new Random(1);
        for (int step = 0; step < 30_000; step++) {
            boolean growing = step / 3000 % 2 == 0;
            int z = random.nextInt(100) == 0 ? random.nextInt(3) - 2 : 0;
            if (model.isEmpty() || random.nextInt(10) < (growing ? 5 : 2)) {
                Node child = new Node();
                parent.addChild(child, z);
                putLast(child);
                continue;
            }
            int place = random.nextInt(model.size());
            assertThat(parent.getChildAt(place)).isSameAs(model.get(place));
            Node child = model.remove(place);
            if (random.nextInt(4) == 0) {
                parent.reorderChild(child, z);
                putLast(child);
            } else {
                parent.removeChild(child);
            }
            if (step % 100 == 0) {
                assertThat(parent.getChildren()).isEqualTo(model);
            }
        }
    }

    @Test
    void removingTheFirstChildOverAndOverMovesEachOnlyAFewTimes() {
        int count = 20_000;
        for (int i = 0; i < count; i++) {
            parent.addChild(new Node());
        }
        Node last = parent.getChildAt(count - 1);
        int moves = 0;
        while (parent.getChildrenCount() > 0) {
            int before = last.index;
            parent.removeChild(parent.getChildAt(0));
            moves += last.index == before ? 0 : 1;
        }

        assertThat(moves).isLessThan(60);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 720, 100_000, Integer.MAX_VALUE})
    void batchesOfAnySizeLeaveTheOrderOfASortedList(int depths) {
        Random random = new Random(depths);
        IntSupplier anyZ = () -> random.nextInt(depths) * (random.nextBoolean() ? 1 : -1) - random.nextInt(2);
        for (int round = 0; round < 1500; round++) {
            int wanted = round / 250 % 2 == 0 ? 800 : 3;
            int changes = random.nextInt(20) == 0 ? random.nextInt(3 * model.size() + 1) : random.nextInt(12);
            for (int i = 0; i < changes; i++) {
                changeOne(random, wanted, anyZ.getAsInt());
            }
            model.sort(Comparator.comparingInt(Node::getLocalZOrder));

            int place = random.nextInt(model.size() + 1);
            int step = random.nextBoolean() ? 1 : -1;
            for (int i = place - 1; i >= 0 && i < model.size() && Math.abs(i - place) < 40; i += step) {
                assertThat(parent.getChildAt(i)).isSameAs(model.get(i));
            }
            assertThat(parent.getChildren()).isEqualTo(model);
            assertThat(model).allMatch(child -> children().at(child.index) == child);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 500})
    void noChildMovesInAnArrayThatIsLent(int changes) {
        Random random = new Random(3);
        addAll(1000, () -> random.nextInt(720));
        Node[] lent = children().lend();
        Node[] before = lent.clone();

        for (int round = 0; round < 3; round++) {
            model.subList(0, changes).forEach(child -> child.setLocalZOrder(random.nextInt(720)));
            assertThat(parent.getChildren()).isSortedAccordingTo(Children::compare);
        }

        assertThat(lent).isEqualTo(before);
        assertThat(children().isIn(lent)).isFalse();
    }

    @Test
    void aFewThatWalkMoveOnlyTheSiblingsThatTheyPass() {
        Random random = new Random(4);
        addAll(10_000, () -> random.nextInt(720));

        assertThat(movesForEachChange(20, () -> {
                    Node walker = model.get(random.nextInt(model.size()));
                    walker.setLocalZOrder(walker.getLocalZOrder() + (random.nextBoolean() ? 1 : -1));
                }))
                .isLessThan(20);
    }

    @Test
    void aFewThatJumpFarMoveFewSiblings() {
        Random random = new Random(5);
        addAll(10_000, () -> random.nextInt(720));

        assertThat(movesForEachChange(
                        20, () -> model.get(random.nextInt(model.size())).setLocalZOrder(random.nextInt(720))))
                .isLessThan(30);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5000})
    void replacingTheOldestMovesFewSiblingsHoweverManyLieAbove(int above) {
        addAll(above, () -> 1);
        addAll(5000, () -> 0);

        assertThat(movesForEachChange(84, () -> {
                    model.remove(above).removeFromParent();
                    addAll(1, () -> 0);
                }))
                .isLessThan(15);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 500})
    void puttingChildrenInOrderAllocatesNothing(int walkers) {
        Random random = new Random(6);
        addAll(500, () -> random.nextInt(720));

        Allocations.assertNoneInSteady(20, frame -> {
            for (int i = 0; i < walkers; i++) {
                model.get(i).setLocalZOrder(random.nextInt(720));
            }
            parent.getChildAt(250);
        });
    }

    /** Makes changes in each of 100 frames, and counts the children that have another index after each frame. */
    private double movesForEachChange(int changesInFrame, Runnable change) {
        int frames = 100;
        int moves = 0;
        for (int frame = 0; frame < frames; frame++) {
            children().putInOrder();
            Node[] before = IntStream.range(0, children().end())
                    .mapToObj(children()::at)
                    .toArray(Node[]::new);
            for (int i = 0; i < changesInFrame; i++) {
                change.run();
            }
            children().putInOrder();
            for (int i = 0; i < before.length; i++) {
                moves += before[i] != null && before[i].index != i ? 1 : 0;
            }
        }
        return (double) moves / frames / changesInFrame;
    }

    /** Leaves the model in the order of arrival among equals, but not sorted. */
    private void changeOne(Random random, int wanted, int z) {
        if (model.isEmpty() || random.nextInt(10) < (model.size() < wanted ? 5 : 1)) {
            addAll(1, () -> z);
            return;
        }
        Node child = model.remove(random.nextInt(model.size()));
        if (random.nextInt(10) < (model.size() < wanted ? 2 : 5)) {
            parent.removeChild(child);
        } else {
            parent.reorderChild(child, z);
            model.add(child);
        }
    }

    private void addAll(int count, IntSupplier z) {
        for (int i = 0; i < count; i++) {
            Node child = new Node();
            parent.addChild(child, z.getAsInt());
            model.add(child);
        }
    }

    private Children children() {
        return requireNonNull(parent.children);
    }

    private void putLast(Node child) {
        model.add(child);
        model.sort(Comparator.comparingInt(Node::getLocalZOrder));
    }
}
