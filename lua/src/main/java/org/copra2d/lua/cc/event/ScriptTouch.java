package org.copra2d.lua.cc.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.input.Input;
import org.copra2d.input.Touch;

/** A {@code cc.Touch}: one object from a touch's start to its end, with the lowest id from 0 that was free. */
public final class ScriptTouch {
    /** The touches that scripts have heard of, by the engine's ids. */
    static final class Registry {
        private final Input input;
        private final Map<Integer, ScriptTouch> known = new HashMap<>();

        Registry(Input input) {
            this.input = input;
        }

        /** Returns a touch's object, brought up to date. */
        @SuppressWarnings(
                "ReferenceEquality") // Two taps on one spot are equal, and only the instance tells them apart.
        ScriptTouch of(Touch touch, boolean beginning) {
            ScriptTouch found = known.get(touch.id());
            if (found == null || (beginning && found.touch != touch)) {
                found = begin(touch);
            }
            found.touch = touch;
            return found;
        }

        private ScriptTouch begin(Touch touch) {
            known.remove(touch.id());
            known.keySet().retainAll(input.getTouches().stream().map(Touch::id).toList());
            List<Integer> taken = known.values().stream().map(each -> each.id).toList();
            int id = 0;
            while (taken.contains(id)) {
                id++;
            }
            ScriptTouch begun = new ScriptTouch(id, touch);
            known.put(touch.id(), begun);
            return begun;
        }
    }

    final int id;
    public Touch touch;

    private ScriptTouch(int id, Touch touch) {
        this.id = id;
        this.touch = touch;
    }
}
