package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scheduler.CallbackException;
import org.junit.jupiter.api.Test;

class LifecycleTest extends DirectorFixture {
    private final Probe first = new Probe("c1");
    private final Probe second = new Probe("c2");
    private final Probe parent = new Probe("P", first, second);

    @Test
    void hooksRunParentFirstAndEachPassEndsBeforeTheNext() {
        scene.addChild(parent);
        logged("P.enter c1.enter c2.enter P.ready c1.ready c2.ready");
        parent.removeFromParent();
        logged("P.leaving c1.leaving c2.leaving P.exit c1.exit c2.exit P.cleanup c1.cleanup c2.cleanup");
    }

    @Test
    void siblingsEnterAndExitInDrawingOrder() {
        first.setLocalZOrder(1);
        quiet.addAll(List.of("ready", "leaving", "cleanup"));
        scene.addChild(parent);
        parent.removeFromParent();
        logged("P.enter c2.enter c1.enter P.exit c2.exit c1.exit");
    }

    @Test
    void aNodeIsRunningAndHasItsParentThroughoutEnterAndExit() {
        List<String> seen = new ArrayList<>();
        for (String hook : List.of("enter", "exit", "cleanup")) {
            parent.once(hook, () -> seen.add(parent.isRunning() + "/" + (parent.getParent() == scene)));
        }
        scene.addChild(parent);
        parent.removeFromParent();
        assertThat(seen).containsExactly("true/true", "true/true", "false/false");
    }

    @Test
    void aChildAddedInOnEnterEntersOnce() {
        Probe p = new Probe("P");
        p.once("enter", () -> p.addChild(new Probe("X")));
        director.replaceScene(new Probe("T", p));
        frame("S.leaving S.exit S.cleanup T.enter P.enter X.enter T.ready P.ready X.ready");
    }

    @Test
    void aSiblingRemovedBeforeItsTurnNeverEnters() {
        first.once("enter", second::removeFromParent);
        scene.addChild(parent);
        logged("P.enter c1.enter c2.cleanup P.ready c1.ready");
    }

    @Test
    void aNodeThatRemovesItselfInOnEnterExitsAndItsChildrenNeverEnter() {
        parent.once("enter", parent::removeFromParent);
        scene.addChild(parent);
        logged("P.enter P.leaving P.exit P.cleanup c1.cleanup c2.cleanup");
    }

    @Test
    void aNodeThatRemovesItselfInOnExitIsCleanedUpOnceAndAfterwards() {
        add(scene, parent, 0).once("exit", parent::removeFromParent);
        parent.removeFromParent();
        logged("P.leaving c1.leaving c2.leaving P.exit c1.exit c2.exit P.cleanup c1.cleanup c2.cleanup");
    }

    @Test
    void aChildAddedToANodeThatIsExitingDoesNotEnter() {
        add("A").once("exit", () -> scene.getChildByName("A").addChild(first.getParent()));
        scene.getChildByName("A").removeFromParent(false);
        logged("A.leaving A.exit");
        assertThat(parent.isRunning()).isFalse();
    }

    @Test
    void whatIsScheduledInOnCleanupIsCancelledToo() {
        first.once("cleanup", first::busy).removeFromParent();
        log.clear();
        add(scene, first, 0);
        frame("");
    }

    @Test
    void aHookThatThrowsRobsNoOtherAndIsNamed() {
        RuntimeException boom = new RuntimeException("boom");
        Runnable explode = () -> {
            throw boom;
        };
        first.once("enter", explode).once("cleanup", explode).scheduleUpdate();

        assertThatThrownBy(() -> scene.addChild(parent))
                .isInstanceOf(CallbackException.class)
                .hasMessageContaining("onEnter of Probe \"c1\"")
                .hasCause(boom);
        frame("P.enter c1.enter c2.enter P.ready c1.ready c2.ready c1.update");

        parent.removeFromParent(false);
        log.clear();
        assertThatThrownBy(parent::removeAllChildren).hasCause(boom);
        logged("c1.cleanup c2.cleanup");
        assertThat(parent.getChildrenCount()).isZero();
    }

    @Test
    void aNodeIsCleanedUpOnceWhoeverRemovesItMeanwhile() {
        first.once("cleanup", first::busy);
        second.once("cleanup", () -> {
            parent.busy();
            parent.removeAllChildren();
        });
        add(scene, parent, 0).removeFromParent(false);
        Node holder = new Node();
        holder.addChild(parent);
        log.clear();

        parent.removeFromParent();

        logged("P.cleanup c1.cleanup c2.cleanup");
        add(scene, parent, 0);
        add(scene, first, 0);
        frame("");
    }

    @Test
    void aFaultInARemovalFromOnCleanupGoesToTheHandlerAndRobsNobody() {
        director.getScheduler()
                .setErrorHandler(fault -> log.add(fault.getCause().getMessage()));
        first.once("cleanup", () -> {
            throw new IllegalStateException("boom");
        });
        parent.once("cleanup", () -> {
            parent.removeAllChildren();
            log.add("after");
        });
        quiet.addAll(List.of("leaving", "exit"));
        add(scene, parent, 0).removeFromParent();
        logged("P.cleanup c1.cleanup boom c2.cleanup after");
    }

    @Test
    void hooksThatRecurseTooDeeplyAreRefusedAndLeaveTheTreeInOrder() {
        class Link extends Node {
            Link() {
                schedule(dt -> log.add("tick"));
            }

            @Override
            public void onEnter() {
                if (getChildrenCount() == 0) {
                    addChild(new Link());
                }
            }

            @Override
            public void onExit() {
                removeAllChildren();
            }
        }
        assertThatThrownBy(() -> scene.addChild(new Link())).hasMessageContaining("200 deep");
        assertThat(director.getScheduler().getTimerCount()).isEqualTo(200);
        assertThatThrownBy(scene::removeAllChildren).hasMessageContaining("200 deep");
        assertThat(scene.getChildrenCount()).isZero();
        frame("");
    }

    @Test
    void aNodeWithNoDirectorSaysWhy() {
        Node gun = new Node();
        assertThatThrownBy(gun::getDirector).hasMessageContaining("ask from onEnter on");
        Node ship = new Node();
        ship.addChild(gun);
        scene.addChild(ship);
        ship.removeFromParent();
        assertThatThrownBy(ship::getDirector).hasMessageContaining("it was removed");
        assertThatThrownBy(gun::getDirector).hasMessageContaining("it was removed with");
        director.replaceScene(new Scene());
        settle();
        assertThatThrownBy(scene::getDirector).hasMessageContaining("its scene has exited");
    }
}
