package org.copra2d.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Timeline;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.testing.TestPlatform;
import org.junit.jupiter.api.Test;

class TimelinePanelTest {
    private static final Size SIZE = new Size(960, 640);

    // The track runs from x = 20 to 940.
    private static final float TRACK_Y = 83;
    private static final float BUTTONS_Y = 59;

    private final TestPlatform platform = new TestPlatform(SIZE);
    private final Director window = new Director(platform);
    private final Timeline timeline = Timeline.open(window, record(), TimelinePanelTest::start);
    private final Inspector inspector = Inspector.install(timeline);

    @Test
    void keysStepLeapAndJump() {
        press(Key.SPACE);
        assertThat(timeline.isPaused()).isTrue();
        assertThat(press(Key.RIGHT, Key.RIGHT, Key.F6)).isEqualTo(3);
        assertThat(press(Key.LEFT)).isEqualTo(2);
        assertThat(send(new KeyEvent.Repeated(Key.LEFT))).isEqualTo(1);
        assertThat(press(Key.END)).isEqualTo(200);

        send(new KeyEvent.Pressed(Key.LEFT_SHIFT));
        assertThat(press(Key.LEFT)).isEqualTo(140);
        assertThat(press(Key.F6)).isEqualTo(139);
        assertThat(press(Key.RIGHT, Key.RIGHT)).isEqualTo(200);
        send(new KeyEvent.Released(Key.LEFT_SHIFT));
        assertThat(press(Key.HOME, Key.LEFT)).isZero();

        press(Key.UP, Key.UP, Key.DOWN);
        assertThat(inspector.getSpeed()).isEqualTo(2);
    }

    @Test
    void aTypedFrameIsGoneToAndOneTooLargeIsTheLast() {
        assertThat(press(Key.DIGIT_1, Key.KEYPAD_2, Key.DIGIT_9, Key.BACKSPACE, Key.DIGIT_3, Key.ENTER))
                .isEqualTo(123);
        assertThat(press(Key.DIGIT_5, Key.ESCAPE, Key.ENTER)).isEqualTo(123);
        for (int digit = 0; digit < 30; digit++) {
            press(Key.DIGIT_9);
        }
        assertThat(press(Key.ENTER)).isEqualTo(200);
    }

    @Test
    void theMouseDragsAlongTheTrackAndPlayGoesOnAfterwards() {
        send();
        assertThat(send(new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(480, TRACK_Y))))
                .isEqualTo(100);
        assertThat(send(new MouseEvent.Moved(new Vec2(250, 400)))).isEqualTo(50);
        assertThat(send()).isEqualTo(50);
        assertThat(send(new MouseEvent.Released(MouseButton.LEFT, new Vec2(250, 400))))
                .isEqualTo(51);

        assertThat(click(35)).isEqualTo(50);
        assertThat(click(101)).isEqualTo(51);
        assertThat(click(68)).isEqualTo(52);
        assertThat(timeline.isPaused()).isFalse();
    }

    @Test
    void theInspectorFollowsTheGameIntoItsNextDirector() {
        inspector.setShown(true);
        inspector.setFrozen(true);
        timeline.seek(180);
        send();
        timeline.seek(65);
        send();

        Snapshot.Row row = inspector.snapshot().rows().get(0);
        assertThat(row.calls()).isEqualTo(2);
        assertThat(row.cost().calls()).isEqualTo(2);
        assertThat(inspector.isShown()).isTrue();
        assertThat(timeline.getFault()).isNull();
    }

    private long click(float x) {
        Vec2 point = new Vec2(x, BUTTONS_Y);
        return send(new MouseEvent.Pressed(MouseButton.LEFT, point), new MouseEvent.Released(MouseButton.LEFT, point));
    }

    private long press(Key... keys) {
        for (Key key : keys) {
            platform.events.addAll(List.of(new KeyEvent.Pressed(key), new KeyEvent.Released(key)));
        }
        return send();
    }

    /** Runs a frame of the window, and returns the game's. */
    private long send(InputEvent... events) {
        platform.events.addAll(List.of(events));
        window.mainLoop(1 / 60.0);
        return timeline.getFrame();
    }

    /** Starts a game that has an inspector of its own. */
    private static void start(Director director) {
        Inspector.install(director);
        Scene scene = new Scene();
        scene.schedule(dt -> {}, 0.5);
        director.runWithScene(scene);
    }

    private static Recording record() {
        Director live = Director.headless(SIZE);
        Recorder recorder = Recorder.inMemory(live, Map.of());
        start(live);
        for (int frame = 0; frame < 200; frame++) {
            live.mainLoop(1 / 60.0);
        }
        recorder.close();
        return Recording.of("game", recorder.toBytes());
    }
}
