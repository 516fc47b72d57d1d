package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs {@link WindowProbe} on a virtual display, and sends it real input. */
@NeedsOpenGl
class RealWindowTest {
    private VirtualDisplay display;
    private Program probe;

    @BeforeEach
    void startDisplay() {
        display = VirtualDisplay.start();
    }

    @AfterEach
    void stopDisplay() {
        try (VirtualDisplay server = display) {
            if (server != null && probe != null) {
                probe.close();
            }
        }
    }

    @Test
    void keysArriveByPlaceAndTextOnlyWhileItIsWanted() {
        open();

        display.xdotool("key", "a", "keydown", "Left");
        await(new KeyEvent.Pressed(Key.A), new KeyEvent.Released(Key.A), new KeyEvent.Pressed(Key.LEFT));
        await(new KeyEvent.Repeated(Key.LEFT));
        display.xdotool("keyup", "Left");
        await(new KeyEvent.Released(Key.LEFT));

        command("text");
        display.xdotool("type", "H!");
        await(new KeyEvent.Pressed(Key.H), new TextEvent("H"), new KeyEvent.Pressed(Key.DIGIT_1), new TextEvent("!"));
        assertThat(linesWith("TextEvent")).hasSize(2);
    }

    @Test
    void theMouseArrivesInWorldPointsAndAClickIsOneTouch() {
        open();
        Vec2 at = new Vec2(100, 250);

        display.xdotool("mousemove", "100", "50", "click", "1", "click", "3", "click", "4", "click", "7");
        display.xdotool("mousemove", "900", "900");

        await(
                new MouseEvent.Moved(at),
                new MouseEvent.Pressed(MouseButton.LEFT, at),
                new MouseEvent.Released(MouseButton.LEFT, at),
                new MouseEvent.Pressed(MouseButton.RIGHT, at),
                new MouseEvent.Scrolled(0, 1, at),
                new MouseEvent.Scrolled(1, 0, at));
        probe.awaitLine("Exited");
        assertThat(linesWith("touch began")).hasSize(1);
        assertThat(linesWith("Scrolled")).hasSize(2);
    }

    @Test
    void aResizedWindowKeepsTheGamesShapeAndPoints() {
        String window = open();

        display.xdotool("windowsize", window, "1000", "600");
        await(new WindowEvent.Resized(1000, 600));
        display.xdotool("mousemove", "300", "100");
        await(new MouseEvent.Moved(new Vec2(100, 250)));

        command("pixels");
        assertThat(linesWith("pixels ")).containsExactly("pixels 800x600 ff0a141e");
    }

    @Test
    void theVisibleRegionAndTheMouseFollowThePolicyThroughAResize() {
        probe = display.launch(WindowProbe.class, "no-border");
        probe.awaitLine("ready");

        display.xdotool("windowsize", display.focusWindow(probe), "800", "400");
        await(new WindowEvent.Resized(800, 400));
        display.xdotool("mousemove", "200", "100");
        await(new MouseEvent.Moved(new Vec2(100, 200)));

        command("region");
        assertThat(linesWith("Rect")).containsExactly(new Rect(0, 50, 400, 200).toString());
    }

    @Test
    void aGameChangesItsDesignAndItsWindow() {
        String window = open();

        command("design");
        display.xdotool("mousemove", "100", "100");
        await(new MouseEvent.Moved(new Vec2(25, 50)));

        command("size");
        assertThat(linesWith("at once")).containsExactly("at once " + new Rect(0, 0, 100, 200));
        assertThat(linesWith("Resized")).containsExactly(new WindowEvent.Resized(300, 600).toString());
        command("pixels");
        assertThat(linesWith("pixels ")).containsExactly("pixels 300x600 ff0a141e");
        assertThat(display.xdotool("getwindowname", window)).containsExactly("Tall");
    }

    @Test
    void aHeldKeyIsReleasedOnceWhenTheFocusGoes() {
        String window = open();
        display.xdotool("keydown", "shift");
        await(new KeyEvent.Pressed(Key.LEFT_SHIFT));

        display.xdotool("windowunmap", window);
        await(new WindowEvent.FocusChanged(false));
        command("pixels");

        assertThat(linesWith("Released")).containsExactly(new KeyEvent.Released(Key.LEFT_SHIFT).toString());
    }

