package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;

class SharesTest {
    @Test
    void aResizedParentPlacesAndListsJustTheChildrenThatHaveANormalizedPositionNow() {
        Random random = new Random(1);
        List<Node> parents = List.of(new Node(), new Node());
        List<Node> nodes = Stream.generate(Node::new).limit(30).toList();
        for (Node parent : parents) {
            Node always = new Node();
            always.setNormalizedPosition(0.5f, 0.25f);
            parent.addChild(always);
        }
        for (int step = 1; step < 5000; step++) {
            Node node = nodes.get(random.nextInt(nodes.size()));
            Node parent = parents.get(random.nextInt(2));
            switch (random.nextInt(4)) {
                case 0 -> node.setNormalizedPosition(0.5f, 0.25f);
                case 1 -> node.setPosition(0, 0);
                case 2 -> node.removeFromParent();
                default -> {
                    node.removeFromParent();
                    parent.addChild(node);
                }
            }

            parent.setContentSize(2 * step, 4 * step);

            List<Node> following = parent.getChildren().stream()
                    .filter(child -> child.getNormalizedPosition() != null)
                    .toList();
            for (Node child : parent.getChildren()) {
                int at = following.contains(child) ? step : 0;
                assertThat(child.getPosition()).isEqualTo(new Vec2(at, at));
            }
            assertThat(parent.children.placedByShare).containsExactlyInAnyOrderElementsOf(following);
        }
    }
}
