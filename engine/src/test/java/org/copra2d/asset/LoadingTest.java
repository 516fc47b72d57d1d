package org.copra2d.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.copra2d.internal.render.DrawingTestBase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class LoadingTest extends DrawingTestBase {
    @TempDir
    Path folder;

    private final List<Object> heard = new ArrayList<>();
    private final List<Level> made = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Thread> worker = new CompletableFuture<>();
    private final Semaphore gate = new Semaphore(0);

    /** The first thread to load one waits at the gate for each file. */
    private final AssetType<Level> levels = AssetType.of("level", file -> {
        Level level = new Level(file.text());
        made.add(level);
        worker.complete(Thread.currentThread());
        if (worker.join().equals(Thread.currentThread())) {
            try {
                gate.acquire();
            } catch (InterruptedException ended) {
                Thread.currentThread().interrupt();
            }
        }
        return level;
    });

    private static final class Level implements AutoCloseable {
        final String text;
        int closings;

        Level(String text) {
            this.text = text;
        }

        @Override
        public void close() {
            closings++;
        }
    }

    @BeforeEach
    void saveLevels() throws IOException {
        for (String name : List.of("a", "b")) {
            Files.writeString(folder.resolve(name), name);
        }
        assets.addSearchPath(folder.toString());
        frame();
    }

    @Test
    void progressAndTheEndAreHandedOverInAFrame() throws InterruptedException {
        Loading loading = start("a", "b");
        finishWorker();
        assertThat(heard).isEmpty();
        assertThat(loading.getProgress()).isZero();
        frame();

        assertThat(heard).containsExactly(0.5, 1.0, "done");
        assertThat(loading.isDone()).isTrue();
        assertThat(assets.load(levels, "b")).isSameAs(made.get(1));
        assertThat(made).extracting(level -> level.text).containsExactly("a", "b");
        assertThatIllegalStateException().isThrownBy(() -> loading.add(levels, "c"));
    }

    @Test
    void aSecondCallbackJoinsTheFirst() throws InterruptedException {
        start("a").onProgress(share -> heard.add("also " + share)).onDone(() -> heard.add("also done"));
        finishWorker();
        frame();

        assertThat(heard).containsExactly(1.0, "also 1.0", "done", "also done");
    }

    @Test
    void aFailureEndsTheLoadingOnTheGamesThread() throws InterruptedException {
        Loading loading = start("a", "missing", "b").onFailure(failure -> heard.add(failure.getMessage()));
        finishWorker();
        frame();

        assertThat(heard).hasSize(2).last().asString().startsWith("missing: not found");
        assertThat(loading.isDone()).isFalse();
        assertThat(made).hasSize(1);
    }

    @Test
    void aFailureThatNobodyHandlesIsThrownFromTheFrame() throws InterruptedException {
        AssetType<Object> buggy = AssetType.of("bug", file -> {
            worker.complete(Thread.currentThread());
            throw new ArithmeticException("/ by zero");
        });
        assets.loadInBackground().add(buggy, "a").start(scene.timers().executor());
        finishWorker();

        assertThatThrownBy(this::frame)
                .cause()
                .isInstanceOf(AssetException.class)
                .hasMessage("a: / by zero");
    }

    @Test
    void aSlowFileHoldsUpNeitherFramesNorOtherLoadsAndIsKeptOnce() throws InterruptedException {
        start("a");
        worker.join();
        Level direct = assets.load(levels, "a");
        frame();
        finishWorker();
        frame();

        assertThat(heard).containsExactly(1.0, "done");
        assertThat(assets.load(levels, "a")).isSameAs(direct);
        assertThat(made).extracting(level -> level.closings).containsExactly(1, 0);
    }

    @Test
    void cancellingStopsTheFilesThatAreLeft() throws InterruptedException {
        Loading loading = start("a", "b");
        worker.join();
        loading.cancel();
        finishWorker();
        frame();

        assertThat(heard).isEmpty();
        assertThat(made).hasSize(1);
    }

    @Test
    void cancellingSilencesNewsThatIsOnItsWay() throws InterruptedException {
        Loading loading = start("a");
        finishWorker();
        loading.cancel();
        frame();

        assertThat(heard).isEmpty();
    }

    @Test
    void nothingRunsOnOrStaysOpenWhenTheDirectorEnds() {
        start("a", "b");
        Thread thread = worker.join();
        director.end();
        frame();

        assertThat(thread.isAlive()).isFalse();
        assertThat(heard).isEmpty();
        assertThat(made).extracting(level -> level.closings).containsExactly(1);
        assertThatIllegalStateException()
                .isThrownBy(() -> assets.loadInBackground().start(Runnable::run));
    }

    @Test
    void aFileThatRequiresItselfIsRefused() {
        List<AssetType<Object>> self = new ArrayList<>();
        self.add(AssetType.of("loop", file -> file.require(self.get(0), file.text())));

        assertThatThrownBy(() -> assets.load(self.get(0), "a")).hasMessageEndingWith("more than 32 deep");
    }

    private Loading start(String... names) {
        return assets.loadInBackground()
                .add(levels, names)
                .onProgress(heard::add)
                .onDone(() -> heard.add("done"))
                .start(scene.timers().executor());
    }

    private void finishWorker() throws InterruptedException {
        gate.release(10);
        worker.join().join();
    }
}
