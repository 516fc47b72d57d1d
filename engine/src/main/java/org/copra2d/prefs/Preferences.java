package org.copra2d.prefs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.copra2d.file.SharedFile;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.jvm.ApplicationFolder;
import org.copra2d.internal.jvm.SharedDiskFile;
import org.copra2d.internal.outside.Link;
import org.copra2d.internal.outside.RecordedFile;
import org.copra2d.jvm.Threads;
import org.copra2d.platform.BackgroundWork;
import org.jspecify.annotations.Nullable;

/**
 * Named values that outlast a run of the game. A change is saved in the background within a second, and as the program
 * exits; a save that fails is logged once and tried again. Any thread may use it, and it needs no closing.
 *
 * <p>A getter returns its default if the key is missing or holds another type, except that any number can be read as a
 * float or a double, and as an int or a long if that holds it exactly.
 *
 * <p>Opening never fails for the state of the file: the game gets what could be read,
 * and {@link #getProblem} says what could not. A damaged file is kept under another name, and one that is unreadable or
 * has a newer format is left as it is.
 *
 * <p>A save writes only the keys that were changed here, over what the file holds by then. So any number of objects and
 * processes can share a file, and for each key the last save wins. The file can take 8 MB.
 *
 * <p>A recording keeps the values that its game reads. A replay gets those, and its changes never reach the file.
 */
public final class Preferences {
    /** The most chars in a key. A setter refuses more with an {@link IllegalArgumentException}. */
    public static final int MAX_KEY_LENGTH = 1024;

    /** The most chars in a string, or bytes in an array. A setter refuses more, as it does a long key. */
    public static final int MAX_VALUE_LENGTH = 1 << 20;

    private static final String FILE_NAME = "preferences.txt";

    private final RecordedStore store;
    private final @Nullable Path path;

    private Preferences(RecordedStore store, @Nullable Path path) {
        this.store = store;
        this.path = path;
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
        return open(file, new Threads());
    }

    static Preferences open(Path file, BackgroundWork background) {
        Path absolute = requireNonNull(file, "file is null").toAbsolutePath();
        return new Preferences(new RecordedStore(SharedDiskFile.of(absolute), true, new Link(), background), absolute);
    }

    /**
     * Opens {@code preferences.txt} in a folder. In a Director's writable folder, that is the file of {@link
     * #forApplication} if there is a window, and one in memory if there is none.
     */
    public static Preferences open(WritableFolder folder) {
        return open(folder, new Threads());
    }

    /** Like {@link #open(WritableFolder)}, and saves by a Director's background work in place of a JVM's threads. */
    public static Preferences open(WritableFolder folder, BackgroundWork background) {
        requireNonNull(folder, "folder is null");
        requireNonNull(background, "background is null");
        SharedFile file = folder.share(FILE_NAME);
        return new Preferences(
                file instanceof RecordedFile view
                        ? new RecordedStore(view.real(), view.lasting(), view.link(), background)
                        : new RecordedStore(file, !folder.origin().isEmpty(), new Link(), background),
                null);
    }

    /** Makes empty preferences that never touch the disk, for tests and demos. */
    public static Preferences inMemory() {
        return new Preferences(new RecordedStore(null, false, new Link(), new Threads()), null);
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

    /** Returns the float nearest to the number under a key, or the default. */
    public float getFloat(String key, float defaultValue) {
        return get(key) instanceof Number value ? value.floatValue() : defaultValue;
    }

    /** Returns the double nearest to the number under a key, or the default. */
    public double getDouble(String key, double defaultValue) {
        return get(key) instanceof Number value ? value.doubleValue() : defaultValue;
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
        return store.contains(requireNonNull(key, "key is null"));
    }

    /** Takes a key away, if it is there. */
    public void remove(String key) {
        store.put(requireNonNull(key, "key is null"), null);
    }

    /** Returns the keys as they are now, sorted. */
    public List<String> getKeys() {
        return store.keys();
    }

    /**
     * Saves any changes now, and takes in what others have saved. It returns once they are on the disk.
     *
     * @throws PreferencesException if the file cannot be read or written, has a newer format or would be too large. It
     *     is then as it was, and the save is tried again in the background.
     */
    public void flush() {
        store.flush();
    }

    /** Returns the file, or nothing for preferences in memory or in a {@link WritableFolder}. */
    public Optional<Path> getFile() {
        return Optional.ofNullable(path);
    }

    /** Returns a sentence on why saves are failing, or else on what was last found wrong with the file. */
    public Optional<String> getProblem() {
        return Optional.ofNullable(store.problem());
    }

    /** Returns where this object last kept a damaged file, if it {@linkplain #getFile has a path}. */
    public Optional<Path> getDamagedFile() {
        return getFile().flatMap(own -> Optional.ofNullable(store.damagedFile()).map(own::resolve));
    }

    /** Returns the Boolean, Number, String or copy of the bytes under a key, or null if there is none. */
    public @Nullable Object get(String key) {
        Object value = store.get(requireNonNull(key, "key is null"));
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }

    private void set(String key, Object value) {
        checkLength("key", requireNonNull(key, "key is null").length(), MAX_KEY_LENGTH);
        store.put(key, value);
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
