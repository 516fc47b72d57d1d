package org.copra2d.scheduler.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.copra2d.scheduler.TimerHandle;

/** The real scheduler, through its public API. */
final class RealWorld implements World {
    private final Scheduler scheduler = new Scheduler();
    private final List<Agenda> owners = new ArrayList<>();
    private final List<TimerHandle> timers = new ArrayList<>();

    RealWorld() {
        for (int i = 0; i < OWNERS; i++) {
            owners.add(new Agenda("owner " + i));
        }
    }

    @Override
    public String step(double seconds, boolean gamePaused) {
        List<String> faults = new ArrayList<>();
        try {
            if (gamePaused) {
                scheduler.updatePaused(seconds);
            } else {
                scheduler.update(seconds);
            }
        } catch (CallbackException e) {
            faults.add(e.getCause().getMessage());
            for (Throwable more : e.getSuppressed()) {
                faults.add(more.getMessage());
            }
        }
        return faults.toString();
    }

    @Override
    public void setSchedulerScale(double scale) {
        scheduler.setTimeScale(scale);
    }

    @Override
    public void setAttached(int owner, boolean attached) {
        if (!attached) {
            owners.get(owner).detach();
        } else if (!owners.get(owner).isAttached()) {
            owners.get(owner).attach(scheduler);
        }
    }

    @Override
    public void setPaused(int owner, boolean paused) {
        if (paused) {
            owners.get(owner).pause();
        } else {
            owners.get(owner).resume();
        }
    }

    @Override
    public void setHeld(int owner, boolean held) {
        owners.get(owner).setHeld(held);
    }

    @Override
    public void setRealTime(int owner, boolean realTime) {
        owners.get(owner).setRealTime(realTime);
    }

    @Override
    public void rewind(int timer) {
        timers.get(timer).rewind();
    }

    @Override
    public void useRealTime(int timer) {
        timers.get(timer).useRealTime();
    }

    @Override
    public void setScale(int owner, double scale) {
        owners.get(owner).setTimeScale(scale);
    }

    @Override
    public int schedule(int owner, Request request, DoubleConsumer callback) {
        Agenda agenda = owners.get(owner);
        int repeat = request.repeat() == FOREVER ? Scheduler.REPEAT_FOREVER : request.repeat();
        TimerHandle handle;
        if (request.key() != null) {
            handle = agenda.schedule(callback::accept, request.interval(), repeat, request.delay(), request.key());
        } else if (request.script()) {
            handle = agenda.everyInScriptPhase(request.interval(), repeat, request.delay(), callback::accept);
        } else {
            handle = agenda.every(request.interval(), repeat, request.delay(), callback::accept);
        }
        if (!timers.contains(handle)) {
            timers.add(handle);
        }
        return timers.indexOf(handle);
    }

    @Override
    public void unschedule(int owner, String key) {
        owners.get(owner).unschedule(key);
    }

    @Override
    public void scheduleUpdate(int owner, int priority, DoubleConsumer callback) {
        owners.get(owner).scheduleUpdate(callback::accept, priority);
    }

    @Override
    public void unscheduleUpdate(int owner) {
        owners.get(owner).unscheduleUpdate();
    }

    @Override
    public void unscheduleAll(int owner) {
        owners.get(owner).unscheduleAll();
    }

    @Override
    public void startActivity(int owner, int calls, DoubleConsumer callback) {
        int[] left = {calls};
        owners.get(owner).start(ticks -> {
            callback.accept(Ticks.toSeconds(ticks));
            return --left[0] > 0;
        });
    }

    @Override
    public void clear(int owner) {
        owners.get(owner).clear();
    }

    @Override
    public void post(Runnable function) {
        scheduler.post(function);
    }

    @Override
    public void postFor(int owner, Runnable function) {
        owners.get(owner).post(function);
    }

    @Override
    public void cancel(int timer) {
        timers.get(timer).cancel();
    }

    @Override
    public void setTimerPaused(int timer, boolean paused) {
        if (paused) {
            timers.get(timer).pause();
        } else {
            timers.get(timer).resume();
        }
    }

    @Override
    public void setPolicy(int timer, Policy policy) {
        switch (policy) {
            case MERGE -> timers.get(timer).merge();
            case CATCH_UP -> timers.get(timer).catchUp(CATCH_UP_LIMIT);
            case RESTART -> timers.get(timer).restartAfterCall();
        }
    }

    @Override
    public String describe(int timer) {
        TimerHandle h = timers.get(timer);
        return World.describe(h.isActive(), h.isPaused(), h.remaining(), h.progress(), h.calls(), h.mergedCount());
    }

    @Override
    public int timerCount() {
        return scheduler.getTimerCount();
    }
}
