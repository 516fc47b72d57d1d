package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs timers, updates and posted functions, one after another, when it is told that time has passed. It never reads
 * the system clock and starts no thread, so any loop or test can drive it.
 *
 * <pre>{@code
 * Scheduler scheduler = new Scheduler();
 * scheduler.every(0.5, dt -> spawn());
 * scheduler.update(1 / 60.0);   // once a frame
 * }</pre>
 *
 * <p>What is cancelled or paused from inside a callback stops at once; what is scheduled or resumed first runs in the
 * next step. The thread that ran the last step owns the scheduler, and other threads may only {@link #post}.
 *
 * <p>A step's cost follows what runs in it, not what waits, and a steady step allocates nothing.
 */
public final class Scheduler {
    /** The {@code repeat} of a timer that never ends. */
    public static final int REPEAT_FOREVER = Integer.MIN_VALUE;

    /** The most posted functions that may wait for a step. */
    public static final int MAX_WAITING_POSTS = 1_000_000;

    /** The highest time scale. */
    public static final double MAX_TIME_SCALE = 1_000_000;

    final TimeBase time = new TimeBase();
    final Places places = new Places();
    final ActivityList activities = new ActivityList(this);
    final UpdateList updates = new UpdateList(this, "update");
    final StoppedEntries stopped = new StoppedEntries();
    final PostQueue posts = new PostQueue();

    /** That of the step under way, so that an observer hears all of a step or none of it. */
    @Nullable
    StepObserver observer;

    private final TimerPhase timers = new TimerPhase(this);
    private final TimerPhase scriptTimers = new TimerPhase(this);
    private final Faults faults = new Faults();
    private final FixedStep fixedOnGameTime = new FixedStep(this);
    private final FixedStep fixedOnRealTime = new FixedStep(this);
    private final List<CallTable> tables = new ArrayList<>();
    private final Agenda agenda = new Agenda(this);
    private final List<Runnable> unscheduleAllListeners = new ArrayList<>();
    private final AtomicBoolean busy = new AtomicBoolean();
    private final Runnable step = this::step;
    private final Runnable postsOnly = this::runPosts;
    private volatile @Nullable Thread thread;
    private @Nullable StepObserver nextObserver;
    private long steps;
    private long stepTicks;
    private boolean stepPausesGame;
    private boolean callsOwed;
    private boolean makingOwedCalls;
    private int timerCount;

    /** Makes a scheduler whose clock reads 0. Until its first step, any one thread may use it. */
    public Scheduler() {
        tables.addAll(List.of(fixedOnGameTime.updates, fixedOnRealTime.updates, activities, updates));
        tables.addAll(timers.tables());
        tables.addAll(scriptTimers.tables());
        agenda.attach(this);
    }

    /**
     * Moves the clock on by {@code seconds}, times the time scale, and runs one step on the calling thread: fixed steps,
     * activities, updates, timers, script timers and posted functions, in that order.
     *
     * @throws IllegalArgumentException if {@code seconds} is negative, NaN or above 100 years, or would take the clock
     *     past 200 years
     * @throws IllegalStateException if a step is under way
     * @throws CallbackException when the step is complete, if a callback threw and no error handler is set
     */
    public void update(double seconds) {
        advance(seconds, false);
    }

    /**
     * Like {@link #update}, for a game that is paused: game time stands still, and only what follows real time runs,
     * with the posted functions.
     */
    public void updatePaused(double seconds) {
        advance(seconds, true);
    }

    private void advance(double seconds, boolean gamePaused) {
        long ticks = Ticks.of(seconds, "seconds");
        begin();
        try {
            if (!time.canAdvance(ticks, gamePaused)) {
                throw new IllegalArgumentException("seconds would take the clock past 200 years: " + seconds);
            }
            stepTicks = ticks;
            stepPausesGame = gamePaused;
            faults.guardLoop(step);
        } finally {
            busy.set(false);
        }
    }

    private void step() {
        faults.checkSound();
        if (callsOwed) {
            makeOwedCalls();
        }
        steps++;
        observer = nextObserver;
        announce(StepPhase.TIMERS);
        time.advance(stepTicks, stepPausesGame);
        if (!time.isGamePaused()) {
            fixedOnGameTime.advanceTo(time.now(false));
        }
        fixedOnRealTime.advanceTo(time.now(true));
        beginStep();
        announce(StepPhase.FIXED_UPDATES);
        fixedOnGameTime.run();
        fixedOnRealTime.run();
        runPhases();
        announce(StepPhase.POSTS);
        runPosts();
        observer = null;
    }

    /** Fixes who runs before anyone does. Until then, nobody may see the new time. */
    private void beginStep() {
        timers.beginStep();
        scriptTimers.beginStep();
        updates.beginStep(time.gameDelta());
        // Last, since it calls users' code, which may look at the others.
        activities.beginStep(time.gameDelta());
    }

    private void runPhases() {
        announce(StepPhase.ACTIVITIES);
        activities.run();
        announce(StepPhase.UPDATES);
        updates.run();
        announce(StepPhase.TIMERS);
        timers.run();
        announce(StepPhase.SCRIPT_TIMERS);
        scriptTimers.run();
    }

    /** Finishes the step in which entries were saved: it takes no time, and only those that were owed a call run. */
    private void makeOwedCalls() {
        // What follows game time waits for a step in which that runs.
        callsOwed = stepPausesGame;
        makingOwedCalls = true;
        try {
            time.resumeStep(stepPausesGame);
            beginStep();
            if (!time.isGamePaused()) {
                fixedOnGameTime.makeOwedCalls();
            }
            fixedOnRealTime.makeOwedCalls();
            runPhases();
        } finally {
            makingOwedCalls = false;
        }
    }

    /**
     * Runs the posted functions and nothing else, for a loop that has stopped stepping.
     *
     * @throws IllegalStateException if a step is under way
     * @throws CallbackException when all have run, if one threw and no error handler is set
     */
    public void runPosted() {
        begin();
        try {
            faults.guardLoop(postsOnly);
        } finally {
            busy.set(false);
        }
    }

    /** Makes a timer that calls once, after {@code delay} seconds. See {@link Timers#after}. */
    public TimerHandle after(double delay, Selector callback) {
        return agenda.after(delay, callback);
    }

    /** Makes a timer that calls every {@code interval} seconds. See {@link Timers#every(double, Selector)}. */
    public TimerHandle every(double interval, Selector callback) {
        return agenda.every(interval, callback);
    }

    /** Returns the whole timer API for what has no owner of its own. An owner uses an {@link Agenda}. */
    public Timers timers() {
        return agenda;
    }

    /**
     * Has {@code listener} run after each {@code timers().unscheduleAll()}. It is for a script engine that keeps its timers
     * with no owner in an agenda of its own, so as to save them apart, and must cancel them too.
     */
    public void addUnscheduleAllListener(Runnable listener) {
        checkThread();
        unscheduleAllListeners.add(requireNonNull(listener, "listener is null"));
    }

    /** Undoes {@link #addUnscheduleAllListener}. */
    public void removeUnscheduleAllListener(Runnable listener) {
        checkThread();
        unscheduleAllListeners.remove(listener);
    }

    void unscheduledAll(Agenda emptied) {
        if (emptied == agenda) {
            List.copyOf(unscheduleAllListeners).forEach(Runnable::run);
        }
    }

    /**
     * Runs {@code function} at the end of a step, in the order of posting. Any thread may call this. One that is posted
     * while posted functions are running waits for the next step.
     *
     * @throws java.util.concurrent.RejectedExecutionException if {@link #MAX_WAITING_POSTS} are waiting
     */
    public void post(Runnable function) {
        posts.add(requireNonNull(function, "function is null"));
    }

    /**
     * Sets the factor for the time that {@link #update} is given, from the next step. At 0, whatever runs every step
     * still runs, with a {@code dt} of 0.
     *
     * @throws IllegalArgumentException unless the scale is from 0 to {@link #MAX_TIME_SCALE}
     */
    public void setTimeScale(double scale) {
        long rate = Ticks.ofScale(scale, "scale");
        checkThread();
        time.setRate(rate);
    }

    /** Returns the time scale, as it was read: {@code 0.1f} comes back as 0.1. */
    public double getTimeScale() {
        return Ticks.toSeconds(time.rate());
    }

    /** Returns the clock's reading in seconds, after the time scale. Inside a step that is the step's end. */
    public double getTime() {
        return Ticks.toSeconds(time.now(false));
    }

    /** Returns the seconds that the scheduler has been told of, paused or not and before the time scale. */
    public double getRealTime() {
        return Ticks.toSeconds(time.now(true));
    }

    /** Returns the fixed step on game time, which the time scale makes more or less frequent. */
    public FixedStep getFixedStep() {
        return fixedOnGameTime;
    }

    /** Returns the fixed step of the agendas that follow real time. It has settings of its own. */
    public FixedStep getRealTimeFixedStep() {
        return fixedOnRealTime;
    }

    /** Returns the number of steps, counting one that is under way. */
    public long getStepCount() {
        return steps;
    }

    /** Returns the number of active timers on attached agendas, paused or not; 0 once the scheduler has halted. */
    public int getTimerCount() {
        return faults.hasHalted() ? 0 : timerCount;
    }

    /** Returns the owner of the timer, update, activity or posted function that is being called, or null. */
    public @Nullable Object getCallingOwner() {
        checkThread();
        CallTable table = callingTable();
        return table != null ? table.callingOwner() : posts.callingOwner;
    }

    /**
     * Returns an object that is the same in every call of the timer, update or activity that is being called, and in no
     * other's. It is null in a posted function and between calls.
     */
    public @Nullable Object getCallingEntry() {
        checkThread();
        CallTable table = callingTable();
        return table != null ? table.callingEntry() : null;
    }

    /** Shows {@code visitor} the entries of every attached agenda, paused or not, oldest first. It must not change any. */
    public void forEachEntry(Consumer<? super Scheduled> visitor) {
        requireNonNull(visitor, "visitor is null");
        checkThread();
        List<Entry> entries = new ArrayList<>();
        stopped.forEachEntry(entries::add);
        tables.forEach(table -> table.forEachEntry(entries::add));
        // Once the scheduler has halted, its tables still have the entries that leave.
        entries.removeIf(entry -> entry.slot == Entry.NOWHERE);
        entries.sort(Comparator.comparingLong(entry -> entry.place));
        entries.forEach(visitor);
    }

    /**
     * Sets the one observer of the steps, or none, from the next step. A Director sets its own while frames are being
     * measured.
     */
    public void setObserver(@Nullable StepObserver newObserver) {
        checkThread();
        nextObserver = newObserver;
    }

    /**
     * Has each fault given to {@code handler} as it happens, in place of being thrown after the step. If the handler
     * throws, the fault is thrown after all. Null removes the handler.
     */
    public void setErrorHandler(@Nullable Consumer<? super CallbackException> handler) {
        checkThread();
        faults.setHandler(handler);
    }

    /** Returns where faults are collected, for a loop that wants its own callbacks treated like the scheduler's. */
    public Faults faults() {
        return faults;
    }

    /**
     * Makes the calling thread the owner without running a step, for a loop that does other work before its step.
     *
     * @throws IllegalStateException if a step is under way
     */
    public void claimThread() {
        begin();
        busy.set(false);
    }

    /**
     * Refuses a thread that does not own the scheduler.
     *
     * @throws IllegalStateException unless the calling thread is the owner, or there is none yet
     */
    public void checkThread() {
        Thread owner = thread;
        if (owner != Thread.currentThread() && owner != null) {
            throw new IllegalStateException("thread \"" + Thread.currentThread().getName()
                    + "\" may not change what runs on thread \"" + owner.getName()
                    + "\"; hand the work over with Scheduler.post(Runnable)");
        }
    }

    @Override
    public String toString() {
        return "the scheduler";
    }

    TimerPhase timerPhase(boolean script) {
        return script ? scriptTimers : timers;
    }

    void expectOwedCalls() {
        callsOwed = true;
    }

    boolean isStepping() {
        return busy.get();
    }

    boolean isMakingOwedCalls() {
        return makingOwedCalls;
    }

    void count(Entry entry, int change) {
        if (entry instanceof Timer) {
            timerCount += change;
        }
    }

    /** Searched for when asked, so that the calls themselves cost no more. */
    private @Nullable CallTable callingTable() {
        for (CallTable table : tables) {
            if (table.isCalling()) {
                return table;
            }
        }
        return null;
    }

    private void announce(StepPhase phase) {
        if (observer != null) {
            observer.beforePhase(phase);
        }
    }

    private void runPosts() {
        faults.checkSound();
        posts.run(this);
    }

    private void begin() {
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException("a step is already under way, and steps cannot be nested or run at once;"
                    + " use post to have work done at its end");
        }
        thread = Thread.currentThread();
    }
}
