package org.copra2d.examples.load;

import static org.copra2d.examples.load.CountingPlatform.RATE;

import java.util.IdentityHashMap;
import java.util.function.Consumer;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameEvent;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduled;
import org.copra2d.scheduler.StepObserver;
import org.copra2d.scheduler.StepPhase;
import org.copra2d.scheduler.Ticks;
import org.copra2d.scheduler.TimerHandle;

/**
 * Works out in which frames each of the shooter's own timers must be called, and compares that with what is called.
 *
 * <p>It takes only a new timer's first wait, and its interval, from the scheduler. From there it counts down by itself,
 * at a speed that it finds from the pauses and scales of the timer's node and its ancestors. It knows what the shooter
 * does to timers and no more: the default policy, a changed interval, a cancellation, and one timer that is rewound.
 */
final class TimerAudit implements StepObserver {
    private static final String REWOUND = "Ship::powerDown";

    long timers;
    long calls;

    private final Consumer<String> problems;
    private final IdentityHashMap<Scheduled, Account> accounts = new IdentityHashMap<>();

    TimerAudit(Director director, Consumer<String> problems) {
        this.problems = problems;
        director.getScheduler().setObserver(this);
        director.listeners(1).on(FrameEvent.BEFORE_UPDATE, () -> {
            director.getScheduler().forEachEntry(this::open);
            accounts.values().forEach(Account::predict);
        });
        director.listeners(1)
                .on(FrameEvent.AFTER_UPDATE, () -> accounts.values().removeIf(Account::settle));
    }

    @Override
    public void beforePhase(StepPhase phase) {}

    @Override
    public void beforeCall(Scheduled entry) {
        Node owner = ownerInTheGame(entry);
        if (owner != null) {
            calls++;
            Account account = accounts.get(entry);
            if (account == null) {
                problems.accept("the game's " + entry + " was called in the step that made it");
            } else {
                account.made++;
            }
        }
    }

    @Override
    public void afterCall() {}

    private void open(Scheduled entry) {
        Node owner = ownerInTheGame(entry);
        if (owner != null && !accounts.containsKey(entry)) {
            timers++;
            accounts.put(entry, new Account(entry, owner));
        }
    }

    /** Returns null for anything but a timer, and for a probe. */
    private static Node ownerInTheGame(Scheduled entry) {
        return entry instanceof TimerHandle
                        && entry.agenda().getOwner() instanceof Node node
                        && !(node.getParent() instanceof Probes)
                ? node
                : null;
    }

    /** A one-shot's interval of NaN gives 0. */
    private static long ticks(double seconds) {
        return Math.round(seconds * Ticks.PER_SECOND);
    }

    private final class Account {
        final Scheduled timer;
        final Node owner;
        final String name;
        final long firstWait;
        long interval;
        long left;
        long due;
        long made;
        boolean dueNow;

        Account(Scheduled timer, Node owner) {
            this.timer = timer;
            this.owner = owner;
            name = Scheduled.nameOf(timer.callback());
            firstWait = ticks(timer.remaining());
            interval = ticks(timer.interval());
            left = firstWait;
        }

        void predict() {
            dueNow = false;
            double scale = 1;
            for (Node node = owner; node != null; node = node.isRealTime() ? null : node.getParent()) {
                if (node.isTreePaused() || !node.isRunning()) {
                    return;
                }
                scale *= node.getTimeScale();
            }
            left -= ticks(scale / RATE);
            if (left <= 0) {
                dueNow = true;
                due++;
                left = interval == 0 ? 0 : interval + left % interval;
            }
        }

        /** Checks the step, follows what the game did to the timer in it, and tells whether the timer is over. */
        boolean settle() {
            boolean over = timer.agenda() == null;
            boolean cancelledBeforeItsTurn = over && dueNow && made == due - 1;
            if ((made != due && !cancelledBeforeItsTurn) || timer.calls() != made) {
                problems.accept("the game's timer %s made %d calls and counted %d, not %d"
                        .formatted(name, made, timer.calls(), due));
            }
            long newInterval = ticks(timer.interval());
            left = Math.max(0, left + newInterval - interval);
            interval = newInterval;
            if (name.equals(REWOUND) && ticks(timer.remaining()) == firstWait) {
                left = firstWait;
            }
            return over;
        }
    }
}
