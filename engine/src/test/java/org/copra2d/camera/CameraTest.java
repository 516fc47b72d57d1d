package org.copra2d.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.action.Actions;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.scene.CameraEvent;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameEvent;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;

class CameraTest extends WorldFixture {
    private final Node hero = block(world, 500, 300);

    @Test
    void anUnmovedCameraShowsTheWorldAsAPlainNodeWould() {
        Node rock = block(world, 30, 40);
        frame();
        assertNear(drawnOnceAt(rock), 30, 40);
        camera.setZoom(2);
        frame();
        assertNear(drawnOnceAt(rock), 60, 80);
    }

    @Test
    void theFirstFrameHasTheTargetInTheMiddleAndTheHudInItsPlace() {
        Node hud = block(scene, 5, 5);
        camera.setSmoothing(1);
        camera.setDeadZone(50, 50);
        camera.follow(hero);
        hero.setPosition(700, 900);
        frame();
        assertNear(drawnOnceAt(hero), 100, 50);
        assertNear(drawnOnceAt(hud), 5, 5);
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(600, 850, 200, 100));
    }

    @Test
    void aNewCameraTellsOfItsTargetsPlaceBeforeItIsFirstDrawn() {
        camera.follow(hero);
        hero.setPosition(700, 900);
        assertNear(camera.getPosition(), 700, 900);
    }

    @Test
    void aCameraThatWasPlacedGlidesFromThere() {
        camera.setSmoothing(0.1);
        camera.setPosition(1500, 300);
        camera.follow(hero);
        director.mainLoop(0);
        play(0.1, 60);
        assertNear(camera.getPosition(), 867.88f, 300);
    }

    @Test
    void itNeverLagsWhateverMovesTheTarget() {
        Node raft = new Node();
        raft.setScale(2);
        world.addChild(raft);
        Node rider = block(raft, 0, 0);
        Runnable nudge = () -> rider.setPositionY(rider.getPositionY() + 3);
        camera.follow(rider);
        raft.runAction(Actions.moveBy(1, 600, 0));
        rider.timers().scheduleUpdate(dt -> nudge.run(), Integer.MAX_VALUE);
        rider.schedule(dt -> director.getScheduler().post(nudge));
        director.listeners(1).on(FrameEvent.AFTER_UPDATE, nudge);
        director.listeners(1).on(CameraEvent.MOVED, nudge);
        for (int i = 0; i < 5; i++) {
            frame();
            assertNear(drawnOnceAt(rider), 100, 50);
        }
        director.pause();
        frame();
        assertNear(drawnOnceAt(rider), 100, 50);
    }

    @Test
    void neitherAnInterpolatedHeroNorTheWorldJuddersAt144Hz() {
        runInFixedSteps(hero, 360);
        camera.follow(hero);
        assertSmoothRun(world);
        assertNear(drawnOnceAt(hero), 100, 50);
    }

    @Test
    void norDoTheyWithSmoothing() {
        runInFixedSteps(hero, 360);
        camera.setSmoothing(0.05);
        camera.follow(hero);
        assertSmoothRun(world);
        assertNear(drawnOnceAt(hero), 118, 50);
    }

    @Test
    void norUnderTheFollowActionWhosePositionsStayThoseOfTheStep() {
        Node layer = add(new Node(), 0, 0);
        hero.removeFromParent();
        layer.addChild(hero);
        runInFixedSteps(hero, 360);
        layer.runAction(Actions.follow(hero, director.getVisibleRegion()));
        assertSmoothRun(layer);
        assertNear(drawnOnceAt(hero), 100, 50);
        assertThat(layer.getPositionX()).isEqualTo(100 - hero.getPositionX());

        layer.stopAllActions();
        assertThat(layer.drawnPosition().x()).isEqualTo(layer.getPositionX());
    }

    private void assertSmoothRun(Node parent) {
        Node rock = block(parent, 900, 300);
        play(1, 144);
        for (int i = 0; i < 12; i++) {
            Vec2 heroWas = drawnOnceAt(hero);
            Vec2 rockWas = drawnOnceAt(rock);
            director.mainLoop(1 / 144.0);
            assertNear(drawnOnceAt(hero), heroWas.x(), heroWas.y());
            assertNear(drawnOnceAt(rock), rockWas.x() - 2.5f, rockWas.y());
        }
    }

    @Test
    void aGlideAfterAJumpIsTheSameAtAnyFrameRate() {
        for (int rate : new int[] {10, 30, 144}) {
            hero.setPosition(0, 0);
            camera.setSmoothing(0.5);
            camera.follow(hero);
            camera.jumpToTarget();
            frame();
            hero.setPosition(1000, 0);
            play(0.5, rate);
            assertNear(camera.getPosition(), (float) (1000 * (1 - Math.exp(-1))), 0);
        }
    }

    @Test
    void soIsAChaseOutOfTheDeadZoneAndIntoTheBounds() {
        List<Vec2> ends = new ArrayList<>();
        camera.setSmoothing(0.4);
        camera.setDeadZone(66, 10);
        camera.setBounds(new Rect(-500, -500, 777, 5000));
        camera.follow(hero);
        for (int rate : new int[] {1000, 4, 60}) {
            hero.setPosition(0, 0);
            camera.jumpToTarget();
            frame();
            hero.runAction(Actions.moveBy(1, 300, 200));
            play(1, rate);
            ends.add(camera.getPosition());
        }
        assertThat(ends.get(0).x()).isBetween(100f, 170f);
        ends.forEach(end -> assertNear(end, ends.get(0).x(), ends.get(0).y()));
    }

    @Test
    void theTargetPushesTheDeadZoneAlong() {
        camera.setDeadZone(40, 20);
        camera.setFollowOffset(0, 5);
        camera.follow(hero);
        frame();
        for (float[] move : new float[][] {{519, 291, 500, 305}, {550, 280, 530, 295}, {520, 290, 530, 295}}) {
            hero.setPosition(move[0], move[1]);
            frame();
            assertNear(camera.getPosition(), move[2], move[3]);
        }
    }

    @Test
    void itGlidesToANewTargetWaitsForARemovedOneAndStaysWhenItStops() {
        camera.follow(hero);
        camera.setSmoothing(0.1);
        frame();
        Node boss = block(world, 1500, 300);
        camera.follow(boss);
        play(0.1, 60);
        assertThat(camera.getPositionX()).isCloseTo(1132.12f, within(0.01f));
        boss.removeFromParent();
        play(0.1, 60);
        assertThat(camera.getPositionX()).isCloseTo(1132.12f, within(0.01f));
        world.addChild(boss);
        play(0.1, 60);
        camera.stopFollowing();
        play(0.1, 60);
        assertThat(camera.getPositionX()).isCloseTo(1364.66f, within(0.01f));
    }

    @Test
    void itKeepsTheWorldsTime() {
        camera.follow(hero);
        camera.setSmoothing(0.1);
        frame();
        hero.setPositionX(1500);
        world.pauseTree();
        play(0.5, 60);
        assertThat(camera.getPositionX()).isEqualTo(500);
        world.resumeTree();
        world.setTimeScale(0.5);
        play(0.2, 60);
        assertThat(camera.getPositionX()).isCloseTo(1132.12f, within(0.01f));
    }

    @Test
    void boundsHoldAtAnyZoomAndRotationAndCentreASmallWorld() {
        camera.setBounds(new Rect(0, 0, 1000, 160));
        camera.setPosition(-50, 900);
        frame();
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(0, 60, 200, 100));
        camera.setZoom(2);
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(0, 110, 100, 50));
        camera.setRotation(90);
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(0, 60, 50, 100));
        camera.setRotation(30);
        assertNear(new Vec2(camera.getVisibleRect().x(), camera.getVisibleRect().maxY()), 0, 160);
        camera.setRotation(0);
        camera.setZoom(0.5f);
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(0, -20, 400, 200));
        assertThat(camera.sees(399, 0, 5, 5)).isTrue();
        assertThat(camera.sees(401, 0, 5, 5)).isFalse();
    }

    @Test
    void aNodeThatIsTurnedAsTheCameraIsStandsUpright() {
        camera.follow(hero);
        camera.setRotation(30);
        hero.setAnchorPoint(0, 0);
        hero.setRotation(30);
        frame();
        assertNear(device.drawn.get(0).corners().get(2), 110, 60);
    }

    @Test
    void itFollowsAChangeOfTheVisibleRegion() {
        camera.setBounds(new Rect(0, 0, 1000, 1000));
        camera.setPosition(0, 0);
        frame();
        director.getScreen().setDesign(new Size(400, 400), ResolutionPolicy.NO_BORDER);
        assertThat(director.getVisibleRegion()).isEqualTo(new Rect(0, 100, 400, 200));
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(0, 0, 400, 200));
        assertNear(camera.worldToScreen(Vec2.ZERO), 0, 100);
    }

    @Test
    void aShakeDiesDownIsTheSameAtAnyRateAndDrawsNoRandomNumber() {
        List<Vec2> offsets = new ArrayList<>();
        for (int rate : new int[] {10, 120}) {
            Director game = headless(shown -> shown.getCamera().shake(10, 1));
            World shaken = (World) game.getRunningScene().getChildAt(0);
            for (int i = 0; i < rate * 3 / 10; i++) {
                game.mainLoop(1.0 / rate);
            }
            offsets.add(shaken.convertToWorldSpace(Vec2.ZERO));
            game.mainLoop(0.7);
            assertThat(shaken.convertToWorldSpace(Vec2.ZERO)).isEqualTo(Vec2.ZERO);
            assertThat(game.getRandom().nextLong())
                    .isEqualTo(Director.headless().getRandom().nextLong());
        }
        assertThat(offsets.get(0).length()).isBetween(0.5f, 10f);
        assertThat(offsets.get(1)).isEqualTo(offsets.get(0));
    }

    @Test
    void aWeakShakeDoesNotCutAStrongOneShort() {
        Node rock = block(world, 100, 50);
        camera.shake(20, 10);
        float furthest = 0;
        for (int i = 0; i < 20; i++) {
            camera.shake(1, 5);
            frame();
            furthest = Math.max(furthest, Math.abs(drawnOnceAt(rock).x() - 100));
        }
        assertThat(furthest).isBetween(8f, 20f);
        camera.stopShaking();
        frame();
        assertNear(drawnOnceAt(rock), 100, 50);
    }

    @Test
    void snappingKeepsTheSceneryOnPixelsAndNothingTrembles() {
        device.pixelsPerPoint = 2;
        Node rock = block(world, 520, 300);
        camera.setPixelSnapping(true);
        camera.setZoom(1.5f);
        camera.setSmoothing(0.1);
        camera.setDeadZone(7, 7);
        camera.follow(hero);
        hero.runAction(Actions.moveBy(3, 31.7f, 0));
        frame();
        List<Integer> heroColumns = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            float before = drawnOnceAt(rock).x();
            director.mainLoop(1 / 144.0);
            float pixels = 2 * drawnOnceAt(rock).x();
            assertThat(pixels).isCloseTo(Math.round(pixels), within(0.001f));
            assertThat(drawnOnceAt(rock).x()).isLessThanOrEqualTo(before + 0.001f);
            heroColumns.add(Math.round(2 * drawnOnceAt(hero).x() - 0.002f));
        }
        assertThat(heroColumns.subList(200, 400)).containsOnly(heroColumns.get(200));
    }

    @Test
    void scrollingCullsAndMakesNoGarbage() {
        Director game = headless(shown -> {
            Node runner = block(shown, 0, 0);
            runner.setInterpolated(true);
            runner.timers().scheduleFixedUpdate(dt -> runner.setPositionX((runner.getPositionX() + 7) % 2000), 0);
            for (int i = 0; i < 400; i++) {
                block(shown, i * 50, 0);
            }
            Parallax hills = new Parallax(0.5f, 0.5f);
            hills.setRepeat(400, 0);
            block(hills, 0, 0);
            shown.addChild(hills);
            WorldView view = new WorldView(shown, 100, 100);
            view.getCamera().hideFromOthers(block(runner, 0, 0));
            shown.getParent().addChild(view);
            for (Camera each : List.of(shown.getCamera(), view.getCamera())) {
                each.follow(runner);
                each.setSmoothing(0.1);
                each.setPixelSnapping(true);
                each.setBounds(new Rect(0, -500, 20000, 1000));
                each.shake(3, 1e6);
            }
        });
        Allocations.assertNoneInSteady(100, frame -> game.mainLoop(1 / 144.0));
        assertThat(game.getStats().quads()).isBetween(20, 35);
    }

    @Test
    void badNumbersAreRefusedByNameAndChangeNothing() {
        refused(() -> camera.setZoom(0), "zoom");
        refused(() -> camera.setZoom(Float.NaN), "zoom");
        refused(() -> camera.setSmoothing(-1), "seconds");
        refused(() -> camera.setDeadZone(5, -1), "height");
        refused(() -> camera.setPosition(7, Float.NaN), "y");
        refused(() -> camera.setBounds(new Rect(0, 0, -1, 1)), "bounds");
        refused(() -> camera.fit(new Rect(1, 1, 0, 0)), "area");
        refused(() -> camera.shake(Float.POSITIVE_INFINITY, 1), "strength");
        frame();
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(0, 0, 200, 100));
    }

    private static void refused(Runnable call, String name) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageStartingWith(name);
    }

    private static Director headless(Consumer<World> setUp) {
        Director game = Director.headless();
        Scene only = new Scene();
        World shown = new World();
        only.addChild(shown);
        setUp.accept(shown);
        game.runWithScene(only);
        game.mainLoop(0);
        return game;
    }
}
