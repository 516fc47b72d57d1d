package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class FoundNodesTest {
    private final Node parent = new Node();
    private final Node child = new Node();
    private final Node sibling = new Node();

    FoundNodesTest() {
        child.setName("child");
        child.setTag(1);
        parent.addChild(child);
        parent.addChild(sibling);
    }

    @Test
    void aGetterFindsOnlyWhatItReturns() {
        assertThat(parent.getChildByName("child")).isSameAs(child);
        assertThat(FoundNodes.wasFound(child)).isTrue();
        assertThat(new Node[] {parent, sibling}).noneMatch(FoundNodes::wasFound);
    }

    @Test
    void neitherTheEngineNorItsOwnMethodsFindAnything() {
        Director director = Director.headless();
        Scene scene = new Scene();
        scene.addChild(parent);
        director.runWithScene(scene);
        director.mainLoop(0);
        assertThat(FoundNodes.parentOf(child)).isSameAs(parent);
        assertThat(FoundNodes.childrenOf(parent)).containsExactly(child, sibling);
        assertThat(FoundNodes.childAt(parent, 1)).isSameAs(sibling);
        assertThat(FoundNodes.childByName(parent, "child")).isSameAs(child);
        assertThat(FoundNodes.childByTag(parent, 1)).isSameAs(child);
        parent.removeFromParent();
        director.mainLoop(0);
        assertThat(new Node[] {parent, child, sibling}).noneMatch(FoundNodes::wasFound);
    }

    /** A new one must note what it finds, or a script's node that it returns could lose its fields. */
    @Test
    void theseAreAllTheGettersThatReturnNodes() {
        assertThat(Arrays.stream(Node.class.getMethods())
                        .filter(method ->
                                method.getGenericReturnType().getTypeName().matches(".*scene\\.(Node|Scene)\\b.*"))
                        .map(Method::getName))
                .containsOnly(
                        "getParent",
                        "getChildren",
                        "getChildAt",
                        "getChildByName",
                        "getChildByTag",
                        "getDescendantByName");
    }
}
