package org.copra2d.examples.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;

/**
 * Counts the bytes that frames of the {@link Showcase} allocate. That is done in a JVM with no optimising compiler,
 * whose escape analysis would hide garbage that a game makes until its code is hot.
 */
class SteadyShowcaseTest {
    private static final int FRAMES = 300;
    private static final int MAX_ROUNDS = 8;

    @Test
    void aSteadyFrameAllocatesNothingHeadless() {
        assertThat(measure("headless")).contains("bytes: 0\n");
    }

    @Test
    @NeedsOpenGl
    @DisabledForJreRange(minVersion = 25, disabledReason = "on Java 25, the calls into native code allocate")
    void aSteadyFrameAllocatesNothingThroughOpenGl() {
        assertThat(measure("offscreen")).contains("bytes: 0\n");
    }

    /** Only a window has the system's events, frame pacing and a sound device. */
    @Test
    @NeedsOpenGl
    @DisabledForJreRange(minVersion = 25, disabledReason = "on Java 25, the calls into native code allocate")
    void aSteadyFrameAllocatesNothingInARealWindow() {
        try (VirtualDisplay display = VirtualDisplay.start()) {
            assertThat(outputOf(display.launch(SteadyShowcaseTest.class, "window")))
                    .contains("bytes: 0\n");
        }
    }

    @Test
    void oneSmallObjectEveryTwoSecondsIsSeen() {
        assertThat(measure("littered")).containsPattern("bytes: [1-9]");
    }

    private static String measure(String mode) {
        return outputOf(Program.start(Program.java(SteadyShowcaseTest.class, mode)));
    }

    private static String outputOf(Program started) {
        try (Program program = started) {
            assertThat(program.awaitExit()).as(program.output()).isZero();
            return program.output() + "\n";
        }
    }

    public static void main(String[] arguments) {
        String mode = arguments[0];
        if (mode.equals("offscreen") || mode.equals("window")) {
            WindowConfig config = new WindowConfig("", Showcase.WIDTH, Showcase.HEIGHT).withFrameLimit(500);
            try (Desktop desktop = mode.equals("window") ? Desktop.openWindow(config) : Desktop.openOffscreen(config)) {
                play(desktop.getDirector());
            }
        } else {
            Director director = Director.headless(new Size(Showcase.WIDTH, Showcase.HEIGHT));
            if (mode.equals("littered")) {
                director.getScheduler().every(2, dt -> director.dispatchEvent(new Object()));
            }
            play(director);
        }
    }

    private static void play(Director director) {
        Showcase showcase = new Showcase(director);
        director.runWithScene(showcase);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = -1;
        // Glyphs are drawn, buffers grow and the JVM links at first, but a frame that allocates does so in every round.
        for (int round = 0; round < MAX_ROUNDS && bytes != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < FRAMES; frame++) {
                if (frame % 10 == 0) {
                    director.mainLoop();
                } else {
                    director.mainLoop(frame % 3 == 0 ? 1 / 30.0 : 1 / 60.0);
                }
            }
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
            assertThat(showcase.takeIdleParts()).isEmpty();
        }
        assertThat(director.getStats().quads()).isGreaterThan(100);
        assertThat(director.getStats().culled()).isPositive();
        System.out.println("bytes: " + bytes);
    }
}
