package org.copra2d.integrations.server;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.TickLoop;
import org.copra2d.scheduler.TimeSource;
import org.copra2d.scheduler.Timers;

/** Runs rooms on a shared pool. Each has a scheduler and a loop of its own. Any thread but the pool's may call it. */
final class Server implements AutoCloseable {
    private static final int TICKS_PER_SECOND = 20;
    private static final int MAX_CATCH_UP = 5;

    private final ScheduledExecutorService pool;
    private final TimeSource time;
    private final Consumer<String> log;
    private final List<Room<?>> rooms = new ArrayList<>();

    /** The server shuts the pool down when it closes. The log is called from the pool's threads. */
    Server(ScheduledExecutorService pool, TimeSource time, Consumer<String> log) {
        this.pool = pool;
        this.time = time;
        this.log = log;
    }

    /** Opens a room around the game that {@code newGame} makes. */
    synchronized <G> Room<G> open(String name, Function<Timers, G> newGame) {
        // Everything is set up before the loop starts. From then on, the only way in is post.
        Scheduler scheduler = new Scheduler();
        scheduler.setErrorHandler(fault -> log.accept(name + ": " + fault.getMessage()));
        G game = newGame.apply(scheduler.timers());
        TickLoop loop = new TickLoop(scheduler, time, TICKS_PER_SECOND, MAX_CATCH_UP);
        CompletableFuture<Void> end = loop.runOn(pool).thenRun(() -> {
            if (loop.getDroppedCount() > 0) {
                log.accept(name + " dropped " + loop.getDroppedCount() + " ticks");
            }
        });
        Room<G> room = new Room<>(game, scheduler, loop, end);
        rooms.removeIf(old -> old.end.isDone());
        rooms.add(room);
        return room;
    }

    /** Stops every room, and returns when they have carried out the commands that were sent before. */
    @Override
    public synchronized void close() {
        rooms.forEach(Room::close);
        try {
            CompletableFuture.allOf(rooms.stream().map(room -> room.end).toArray(CompletableFuture<?>[]::new))
                    .join();
        } finally {
            pool.shutdown();
        }
    }

    /** What a player's connection holds. Any thread may call it. */
    static final class Room<G> {
        private final G game;
        private final Scheduler scheduler;
        private final TickLoop loop;
        private final CompletableFuture<Void> end;

        private Room(G game, Scheduler scheduler, TickLoop loop, CompletableFuture<Void> end) {
            this.game = game;
            this.scheduler = scheduler;
            this.loop = loop;
            this.end = end;
        }

        /** Has a command carried out at the end of the room's next tick, in the order of sending. */
        void send(Consumer<G> command) {
            scheduler.post(() -> command.accept(game));
        }

        void close() {
            loop.stop();
        }
    }
}
