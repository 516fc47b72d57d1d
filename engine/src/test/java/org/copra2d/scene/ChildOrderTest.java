package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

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
            int before = last.place.index;
            parent.removeChild(parent.getChildAt(0));
            moves += last.place.index == before ? 0 : 1;
        }

        assertThat(moves).isLessThan(60);
    }

    private void putLast(Node child) {
        model.add(child);
        model.sort(Comparator.comparingInt(Node::getLocalZOrder));
    }
}
