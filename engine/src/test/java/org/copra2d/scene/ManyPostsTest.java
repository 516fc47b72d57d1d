package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ManyPostsTest {
    private static final int THREADS = 4;
    private static final int EACH = 250_000;
    private static final int BURST = 5_000;

    private final Director director = Director.headless();
    private final Thread gameThread = Thread.currentThread();
    private final int[] run = new int[THREADS];
    private int outOfOrder;
    private int onAnotherThread;

    @Test
    void aMillionFunctionsFromFourThreadsRunOnceEachAndInOrderWhicheverWayTheyArePosted() {
        Scene scene = new Scene();
        Node shared = new Node();
        scene.addChild(shared);
        director.runWithScene(scene);
        director.mainLoop(0);
        List<CompletableFuture<Void>> posters = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            Node own = new Node();
            scene.addChild(own);
            List<Executor> ways = List.of(
                    director.getScheduler()::post,
                    function -> shared.timers().post(function),
                    function -> own.timers().post(function),
                    function -> shared.timers().executor().execute(function));
            int mine = thread;
            posters.add(CompletableFuture.runAsync(() -> post(mine, ways), task -> new Thread(task).start()));
        }

        while (!posters.stream().allMatch(CompletableFuture::isDone)) {
            director.mainLoop(1 / 60.0);
            // A paused node's functions run all the same.
            if (shared.isPaused()) {
                shared.resume();
            } else {
                shared.pause();
            }
        }
        posters.forEach(CompletableFuture::join);
        director.mainLoop(0);

        assertThat(run).containsOnly(EACH);
        assertThat(outOfOrder).isZero();
        assertThat(onAnotherThread).isZero();
    }

    private void post(int thread, List<Executor> ways) {
        for (int i = 0; i < EACH; i++) {
            int number = i;
            ways.get(i % ways.size()).execute(() -> {
                outOfOrder += run[thread]++ == number ? 0 : 1;
                onAnotherThread += Thread.currentThread().equals(gameThread) ? 0 : 1;
            });
            // Waiting for a step now and then makes posts and steps overlap on any number of cores.
            if (i % BURST == 0) {
                CompletableFuture.runAsync(() -> {}, ways.get(0))
                        .orTimeout(2, TimeUnit.MINUTES)
                        .join();
            }
        }
    }
}
