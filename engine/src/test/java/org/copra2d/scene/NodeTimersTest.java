package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.sequence;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The order of nodes' updates and timers, and changes to them from inside a step. */
class NodeTimersTest extends DirectorFixture {
    private final Probe a = add("A");
    private final Probe b = add("B");
    private final Probe c = add("C");

    private void updateAll() {
        List.of(a, b, c).forEach(Node::scheduleUpdate);
    }

    private void everyFrame(Probe node, String key) {
        node.schedule(dt -> node.note(key), 0, key);
    }

    @Test
    void updatesRunLowestPriorityFirstAndTiesAsScheduled() {
        int[] priorities = {5, 0, -5, 5, 0, -5, 1, -10};
        for (int i = 0; i < priorities.length; i++) {
            add("" + (char) ('A' + i)).scheduleUpdateWithPriority(priorities[i]);
        }
        frame("H.update C.update F.update B.update E.update G.update A.update D.update");
    }

    @Test
    void aStepRunsActionsUpdatesTimersAndPostsFromItsFirstFrame() {
        director.getScheduler().post(() -> log.add("posted"));
        a.busy().scheduleUpdateWithPriority(1);
        b.scheduleUpdate();
        c.scheduleUpdateWithPriority(-Integer.MAX_VALUE);
        frame("A.action C.update B.update A.update A.timer posted");
    }

    @Test
    void aFunctionPostedByAPostedFunctionWaitsAFrame() {
        a.once("update", () -> {
                    director.getScheduler().post(() -> b.note("p1"));
                    director.getScheduler().post(() -> b.note("p2"));
                })
                .scheduleUpdate();
        b.once("p1", () -> director.getScheduler().post(() -> b.note("p3")));
        frame("A.update B.p1 B.p2");
        frame("A.update B.p3");
    }

    @Test
    void everyFrameTimersRunAsScheduledWhoeverOwnsThem() {
        everyFrame(b, "1");
        everyFrame(a, "z");
        everyFrame(c, "1");
        everyFrame(b, "2");
        everyFrame(a, "a");
        frame("B.1 A.z C.1 B.2 A.a");
        a.unschedule("z");
        everyFrame(a, "z");
        frame("B.1 C.1 B.2 A.a A.z");
    }

    @Test
    void aTimerAddedInAFrameFirstRunsInTheNext() {
        a.once("update", () -> everyFrame(a, "u")).once("u", () -> everyFrame(b, "w"));
        a.scheduleUpdate();
        frame("A.update");
        frame("A.update A.u");
        frame("A.update A.u B.w");
    }

    @Test
    void aTimerRemovedInAFrameStopsAtOnce() {
        List.of("1", "2", "3").forEach(key -> everyFrame(a, key));
        everyFrame(b, "1");
        everyFrame(c, "1");
        a.once("1", () -> {
            a.unschedule("1");
            a.unschedule("2");
            b.unschedule("1");
        });
        frame("A.1 A.3 C.1");
        frame("A.3 C.1");
    }

    @Test
    void aTimerThatPausesItsNodeStopsItsOtherTimersAtOnce() {
        everyFrame(a.once("1", a::pause), "1");
        everyFrame(a, "2");
        everyFrame(b, "1");
        frame("A.1 B.1");
        frame("B.1");
    }

    @Test
    void aNodeHasOneUpdateAndAChangedPriorityGoesLast() {
        updateAll();
        a.scheduleUpdate();
        frame("A.update B.update C.update");
        a.scheduleUpdateWithPriority(5);
        frame("B.update C.update A.update");
        a.scheduleUpdate();
        frame("B.update C.update A.update");
    }

    @Test
    void anUpdateAddedInAFrameFirstRunsInTheNextWhereverItGoes() {
        updateAll();
        a.once("update", () -> add("W").scheduleUpdateWithPriority(-1));
        b.once("update", () -> add("X").scheduleUpdate());
        c.once("update", () -> add("Y").scheduleUpdateWithPriority(1));
        frame("A.update B.update C.update");
        frame("W.update A.update B.update C.update X.update Y.update");
    }

