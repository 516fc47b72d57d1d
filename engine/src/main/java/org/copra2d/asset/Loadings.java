package org.copra2d.asset;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.copra2d.internal.director.DirectorHooks;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.platform.Outside;
import org.jspecify.annotations.Nullable;

/**
 * Runs one Director's {@link Loading}s in the background.
 *
 * <p>A loading ends in whichever frame the disk allows. So while a game is recorded or replayed, its callbacks wait in a
 * {@link Mailbox}, and each frame starts by passing on those that have arrived. Their number is an outside value: a replay
 * passes on as many as the recording says, and waits for them if its own disk is slower.
 */
final class Loadings {
    /** Part of a recording's format. */
    private static final String ARRIVED = "copra.loading";

    volatile boolean atOnce;

    private final BackgroundWork background;
    private final Outside outside;
    private final AssetCache cache;
    private final Map<Loading, BackgroundWork.Task> workers = new HashMap<>();
    private final List<Mailbox> mailboxes = new ArrayList<>();
    private boolean animationStopped;

    Loadings(BackgroundWork background, Outside outside, AssetCache cache, DirectorHooks hooks) {
        this.background = background;
        this.outside = outside;
        this.cache = cache;
        hooks.eachFrame(seconds -> deliverAll());
        hooks.onAnimationStopped(stopped -> {
            animationStopped = stopped;
            if (stopped) {
                deliverAll();
            }
        });
        hooks.atEnd(this::close);
    }

    void start(Loading loading, Executor gameThread) {
        if (!outside.isRecording() && !outside.isReplaying()) {
            run(loading, () -> loading.work(gameThread));
            return;
        }
        Mailbox mailbox = new Mailbox(loading, gameThread);
        mailbox.worker = run(loading, mailbox::fill);
        mailboxes.add(mailbox);
        mailbox.deliver();
    }

    /** Returns the task, or null if the work has been done at once. */
    private BackgroundWork.@Nullable Task run(Loading loading, Runnable work) {
        if (atOnce) {
            work.run();
            return null;
        }
        synchronized (workers) {
            cache.checkOpen();
            workers.values().removeIf(BackgroundWork.Task::isDone);
            BackgroundWork.Task worker = background.start("copra-loading", work);
            workers.put(loading, worker);
            return worker;
        }
    }

    private void deliverAll() {
        mailboxes.removeIf(Mailbox::isOver);
        for (int i = 0; i < mailboxes.size(); i++) {
            mailboxes.get(i).deliver();
        }
    }

    /** Cancels all loading, has the cache release everything and refuse more, and waits for the files being read. */
    private void close() {
        List<BackgroundWork.Task> running;
        synchronized (workers) {
            workers.keySet().forEach(Loading::cancel);
            running = List.copyOf(workers.values());
            workers.clear();
            cache.close();
        }
        running.forEach(BackgroundWork.Task::cancel);
        running.forEach(BackgroundWork.Task::await);
    }

    /** The callbacks of one loading, on their way from its thread to the game's. */
    private final class Mailbox {
        BackgroundWork.@Nullable Task worker;

        private final Loading loading;
        private final Executor gameThread;
        private final Queue<Runnable> letters = new ArrayDeque<>();
        private boolean ended;

        Mailbox(Loading loading, Executor gameThread) {
            this.loading = loading;
            this.gameThread = gameThread;
        }

        void fill() {
            loading.work(callback -> put(() -> gameThread.execute(callback)));
            put(() -> ended = true);
        }

        boolean isOver() {
            return ended || loading.isCancelled();
        }

        void deliver() {
            // With no frames to come, only the loading's own callback may be left to start them again.
            long due = animationStopped ? Long.MAX_VALUE : outside.readLong(ARRIVED, this::count);
            if (worker != null && count() < due) {
                worker.await();
            }
            for (long left = due; left > 0 && count() > 0; left--) {
                take().run();
            }
        }

        private synchronized void put(Runnable letter) {
            letters.add(letter);
        }

        private synchronized Runnable take() {
            return letters.remove();
        }

        private synchronized int count() {
            return letters.size();
        }
    }
}
