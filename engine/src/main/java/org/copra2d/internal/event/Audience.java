package org.copra2d.internal.event;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The listeners that hear one kind of event. Adding and removing one take constant time: a newcomer sits at the back, and
 * one that leaves vacates its seat. The order is repaired when it is next needed, with O(log n) comparisons for each
 * newcomer, and about one more for each listener if the drawing order has changed.
 */
public final class Audience {
    /** Shifting each seat this many times costs about as much as sorting all. */
    private static final int MAX_SHIFTS = 64;

    /** The outermost event in which it was last handed out. No seat may move until that is over. */
    long lentIn;

    private final Comparator<Seat> order;
    private Seat[] seats = new Seat[4];
    private int size;
    private int vacant;

    /** How many seats at the front were in order at {@link #drawOrder}. */
    private int sorted;

    private long drawOrder;

    Audience(Comparator<Seat> order) {
        this.order = order;
    }

    /** Returns the number of seats. */
    public int size() {
        return size;
    }

    /** Returns the listener in a seat, which may be paused, or null if it has left. */
    public @Nullable Registration at(int index) {
        return seats[index].listener;
    }

    void add(Seat seat) {
        if (size == seats.length) {
            seats = Arrays.copyOf(seats, 2 * size);
        }
        seats[size++] = seat;
    }

    void addAll(Audience other) {
        for (int i = 0; i < other.size; i++) {
            if (other.at(i) != null) {
                add(other.seats[i]);
            }
        }
    }

    void noteVacancy() {
        vacant++;
    }

    boolean isMostlyVacant() {
        return vacant > size / 2;
    }

    boolean needsRepair(long presentDrawOrder) {
        return vacant > 0 || sorted < size || drawOrder != presentDrawOrder;
    }

    Audience copy() {
        Audience copy = new Audience(order);
        copy.seats = seats.clone();
        copy.size = size;
        copy.vacant = vacant;
        copy.sorted = sorted;
        copy.drawOrder = drawOrder;
        return copy;
    }

    /** Returns a copy of those who come before {@code limit}. The order must have been repaired. */
    Audience before(Seat limit) {
        Audience front = new Audience(order);
        for (int i = 0; i < size && precedes(seats[i], limit); i++) {
            front.add(seats[i]);
        }
        return front;
    }

    void repair(long presentDrawOrder) {
        closeUp();
        int next = drawOrder == presentDrawOrder ? sorted : 0;
        for (long shifts = 0; next < size && shifts <= (long) MAX_SHIFTS * size; next++) {
            Seat seat = seats[next];
            int place = placeOf(seat, next);
            if (place == next - 1) {
                next = carryBack(place);
            } else if (place < next) {
                System.arraycopy(seats, place, seats, place + 1, next - place);
                seats[place] = seat;
                shifts += next - place;
            }
        }
        if (next < size) {
            Arrays.sort(seats, 0, size, order);
        }
        sorted = size;
        drawOrder = presentDrawOrder;
    }

    /** Takes the vacant seats out. */
    void closeUp() {
        if (vacant == 0) {
            return;
        }
        int filled = 0;
        int runStart = 0;
        int sortedBefore = sorted;
        for (int i = 0; i <= size; i++) {
            if (i == size || seats[i].listener == null) {
                System.arraycopy(seats, runStart, seats, filled, i - runStart);
                filled += i - runStart;
                runStart = i + 1;
                sorted -= i < sortedBefore ? 1 : 0;
            }
        }
        Arrays.fill(seats, filled, size, null);
        size = filled;
        vacant = 0;
    }

    /** Moves a seat past all the sorted ones that should come before it, in one shift, and returns its new index. */
    private int carryBack(int from) {
        Seat seat = seats[from];
        int to = from + 1;
        while (to + 1 < size && precedes(seats[to + 1], seat) && precedes(seats[to], seats[to + 1])) {
            to++;
        }
        System.arraycopy(seats, from + 1, seats, from, to - from);
        seats[to] = seat;
        return to;
    }

    /** Finds where a seat belongs among the first {@code count}. It looks from the back, since most belong near there. */
    private int placeOf(Seat seat, int count) {
        int high = count;
        int stride = 1;
        while (high >= stride && precedes(seat, seats[high - stride])) {
            high -= stride;
            stride *= 2;
        }
        int found = Arrays.binarySearch(seats, Math.max(0, high - stride + 1), high, seat, order);
        return -found - 1;
    }

    private boolean precedes(Seat a, Seat b) {
        return order.compare(a, b) < 0;
    }
}
