package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.copra2d.math.Color;
import org.junit.jupiter.api.Test;

class TreeTest extends DirectorFixture {
    private static Node chain(Node top, int length) {
        Node bottom = top;
        for (int i = 0; i < length; i++) {
            Node next = new Node();
            bottom.addChild(next);
            bottom = next;
        }
        return bottom;
    }

    private void drawn(String expected) {
        quiet.clear();
        frame(expected.replaceAll("(\\w+)", "$1.draw"));
    }

    @Test
    void nodesAreDrawnByLocalZAndThenAsTheyArrived() {
        Probe a = add(scene, new Probe("a"), 0);
        Probe b = add(scene, new Probe("b"), -1);
        Probe c = add(scene, new Probe("c"), 1);
        Probe d = add(scene, new Probe("d"), 0);
        add(scene, new Probe("e"), -1);
        add(scene, new Probe("f"), 1);
        add(b, new Probe("b1"), 5);
        add(c, new Probe("c1"), -5);
        drawn("b b1 e S a d c1 c f");
        a.setLocalZOrder(0);
        drawn("b b1 e S a d c1 c f");
        a.setLocalZOrder(1);
        a.setLocalZOrder(0);
        drawn("b b1 e S d a c1 c f");
        scene.reorderChild(d, 0);
        drawn("b b1 e S a d c1 c f");
        b.setVisible(false);
        drawn("e S a d c1 c f");
    }

    @Test
    void childrenStayInOrderThroughChurn() {
        SplittableRandom random = new SplittableRandom(5);
        List<Node> expected = new ArrayList<>();
        for (int round = 0; round < 40; round++) {
            for (int i = random.nextInt(round % 2 == 0 ? 5 : 400); i > 0; i--) {
                Node node = expected.isEmpty() || random.nextBoolean()
                        ? new Node()
                        : expected.remove(random.nextInt(expected.size()));
                if (node.getParent() == null) {
                    scene.addChild(node, random.nextInt(-9, 9));
                } else if (random.nextBoolean()) {
                    scene.reorderChild(node, random.nextInt(-9, 9));
                } else {
                    node.removeFromParent();
                    continue;
                }
                expected.add(node);
            }
            expected.sort(Comparator.comparingInt(Node::getLocalZOrder));
            assertThat(scene.getChildren()).isEqualTo(expected);
            assertThat(scene.getChildrenCount()).isEqualTo(expected.size());
        }
    }

    @Test
    void aNodeMayRemoveItsSiblingsWhileItIsDrawn() {
        Probe a = add("a");
        Probe b = add("b");
        add("c");
        quiet.addAll(List.of("leaving", "exit", "cleanup"));
        quiet.remove("draw");
        a.once("draw", () -> List.of(a, b).forEach(Node::removeFromParent));
        frame("S.draw a.draw c.draw");
    }

    @Test
    void childrenAreFoundByNameOrTag() {
        Probe deep = new Probe("gun");
        Probe ship = add("ship", deep);
        ship.setTag(7);
        assertThat(scene.getChildByName("ship")).isSameAs(ship);
        assertThat(scene.getChildByTag(7)).isSameAs(ship);
        assertThat(scene.getChildByName("gun")).isNull();
        assertThat(scene.getChildByTag(8)).isNull();
        assertThat(scene.getDescendantByName("gun")).isSameAs(deep);
    }

    @Test
    void aNodeAddedTwiceIsRefusedAndStaysWhereItWas() {
        Probe a = add("A");
        Probe b = add("B");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scene.addChild(a, 9))
                .withMessageContainingAll("\"A\"", "already", "\"S\"");
        assertThatIllegalArgumentException().isThrownBy(() -> b.addChild(a));
        assertThatIllegalArgumentException().isThrownBy(() -> b.removeChild(a)).withMessageContaining("its parent is");
        assertThat(scene.getChildren()).containsExactly(a, b);
        logged("");
    }

    @Test
    void aNodeUnderItselfIsRefused() {
        Node top = new Node();
        Node bottom = chain(top, 3);
        assertThatIllegalArgumentException().isThrownBy(() -> top.addChild(top)).withMessageContaining("itself");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bottom.addChild(top))
                .withMessageContaining("itself");
        assertThat(top.getParent()).isNull();
    }

    @Test
    void aTreeAThousandDeepWorksAndADeeperOneIsRefusedFromEitherEnd() {
        Node top = new Node();
        Node bottom = chain(top, 999);
        Probe shallow = add("A");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shallow.addChild(top))
                .withMessageContaining("1,000");
        assertThat(top.getParent()).isNull();

        scene.addChild(top);
        assertThatIllegalArgumentException().isThrownBy(() -> bottom.addChild(new Node()));
        bottom.schedule(dt -> log.add("tick"));
        bottom.listeners().on(String.class, log::add);
        shallow.listeners().on(String.class, shallow::note);
        top.setTimeScale(2);
        director.dispatchEvent("heard");
        frame("heard A.heard tick");
        top.removeFromParent();
        assertThat(bottom.isRunning()).isFalse();
    }

    @Test
    void removingANodeTwiceIsHarmless() {
        Probe a = add("A");
        scene.removeChild(a);
        scene.removeChild(a);
        a.removeFromParent();
        logged("A.leaving A.exit A.cleanup");
        assertThatIllegalStateException().isThrownBy(a::getDirector).withMessageContaining("no running scene");
    }

    @Test
    void opacityAndTintCascadeOnlyWhereAskedFor() {
        Probe child = new Probe("child");
        Probe parent = add("parent", child);
        scene.setOpacity(51);
        parent.setColor(new Color(255, 0, 51));
        parent.setOpacity(1000);
        assertThat(child.getDisplayedColor()).isEqualTo(Color.WHITE);
        scene.setCascadeOpacityEnabled(true);
        parent.setCascadeColorEnabled(true);
        assertThat(child.getDisplayedColor()).isEqualTo(new Color(255, 0, 51, 255));
        parent.setCascadeOpacityEnabled(true);
        assertThat(child.getDisplayedColor()).isEqualTo(new Color(255, 0, 51, 51));
    }

    @Test
    void aChildIsFoundByItsPlaceInDrawingOrder() {
        Node gone = add("gone");
        Node front = add("front");
        Node behind = add(scene, new Probe("behind"), -1);
        gone.removeFromParent();
        assertThat(scene.getChildAt(0)).isSameAs(behind);
        assertThat(scene.getChildAt(1)).isSameAs(front);
        assertThatThrownBy(() -> scene.getChildAt(2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> front.getChildAt(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
