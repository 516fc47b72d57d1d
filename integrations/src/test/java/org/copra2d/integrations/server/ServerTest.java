package org.copra2d.integrations.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.copra2d.integrations.server.Server.Room;
import org.copra2d.scheduler.TimeSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real threads, on a clock that moves only when it is told to. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerTest {
    private final AtomicLong nanos = new AtomicLong();
    private final List<String> log = new CopyOnWriteArrayList<>();

    /** Its tasks do not wait, so the rooms keep looking at the clock. */
    private final ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(2) {
        @Override
        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
            return super.schedule(task, 0, unit);
        }
    };

    private final Server server = new Server(
            pool,
            new TimeSource() {
                @Override
                public long nanoTime() {
                    return nanos.get();
                }

                @Override
                public void sleep(long wait) {
                    throw new AssertionError("a room held a thread to sleep on");
                }
            },
            log::add);

    @AfterEach
    void close() {
        server.close();
    }

    @Test
    void eachOfManyRoomsSellsASecondAfterItsLastHigherBid() {
        List<Room<Auction>> rooms =
                IntStream.range(0, 100).mapToObj(i -> auction("room " + i)).toList();
        rooms.forEach(room -> room.send(auction -> auction.bid("Ada", 10)));
        tick(10, rooms);
        rooms.forEach(room -> room.send(auction -> auction.bid("Bo", 20)));
        tick(10, rooms);
        rooms.forEach(room -> room.send(auction -> auction.bid("Cy", 20)));
        tick(10, rooms);
        assertThat(log).isEmpty();

        tick(1, rooms);
        assertThat(log).hasSize(100).doesNotHaveDuplicates().allMatch(line -> line.endsWith("sold to Bo for 20"));
    }

    @Test
    void aCommandThatThrowsIsLoggedAndEveryRoomPlaysOn() {
        List<Room<Auction>> rooms = List.of(auction("bad"), auction("good"));
        rooms.get(0).send(auction -> {
            throw new IllegalStateException("a bug");
        });
        rooms.forEach(room -> room.send(auction -> auction.bid("Ada", 10)));

        tick(21, rooms);

        assertThat(log.get(0)).startsWith("bad: ").endsWith("a bug");
        assertThat(log).hasSize(3).contains("bad: sold to Ada for 10", "good: sold to Ada for 10");
    }

    @Test
    void aRoomThatIsStuckCostsTheOthersNoTickAndReportsItsOwn() {
        Room<Auction> slow = auction("slow");
        List<Room<Auction>> others = List.of(auction("a"), auction("b"));
        CompletableFuture<Void> stuck = new CompletableFuture<>();
        CompletableFuture<Void> freed = new CompletableFuture<>();
        slow.send(auction -> {
            stuck.complete(null);
            freed.join();
        });
        others.forEach(room -> room.send(auction -> auction.bid("Ada", 10)));
        tick(1, others);
        stuck.join();

        tick(20, others);
        List<String> meanwhile = List.copyOf(log);
        CompletableFuture<Void> ticked = new CompletableFuture<>();
        slow.send(auction -> ticked.complete(null));
        freed.complete(null);
        ticked.join();
        server.close();

        assertThat(meanwhile).containsExactlyInAnyOrder("a: sold to Ada for 10", "b: sold to Ada for 10");
        assertThat(log).hasSize(3).endsWith("slow dropped 15 ticks");
    }

    @Test
    void closingCarriesOutWhatWasSentInOrderAndEndsTheThreads() throws InterruptedException {
        List<Integer> heard = new ArrayList<>();
        Room<List<Integer>> room = server.open("room", timers -> heard);
        IntStream.range(0, 1_000).forEach(i -> room.send(list -> list.add(i)));

        server.close();

        assertThat(heard).hasSize(1_000).isSorted();
        assertThat(pool.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
    }

    private Room<Auction> auction(String name) {
        return server.open(name, timers -> new Auction(timers, result -> log.add(name + ": " + result)));
    }

    /** Moves the clock a tick at a time, and waits for each of the rooms to finish that tick. */
    private void tick(int count, List<Room<Auction>> rooms) {
        for (int i = 0; i < count; i++) {
            List<CompletableFuture<Void>> ticked = new ArrayList<>();
            for (Room<Auction> room : rooms) {
                CompletableFuture<Void> done = new CompletableFuture<>();
                room.send(auction -> done.complete(null));
                ticked.add(done);
            }
            nanos.addAndGet(50_000_000);
            ticked.forEach(CompletableFuture::join);
        }
    }
}
