package org.copra2d.scheduler.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * The rules of a step, written as plainly as possible and sharing nothing with the scheduler: one list, countdowns that
 * every step subtracts from, and a search of the whole list for whoever is next. Scenarios use only powers of two, so
 * its doubles are exact.
 */
final class ModelWorld implements World {
    private enum Kind {
        ACTIVITY,
        UPDATE,
        TIMER,
        SCRIPT
    }

    private static final class Owner {
        final List<Runnable> heldPosts = new ArrayList<>();
        boolean attached;
        boolean paused;
        boolean held;
        boolean realTime;
        double scale = 1;
    }

    private static final class Item {
        Owner owner;
        Kind kind;
        DoubleConsumer callback;
        String key;
        int priority;
        long place;
        boolean over;
        boolean paused;
        boolean realTime;
        double sinceCall;

        boolean oneShot;
        int repeatsLeft;
        double interval;
        Double laterInterval;
        double wait;
        Double delay;
        Double laterDelay;
        Policy policy = Policy.MERGE;
        long calls;
        int ticks;

        // Fixed as a step begins.
        boolean hasTurn;
        double rank;
        long tie;
        double scaleInStep;
        double rankOfNow;
        int callsInStep;

        boolean isTimer() {
            return kind == Kind.TIMER || kind == Kind.SCRIPT;
        }

        boolean runsEveryStep() {
            return interval == 0 && delay == null;
        }

        boolean isRunning() {
            return !over && !paused && owner.attached && !owner.paused && (realTime || !owner.held);
        }

        boolean followsRealTime() {
            return realTime || owner.realTime;
        }
    }

    private static final class Post {
        Owner owner;
        Runnable function;
    }

    private final List<Owner> owners = Stream.generate(Owner::new).limit(OWNERS).toList();
    private final List<Item> items = new ArrayList<>();
    private final List<Item> timers = new ArrayList<>();
    private final List<Post> posts = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private double schedulerScale = 1;
    private long places;

    @Override
    public String step(double seconds, boolean gamePaused) {
        items.removeIf(item -> item.over);
        items.stream()
                .filter(item -> item.isRunning() && (!gamePaused || item.followsRealTime()))
                .forEach(item -> passTime(item, seconds));
        faults.clear();
        for (Kind kind : Kind.values()) {
            for (Optional<Item> next = next(kind); next.isPresent(); next = next(kind)) {
                takeTurn(next.get());
            }
        }
        for (Post post : List.copyOf(posts)) {
            if (posts.remove(post)) {
                guarded(post.function);
            }
        }
        return faults.toString();
    }

    private void passTime(Item item, double delta) {
        double own = item.realTime ? 1 : item.owner.scale;
        double outer = item.followsRealTime() ? 1 : schedulerScale;
        double scale = own * outer;
        // What is overdue on a clock that stands still is traced back as if that ran at normal speed.
        item.scaleInStep = (own == 0 ? 1 : own) * (outer == 0 ? 1 : outer);
        item.rankOfNow = outer == 0 ? -delta : 0;
        item.callsInStep = 0;
        item.tie = item.place;
        item.sinceCall = (item.kind == Kind.UPDATE ? 0 : item.sinceCall) + delta * scale;
        if (!item.isTimer()) {
            item.hasTurn = true;
            item.rank = item.priority;
        } else if (item.runsEveryStep()) {
            item.hasTurn = true;
            item.rank = Double.POSITIVE_INFINITY;
        } else {
            // The due time, in real time from the step's end.
            item.rank = item.wait / item.scaleInStep - delta;
            item.wait -= delta * scale;
            item.hasTurn = item.wait <= 0;
        }
    }

    private Optional<Item> next(Kind kind) {
        return items.stream()
                .filter(item -> item.kind == kind && item.hasTurn)
                .min(Comparator.<Item>comparingDouble(item -> item.rank).thenComparingLong(item -> item.tie));
    }

    private void takeTurn(Item item) {
        double dt = item.sinceCall;
        item.sinceCall = 0;
        item.hasTurn = false;
        if (item.isTimer()) {
            boolean catchesUp = item.policy == Policy.CATCH_UP && item.interval > 0;
            dt = catchesUp ? item.interval : dt;
            tick(item, catchesUp);
        }
        double given = dt;
        boolean returned = guarded(() -> item.callback.accept(given));
        if (item.kind == Kind.ACTIVITY && returned && --item.repeatsLeft == 0) {
            end(item);
        }
    }

