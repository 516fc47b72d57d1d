package org.copra2d.prefs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.copra2d.file.SharedFile;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.jvm.ApplicationFolder;
import org.copra2d.internal.jvm.SharedDiskFile;
import org.copra2d.prefs.TextFormat.Contents;
import org.jspecify.annotations.Nullable;

/**
 * Named values that outlast a run of the game. A setter changes only this object, and {@link #flush} saves. Any thread
 * may use it.
 *
 * <p>A getter returns its default if the key is missing or holds another type, except that a number can be read as any
 * type of number that holds it exactly. Opening never fails for the state of the file: the game gets what could be read,
 * and {@link #getProblem} says what could not. A damaged file is kept under another name, and one that is unreadable or
 * has a newer format is left as it is.
 *
 * <p>A save writes only the keys that were changed here, over what the file holds by then. So any number of objects and
 * processes can share a file, and for each key the last save wins. The file can take 8 MB.
 */
public final class Preferences {
    /** The most chars in a key. A setter refuses more with an {@link IllegalArgumentException}. */
    public static final int MAX_KEY_LENGTH = 1024;

    /** The most chars in a string, or bytes in an array. A setter refuses more, as it does a long key. */
    public static final int MAX_VALUE_LENGTH = 1 << 20;

    private static final String FILE_NAME = "preferences.txt";

    private final @Nullable SharedFile file;
    private final @Nullable Path path;
    private final Set<String> changed = new HashSet<>();
    private Map<String, Object> values = new HashMap<>();
    private @Nullable String problem;
    private @Nullable String damagedFile;

    private Preferences(@Nullable SharedFile file, @Nullable Path path) {
        this.file = file;
        this.path = path;
        if (file != null) {
            load(file);
        }
    }

    /**
     * Opens {@code preferences.txt} in a folder called {@code name}, where this system keeps the user's settings.
     *
     * @throws IllegalArgumentException unless the name is up to 64 ASCII letters, digits, spaces, dots, dashes and
     *     underscores that every system takes as the name of a folder
     */
    public static Preferences forApplication(String name) {
        return open(ApplicationFolder.of(name).resolve(FILE_NAME));
    }

    /** Opens a file. If it does not exist, it and its folder are made by the first save. */
    public static Preferences open(Path file) {
        Path absolute = requireNonNull(file, "file is null").toAbsolutePath();
        return new Preferences(SharedDiskFile.of(absolute), absolute);
    }

    /**
     * Opens {@code preferences.txt} in a folder. In a Director's writable folder, that is the file of {@link
     * #forApplication} if there is a window, and one in memory if there is none.
     */
    public static Preferences open(WritableFolder folder) {
        return new Preferences(requireNonNull(folder, "folder is null").share(FILE_NAME), null);
    }

    /** Makes empty preferences that never touch the disk, for tests and replays. */
    public static Preferences inMemory() {
        return new Preferences(null, null);
    }

    /** Returns the boolean under a key, or the default. */
    public boolean getBoolean(String key, boolean defaultValue) {
        return get(key) instanceof Boolean value ? value : defaultValue;
    }

    /** Returns the int under a key, or the default. */
    public int getInt(String key, int defaultValue) {
        long value = getLong(key, defaultValue);
        return value == (int) value ? (int) value : defaultValue;
    }

    /** Returns the long under a key, or the default. */
    public long getLong(String key, long defaultValue) {
        return get(key) instanceof Number value && (value instanceof Long || isLongAndDouble(value))
                ? value.longValue()
                : defaultValue;
    }

    /** Returns the float under a key, or the default. */
    public float getFloat(String key, float defaultValue) {
        double value = getDouble(key, defaultValue);
        return Double.compare(value, (float) value) == 0 ? (float) value : defaultValue;
    }

    /** Returns the double under a key, or the default. */
    public double getDouble(String key, double defaultValue) {
        return get(key) instanceof Number value && (!(value instanceof Long) || isLongAndDouble(value))
                ? value.doubleValue()
                : defaultValue;
    }

    /** Returns the string under a key, or the default. */
    public String getString(String key, String defaultValue) {
        return get(key) instanceof String value ? value : defaultValue;
    }

    /** Returns a copy of the bytes under a key, or the default. */
    public byte[] getBytes(String key, byte[] defaultValue) {
        return get(key) instanceof byte[] value ? value.clone() : defaultValue;
    }

    /** Puts a boolean under a key, in place of a value of any type. */
    public void setBoolean(String key, boolean value) {
        set(key, value);
    }

    /** Puts an int under a key, in place of a value of any type. */
    public void setInt(String key, int value) {
        set(key, value);
    }

    /** Puts a long under a key, in place of a value of any type. */
    public void setLong(String key, long value) {
        set(key, value);
    }

