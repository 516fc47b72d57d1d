package org.copra2d.particle;

/**
 * Steps a system's particles, and decides when new ones are born. A birth falls on its exact time inside a step, so
 * the frame rate does not show. A step costs time in proportion to the particles, and one that is long is cut into at
 * most {@link #MAX_SLICES}, however long it is.
 */
final class Emitter {
    /** In seconds. A frame at 60 Hz is one slice, even if it comes a little late. */
    private static final double LONGEST_SLICE = 1 / 45.0;

    private static final int MAX_SLICES = 600;

    /** Keeps a birth that is due at the very end of a step from slipping into the next. */
    private static final double ROUNDING = 1e-4;

    /** Past this many, room is taken only as it is needed. */
    private static final int MOST_RESERVED = 1 << 16;

    final Particles particles = new Particles();
    final Nozzle nozzle = new Nozzle();
    private final Mover mover = new Mover();
    final Births births = new Births(particles, nozzle, mover);

    Settings settings;

    /** Whether the effect's duration is running. */
    boolean emitting;

    /** Whether births are left out, while the duration runs on. */
    boolean paused;

    private boolean burstDue;
    private double elapsed;

    /** The births that have fallen due and not been made: between steps, a share of one, or one if it is full. */
    private double owed;

    private long birthNumber;

    Emitter(Settings settings) {
        this.settings = settings;
        start();
    }

    /** Begins the effect anew, beside the particles that are alive. */
    void start() {
        emitting = true;
        burstDue = true;
        elapsed = 0;
        owed = 0;
    }

    /** Lets time go by, over which the nozzle has made its last move. */
    void advance(double seconds) {
        mover.setForces(settings, nozzle.scale);
        if (emitting && burstDue) {
            burstDue = false;
            emit(settings.burst, 1);
        }
        int slices = (int) Math.min(MAX_SLICES, Math.ceil(seconds / LONGEST_SLICE));
        for (int left = slices - 1; left >= 0; left--) {
            double slice = seconds / slices;
            particles.advance(mover, (float) slice);
            if (emitting) {
                stream(slice, left * slice, seconds);
            }
        }
        emitting &= elapsed < settings.emittingTime();
    }

    /** Adds as many as there is room for, where the nozzle was with a share of its last move to come. */
    void emit(int count, float share) {
        mover.setForces(settings, nozzle.scale);
        int made = paused ? 0 : Math.min(count, settings.capacity - particles.count);
        particles.reserve(particles.count + made, settings.capacity);
        for (int i = 0; i < made; i++) {
            births.add(settings, birthNumber++, 0, share);
        }
    }

    /** Makes the births of a slice, which ends {@code later} seconds before the end of its step. */
    private void stream(double slice, double later, double step) {
        double open = Math.max(0, Math.min(slice, settings.emittingTime() - elapsed));
        elapsed += slice;
        if (open == 0 || paused || settings.rate == 0 || settings.capacity == 0) {
            return;
        }
        double rate = Math.min(settings.rate, settings.capacity / Settings.FRAME);
        double closed = slice - open;
        owed += rate * open;
        // Those that would have died already are only counted.
        double missed = Math.max(0, Math.floor(owed - rate * Math.max(0, settings.longestLife() - closed)));
        birthNumber += (long) missed;
        owed -= missed;
        double due = Math.floor(owed + ROUNDING);
        int made = (int) Math.min(due, settings.capacity - particles.count);
        // Room for all that can be alive is taken at once, so that no later frame allocates.
        double most = rate * Math.min(settings.longestLife(), settings.emittingTime()) + settings.burst + 2;
        particles.reserve(
                Math.max(particles.count + made, (int) Math.min(most, Math.min(settings.capacity, MOST_RESERVED))),
                settings.capacity);
        for (int i = 0; i < made; i++) {
            // If there is no room for all, those that are made are spread over the slice.
            double age = closed + Math.max(0, Math.min(open, (owed - 1 - i * due / made) / rate));
            births.add(settings, birthNumber + i, (float) age, (float) ((later + age) / step));
        }
        // One waits for room, or a system whose deaths just balance its births would get gaps.
        double settled = made < due ? due - 1 : due;
        birthNumber += (long) settled;
        owed -= settled;
    }
}
