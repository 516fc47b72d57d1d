package org.copra2d.asset;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.copra2d.internal.event.Callbacks;
import org.jspecify.annotations.Nullable;

/**
 * Files that are loaded in the background, in the order in which they were added, while the game goes on. It is
 * set up, started and asked on the game's thread, where its callbacks run too, and its state changes only there. Once
 * it is done, {@link Assets} returns each of the files at once.
 */
public final class Loading {
    private final Assets assets;
    private final List<Item> files = new ArrayList<>();
    private DoubleConsumer onProgress = progress -> {};
    private Runnable onDone = () -> {};
    private @Nullable Consumer<AssetException> onFailure;
    private boolean started;
    private int loaded;
    private boolean done;
    private volatile boolean stopped;

    Loading(Assets assets) {
        this.assets = assets;
    }

    /**
     * Adds files of one type.
     *
     * @throws IllegalStateException if the loading has started
     */
    public Loading add(AssetType<?> type, String... names) {
        requireNonNull(type, "type is null");
        checkNotStarted();
        List.of(names).forEach(name -> files.add(new Item(type, name)));
        return this;
    }

    /** Has {@code callback} told {@link #getProgress()} after each file. */
    public Loading onProgress(DoubleConsumer callback) {
        onProgress = onProgress.andThen(requireNonNull(callback, "callback is null"));
        return this;
    }

    /** Has {@code callback} run once, when every file is loaded. */
    public Loading onDone(Runnable callback) {
        onDone = Callbacks.both(onDone, callback);
        return this;
    }

    /**
     * Has {@code callback} told of the first file that cannot be loaded, which ends the loading. With no such callback,
     * the failure is thrown on the game's thread as a timer's would be.
     */
    public Loading onFailure(Consumer<AssetException> callback) {
        onFailure = Callbacks.both(onFailure, callback);
        return this;
    }

    /**
     * Starts to load.
     *
     * @param gameThread runs the callbacks, in order. With a node's {@code timers().executor()}, none runs after that
     *     node is cleaned up
     * @throws IllegalStateException if it has started already, or the Director has ended
     */
    public Loading start(Executor gameThread) {
        requireNonNull(gameThread, "gameThread is null");
        checkNotStarted();
        started = true;
        assets.loadings.start(this, gameThread);
        return this;
    }

    /** Returns the share of the files that have been handed over, from 0 to 1. */
    public double getProgress() {
        return done ? 1 : loaded / (double) Math.max(1, files.size());
    }

    /** Tells whether every file has been loaded and handed over. */
    public boolean isDone() {
        return done;
    }

    /** Stops after the file that is being read, with no further callback. What has been loaded stays in the cache. */
    public void cancel() {
        stopped = true;
    }

    boolean isCancelled() {
        return stopped;
    }

    void work(Executor gameThread) {
        for (Item file : files) {
            if (stopped) {
                return;
            }
            try {
                assets.load(file.type(), file.name());
            } catch (RuntimeException | Error thrown) {
                // Even for want of memory, a loading screen must hear of it and not wait for ever.
                AssetException failure =
                        thrown instanceof AssetException named ? named : new AssetException(file.name(), thrown);
                handOver(gameThread, () -> fail(failure));
                return;
            }
            handOver(gameThread, () -> {
                loaded++;
                onProgress.accept(getProgress());
            });
        }
        handOver(gameThread, () -> {
            done = true;
            onDone.run();
        });
    }

    private void fail(AssetException failure) {
        if (onFailure == null) {
            throw failure;
        }
        onFailure.accept(failure);
    }

    private void handOver(Executor gameThread, Runnable news) {
        if (!stopped) {
            gameThread.execute(() -> {
                if (!stopped) {
                    news.run();
                }
            });
        }
    }

    private void checkNotStarted() {
        if (started) {
            throw new IllegalStateException("this loading has started; ask the assets for another");
        }
    }

    private record Item(AssetType<?> type, String name) {}
}
