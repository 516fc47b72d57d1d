package org.copra2d.scene;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChangeWhileDrawingTest extends DirectorFixture {
    private final Probe a = new Probe("a");
    private final Probe b = new Probe("b");
    private final Probe c = new Probe("c");
    private final Probe d = new Probe("d");
    private final Probe parent = new Probe("P", a, b, c, d);

    @BeforeEach
    void logOnlyDraws() {
        scene.addChild(parent);
        log.clear();
        quiet.clear();
        quiet.addAll(List.of("enter", "ready", "leaving", "exit", "cleanup"));
    }

    @Test
    void aDrawThatRemovesItsNodeAndSearchesItsSiblingsSkipsNone() {
        a.once("draw", () -> {
            a.removeFromParent();
            parent.getChildByName("d");
        });
        draws("a b c d");
        draws("b c d");
    }

    @Test
    void aSiblingThatIsRemovedAfterASearchIsNotDrawn() {
        b.once("draw", () -> {
            a.removeFromParent();
            parent.getChildren();
            c.removeFromParent();
        });
        draws("a b d");
    }

    @Test
    void aChildThatItsParentsDrawRemovesIsNotDrawn() {
        parent.once("draw", a::removeFromParent);
        draws("b c d");
    }

    @Test
    void aDrawThatReordersItsNodeIsNotCalledAgain() {
        a.once("draw", () -> {
            a.setLocalZOrder(1);
            parent.getChildAt(0);
        });
        draws("a b c d");
        draws("b c d a");
    }

    @Test
    void aDrawThatReplacesItsNodeSkipsNoSibling() {
        a.once("draw", () -> {
            a.removeFromParent();
            parent.addChild(new Probe("e"));
        });
        draws("a b c d");
        draws("b c d e");
    }

    private void draws(String children) {
        director.mainLoop(FRAME);
        logged(("S P " + children).replace(" ", ".draw ") + ".draw");
    }
}
