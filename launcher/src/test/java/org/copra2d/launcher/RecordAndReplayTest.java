package org.copra2d.launcher;

import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.launcher.testing.Launch;
import org.copra2d.launcher.testing.Rigged;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecordAndReplayTest {
    private Path file;

    @TempDir
    Path folder;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("a game.replay");
    }

    @Test
    void theFileAloneSaysWhichExampleWithWhichSeedAndThatItPlayedByItself() {
        String result = "other: 10 changes, autoplay true, stats false (frame 61, seed 7)";

        assertThat(launch("other", "--frames", 61, "--seed", 7, "--record", file)
                        .out())
                .containsExactly(result, "Recorded " + file);
        assertThat(launch("--replay", file, "--headless"))
                .isEqualTo(new Launch(0, List.of(result, "Replayed 61 of 61 frames, with no divergence"), ""));
    }

    @Test
    @NeedsOpenGl
    void aReplayStopsAtTheFrameAskedForAndGivesItsPicture() {
        record(60);
        launch("--frames", 20, "--screenshot", folder.resolve("played.png"));

        Launch replayed = launch("--replay", file, "--frames", 20, "--screenshot", folder.resolve("replayed.png"));

        assertThat(replayed.out()).contains("Replayed 20 of 60 frames, with no divergence");
        assertThat(folder.resolve("replayed.png")).hasSameBinaryContentAs(folder.resolve("played.png"));
    }

    @Test
    void aDivergenceNamesItsFrameAndGivesStatusOne() {
        record(60);

        Launch replayed = Launch.of(List.of(inFrame(30, Director::pause)), "--replay", file, "--headless");

        assertThat(replayed.status()).isOne();
        assertThat(replayed.err()).startsWith("run: " + file + ": the replay diverged at frame 30");
    }

    @Test
    void aCrashIsRecordedAndHappensAgain() {
        List<Game> broken = List.of(inFrame(30, director -> {
            throw new IllegalStateException("a bug");
        }));

        assertThatThrownBy(() -> Launch.of(broken, "--headless", "--record", file))
                .hasRootCauseMessage("a bug");
        assertThat(Recording.open(file).getFrameCount()).isEqualTo(30);
        assertThatThrownBy(() -> Launch.of(broken, "--headless", "--replay", file))
                .hasRootCauseMessage("a bug");
    }

    @Test
    @Timeout(120)
    void aGameThatHangsAndIsKilledReplaysUpToItsLastFrame() throws IOException, InterruptedException {
        try (WatchService changes = folder.getFileSystem().newWatchService();
                Program game = Program.start(Program.java(Hanging.class, "--headless", "--record", file.toString()))) {
            folder.register(changes, ENTRY_MODIFY);
            game.awaitLine("hanging");
            while (Recording.open(file).getFrameCount() < 100) {
                WatchKey key = changes.take();
                key.pollEvents();
                key.reset();
            }
        }

        assertTruncatedAfter100Frames();
    }

    @Test
    void aGameThatExitsInsideAFrameLosesNone() {
        try (Program game = Program.start(Program.java(Exiting.class, "--headless", "--record", file.toString()))) {
            assertThat(game.awaitExit()).isEqualTo(3);
        }

        assertTruncatedAfter100Frames();
    }

    @Test
    void aFileThatCannotBePlayedIsNamedAndGivesStatusTwo() throws IOException {
        record(60);
        assertRefused(launch("other", "--replay", file), file + " is a recording of 'flicker', not of 'other'");

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 20));
        assertRefused(launch("--replay", file), file + ": it is truncated before its first frame");

        Files.delete(file);
        Recorder.start(Director.headless(), file).close();
        assertRefused(launch("--replay", file), file + " is a recording of another game");
    }

    @Test
    void aFileThatIsNoRecordingIsNeitherPlayedNorOverwritten() throws IOException {
        Files.writeString(file, "my notes");

        assertRefused(launch("--replay", file), file + ": it is not a Copra recording");
        assertRefused(launch("--headless", "--record", file), file + ": it is there already and is not a recording");
        assertThat(file).hasContent("my notes");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux lets a test take the display away")
    void withNoDisplayAReplayIsHeadless() {
        record(60);

        try (Program run = Program.start(Program.java(Flicker.class, "--replay", file.toString(), "--speed", "0.01"))) {
            assertThat(run.awaitExit()).isZero();
            assertThat(run.output()).contains("replayed headless instead", "Replayed 60 of 60 frames");
        }
    }

    @Test
    @NeedsOpenGl
    void inAWindowAReplayEndsByItself() {
        String result = record(120).out().get(0);

        try (VirtualDisplay display = VirtualDisplay.start();
                Program run = display.launch(Flicker.class, "--replay", file.toString(), "--speed", "4")) {
            assertThat(run.awaitExit()).isZero();
            assertThat(run.lines()).contains(result, "Replayed 120 of 120 frames, with no divergence");
            assertThat(run.output()).doesNotContain("headless");
        }
    }

    private void assertTruncatedAfter100Frames() {
        Launch replayed = launch("--replay", file, "--headless");

        assertThat(replayed.status()).isZero();
        assertThat(replayed.err()).contains(file + ": it is truncated", "its 100 whole frames (1.7 s) are played");
        assertThat(replayed.out()).contains("Replayed 100 of 100 frames, with no divergence");
    }

    private static void assertRefused(Launch launch, String message) {
        assertThat(launch.status()).isEqualTo(2);
        assertThat(launch.err()).startsWith("run: " + message);
        assertThat(launch.out()).isEmpty();
    }

    private Launch record(int frames) {
        return launch("--headless", "--frames", frames, "--record", file);
    }

    private static Launch launch(Object... arguments) {
        return Launch.of(Flicker.CATALOG, arguments);
    }

    private static Rigged inFrame(int frame, Consumer<Director> deed) {
        return new Rigged(
                new Flicker("flicker"),
                director -> director.listeners(1).on(FrameEvent.AFTER_UPDATE, () -> {
                    if (director.getTotalFrames() + 1 == frame) {
                        deed.accept(director);
                    }
                }));
    }

    /** Never comes back from its frame 100. Closing its {@link Program} is a {@code kill -9}. */
    static final class Hanging {
        public static void main(String[] arguments) {
            inFrame(100, director -> {
                        System.out.println("hanging");
                        new Semaphore(0).acquireUninterruptibly();
                    })
                    .launchAndExit(arguments);
        }
    }

    static final class Exiting {
        public static void main(String[] arguments) {
            inFrame(100, director -> System.exit(3)).launchAndExit(arguments);
        }
    }
}