    private static void tick(Item timer, boolean catchesUp) {
        timer.calls++;
        timer.delay = null;
        timer.ticks = 1;
        if (timer.interval > 0) {
            if (!catchesUp || ++timer.callsInStep >= CATCH_UP_LIMIT) {
                timer.ticks += (int) (-timer.wait / timer.interval);
            }
            timer.wait = timer.policy == Policy.RESTART ? timer.interval : timer.wait + timer.ticks * timer.interval;
        }
        if (timer.repeatsLeft == 0) {
            end(timer);
            return;
        }
        if (timer.repeatsLeft != FOREVER) {
            timer.repeatsLeft--;
        }
        if (catchesUp && timer.wait <= 0) {
            timer.hasTurn = true;
            timer.rank = timer.rankOfNow + timer.wait / timer.scaleInStep;
        } else {
            endTurn(timer);
        }
    }

    private static void endTurn(Item item) {
        item.hasTurn = false;
        Double wanted = item.laterInterval;
        item.laterInterval = null;
        if (wanted != null && wanted != item.interval) {
            if (item.delay == null) {
                double sinceTick = item.interval == 0 ? item.sinceCall : item.interval - item.wait;
                item.wait = Math.max(0, wanted - sinceTick);
            }
            item.interval = wanted;
        }
    }

    private static void end(Item item) {
        item.over = true;
        item.hasTurn = false;
    }

    private boolean guarded(Runnable callback) {
        try {
            callback.run();
            return true;
        } catch (Scenario.Fault fault) {
            faults.add(fault.getMessage());
            return false;
        }
    }

    private List<Item> itemsOf(int owner) {
        return items.stream()
                .filter(item -> item.owner == owners.get(owner) && !item.over)
                .toList();
    }

    private Item add(int owner, Kind kind, DoubleConsumer callback) {
        Item item = new Item();
        item.owner = owners.get(owner);
        item.kind = kind;
        item.callback = callback;
        item.place = item.owner.attached ? ++places : 0;
        items.add(item);
        return item;
    }

    @Override
    public void setSchedulerScale(double scale) {
        schedulerScale = scale;
    }

    @Override
    public void setAttached(int number, boolean attached) {
        Owner owner = owners.get(number);
        if (attached == owner.attached) {
            return;
        }
        owner.attached = attached;
        if (attached) {
            itemsOf(number).stream().filter(item -> item.place == 0).forEach(item -> item.place = ++places);
            owner.heldPosts.forEach(function -> postFor(number, function));
            owner.heldPosts.clear();
        } else {
            itemsOf(number).forEach(ModelWorld::endTurn);
            posts.stream().filter(post -> post.owner == owner).forEach(post -> owner.heldPosts.add(post.function));
            posts.removeIf(post -> post.owner == owner);
        }
    }

    @Override
    public void setPaused(int owner, boolean paused) {
        owners.get(owner).paused = paused;
        if (paused) {
            itemsOf(owner).forEach(ModelWorld::endTurn);
        }
    }

    @Override
    public void setHeld(int owner, boolean held) {
        owners.get(owner).held = held;
        itemsOf(owner).stream().filter(item -> held && !item.realTime).forEach(ModelWorld::endTurn);
    }

    @Override
    public void setRealTime(int owner, boolean realTime) {
        if (realTime != owners.get(owner).realTime) {
            owners.get(owner).realTime = realTime;
            itemsOf(owner).stream().filter(item -> !item.realTime).forEach(ModelWorld::endTurn);
        }
    }

    @Override
    public void rewind(int number) {
        Item timer = timers.get(number);
        if (!timer.runsEveryStep()) {
            endTurn(timer);
            if (timer.laterDelay != null && (timer.delay != null || timer.oneShot)) {
                timer.delay = timer.laterDelay;
            }
            timer.wait = timer.delay != null ? timer.delay : timer.interval;
            timer.sinceCall = timer.delay != null ? 0 : timer.sinceCall;
        }
    }

    @Override
    public void useRealTime(int timer) {
        if (!timers.get(timer).realTime) {
            timers.get(timer).realTime = true;
            endTurn(timers.get(timer));
        }
    }

