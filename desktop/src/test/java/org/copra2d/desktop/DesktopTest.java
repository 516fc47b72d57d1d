package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.math.Color;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLInit;

@NeedsOpenGl
class DesktopTest {
    private static final WindowConfig CONFIG = new WindowConfig("Test", 70, 50);

    private final List<String> log = new ArrayList<>();
    private final FakeTime time = new FakeTime();
    private final Scene scene = new Scene() {
        @Override
        public void onCleanup() {
            log.add("cleanup");
        }
    };

    @Test
    void offscreenHasAPixelForEachPointAndAScreenshotHoldsTheLastFrame(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("shot.png");
        try (Desktop desktop = Desktop.openOffscreen(CONFIG)) {
            draw(desktop, 1);
            draw(desktop, 2);

            Image frame = desktop.readPixels();
            desktop.saveScreenshot(file);

            assertThat(desktop.isOffscreen()).isTrue();
            assertThat(List.of(frame.getWidth(), frame.getHeight())).containsExactly(70, 50);
            assertThat(frame.getPixels()).containsOnly(shade(2).toArgb());
        }
        assertThat(ImageIO.read(file.toFile()).getRGB(69, 49)).isEqualTo(shade(2).toArgb());
    }

    @Test
    void desktopsSideBySideKeepTheirOwnPixelsAndOutliveEachOther() {
        try (Desktop second = Desktop.openOffscreen(CONFIG)) {
            try (Desktop first = Desktop.openOffscreen(CONFIG)) {
                draw(first, 1);
                draw(second, 2);
                assertShows(first, 1);
                assertShows(second, 2);
            }
            draw(second, 3);
            assertShows(second, 3);
        }
        assertThat(SDLInit.SDL_WasInit(0)).isZero();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere an offscreen surface is a window, and so on one thread")
    void offscreenDesktopsComeAndGoOnSeveralThreadsAtOnce() {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            CompletableFuture.allOf(IntStream.range(0, 9)
                            .mapToObj(n -> CompletableFuture.runAsync(() -> openDrawAndCheck(n), threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void runKeepsToTheFrameLimitUntilTheDirectorEnds() {
        Desktop desktop = open(CONFIG.withFrameLimit(50));
        scene.scheduleOnce(dt -> desktop.getDirector().end(), 2);

        desktop.run();

        // The scene enters at the end of the first frame.
        assertThat(desktop.getDirector().getTotalFrames()).isEqualTo(101);
        assertCleanedUp();
    }

    @Test
    void anExceptionOutOfAFrameClosesEverythingAndIsThrownOn() {
        Desktop desktop = open(CONFIG);
        RuntimeException bug = new ArithmeticException();
        scene.scheduleOnce(
                dt -> {
                    throw bug;
                },
                0.1);

        assertThatThrownBy(desktop::run).cause().isSameAs(bug);

        assertCleanedUp();
    }

    @Test
    void anInterruptEndsTheLoopAndStaysSet() {
        Desktop desktop = open(CONFIG);
        scene.scheduleOnce(dt -> Thread.currentThread().interrupt(), 0.1);

        desktop.run();

        assertThat(Thread.interrupted()).isTrue();
        assertCleanedUp();
    }

    @Test
    void aPostedFunctionCanStartTheAnimationAgain() {
        Desktop desktop = open(CONFIG);
        Director director = desktop.getDirector();
        director.stopAnimation();
        director.getScheduler().post(director::startAnimation);
        scene.scheduleOnce(dt -> director.end(), 0);

        desktop.run();

        assertThat(director.getTotalFrames()).isEqualTo(2);
    }

    @Test
    void useTooEarlyTooLateOrOnAnotherThreadIsRefused() {
        Desktop desktop = open(CONFIG);
        assertThatIllegalStateException().isThrownBy(desktop::readPixels).withMessageContaining("no finished frame");
        for (Runnable use : List.<Runnable>of(desktop::readPixels, desktop::run, desktop::close)) {
            assertThatThrownBy(CompletableFuture.runAsync(use)::join).hasMessageContaining("belongs to thread");
        }

        desktop.close();
        desktop.close();

        assertThatIllegalStateException().isThrownBy(desktop::readPixels).withMessageContaining("closed");
        assertCleanedUp();
    }

    private Desktop open(WindowConfig config) {
        Desktop desktop = Desktop.openOffscreen(config, time);
        desktop.getDirector().runWithScene(scene);
        return desktop;
    }

    private void assertCleanedUp() {
        assertThat(log).containsExactly("cleanup");
        assertThat(SDLInit.SDL_WasInit(0)).isZero();
    }

    private static void openDrawAndCheck(int shade) {
        try (Desktop desktop = Desktop.openOffscreen(CONFIG)) {
            draw(desktop, shade);
            assertShows(desktop, shade);
        }
    }

    private static void draw(Desktop desktop, int shade) {
        desktop.getDirector().setClearColor(shade(shade));
        desktop.getDirector().mainLoop(0);
    }

    private static void assertShows(Desktop desktop, int shade) {
        assertThat(desktop.readPixels().getPixels()).containsOnly(shade(shade).toArgb());
    }

    private static Color shade(int number) {
        return new Color(20 * number, 100, 200, 255);
    }
}