    /** Puts a float under a key, in place of a value of any type. */
    public void setFloat(String key, float value) {
        set(key, value);
    }

    /** Puts a double under a key, in place of a value of any type. */
    public void setDouble(String key, double value) {
        set(key, value);
    }

    /** Puts a string under a key, in place of a value of any type. */
    public void setString(String key, String value) {
        checkLength("value", requireNonNull(value, "value is null").length(), MAX_VALUE_LENGTH);
        set(key, value);
    }

    /** Puts a copy of some bytes under a key, in place of a value of any type. */
    public void setBytes(String key, byte[] value) {
        checkLength("value", requireNonNull(value, "value is null").length, MAX_VALUE_LENGTH);
        set(key, value.clone());
    }

    /** Tells whether a key holds a value of any type. */
    public boolean contains(String key) {
        return get(key) != null;
    }

    /** Takes a key away, if it is there. */
    public synchronized void remove(String key) {
        values.remove(requireNonNull(key, "key is null"));
        changed.add(key);
    }

    /** Returns the keys as they are now, sorted. */
    public synchronized List<String> getKeys() {
        return values.keySet().stream().sorted().toList();
    }

    /**
     * Saves the changes, if there are any, and takes in what others have saved. It returns once they are on the disk.
     *
     * @throws PreferencesException if the file cannot be read or written, has a newer format or would be too large. It
     *     is then as it was, and the changes wait for the next call.
     */
    public synchronized void flush() {
        if (file != null && !changed.isEmpty()) {
            try {
                save(file);
            } catch (IOException failed) {
                throw new PreferencesException(file + " cannot be saved: " + failed.getMessage(), failed);
            }
        }
        changed.clear();
    }

    /** Returns the file, or nothing for preferences in memory or in a {@link WritableFolder}. */
    public Optional<Path> getFile() {
        return Optional.ofNullable(path);
    }

    /** Returns a sentence on what was last found wrong with the file, and what became of it. It is also logged. */
    public synchronized Optional<String> getProblem() {
        return Optional.ofNullable(problem);
    }

    /** Returns where this object last kept a damaged file, if it {@linkplain #getFile has a path}. */
    public synchronized Optional<Path> getDamagedFile() {
        return getFile().flatMap(own -> Optional.ofNullable(damagedFile).map(own::resolve));
    }

    /** Returns the Boolean, Long, Double, String or copy of the bytes under a key, or null if there is none. */
    public synchronized @Nullable Object get(String key) {
        Object value = values.get(requireNonNull(key, "key is null"));
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }

    private synchronized void set(String key, Object value) {
        checkLength("key", requireNonNull(key, "key is null").length(), MAX_KEY_LENGTH);
        values.put(key, value);
        changed.add(key);
    }

    private synchronized void load(SharedFile disk) {
        String damage = null;
        try {
            Contents found = read(disk);
            values = found.values();
            damage = found.damage();
            if (damage != null) {
                save(disk);
            }
        } catch (IOException failed) {
            String state = damage == null ? " cannot be read: " : " is damaged (" + damage + ") and cannot be mended: ";
            report(disk + state + failed.getMessage() + ". It is left as it is.");
        }
    }

    private void save(SharedFile disk) throws IOException {
        disk.locked(() -> {
            Contents found = read(disk);
            // What damage has taken from the file may still be known here.
            Map<String, Object> merged = new HashMap<>(found.damage() == null ? Map.of() : values);
            merged.putAll(found.values());
            for (String key : changed) {
                merged.compute(key, (same, saved) -> values.get(key));
            }
            if (found.damage() == null) {
                disk.replace(TextFormat.write(merged));
            } else {
                damagedFile = disk.replaceDamaged(TextFormat.write(merged));
                report(disk + " is damaged (" + found.damage() + "). It is kept as " + damagedFile
                        + ", and the values that could be read are in use.");
            }
            values = merged;
        });
    }

    /** With no file, the values are those known here. */
    private Contents read(SharedFile disk) throws IOException {
        byte[] bytes = disk.read(TextFormat.MAX_READ + 1);
        return bytes == null ? new Contents(values, null) : TextFormat.read(bytes);
    }

    private void report(String message) {
        problem = message;
        System.getLogger(Preferences.class.getName()).log(System.Logger.Level.WARNING, message);
    }

    /** Tells whether both types hold the number exactly. At 2 to the 63rd the casts agree, but only by saturating. */
    private static boolean isLongAndDouble(Number value) {
        long whole = value.longValue();
        double real = value.doubleValue();
        return real == (double) whole && whole == (long) real && whole != Long.MAX_VALUE;
    }

    private static void checkLength(String name, int length, int limit) {
        if (length > limit) {
            throw new IllegalArgumentException(
                    name + " must have a length of at most " + limit + ", but has " + length);
        }
    }
}