    @Override
    public void setScale(int owner, double scale) {
        owners.get(owner).scale = scale;
    }

    @Override
    public int schedule(int owner, Request request, DoubleConsumer callback) {
        boolean oneShot = request.repeat() == 0;
        for (Item old : itemsOf(owner)) {
            if (old.key == null || !old.key.equals(request.key())) {
                continue;
            }
            if (old.oneShot != oneShot) {
                end(old);
                break;
            }
            old.callback = callback;
            old.laterDelay = null;
            if (request.delay() > 0 || (oneShot && request.interval() == 0)) {
                old.laterDelay = request.delay();
            } else if (old.delay != null) {
                old.laterDelay = request.interval();
            }
            if (!oneShot || request.interval() > 0) {
                old.laterInterval = request.interval();
                if (!old.hasTurn) {
                    endTurn(old);
                }
            }
            return timers.indexOf(old);
        }
        Item timer = add(owner, request.key() == null && request.script() ? Kind.SCRIPT : Kind.TIMER, callback);
        timer.key = request.key();
        timer.oneShot = oneShot;
        timer.repeatsLeft = request.repeat();
        timer.interval = request.interval();
        if (request.delay() > 0 || (oneShot && request.interval() == 0)) {
            timer.delay = request.delay();
        }
        timer.wait = timer.delay != null ? timer.delay : timer.interval;
        timers.add(timer);
        return timers.size() - 1;
    }

    @Override
    public void unschedule(int owner, String key) {
        itemsOf(owner).stream().filter(item -> key.equals(item.key)).forEach(ModelWorld::end);
    }

    @Override
    public void scheduleUpdate(int owner, int priority, DoubleConsumer callback) {
        Item update = itemsOf(owner).stream()
                .filter(item -> item.kind == Kind.UPDATE)
                .findAny()
                .orElseGet(() -> add(owner, Kind.UPDATE, callback));
        update.callback = callback;
        if (priority != update.priority) {
            update.priority = priority;
            update.place = update.owner.attached ? ++places : 0;
        }
    }

    @Override
    public void unscheduleUpdate(int owner) {
        itemsOf(owner).stream().filter(item -> item.kind == Kind.UPDATE).forEach(ModelWorld::end);
    }

    @Override
    public void unscheduleAll(int owner) {
        itemsOf(owner).stream().filter(item -> item.kind != Kind.ACTIVITY).forEach(ModelWorld::end);
    }

    @Override
    public void startActivity(int owner, int calls, DoubleConsumer callback) {
        add(owner, Kind.ACTIVITY, callback).repeatsLeft = calls;
    }

    @Override
    public void clear(int owner) {
        itemsOf(owner).forEach(ModelWorld::end);
        owners.get(owner).heldPosts.clear();
        posts.removeIf(post -> post.owner == owners.get(owner));
    }

    @Override
    public void post(Runnable function) {
        Post post = new Post();
        post.function = function;
        posts.add(post);
    }

    @Override
    public void postFor(int owner, Runnable function) {
        if (owners.get(owner).attached) {
            post(function);
            posts.get(posts.size() - 1).owner = owners.get(owner);
        } else {
            owners.get(owner).heldPosts.add(function);
        }
    }

    @Override
    public void cancel(int timer) {
        end(timers.get(timer));
    }

    @Override
    public void setTimerPaused(int timer, boolean paused) {
        timers.get(timer).paused = paused;
        if (paused) {
            endTurn(timers.get(timer));
        }
    }

    @Override
    public void setPolicy(int timer, Policy policy) {
        timers.get(timer).policy = policy;
    }

    @Override
    public String describe(int number) {
        Item timer = timers.get(number);
        double remaining = timer.over || timer.runsEveryStep() ? 0 : Math.max(0, timer.wait);
        double span = timer.delay != null ? timer.delay : timer.interval;
        double progress = remaining == 0 ? 1 : (span - remaining) / span;
        return World.describe(!timer.over, timer.paused && !timer.over, remaining, progress, timer.calls, timer.ticks);
    }

    @Override
    public int timerCount() {
        return (int) items.stream()
                .filter(item -> item.isTimer() && !item.over && item.owner.attached)
                .count();
    }
}
