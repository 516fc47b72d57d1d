package org.copra2d.prefs;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.copra2d.file.SharedFile;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.prefs.TextFormat.Contents;
import org.jspecify.annotations.Nullable;

/**
 * The values of {@link Preferences}, and their way to the file.
 *
 * <p>While there are unsaved changes a {@link Pending} save waits in the background, and the program's exit runs it too.
 * With none there is no task, so nothing needs closing. {@code disk} is locked before {@code this}, which guards the
 * fields and is never held during a read or a write of the file: a getter or a setter does not wait for the disk.
 */
final class Store {
    /** Long enough for values that are set together to be saved together. */
    private static final double DELAY_SECONDS = 0.25;

    private final @Nullable SharedFile file;
    private final BackgroundWork background;
    private final Object disk = new Object();
    private final Set<String> changed = new HashSet<>();
    private Map<String, Object> values = new HashMap<>();
    private @Nullable Pending pending;
    private @Nullable String damagedFile;
    private @Nullable String problem;

    /** Why the last save failed, until one succeeds. */
    private @Nullable String failure;

    /** Loads the file, and if it is damaged and {@code mend} is set, saves what could be read. */
    Store(@Nullable SharedFile file, BackgroundWork background, boolean mend) {
        this.file = file;
        this.background = background;
        if (file != null) {
            load(file, mend);
        }
    }

    synchronized Store copyInMemory() {
        Store copy = new Store(null, background, false);
        copy.takeIn(values);
        return copy;
    }

    synchronized @Nullable Object get(String key) {
        return values.get(key);
    }

    synchronized List<String> keys() {
        return values.keySet().stream().sorted().toList();
    }

    synchronized @Nullable String problem() {
        return failure != null ? failure : problem;
    }

    synchronized @Nullable String damagedFile() {
        return damagedFile;
    }

    /** Null takes the key away. */
    void put(String key, @Nullable Object value) {
        Pending save;
        synchronized (this) {
            values.compute(key, (same, old) -> value);
            if (file == null) {
                return;
            }
            changed.add(key);
            if (pending != null) {
                return;
            }
            save = new Pending();
            pending = save;
        }
        save.start();
    }

    void flush() {
        synchronized (disk) {
            Pending due;
            Map<String, Object> known;
            Set<String> keys;
            synchronized (this) {
                due = pending;
                if (file == null || due == null) {
                    return;
                }
                known = new HashMap<>(values);
                keys = new HashSet<>(changed);
                changed.clear();
                pending = null;
            }
            try {
                save(file, known, keys);
            } catch (IOException | RuntimeException failed) {
                String message = file + " cannot be saved: " + failed.getMessage();
                keepForLater(keys, due, message);
                throw new PreferencesException(message, failed);
            }
            // Only now, so that an exit during the save waits for it.
            due.cancel();
        }
    }

    private synchronized void keepForLater(Set<String> keys, Pending due, String message) {
        failure = message;
        changed.addAll(keys);
        if (pending == null) {
            pending = due;
        } else {
            due.cancel();
        }
    }

    private void load(SharedFile from, boolean mend) {
        String damage = null;
        try {
            Contents found = read(from, Map.of());
            takeIn(found.values());
            damage = found.damage();
            if (damage != null && mend) {
                save(from, found.values(), Set.of());
            }
        } catch (IOException failed) {
            String state = damage == null ? " cannot be read: " : " is damaged (" + damage + ") and cannot be mended: ";
            report(from + state + failed.getMessage() + ". It is left as it is.");
        }
    }

    private void save(SharedFile to, Map<String, Object> known, Set<String> keys) throws IOException {
        to.locked(() -> {
            Contents found = read(to, known);
            // What damage has taken from the file may still be known here.
            Map<String, Object> merged = new HashMap<>(found.damage() == null ? Map.of() : known);
            merged.putAll(found.values());
            copy(keys, known, merged);
            if (found.damage() == null) {
                to.replace(TextFormat.write(merged));
            } else {
                String aside = to.replaceDamaged(TextFormat.write(merged));
                synchronized (this) {
                    damagedFile = aside;
                }
                report(to + " is damaged (" + found.damage() + "). It is kept as " + aside
                        + ", and the values that could be read are in use.");
            }
            takeIn(merged);
        });
    }

    /** Takes what the file holds, under what has been changed meanwhile. */
    private synchronized void takeIn(Map<String, Object> saved) {
        Map<String, Object> next = new HashMap<>(saved);
        copy(changed, values, next);
        values = next;
        failure = null;
    }

    private void report(String message) {
        synchronized (this) {
            problem = message;
        }
        log(message);
    }

    private static void log(String message) {
        System.getLogger(Preferences.class.getName()).log(System.Logger.Level.WARNING, message);
    }

    /** With no file, the values are those known here. */
    private static Contents read(SharedFile from, Map<String, Object> known) throws IOException {
        byte[] bytes = from.read(TextFormat.MAX_READ + 1);
        return bytes == null ? new Contents(known, null) : TextFormat.read(bytes);
    }

    private static void copy(Set<String> keys, Map<String, Object> from, Map<String, Object> to) {
        keys.forEach(key -> to.compute(key, (same, old) -> from.get(key)));
    }

    /** A save that is tried until it succeeds, or a flush does its work. */
    private final class Pending {
        private BackgroundWork.@Nullable Task task;
        private boolean cancelled;

        /** The work may have run by the time that this has its task. */
        void start() {
            BackgroundWork.Task started = background.repeat("copra-preferences", DELAY_SECONDS, this::run);
            synchronized (this) {
                task = started;
                if (cancelled) {
                    started.cancel();
                }
            }
        }

        synchronized void cancel() {
            cancelled = true;
            if (task != null) {
                task.cancel();
            }
        }

        private void run() {
            synchronized (disk) {
                boolean told;
                synchronized (Store.this) {
                    if (!equals(pending)) {
                        return;
                    }
                    told = failure != null;
                }
                try {
                    flush();
                } catch (PreferencesException failed) {
                    if (!told) {
                        log(failed.getMessage() + ". The save will be tried again.");
                    }
                }
            }
        }
    }
}
