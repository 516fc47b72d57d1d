package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SortByYTest {
    private final Node parent = new Node();

    private Node add(float y, int z) {
        Node child = new Node();
        child.setPosition(0, y);
        parent.addChild(child, z);
        return child;
    }

    @Test
    void theLowestIsDrawnLastAmongThoseWithOneZ() {
        Node low = add(-10, 0);
        Node high = add(300, 0);
        parent.setSortChildrenByY(true);
        Node shadow = add(-500, -1);
        Node bird = add(900, 1);
        Node middle = add(0, 0);

        assertThat(parent.getChildren()).containsExactly(shadow, high, middle, low, bird);
        assertThat(middle.getLocalZOrder()).isZero();
    }

    @Test
    void aMoveWithinOnePointChangesNothing() {
        parent.setSortChildrenByY(true);
        Node first = add(5.5f, 0);
        Node second = add(5.5f, 0);

        first.setPosition(40, 5.1f);
        assertThat(parent.getChildren()).containsExactly(first, second);
        first.setPositionY(4.9f);
        assertThat(parent.getChildren()).containsExactly(second, first);
    }

    @Test
    void turningItOffLeavesTheOrderAsItIs() {
        parent.setSortChildrenByY(true);
        Node low = add(0, 0);
        Node high = add(50, 0);

        parent.setSortChildrenByY(false);
        low.setPositionY(100);
        Node last = add(999, 0);

        assertThat(parent.getChildren()).containsExactly(high, low, last);
    }

    @Test
    void aChildThatGoesToAnotherParentIsNoLongerSorted() {
        parent.setSortChildrenByY(true);
        Node moved = add(0, 0);
        Node other = new Node();
        moved.removeFromParent();
        other.addChild(moved);
        Node sibling = new Node();
        other.addChild(sibling);

        moved.setPositionY(-40);

        assertThat(other.getChildren()).containsExactly(moved, sibling);
    }

    @Test
    void whatLiesBeyondTheLimitsStaysOnItsSide() {
        parent.setSortChildrenByY(true);
        Node top = add(1e9f, Integer.MAX_VALUE);
        Node south = add(-1e9f, 0);
        Node north = add(1e9f, 0);
        Node middle = add(0, 0);
        Node bottom = add(-1e9f, Integer.MIN_VALUE);

        assertThat(parent.getChildren()).containsExactly(bottom, north, middle, south, top);
    }

    @Test
    void theOrderAndTheLookupsFollowAnyNumberOfMoves() {
        Random random = new Random(1);
        parent.setSortChildrenByY(true);
        List<Node> all =
                Stream.generate(() -> add(0, random.nextInt(3) - 1)).limit(200).toList();
        all.forEach(child -> child.setTag(7));
        for (int round = 0; round < 100; round++) {
            for (int i = random.nextInt(round % 2 == 0 ? 5 : 300); i > 0; i--) {
                all.get(random.nextInt(all.size())).setPositionY(random.nextInt(2000) - 1000);
            }

            assertThat(parent.getChildByTag(7)).isSameAs(parent.getChildAt(0));
            assertThat(parent.getChildren())
                    .hasSameSizeAs(all)
                    .isSortedAccordingTo(Comparator.comparingInt(Node::getLocalZOrder)
                            .thenComparing(Node::getPositionY, Comparator.reverseOrder()));
        }
    }
}
