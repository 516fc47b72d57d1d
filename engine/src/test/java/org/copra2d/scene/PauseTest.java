package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** What runs for a node that is paused, out of the scene or cleaned up. */
class PauseTest extends DirectorFixture {
    private static final String BOTH = "A.action B.action A.update B.update A.timer B.timer";
    private static final String ONLY_B = "B.action B.update B.timer";

    private final Probe b = new Probe("B").busy();
    private final Probe a = new Probe("A", b).busy();

    PauseTest() {
        a.listeners().on(String.class, a::note);
    }

    private void event(String expected) {
        director.dispatchEvent("listener");
        logged(expected);
    }

    @Test
    void nothingRunsUntilTheNodeIsInTheScene() {
        frame("");
        event("");
        add(scene, a, 0);
        frame(BOTH);
        event("A.listener");
    }

    @Test
    void pauseCoversOneNodeAndIsNotCounted() {
        add(scene, a, 0);
        a.pause();
        a.pause();
        frame(ONLY_B);
        event("");
        a.resume();
        frame(BOTH);
        event("A.listener");
    }

    @Test
    void pauseCoversWhatIsAddedMeanwhile() {
        Probe c = add("C");
        c.pause();
        c.busy().listeners().on(String.class, c::note);
        frame("");
        event("");
        c.resume();
        frame("C.action C.update C.timer");
        event("C.listener");
    }

    @Test
    void enteringResumesButAPauseInOnEnterHolds() {
        b.pause();
        a.once("enter", a::pause);
        add(scene, a, 0);
        frame(ONLY_B);
    }

    @Test
    void resumingANodeOutsideTheSceneStartsNothing() {
        add(scene, a, 0).removeFromParent(false);
        assertThat(a.isPaused()).isTrue();
        a.resume();
        log.clear();
        frame("");
    }

    @Test
    void aPausedTreeStandsStillUntilResumeTreeWhateverElseHappens() {
        a.pauseTree();
        add(scene, a, 0);
        a.resume();
        b.resumeTree();
        add(b, new Probe("C"), 0).scheduleUpdate();
        frame("");
        event("");
        a.pause();
        a.resumeTree();
        frame("B.action B.update C.update B.timer");
    }

    @Test
    void aNodeMovedOutOfAPausedTreeRuns() {
        add(scene, a, 0).pauseTree();
        b.removeFromParent(false);
        log.clear();
        add(scene, b, 0);
        frame(ONLY_B);
    }

    @Test
    void removingWithoutCleanupKeepsEverythingForLater() {
        add(scene, a, 0);
        scene.removeChild(a, false);
        logged("A.leaving B.leaving A.exit B.exit");
        frame("");
        event("");
        scene.addChild(a);
        logged("A.enter B.enter A.ready B.ready");
        frame(BOTH);
        event("A.listener");
    }

    @Test
    void cleanupCancelsTheSubtreeAndLeavesListeners() {
        add(scene, a, 0).removeFromParent();
        logged("A.leaving B.leaving A.exit B.exit A.cleanup B.cleanup");
        add(scene, a, 0);
        frame("");
        event("A.listener");
        assertThat(a.getNumberOfRunningActions()).isZero();
    }

    @Test
    void aNodeThatRemovesItselfInItsUpdateStopsAtOnce() {
        Probe c = add("C").busy();
        add("D").busy();
        c.once("update", c::removeFromParent);
        frame("C.action D.action C.update C.leaving C.exit C.cleanup D.update D.timer");
        frame("D.action D.update D.timer");
    }

    @Test
    void theEngineHoldsNoReferenceToARemovedNode() {
        WeakReference<Node> reference = addRunAndRemove();
        System.gc();
        assertThat(reference.get()).isNull();
        frame("");
    }

    private WeakReference<Node> addRunAndRemove() {
        Probe node = add("C").busy();
        node.scheduleOnce(dt -> node.note("late"), 1000);
        node.listeners().on(String.class, node::note);
        node.listeners().on(FrameEvent.AFTER_DRAW, () -> node.note("drawn"));
        frames(1);
        director.dispatchEvent("event");
        node.timers().post(() -> node.note("posted"));
        node.removeFromParent();
        log.clear();
        return new WeakReference<>(node);
    }
}
