package org.copra2d.desktop.gl;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives things the small numbers that the engine knows them by. The first is 0, and a freed number is used again. */
final class Table<T> {
    private final List<@Nullable T> things = new ArrayList<>();
    private final BitSet taken = new BitSet();

    int add(T thing) {
        int number = taken.nextClearBit(0);
        taken.set(number);
        if (number == things.size()) {
            things.add(thing);
        } else {
            things.set(number, thing);
        }
        return number;
    }

    T get(int number) {
        T thing = things.get(number);
        if (thing == null) {
            throw new IllegalArgumentException("number " + number + " has been freed");
        }
        return thing;
    }

    boolean has(int number) {
        return taken.get(number);
    }

    T remove(int number) {
        T thing = get(number);
        things.set(number, null);
        taken.clear(number);
        return thing;
    }

    void removeAll(Consumer<T> free) {
        while (!taken.isEmpty()) {
            free.accept(remove(taken.length() - 1));
        }
    }
}
