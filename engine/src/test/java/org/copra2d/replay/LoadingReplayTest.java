package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.FutureTask;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Loading;
import org.copra2d.math.Size;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.testing.TestPlatform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingReplayTest {
    private static final AssetType<String> LEVEL = AssetType.of("level", file -> file.text());

    @TempDir
    Path folder;

    private final SlowDisk live = new SlowDisk();

    @BeforeEach
    void saveLevels() throws IOException {
        for (String name : List.of("a", "b", "c")) {
            Files.writeString(folder.resolve(name), name);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRecordedGameLoadsInTheBackgroundAndItsReplayHearsInTheSameFrames(boolean replayLoadsAtOnce) {
        Recorder recorder = Recorder.inMemory(live.director, Map.of());
        live.startLoadings();
        live.playWhileFilesArrive();
        SlowDisk unrecorded = new SlowDisk();
        unrecorded.startLoadings();
        unrecorded.playWhileFilesArrive();

        SlowDisk again = new SlowDisk();
        again.director.getAssets().setLoadingAtOnce(replayLoadsAtOnce);
        Replay replay = Replay.start(again.director, Recording.of("loading", recorder.toBytes()));
        again.startLoadings();
        replay.playToEnd();

        assertThat(live.heard)
                .containsExactly("a 0.5 in 4", "a 1.0 in 4", "a done in 4", "missing failed in 9")
                .isEqualTo(unrecorded.heard)
                .isEqualTo(again.heard);
    }

    @Test
    void whatIsLoadedAtOnceIsHeardOfInTheSameFrameWhenRecorded() {
        Recorder.inMemory(live.director, Map.of());
        SlowDisk unrecorded = new SlowDisk();
        for (SlowDisk each : List.of(live, unrecorded)) {
            each.director.getAssets().setLoadingAtOnce(true);
            each.director.getScheduler().after(0, dt -> each.load("a"));
            each.play(3);
        }

        assertThat(live.heard).hasSize(2).isEqualTo(unrecorded.heard);
    }

    @Test
    void aLoadingCanStartAStoppedAnimationAgain() {
        Recorder.inMemory(live.director, Map.of());
        live.load("a").onDone(live.director::startAnimation);
        live.play(1);
        live.director.stopAnimation();
        live.director.getScheduler().runPosted();

        assertThat(live.director.isAnimationStopped()).isFalse();
    }

    @Test
    void aGameOfFormatOneStillLoadsAtOnce() throws IOException {
        Recording old;
        try (var file = getClass().getResourceAsStream("format-1.replay")) {
            old = Recording.of("format 1", file.readAllBytes());
        }
        SlowDisk again = new SlowDisk(old.getSize());
        Replay.start(again.director, old);
        again.load("a");
        again.director.getScheduler().runPosted();

        assertThat(again.heard).containsExactly("a 1.0 in 1", "a done in 1");
    }

    /** A machine whose background work is done only when a test says so, or when somebody waits for it. */
    private final class SlowDisk extends TestPlatform implements BackgroundWork {
        final List<String> heard = new ArrayList<>();
        final Queue<Runnable> waiting = new ArrayDeque<>();
        final Director director = new Director(this);

        SlowDisk() {
            this(FakeWindow.SIZE);
        }

        SlowDisk(Size size) {
            super(size);
        }

        void startLoadings() {
            director.runWithScene(new Scene());
            load("a", "b");
            Loading unwanted = load("c");
            director.getScheduler().after(0.02, dt -> unwanted.cancel());
            load("missing");
        }

        void playWhileFilesArrive() {
            play(3);
            waiting.remove().run();
            play(5);
            waiting.forEach(Runnable::run);
            play(3);
        }

        Loading load(String... names) {
            director.getAssets().addSearchPath(folder.toString());
            return director.getAssets()
                    .loadInBackground()
                    .add(LEVEL, names)
                    .onProgress(share -> hear(names[0] + " " + share))
                    .onDone(() -> hear(names[0] + " done"))
                    .onFailure(failure -> hear(names[0] + " failed"))
                    .start(director.getScheduler()::post);
        }

        void play(int frames) {
            for (int i = 0; i < frames; i++) {
                director.mainLoop(1 / 60.0);
            }
        }

        private void hear(String news) {
            heard.add(news + " in " + (director.getTotalFrames() + 1));
        }

        @Override
        public BackgroundWork background() {
            return this;
        }

        @Override
        public Task start(String name, Runnable work) {
            FutureTask<?> once = new FutureTask<>(work, name);
            waiting.add(once);
            return new Task() {
                @Override
                public boolean isDone() {
                    return once.isDone();
                }

                @Override
                public void cancel() {
                    once.cancel(false);
                }

                @Override
                public void await() {
                    once.run();
                }
            };
        }

        @Override
        public Task repeat(String name, double seconds, Runnable work) {
            throw new UnsupportedOperationException("a recording in memory needs no flushing");
        }
    }
}
