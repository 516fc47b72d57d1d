package org.copra2d.replay;

/** The values that one {@link Checksummed} adds. It is used again for the next, and allocates nothing. */
final class OwnValues {
    /** The most that are kept apart. The last of them is a sum of all the rest. */
    static final int MAX = Long.SIZE - Property.COUNT;

    final long[] bits = new long[MAX];
    final String[] names = new String[MAX];
    final String[] texts = new String[MAX];
    final Notation[] notations = new Notation[MAX];

    /** How many were added, which may be more than {@link #MAX}. */
    int added;

    private final Checksum checksum = new Checksum(this);

    void read(Checksummed owner) {
        added = 0;
        owner.addTo(checksum);
    }

    int kept() {
        return Math.min(added, MAX);
    }

    void add(String name, Notation notation, long value, String text) {
        if (added < MAX) {
            bits[added] = value;
            names[added] = name;
            texts[added] = text;
            notations[added] = notation;
        } else {
            bits[MAX - 1] = Checksum.step(Checksum.step(bits[MAX - 1], 0), value);
            names[MAX - 1] = "sum of the values from the " + MAX + "th on";
            notations[MAX - 1] = Notation.WHOLE;
        }
        added++;
    }
}
