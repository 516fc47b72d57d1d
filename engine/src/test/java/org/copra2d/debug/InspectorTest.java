package org.copra2d.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.debug.Snapshot.Cost;
import org.copra2d.debug.Snapshot.Row;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectorTest extends InspectedGame {
    private final Inspector inspector = Inspector.install(director);
    private final Enemy enemy = enemy(scene, "boss");

    // What a recorder, and after it the game, would get.
    private final List<InputEvent> passed = new ArrayList<>();
    private final List<Double> deltas = new ArrayList<>();

    private void addRecorder() {
        director.addTool(
                new FrameTool() {
                    @Override
                    public boolean intercept(InputEvent event) {
                        passed.add(event);
                        return false;
                    }

                    @Override
                    public double adjustDelta(double seconds) {
                        deltas.add(seconds);
                        return seconds;
                    }
                },
                1);
    }

    private void send(InputEvent... sent) {
        platform.events.addAll(List.of(sent));
        frames(1);
    }

    private void tap(Key key) {
        send(new KeyEvent.Pressed(key), new KeyEvent.Released(key));
    }

    @Test
    void itsKeyShowsAndHidesItUnseenByTheGame() {
        addRecorder();
        tap(Key.F12);
        assertThat(inspector.isShown()).isTrue();
        assertThat(director.getStats().quads()).isGreaterThan(100);
        send(new KeyEvent.Pressed(Key.F12), new KeyEvent.Repeated(Key.F12), new KeyEvent.Released(Key.F12));
        assertThat(director.getStats().quads()).isZero();
        assertThat(passed).isEmpty();
        tap(Key.F5);
        assertThat(passed).hasSize(2);
        assertThat(inspector.isFrozen()).isFalse();
    }

    @Test
    void aReleaseGoesWhereItsPressWent() {
        addRecorder();
        send(new KeyEvent.Pressed(Key.PAGE_UP));
        tap(Key.F12);
        send(new KeyEvent.Repeated(Key.PAGE_UP), new KeyEvent.Released(Key.PAGE_UP), new KeyEvent.Pressed(Key.F8));
        assertThat(director.getInput().isKeyDown(Key.PAGE_UP)).isFalse();
        tap(Key.F12);
        send(new KeyEvent.Released(Key.F8));
        assertThat(passed).hasSize(3).allMatch(event -> ((KeyEvent) event).key() == Key.PAGE_UP);
    }

    @Test
    void onlyClicksThatBeginOnThePanelAreKeptFromTheGame() {
        addRecorder();
        tap(Key.F12);
        Vec2 on = new Vec2(270, 690);
        Vec2 off = new Vec2(270, 20);
        send(new MouseEvent.Pressed(MouseButton.LEFT, on), new MouseEvent.Released(MouseButton.LEFT, off));
        send(new MouseEvent.Scrolled(0, 1, on));
        assertThat(passed).isEmpty();
        send(new MouseEvent.Pressed(MouseButton.LEFT, off), new MouseEvent.Released(MouseButton.LEFT, on));
        send(new MouseEvent.Scrolled(0, 1, off));
        assertThat(passed).hasSize(3);
    }

    @Test
    void freezingSteppingAndSlowingChangeOnlyTheDeltas() {
        enemy.scheduleUpdate();
        addRecorder();
        inspector.setShown(true);
        tap(Key.F5);
        frames(10);
        assertThat(enemy.time).isZero();
        tap(Key.F6);
        frames(10);
        tap(Key.F5);
        tap(Key.F7);
        tap(Key.F7);
        tap(Key.F7);
        tap(Key.F7);

        assertThat(deltas).containsExactly(1 / 60.0, FRAME, FRAME / 2, FRAME / 4, FRAME / 8, FRAME);
        assertThat(director.isPaused()).isFalse();
        assertThat(director.getScheduler().getTimeScale()).isEqualTo(1);
        assertThat(passed).isEmpty();
    }

    @Test
    void whatWasRecordedWhileFrozenSteppedAndSlowedReplaysWithNoInspector(@TempDir Path folder) {
        Director played = Director.headless();
        Inspector.install(played);
        Recorder recorder = Recorder.start(played, folder.resolve("game"));
        played.runWithScene(new Scene());
        for (Key key : List.of(Key.F12, Key.F7, Key.F5, Key.SPACE, Key.F6, Key.F5)) {
            played.getInput().inject(new KeyEvent.Pressed(key));
            played.mainLoop(FRAME);
            played.mainLoop(FRAME);
        }
        recorder.close();

        Director replayed = Director.headless();
        Replay replay = Replay.start(replayed, Recording.open(folder.resolve("game")));
        replayed.runWithScene(new Scene());
        replay.playToEnd();

        assertThat(replay.getFramesPlayed()).isEqualTo(7);
        assertThat(replayed.getScheduler().getTime())
                .isEqualTo(played.getScheduler().getTime());
        assertThat(replayed.getInput().isKeyDown(Key.SPACE)).isTrue();
        assertThat(replayed.getInput().isKeyDown(Key.F5)).isFalse();
    }

    @Test
    void aFrozenGameSaysSoAndKeepsItsKeysWhileThePanelIsHidden() {
        inspector.setFrozen(true);
        frames(1);
        assertThat(director.getStats().quads()).isBetween(3, 30);
        tap(Key.F5);
        assertThat(inspector.isFrozen()).isFalse();
    }

    @Test
    void aFrozenGameCanBeClosed() {
        inspector.setFrozen(true);
        send(new WindowEvent.CloseRequested());
        frames(1);
        assertThat(director.hasEnded()).isTrue();
    }

    @Test
    void costsAreTakenOnlyWhileMeasuring() {
        enemy.scheduleUpdate();
        enemy.millis = 9;
        frames(1);
        inspector.setMeasuring(true);
        enemy.millis = 1;
        frames(3);
        enemy.millis = 5;
        frames(1);
        assertThat(inspector.snapshot().rows())
                .extracting(Row::cost)
                .containsExactly(Cost.NONE, new Cost(4, 0.008, 0.005));
        assertThat(inspector.snapshot().toString()).contains("2.000 ms");
        inspector.setMeasuring(false);
        frames(1);
        assertThat(inspector.snapshot().rows()).extracting(Row::cost).containsOnly(Cost.NONE);
    }

    @Test
    void nodesRemovedWithoutCleanupAreListedOnceUntilTheyReturn() {
        Node pool = layer(scene, "pool");
        Enemy spare = enemy(pool, "spare");
        spare.removeFromParent(false);
        pool.removeFromParent(false);
        pool.addChild(spare);
        enemy.removeFromParent();
        assertThat(inspector.snapshot().rows())
                .extracting(Row::owner, Row::why)
                .containsExactly(tuple("Enemy \"spare\"", "Node \"pool\" is not in a scene"));
        scene.addChild(pool);
        assertThat(inspector.snapshot().rows()).extracting(Row::why).containsExactly("");
    }

    @Test
    void aRemovedNodeIsNotKeptAliveEvenIfItWasMeasuredAndListed() {
        inspector.setShown(true);
        Enemy gone = enemy(scene, "gone");
        gone.scheduleUpdate();
        frames(2);
        gone.removeFromParent(false);
        frames(10);
        Snapshot kept = inspector.snapshot();
        WeakReference<Node> reference = new WeakReference<>(gone);
        gone = null;

        System.gc();

        assertThat(reference.get()).isNull();
        assertThat(kept.rows()).hasSize(3);
        assertThat(inspector.snapshot().rows()).hasSize(1);
    }

    @Test
    void onceHiddenItReadsNoClockAndAllocatesNothing() {
        enemy.scheduleUpdate();
        tap(Key.F12);
        tap(Key.F12);
        platform.clockReads = 0;
        frames(1);
        // The Director's own, for the start of the frame and the end of its work.
        assertThat(platform.clockReads).isEqualTo(2);

        Allocations.assertNoneInSteady(70, frame -> frames(1));
    }

    @Test
    void closingItFreesTheGameAndMakesRoomForAnother() {
        enemy.scheduleUpdate();
        inspector.setFrozen(true);
        assertThatThrownBy(() -> Inspector.install(director)).hasMessageContaining("already has an inspector");
        inspector.close();
        inspector.close();
        Inspector other = Inspector.install(director, Key.GRAVE);
        tap(Key.GRAVE);
        assertThat(other.isShown()).isTrue();
        assertThat(enemy.time).isEqualTo(FRAME);
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertThatThrownBy(() -> inspector.setSpeed(0)).hasMessageContaining("speed");
        assertThatThrownBy(() -> inspector.setSpeed(Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> Inspector.install(director, Key.F5)).hasMessageEndingWith("but is F5");
        assertThat(inspector.getSpeed()).isEqualTo(1);
    }
}