    @Test
    void anUpdateCanRemoveItselfAndThePreviousOne() {
        updateAll();
        b.once("update", () -> List.of(a, b).forEach(Node::unscheduleUpdate));
        frame("A.update B.update C.update");
        frame("C.update");
    }

    @Test
    void anUpdateCanRemoveOrPauseTheNextOnes() {
        updateAll();
        a.once("update", () -> {
            b.unscheduleUpdate();
            c.pause();
        });
        frame("A.update");
        frame("A.update");
    }

    @Test
    void anUpdateThatMovesItselfNeverRunsTwice() {
        updateAll();
        a.once("update", () -> a.scheduleUpdateWithPriority(5));
        b.once("update", () -> {
            b.unscheduleUpdate();
            b.scheduleUpdate();
        });
        frame("A.update B.update C.update");
        frame("C.update B.update A.update");
    }

    @Test
    void unscheduleAllSelectorsLeavesActions() {
        a.busy().unscheduleAllSelectors();
        frame("A.action");
        assertThat(a.isScheduled(a::timer)).isFalse();
    }

    @Test
    void theSchedulersOwnUnscheduleAllLeavesNodesAlone() {
        a.busy();
        director.getScheduler().timers().unscheduleAll();
        frame("A.action A.update A.timer");
    }

    @Test
    void postsForANodeThatIsCleanedUpNeverRun() {
        for (int i = 0; i < 3; i++) {
            String word = "free" + i;
            a.timers().post(() -> log.add("owned"));
            director.getScheduler().post(() -> log.add(word));
        }
        a.removeFromParent();
        scene.addChild(a);
        log.clear();
        frame("free0 free1 free2");
        frame("");
    }

    @Test
    void timeScalesMultiplyDownTheTreeForUpdatesTimersAndActions() {
        Node child = new Node() {
            @Override
            public void update(float dt) {
                log.add("update:" + dt);
            }
        };
        child.setTimeScale(4);
        child.scheduleUpdate();
        child.scheduleOnce(dt -> log.add("timer:" + dt), 1);
        child.runAction(moveBy(1, 100, 0));
        a.setTimeScale(0.1f);
        a.addChild(child);

        director.mainLoop(1.25);
        assertThat(child.getPositionX()).isEqualTo(50);
        a.setTimeScale(0);
        director.mainLoop(9);
        child.removeFromParent(false);
        b.addChild(child);
        director.mainLoop(0.125);

        logged("update:0.5 update:0.0 update:0.5 timer:1.0");
        assertThat(child.getPositionX()).isEqualTo(100);
    }

    @Test
    void aLateResultDoesNotReachANodeThatIsUsedAgain() {
        CompletableFuture<String> path = new CompletableFuture<>();
        CompletableFuture<Void> followed =
                path.thenAcceptAsync(log::add, a.timers().executor());
        a.removeFromParent();
        path.complete("stale");
        log.clear();
        add(scene, a, 0).timers().executor().execute(() -> log.add("fresh"));
        frame("fresh");
        assertThat(followed).isNotDone();
    }

    @Test
    void aNodeCanBePlacedAfterItsSequenceIsRun() {
        Node spawned = new Node();
        spawned.runAction(sequence(moveTo(1, 100, 0), delayTime(1)));
        spawned.setPosition(50, 0);
        scene.addChild(spawned);
        director.mainLoop(0.5);
        assertThat(spawned.getPositionX()).isEqualTo(75);
    }

    @Test
    void eachFaultOfAnActionIsReportedByItselfAndRobsNoCaller() {
        director.getScheduler().setErrorHandler(fault -> log.add("fault"));
        Runnable explode = () -> {
            throw new IllegalStateException();
        };
        a.runAction(sequence(callFunc(explode), callFunc(explode), delayTime(9)))
                .onEnd(state -> explode.run());
        b.scheduleOnce(
                dt -> {
                    a.stopAllActions();
                    log.add("after");
                },
                0);
        frame("fault fault fault after");
    }
}
