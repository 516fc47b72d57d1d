package org.copra2d.benchmarks.work;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.agrona.BitUtil;
import org.agrona.DeadlineTimerWheel;

/**
 * Agrona's wheel, sized for a timetable, with a flat array that leads from a timer's id to its node's number.
 *
 * <p>Agrona searches a tick's slots one by one, both to schedule and to poll, so the tick is made short enough to hold
 * few timers. The wheel spans the longest interval, so no timer is passed over before it is due.
 */
public final class Wheel {
    /** The most timers that are due in a tick, on average. The property is for trying other settings. */
    private static final int TIMERS_PER_TICK = Integer.getInteger("agrona.timersPerTick", 48);

    private final DeadlineTimerWheel wheel;
    private int slotBits = 1;
    private int[] owners;

    /** Makes an empty wheel whose time, in the timetable's units, is 0. */
    public Wheel(Timetable table) {
        double duePerUnit = IntStream.range(0, table.size())
                .mapToDouble(i -> 1.0 / table.interval(i))
                .sum();
        long resolution = Long.highestOneBit(Math.max(1, (long) (TIMERS_PER_TICK / duePerUnit)));
        int ticks = BitUtil.findNextPositivePowerOfTwo((int) ((table.longest() + Timetable.STEP) / resolution) + 1);
        // The wheel only hands its time unit back, so any will do.
        wheel = new DeadlineTimerWheel(TimeUnit.MICROSECONDS, 0, resolution, ticks, 1 << slotBits);
        owners = new int[ticks << slotBits];
    }

    /** Starts a timer that expires once, and returns its id. */
    public long schedule(long deadline, int owner) {
        long id = wheel.scheduleTimer(deadline);
        if ((int) id >> slotBits != 0) {
            grow();
        }
        owners[place(id)] = owner;
        return id;
    }

    /** Ends a timer. */
    public void cancel(long id) {
        wheel.cancelTimer(id);
    }

    /** Returns the number that a timer was scheduled with. */
    public int owner(long id) {
        return owners[place(id)];
    }

    /** Expires all that is due: a poll covers one tick, and the last is for the tick that {@code now} lies in. */
    public void advanceTo(long now, DeadlineTimerWheel.TimerHandler handler) {
        while (wheel.currentTickTime() <= now) {
            wheel.poll(now, handler, Integer.MAX_VALUE);
        }
        wheel.poll(now, handler, Integer.MAX_VALUE);
    }

    /** An id has the tick in its high half and the slot in its low half. */
    private int place(long id) {
        return (int) (id >> 32) << slotBits | (int) id;
    }

    private void grow() {
        int[] grown = new int[2 * owners.length];
        for (int at = 0; at < owners.length; at += 1 << slotBits) {
            System.arraycopy(owners, at, grown, 2 * at, 1 << slotBits);
        }
        owners = grown;
        slotBits++;
    }
}
