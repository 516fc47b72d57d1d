package org.copra2d.desktop.sdl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each of a few things the lowest number that is free, which it keeps until it is removed. */
final class Slots<T> {
    private final List<@Nullable T> taken = new ArrayList<>();

    /** Returns the number that {@code thing} now has. */
    int add(T thing) {
        int free = taken.indexOf(null);
        if (free < 0) {
            taken.add(thing);
            return taken.size() - 1;
        }
        taken.set(free, thing);
        return free;
    }

    /** Returns the number of {@code thing}, or -1. */
    int numberOf(T thing) {
        return taken.indexOf(thing);
    }

    /** Returns the number that {@code thing} had, or -1. */
    int remove(T thing) {
        int number = numberOf(thing);
        if (number >= 0) {
            taken.set(number, null);
        }
        return number;
    }
}
