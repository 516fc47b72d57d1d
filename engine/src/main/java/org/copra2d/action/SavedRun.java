package org.copra2d.action;

import org.copra2d.scheduler.SavedText;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.copra2d.scheduler.Turn;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link Run} needs to go on, apart from its action and its targets. Times are ticks.
 *
 * @param time the time that it has been given
 * @param reached how far its events have got, which is less in the middle of its step
 * @param instants how many of the instants at that time have happened, or {@link Seek#ALL}
 * @param clock null unless its own speed or pause has been set
 * @param turn null for a run that takes its place as a new one does
 */
record SavedRun(
        long time,
        long reached,
        long instants,
        @Nullable RunClock clock,
        @Nullable Integer tag,
        boolean instantsTogether,
        boolean stopped,
        @Nullable Turn turn) {
    private static final String KIND = "action";
    private static final int FORMAT = 1;
    private static final long NO_TAG = Long.MIN_VALUE;

    /** Returns a run that has played so many ticks. At 0 it has yet to begin. */
    static SavedRun at(long elapsed) {
        return new SavedRun(elapsed, elapsed, elapsed == 0 ? 0 : Seek.ALL, null, null, false, false, null);
    }

    static SavedRun read(String saved) {
        SavedText text = SavedText.read(saved, KIND, FORMAT);
        SavedText.Item run = text.only("run");
        long time = run.number("time", 0, Action.LONGEST);
        long tag = run.number("tag", Integer.MIN_VALUE, Integer.MAX_VALUE, NO_TAG);
        return new SavedRun(
                time,
                time - run.number("behind", 0, time),
                run.number("instants", 0, Seek.ALL, Seek.ALL),
                text.optional("clock").map(SavedRun::readClock).orElse(null),
                tag == NO_TAG ? null : (int) tag,
                run.flag("instantsTogether"),
                run.flag("stopped"),
                Turn.read(run));
    }

    String write() {
        SavedText text = new SavedText(KIND, FORMAT);
        SavedText.Item run = text.add("run")
                .put("time", time)
                .put("behind", time - reached)
                .put("instants", instants, Seek.ALL)
                .put("tag", tag == null ? NO_TAG : tag, NO_TAG)
                .put("instantsTogether", instantsTogether)
                .put("stopped", stopped);
        if (turn != null) {
            turn.writeTo(run);
        }
        if (clock != null) {
            text.add("clock")
                    .put("given", clock.given)
                    .put("changedAt", clock.changedAt)
                    .put("reading", clock.readingAtChange)
                    .put("speed", Math.round(clock.speed * Ticks.PER_SECOND))
                    .put("paused", clock.paused);
        }
        return text.write();
    }

    /** Returns null if nothing is past. */
    @Nullable
    Seek newSeek(ActionTarget target) {
        return reached == 0 && instants == 0 ? null : new Seek(reached, instants, target);
    }

    private static RunClock readClock(SavedText.Item item) {
        RunClock clock = new RunClock(item.number("given", 0, Action.LONGEST));
        clock.changedAt = item.number("changedAt", 0, Action.LONGEST);
        clock.readingAtChange = item.number("reading", 0, Action.LONGEST);
        clock.speed = Ticks.toSeconds(item.number("speed", 0, ((long) Scheduler.MAX_TIME_SCALE) * Ticks.PER_SECOND));
        clock.paused = item.flag("paused");
        return clock;
    }
}
