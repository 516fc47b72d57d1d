package org.copra2d.scheduler;

/** Gives out one scheduler's {@linkplain Entry#place places}. It refers to nothing, so a detached agenda may keep it. */
final class Places {
    private long last = Entry.UNPLACED;

    long next() {
        return ++last;
    }

    long last() {
        return last;
    }

    /** Has later places come after this one. */
    void reserve(long place) {
        last = Math.max(last, place);
    }
}
