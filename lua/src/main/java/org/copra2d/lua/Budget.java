package org.copra2d.lua;

import org.jspecify.annotations.Nullable;

/**
 * What one call from Java into Lua may use, with all that it calls in turn. Instructions are the limit that a script
 * meets. Time is a backstop for loops of instructions that are each slow, such as comparing huge strings.
 */
final class Budget {
    /** The instructions between two calls of the hook. */
    static final int TICK = 1000;

    private final Settings settings;
    private long left;
    private boolean timing;
    private long startNanos;
    private @Nullable String excess;

    /** Set while the module's own Lua code does what must not be cut short. */
    boolean suspended;

    Budget(Settings settings) {
        this.settings = settings;
    }

    void refill() {
        left = settings.instructionLimit;
        timing = false;
        excess = null;
    }

    /** Returns why the script must stop, or null. */
    @Nullable
    String excess() {
        return suspended ? null : excess;
    }

    void charge(long instructions) {
        if (suspended || excess != null) {
            return;
        }
        left -= instructions;
        if (left < 0) {
            excess = "the script was stopped after " + settings.instructionLimit
                    + " instructions in one call, which is the limit: is there an endless loop?";
        }
    }

    /** Counts one call of the hook. */
    void tick() {
        charge(TICK);
        long now = settings.time.nanoTime();
        long seconds = settings.secondsLimit;
        if (!timing) {
            timing = true;
            startNanos = now;
        } else if (excess == null && !suspended && (now - startNanos) / 1_000_000_000 >= seconds) {
            excess = "the script was stopped after " + seconds + " seconds in one call, which is the limit";
        }
    }

    boolean isTooMuch(double bytes) {
        return !suspended && excess == null && bytes > settings.memoryLimit;
    }

    void outOfMemory() {
        excess = "the script was stopped for using more than " + settings.memoryLimit
                + " bytes of memory, which is the limit";
    }

    /** Returns the length of the longest string that a library function may build. */
    long longestString() {
        return settings.memoryLimit / 4;
    }
}
