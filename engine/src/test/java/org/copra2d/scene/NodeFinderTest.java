package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.copra2d.action.Actions;
import org.copra2d.math.Rect;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;

class NodeFinderTest extends DirectorFixture {
    private static final class Coin extends Node {}

    private final Node parent = add("parent");
    private final NodeFinder<Node> finder = new NodeFinder<>(parent, Node.class);

    private <T extends Node> T put(T node, float x, float y, float size) {
        node.setPosition(x, y);
        node.setContentSize(size, size);
        parent.addChild(node);
        return node;
    }

    @Test
    void distancesAreToTheEdgeOfTheBox() {
        Node wall = put(new Node(), 3, 4, 1000);
        Coin coin = put(new Coin(), -2, 0, 0);
        Coin twin = put(new Coin(), 2, 0, 0);

        assertThat(finder.near(0, 0, 5)).containsExactly(wall, coin, twin);
        assertThat(finder.near(0, 0, 4.9f)).containsExactly(coin, twin);
        assertThat(finder.near(900, 900, 0)).containsExactly(wall);
        assertThat(new NodeFinder<>(parent, Coin.class).near(0, 0, 50)).containsExactly(coin, twin);
        assertThat(finder.nearest(0, 0, 50)).isSameAs(coin);
        assertThat(finder.nearest(-2, 0, 4, coin)).isSameAs(twin);
        assertThat(finder.nearest(0, 0, 1)).isNull();
    }

    @Test
    void itAgreesWithLookingAtEachChildAfterAnyChange() {
        Random random = new Random(1);
        List<Node> inOrder = new ArrayList<>();
        Node elsewhere = add("elsewhere");
        NodeFinder<Node> other = new NodeFinder<>(elsewhere, Node.class);
        int found = 0;
        for (int i = 0; i < 3000; i++) {
            if (inOrder.size() < 150) {
                inOrder.add(put(new Node(), random.nextInt(-500, 500), random.nextInt(-500, 500), i % 3 * 8));
            }
            Node node = inOrder.get(random.nextInt(inOrder.size()));
            switch (random.nextInt(11)) {
                case 0 -> node.setRotation(random.nextInt(360));
                case 1 -> node.setScale(random.nextFloat(-3, 3), 1);
                case 2 -> node.setContentSize(1 << random.nextInt(9), random.nextInt(20));
                case 3 -> node.setAnchorPoint(random.nextFloat(), 2);
                case 4 -> node.setSkew(random.nextInt(60), 0);
                case 5 -> node.setLocalZOrder(random.nextInt(9));
                case 6 -> node.runAction(Actions.moveBy(0.1, 90, -90));
                case 7 -> {
                    node.removeFromParent();
                    elsewhere.addChild(node);
                    assertThat(other.near(0, 0, 1e6f)).containsExactly(node);
                    node.removeFromParent();
                    inOrder.remove(node);
                }
                case 8 -> frames(i % 8 == 0 ? 1 : 0);
                default -> node.setPosition(random.nextInt(-500, 500), random.nextInt(-500, 500));
            }
            // Runs of small and of large searches have the cells change their size.
            int size = random.nextInt(i / 1000 % 2 == 0 ? 20 : 700);
            Rect rect = new Rect(random.nextInt(-600, 500), random.nextInt(-600, 500), size, size);
            List<Node> expected = inOrder.stream()
                    .filter(each -> each.getBoundingBox().intersects(rect))
                    .toList();
            assertThat(finder.inRect(rect)).as("search %d", i).isEqualTo(expected);
            found += expected.size();
        }
        assertThat(found).isGreaterThan(3000);
    }

    @Test
    void hugeNumbersAreFoundAndBadOnesRefused() {
        Node far = put(new Node(), 1e30f, -1e30f, 0);
        Node vast = put(new Node(), -1e38f, -1e38f, 3e38f);
        for (int i = 0; i < 50; i++) {
            put(new Node(), i + 10, 0, 0);
        }
        assertThat(finder.near(1e30f, -1e30f, 0)).containsExactly(far, vast);
        assertThat(finder.near(0, 0, Float.MAX_VALUE)).hasSize(52);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> finder.near(0, 0, -1))
                .withMessageStartingWith("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> finder.inRect(new Rect(0, Float.NaN, 1, 1)))
                .withMessageStartingWith("y");
    }

    @Test
    void movingAndSearchingIntoAListMakeNoGarbage() {
        Node[] nodes = new Node[200];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = put(new Node(), i * 5, i % 7, 4);
        }
        List<Node> result = new ArrayList<>();
        Allocations.assertNoneInSteady(400, i -> {
            Node node = nodes[i % nodes.length];
            node.setPositionX((node.getPositionX() + 333) % 1000);
            finder.near(node.getPositionX(), 0, i % 2 == 0 ? 20 : 300, result);
        });
        assertThat(result).hasSizeGreaterThan(50);
    }
}
