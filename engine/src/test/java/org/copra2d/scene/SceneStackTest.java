package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class SceneStackTest extends DirectorFixture {
    private final Probe b = new Probe("B");
    private final Probe c = new Probe("C");

    @Test
    void theFirstSceneEntersAfterTheFirstStep() {
        Director fresh = Director.headless();
        Probe child = new Probe("P");
        child.scheduleUpdate();
        fresh.runWithScene(new Probe("T", child));
        assertThat(fresh.getRunningScene()).isNull();
        logged("");
        fresh.mainLoop(FRAME);
        logged("T.enter P.enter T.ready P.ready");
        fresh.mainLoop(FRAME);
        logged("P.update");
    }

    @Test
    void aDirectorWithNoSceneYetWaitsForOne() {
        Director fresh = Director.headless();
        fresh.mainLoop(FRAME);
        fresh.mainLoop(FRAME);
        assertThat(fresh.getTotalFrames()).isEqualTo(2);
        assertThatIllegalStateException().isThrownBy(fresh::popScene).withMessageContaining("no scene");
    }

    @Test
    void aSceneReplacedInAnUpdateFinishesItsStepAndIsNotDrawnAgain() {
        quiet.clear();
        add("P");
        b.scheduleUpdate();
        scene.once("update", () -> director.replaceScene(b)).busy();
        frame("S.action S.update S.timer S.leaving P.leaving S.exit P.exit S.cleanup P.cleanup B.enter B.ready B.draw");
        frame("B.update B.draw");
    }

    @Test
    void aPushedOverSceneKeepsItsTimersAndTheirTimeLeft() {
        scene.scheduleOnce(scene::timer, 3 * FRAME);
        director.pushScene(b);
        frame("S.leaving S.exit B.enter B.ready");
        frames(100);
        director.popScene();
        frame("B.leaving B.exit B.cleanup S.enter S.ready");
        frame("");
        frame("S.timer");
    }

    @Test
    void popToRootCleansUpAtTheSwitch() {
        director.pushScene(b);
        settle();
        director.pushScene(c);
        settle();
        director.popToRootScene();
        logged("");
        frame("C.leaving C.exit C.cleanup B.cleanup S.enter S.ready");
        director.popToRootScene();
        frame("");
    }

    @Test
    void aSceneReplacedBeforeItEnteredIsStillCleanedUp() {
        director.replaceScene(b);
        director.replaceScene(c);
        frame("S.leaving S.exit S.cleanup B.cleanup C.enter C.ready");
    }

    @Test
    void ofTwoPushesOnlyTheTopEnters() {
        director.pushScene(b);
        director.pushScene(c);
        frame("S.leaving S.exit C.enter C.ready");
        director.popScene();
        frame("C.leaving C.exit C.cleanup B.enter B.ready");
    }

    @Test
    void aPushAndAPopLeaveTheRunningSceneUntouched() {
        scene.scheduleUpdate();
        director.pushScene(b);
        director.popScene();
        frame("S.update B.cleanup");
        frame("S.update");
    }

    @Test
    void aPushAndAReplaceKeepTheSceneUnderThem() {
        scene.scheduleUpdate();
        director.pushScene(b);
        director.replaceScene(c);
        frame("S.update S.leaving S.exit B.cleanup C.enter C.ready");
        director.popScene();
        settle();
        frame("S.update");
    }

    @Test
    void aReplaceAndAPushCleanUpTheOldSceneOnce() {
        director.replaceScene(b);
        director.pushScene(c);
        frame("S.leaving S.exit S.cleanup C.enter C.ready");
        director.popScene();
        frame("C.leaving C.exit C.cleanup B.enter B.ready");
    }

    @Test
    void aSceneThatComesBackInTheSameFrameIsUntouched() {
        director.replaceScene(scene);
        director.popScene();
        director.pushScene(scene);
        frame("");
        assertThat(director.hasEnded()).isFalse();
    }

    @Test
    void aRequestFromOnEnterWaitsAFrame() {
        director.replaceScene(b.once("enter", () -> director.replaceScene(c)));
        frame("S.leaving S.exit S.cleanup B.enter B.ready");
        frame("B.leaving B.exit B.cleanup C.enter C.ready");
    }

    @Test
    void aSceneDroppedByTheOldOnesExitIsCleanedUpOnlyAfterItsOwn() {
        scene.once("exit", () -> director.replaceScene(c));
        director.replaceScene(b);
        frame("S.leaving S.exit S.cleanup B.enter B.ready");
        frame("B.leaving B.exit B.cleanup C.enter C.ready");
    }

    @Test
    void endCleansUpEverySceneAndTheNotificationNodeAndClosesThePlatform() {
        director.pushScene(b);
        director.setNotificationNode(new Probe("N"));
        settle();
        platform.calls = log::add;
        director.getReleasePool().add(() -> log.add("released"));
        director.stopAnimation();
        director.end();
        logged("");
        frame("B.leaving B.exit B.cleanup S.cleanup N.leaving N.exit N.cleanup released close");
        director.pushScene(c);
        frame("");
        assertThat(director.hasEnded()).isTrue();
        assertThat(director.getRunningScene()).isNull();
    }

    @Test
    void anEmptyStackEndsTheDirector() {
        director.popScene();
        frame("S.leaving S.exit S.cleanup");
        assertThat(director.hasEnded()).isTrue();
    }

    @Test
    void theNotificationNodeEntersAtOnceOutlivesScenesAndIsDrawnLast() {
        quiet.clear();
        Probe first = new Probe("N");
        first.scheduleUpdate();
        director.setNotificationNode(first);
        logged("N.enter N.ready");
        director.replaceScene(b);
        frame("N.update S.leaving S.exit S.cleanup B.enter B.ready B.draw N.draw");
        director.setNotificationNode(new Probe("M"));
        logged("N.leaving N.exit N.cleanup M.enter M.ready");
        frame("B.draw M.draw");
    }

    @Test
    void aSceneThatHasAPlaceIsRefusedAndNothingChanges() {
        director.pushScene(b);
        Probe child = add("child");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> director.pushScene(b))
                .withMessageContaining("already on the stack");
        assertThatIllegalArgumentException().isThrownBy(() -> director.replaceScene(scene));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> director.replaceScene(child))
                .withMessageContaining("parent");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Director.headless().runWithScene(b));
        assertThatIllegalArgumentException().isThrownBy(() -> c.addChild(b));
        assertThatIllegalArgumentException().isThrownBy(() -> director.setNotificationNode(b));
        assertThatIllegalStateException().isThrownBy(() -> director.runWithScene(c));
        frame("S.leaving child.leaving S.exit child.exit B.enter B.ready");
    }
}