    @Test
    void whileAnimationIsStoppedInputWaitsAndTheWindowCanBeClosed() {
        open();
        command("stop");
        display.xdotool("key", "b");
        command("pixels");
        assertThat(linesWith("Pressed")).isEmpty();

        probe.send("start");
        await(new KeyEvent.Pressed(Key.B), new KeyEvent.Released(Key.B));

        command("stop");
        probe.send("close");
        assertThat(probe.awaitExit()).isZero();
        assertThat(probe.lines()).endsWith("cleanup", "returned");
    }

    @Test
    void aRequestToCloseIsHeardAndEndsTheGame() {
        open();

        probe.send("close");

        assertThat(probe.awaitExit()).isZero();
        assertThat(probe.lines()).endsWith(new WindowEvent.CloseRequested().toString(), "cleanup", "returned");
    }

    @Test
    void aSignalToEndCleansUpFirst() {
        open();

        probe.terminate();

        assertThat(probe.awaitExit()).isEqualTo(143);
        assertThat(probe.lines()).contains("cleanup");
    }

    @Test
    void whenTheServerGoesAwayTheGameCleansUpAndReturns() {
        open();

        display.close();

        assertThat(probe.awaitExit()).as(probe::output).isZero();
        assertThat(probe.lines()).endsWith("cleanup", "returned");
    }

    @Test
    void whenTheServerGoesAwayALoopOfTheGamesOwnIsAskedToClose() {
        probe = display.launch(WindowProbe.class, "own loop");
        probe.awaitLine("ready");

        display.close();

        assertThat(probe.awaitExit()).as(probe::output).isZero();
        assertThat(probe.lines()).endsWith(new WindowEvent.CloseRequested().toString(), "cleanup", "returned");
    }

    @Test
    void framesGoOnWhileTheSystemHoldsThePump() {
        open();
        command("hold");

        display.xdotool("key", "94");

        await(new KeyEvent.Pressed(Key.NON_US_BACKSLASH));
        assertThat(probe.awaitLine("frames while held: ")).isEqualTo("5");
    }

    @Test
    void aGameMayEndWhileTheSystemHoldsThePump() {
        open();
        command("hold and end");

        display.xdotool("keydown", "a");

        assertThat(probe.awaitExit()).as(probe::output).isZero();
        assertThat(probe.lines()).endsWith("cleanup", "frames while held: 1", "returned");
    }

    @Test
    void aFaultWhileTheSystemHoldsThePumpIsThrownFromRun() {
        open();
        command("hold and throw");

        display.xdotool("keydown", "a");

        assertThat(probe.awaitExit()).as(probe::output).isEqualTo(1);
        assertThat(probe.output()).containsSubsequence("frames while held: 1", "cleanup", "thrown while held");
    }

    @Test
    void aGameMayExitTheJvmFromInsideAFrame() {
        open();

        probe.send("exit");

        assertThat(probe.awaitExit()).isEqualTo(7);
    }

    @Test
    void windowsAndOffscreenSurfacesFollowEachOtherAndLiveSideBySide() {
        probe = display.launch(WindowProbe.class, "many");

        assertThat(probe.awaitExit()).as(probe::output).isZero();

        assertThat(linesWith("pixels "))
                .containsExactly(
                        "pixels 400x300 ff000001",
                        "pixels 400x300 ff000001",
                        "pixels 400x300 ff000002",
                        "pixels 400x300 ff000003",
                        "pixels 2000x1500 ff000004");
        assertThat(linesWith("refused")).hasSize(2).allMatch(line -> line.contains("open the window first"));
    }

    @Test
    void onADenseDisplayTheWindowGrowsAndTheGameKeepsItsPoints() {
        ProcessBuilder dense = display.attach(Program.java(WindowProbe.class, "either"));
        dense.environment().put("SDL_VIDEO_X11_SCALING_FACTOR", "2");
        probe = Program.start(dense);
        probe.awaitLine("ready");
        display.focusWindow(probe);

        display.xdotool("mousemove", "200", "100");
        await(new MouseEvent.Moved(new Vec2(100, 250)));
        command("pixels");

        assertThat(probe.lines()).contains("window", "pixels 800x600 ff0a141e");
    }

    private String open() {
        probe = display.launch(WindowProbe.class, "window");
        probe.awaitLine("ready");
        return display.focusWindow(probe);
    }

    private void command(String command) {
        probe.send(command);
        probe.awaitLine("done " + command);
    }

    private void await(Object... events) {
        for (Object event : events) {
            probe.awaitLine(event.toString());
        }
    }

    private List<String> linesWith(String prefix) {
        return probe.lines().stream().filter(line -> line.startsWith(prefix)).toList();
    }
}
