package org.copra2d.integrations.server;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import org.copra2d.scheduler.TimeSource;

/** Holds an auction in each of 1,000 rooms on two threads. The main thread stands in for the network's. */
public final class Main {
    private static final int ROOMS = 1_000;

    private Main() {}

    /** Prints the first three rooms' results, and ends when every room has sold. */
    public static void main(String[] args) throws InterruptedException {
        CountDownLatch unsold = new CountDownLatch(ROOMS);
        Server server = new Server(Executors.newScheduledThreadPool(2), TimeSource.system(), System.err::println);
        try (server) {
            for (int i = 1; i <= ROOMS; i++) {
                int number = i;
                Server.Room<Auction> room = server.open(
                        "room " + number,
                        timers -> new Auction(timers, result -> {
                            if (number <= 3) {
                                System.out.println("room " + number + ": " + result);
                            }
                            unsold.countDown();
                        }));
                room.send(auction -> auction.bid("Ada", 15));
                room.send(auction -> auction.bid("Bo", 10 * number));
            }
            unsold.await();
        }
        System.out.println("All " + ROOMS + " rooms have sold, and closed.");
    }
}
