package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scheduler.SelectorSite.identify;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Some callbacks, by the names that a saved text knows them by. A name is only ever looked up here, never in a class,
 * so a text cannot have anything called that the game did not hand over.
 */
final class SavedCallbacks {
    private static final int MAX_LISTED = 20;

    private final Map<String, Selector> byName = new HashMap<>();

    /** The names that stand for several callbacks, as one method on two receivers does. */
    private final Set<String> ambiguous = new HashSet<>();

    SavedCallbacks(List<Selector> callbacks) {
        for (Selector callback : callbacks) {
            String name = nameOf(requireNonNull(callback, "a method is null"));
            Selector earlier = name == null ? null : byName.putIfAbsent(name, callback);
            if (name != null && earlier != null && !identify(earlier).equals(identify(callback))) {
                ambiguous.add(name);
            }
        }
    }

    /** Writes what finds a timer's callback again. A key is enough for that. */
    void write(TimerState timer, SavedText.Item item) {
        Selector callback = timer.callback();
        String name = nameOf(callback);
        item.put("key", timer.key());
        if (name != null && !ambiguous.contains(name)) {
            item.put(callback instanceof NamedSelector ? "name" : "method", name);
        } else if (timer.key() == null) {
            throw new IllegalStateException("cannot save the timers: " + SelectorSite.describe(callback)
                    + (name == null ? " is not a method reference" : " is scheduled on more than one receiver")
                    + ", so no name would find it again; give its timer a key, or wrap it in Selector.named");
        }
    }

    /** Returns the callback for a saved timer. */
    Selector read(SavedText.Item item) {
        String name = item.text("name");
        if (name != null) {
            return find(name);
        }
        String key = item.text("key");
        String method = item.text("method");
        if (key != null && (method == null || byName.get(key) instanceof NamedSelector)) {
            return unwrapped(find(key));
        }
        // A method that was renamed is handed over under its old name, and must be found by its new one from now on.
        Selector found = find(item.requiredText("method"));
        return nameOf(unwrapped(found)) == null ? found : unwrapped(found);
    }

    private Selector find(String name) {
        Selector found = byName.get(name);
        if (ambiguous.contains(name)) {
            throw new IllegalArgumentException(
                    "cannot restore the timers: more than one of the given methods is called " + name);
        }
        if (found == null) {
            List<String> given =
                    new TreeSet<>(byName.keySet()).stream().limit(MAX_LISTED).toList();
            throw new IllegalArgumentException("cannot restore the timers: one of them calls " + name
                    + ", which is not among the given methods " + given
                    + "; hand it over as a method reference, or as Selector.named(\"" + name + "\", callback)");
        }
        return found;
    }

    private static @Nullable String nameOf(Selector callback) {
        return callback instanceof NamedSelector named ? named.name() : SelectorSite.savedName(callback);
    }

    private static Selector unwrapped(Selector callback) {
        return callback instanceof NamedSelector named ? named.callback() : callback;
    }
}
