package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookupTest {
    private final Random random = new Random(1);
    private final List<Node> parents = List.of(new Node(), new Node());

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 400})
    void amongRandomChangesTheFirstInDrawingOrderIsFound(int count) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            nodes.add(new Node());
        }
        for (int step = 0; step < 20_000; step++) {
            change(nodes.get(random.nextInt(count)));
            Node parent = parents.get(random.nextInt(2));
            int tag = anyKey();
            String name = "n" + anyKey();

            assertThat(parent.getChildByTag(tag)).isSameAs(first(parent, child -> child.getTag() == tag));
            assertThat(parent.getChildByName(name))
                    .isSameAs(first(parent, child -> child.getName().equals(name)));
        }
    }

    @Test
    void aLookupAmongManyMovesNoChild() {
        Node parent = parents.get(0);
        for (int i = 0; i < 100; i++) {
            Node child = new Node();
            child.setTag(7);
            parent.addChild(child);
        }
        Node last = parent.getChildAt(99);

        last.setLocalZOrder(-1);

        assertThat(parent.getChildByTag(7)).isSameAs(last);
        assertThat(last.index).isEqualTo(99);
    }

    private void change(Node node) {
        switch (random.nextInt(7)) {
            case 0 -> node.setTag(random.nextInt(5) == 0 ? Node.NO_TAG : anyKey());
            case 1 -> node.setName(random.nextInt(5) == 0 ? "" : "n" + anyKey());
            case 2 -> node.removeFromParent();
            case 3, 4 -> node.setLocalZOrder(random.nextInt(20));
            default -> {
                node.removeFromParent();
                parents.get(random.nextInt(2)).addChild(node);
            }
        }
    }

    /** A few keys are common, and the rest rare. */
    private int anyKey() {
        return random.nextInt(random.nextBoolean() ? 2 : 200);
    }

    private static @Nullable Node first(Node parent, Predicate<Node> wanted) {
        return parent.getChildren().stream().filter(wanted).findFirst().orElse(null);
    }
}
