package org.copra2d.integrations.server;

import java.util.function.Consumer;
import org.copra2d.scheduler.Timers;

/** One room's game: the highest bid wins once it has stood for a second. Only its room calls it, so it has no locks. */
final class Auction {
    private final Timers timers;
    private final Consumer<String> announce;
    private String leader = "";
    private int price;

    Auction(Timers timers, Consumer<String> announce) {
        this.timers = timers;
        this.announce = announce;
    }

    void bid(String player, int amount) {
        if (amount > price) {
            leader = player;
            price = amount;
            timers.scheduleOnce(this::sell, 1).rewind();
        }
    }

    private void sell(float dt) {
        announce.accept("sold to " + leader + " for " + price);
        price = 0;
    }
}
