package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.replay.RecordingFile.Output;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.testing.Allocations;
import org.copra2d.text.Label;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private final FakeWindow screen = new FakeWindow();
    private final Director director = screen.director;
    private final List<RecordingException> failures = new ArrayList<>();
    private Path file;

    @BeforeEach
    void nameTheFile(@TempDir Path folder) {
        file = folder.resolve("a.replay");
    }

    @Test
    void aRunningRecordersBytesThatAreCutShortKeepTheirWholeFrames() {
        Director director = Director.headless();
        Recorder recorder = Recorder.inMemory(director, Map.of());
        director.runWithScene(new Scene());
        for (int frame = 1; frame <= 300; frame++) {
            director.mainLoop(frame / 1000.0);
        }
        byte[] bytes = recorder.toBytes();
        assertThat(Recording.of("whole", bytes).isTruncated()).isFalse();
        Recording half = Recording.of("half", Arrays.copyOf(bytes, bytes.length / 2));
        assertThat(half.isTruncated()).isTrue();
        assertThat(half.getFrameCount()).isBetween(50L, 200L);
    }

    @Test
    void deltasComeBackExactly() {
        List<Double> deltas =
                List.of(0.0, 1 / 60.0, 1 / 60.0, (double) 0.1f, 0.016666667, 1e-300, 0.25, 0.016, 3e8, 0.016);
        Recorder recorder = Recorder.start(director, file);
        deltas.forEach(director::mainLoop);
        recorder.close();

        Director again = Director.headless(FakeWindow.SIZE);
        Replay replay = Replay.start(again, Recording.open(file));
        List<Double> replayed = new ArrayList<>();
        while (replay.playFrame()) {
            replayed.add(again.getDeltaTime());
        }
        assertThat(replayed).isEqualTo(deltas);
    }

    @Test
    void aFrameThatThrewIsInTheFileAndThrowsAgain() {
        Recorder recorder = Recorder.start(director, file);
        failOnX(new Game(director));
        screen.frame();
        assertThatThrownBy(() -> screen.frame(new KeyEvent.Pressed(Key.X))).isInstanceOf(CallbackException.class);
        recorder.close();

        Director again = Director.headless(FakeWindow.SIZE);
        Replay replay = Replay.start(again, Recording.open(file));
        failOnX(new Game(again));
        assertThatThrownBy(replay::playToEnd).hasRootCauseMessage("X");
        assertThat(replay.getFramesPlayed()).isEqualTo(2);
        assertThat(replay.isFinished()).isTrue();
    }

    @Test
    void closingFromInsideAFrameKeepsThatFrame() {
        Recorder recorder = Recorder.start(director, file);
        recorder.setChecksumPeriod(100);
        new Game(director).listeners().onKeyPressed(key -> recorder.close());
        screen.frame();
        screen.frame(new KeyEvent.Pressed(Key.RIGHT));
        screen.frame();
        recorder.close();

        assertThat(replayedFrames()).isEqualTo(2);
        assertThat(Recording.open(file).isTruncated()).isFalse();
    }

    @Test
    void anHourOfMotionAndKeysIsAboutFiveMegabytes() throws IOException {
        Recorder recorder = Recorder.start(director, file);
        Scene scene = new Scene();
        director.runWithScene(scene);
        for (int frame = 0; frame < 216_000; frame++) {
            scene.setPosition(frame % 700 * 0.7f, frame % 300 * 1.3f);
            scene.setRotation(Math.floorDiv(frame, 2) * 0.1f);
            if (frame % 12 == 0) {
                director.getInput()
                        .inject(frame % 24 == 0 ? new KeyEvent.Pressed(Key.A) : new KeyEvent.Released(Key.A));
            }
            screen.frame();
        }
        recorder.close();

        assertThat(Recording.open(file).getFrameCount()).isEqualTo(216_000);
        assertThat(Files.size(file)).isLessThan(5_200_000);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Recorder recorder = Recorder.start(director, file);
        Scene scene = new Scene();
        scene.addChild(new Label("Score", 10));
        director.runWithScene(scene);
        Allocations.assertNoneInSteady(100, frame -> director.mainLoop(0.016 + frame % 100 / 1e6));
        recorder.close();
    }

    @Test
    void aFullDiskIsReportedOnceAndTheGameGoesOn() throws IOException {
        OutputStream disk = new SmallDisk(Files.newOutputStream(file), 2000);
        Recorder recorder = Recorder.start(
                director, file.toString(), Map.of(), () -> new Output(disk, false), Format.MAX_FILE_BYTES);
        recorder.setFailureHandler(failures::add);
        new Game(director);
        for (int i = 0; i < 1_000_000 && failures.isEmpty(); i++) {
            screen.frame();
        }
        long frames = director.getTotalFrames();
        screen.frame();
        recorder.close();

        assertThat(director.getTotalFrames()).isEqualTo(frames + 1);
        assertThat(failures).containsExactly(recorder.getFailure());
        assertThat(failures.get(0)).hasMessage(file + ": the recording has stopped: No space left on device");
        assertThat(Recording.open(file).isTruncated()).isTrue();
        assertThat(replayedFrames()).isGreaterThan(50);
    }

    @Test
    void aDiskThatIsFullFromTheStartIsRefused() {
        OutputStream disk = new SmallDisk(OutputStream.nullOutputStream(), 0);

        assertThatThrownBy(() -> Recorder.start(
                        director, file.toString(), Map.of(), () -> new Output(disk, false), Format.MAX_FILE_BYTES))
                .hasMessage(file + ": it cannot be written: No space left on device");
    }

    @Test
    void recordingStopsAtTheSizeThatCanBeOpened() {
        try (Recorder recorder =
                Recorder.start(director, file.toString(), Map.of(), () -> RecordingFile.create(file), 2000)) {
            recorder.setFailureHandler(failures::add);
            new Game(director);
            for (int i = 0; i < 500; i++) {
                screen.frame();
            }
        }

        assertThat(failures).singleElement().asString().endsWith("it has reached the limit of 2000 bytes");
        assertThat(file).hasSize(2000);
        assertThat(replayedFrames()).isGreaterThan(50);
    }

    @Test
    void anEventThatIsTooLargeStopsTheRecordingAndStillReachesTheGame() {
        Recorder.start(director, file).setFailureHandler(failures::add);
        Game game = new Game(director);
        screen.frame();
        screen.frame(new TextEvent("x".repeat(100_001)));

        assertThat(game.heard).hasSize(1);
        assertThat(failures).singleElement().asString().endsWith("100001 characters, and the limit is 100000");
        assertThat(replayedFrames()).isOne();
    }

    @Test
    void onlyARecordingOrAnEmptyFileIsReplaced() throws IOException {
        Files.writeString(file, "my notes");
        assertThatThrownBy(() -> Recorder.start(director, file))
                .hasMessage(file + ": it is there already and is not a recording, so it is left alone");
        assertThat(file).hasContent("my notes");
        assertThatThrownBy(() -> Recorder.start(director, file.getParent())).hasMessageContaining("left alone");

        Files.writeString(file, "");
        Game.record(file);
        Recorder recorder = Recorder.start(director, file);
        screen.frame();
        recorder.close();
        assertThat(Recording.open(file).getFrameCount()).isOne();
    }

    @Test
    void anOldRecordingStaysUntilTheNewOneHasAFrame() throws IOException {
        Game.record(file);
        byte[] old = Files.readAllBytes(file);
        Recorder recorder = Recorder.start(director, file);
        assertThat(file).hasBinaryContent(old);
        recorder.close();
        assertThat(file).hasBinaryContent(old);
    }

    @Test
    void aStartThatIsRefusedLeavesTheOldRecording() {
        Game.record(file);

        assertThatThrownBy(() -> Recorder.start(director, file, Map.of("x".repeat(100_001), "")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("the limit is 100000");
        assertThatThrownBy(() -> Recorder.start(director, file.resolveSibling("absent/a.replay")))
                .hasMessageEndingWith("a.replay: it cannot be written: there is no such file or folder");
        screen.frame();
        assertThatThrownBy(() -> Recorder.start(director, file))
                .hasMessage("a recording must start before the Director's first frame");
        assertThat(replayedFrames()).isEqualTo(240);
    }

    @Test
    void aRecordingInMemoryCanBeTakenInsideAFrameAndAfterTheEnd() {
        Recorder recorder = Recorder.inMemory(director, Map.of("save", "x".repeat(200_000)));
        List<byte[]> taken = new ArrayList<>(List.of(recorder.toBytes()));
        new Game(director).listeners().onKeyPressed(key -> taken.add(recorder.toBytes()));
        screen.frame();
        screen.frame(new KeyEvent.Pressed(Key.X));
        screen.frame();
        director.end();
        screen.frame();
        taken.add(recorder.toBytes());

        List<Recording> recordings =
                taken.stream().map(bytes -> Recording.of("taken", bytes)).toList();
        assertThat(recordings).noneMatch(Recording::isTruncated);
        assertThat(recordings).map(RecorderTest::replayedFrames).containsExactly(0L, 2L, 3L);
        assertThat(recordings.get(0).getNotes().get("save")).hasSize(200_000);
        assertThat(recorder.getFrameCount()).isEqualTo(3);
    }

    @Test
    void aRecordingGoesToAnyFolderAndReplacesOnlyAnother() throws IOException {
        WritableFolder folder = director.getWritableFolder("Game");
        folder.write("notes", new byte[] {1});
        folder.write(
                "replays/last", Recorder.inMemory(Director.headless(), Map.of()).toBytes());
        assertThatThrownBy(() -> Recorder.start(director, folder, "notes", Map.of()))
                .hasMessageContainingAll("notes", "left alone");
        try (Recorder recorder = Recorder.start(director, folder, "replays/last", Map.of())) {
            new Game(director);
            screen.frame();
            assertThatThrownBy(recorder::toBytes).hasMessageContaining("not in memory");
        }

        assertThat(replayedFrames(Recording.open(folder.at("replays/last")))).isOne();
        assertThatThrownBy(() -> Recording.open(folder.at("none")))
                .hasMessageEndingWith("none: it cannot be read: there is no such file or folder");
    }

    @Test
    void aGameThatRecordsItselfDoesSoBesideAnotherRecorderButNotInAReplay() throws IOException {
        Recorder outer = Recorder.inMemory(director, Map.of());
        Recorder own = Recorder.start(director, file);
        new Game(director).setTag((int) director.getOutside().readLong("n", () -> 4));
        screen.frame();
        own.close();
        byte[] saved = Files.readAllBytes(file);

        for (byte[] bytes : List.of(saved, outer.toBytes())) {
            Director again = Director.headless(FakeWindow.SIZE);
            Replay replay = Replay.start(again, Recording.of("either", bytes));
            Recorder.start(again, file);
            new Game(again).setTag((int) again.getOutside().readLong("n", () -> 5));
            replay.playToEnd();
            again.end();
            again.mainLoop(0);
        }
        assertThat(file).hasBinaryContent(saved);
    }

    private long replayedFrames() {
        return replayedFrames(Recording.open(file));
    }

    private static long replayedFrames(Recording recording) {
        Director again = Director.headless(FakeWindow.SIZE);
        Replay replay = Replay.start(again, recording);
        new Game(again);
        replay.playToEnd();
        return replay.getFramesPlayed();
    }

    private static void failOnX(Game game) {
        game.listeners().onKeyPressed(key -> {
            throw new IllegalStateException(key.name());
        });
    }

    private static final class SmallDisk extends OutputStream {
        private final OutputStream file;
        private int room;

        SmallDisk(OutputStream file, int room) {
            this.file = file;
            this.room = room;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            int fitting = Math.min(count, room);
            room -= fitting;
            file.write(bytes, from, fitting);
            if (fitting < count) {
                throw new IOException("No space left on device");
            }
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    @Test
    void aSecondRecorderLeavesTheFirstOnesFileAlone() {
        Recorder recorder = Recorder.start(director, file);
        new Game(director);
        screen.frame();
        assertThatThrownBy(() -> Recorder.start(Director.headless(), file)).hasMessageContaining("another game");
        screen.frame();
        recorder.close();
        assertThat(Recording.open(file).getFrameCount()).isEqualTo(2);
    }
}
