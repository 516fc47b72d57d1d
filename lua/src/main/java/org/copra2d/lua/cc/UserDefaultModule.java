package org.copra2d.lua.cc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.prefs.Preferences;
import org.copra2d.prefs.PreferencesException;
import org.jspecify.annotations.Nullable;

/**
 * {@code cc.UserDefault}. cocos2d-x keeps every value as text, so any can be read as any type. Here values keep their
 * types, for Java's sake, and are converted as they are read.
 */
public final class UserDefaultModule {
    private static final Pattern LEADING_NUMBER =
            Pattern.compile("\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)");
    private static final Pattern LEADING_INTEGER = Pattern.compile("\\s*([+-]?\\d{1,18})");

    private final Binder binder;
    private final Supplier<Preferences> preferences;

    private UserDefaultModule(Binder binder, Supplier<Preferences> preferences) {
        this.binder = binder;
        this.preferences = preferences;
    }

    /** Declares the class, over whichever preferences the host has chosen at each call. */
    public static void bind(Binder binder, Supplier<Preferences> preferences) {
        new UserDefaultModule(binder, preferences).bind();
    }

    private void bind() {
        binder.service("cc.UserDefault")
                .function("getBoolForKey(key: string, default?: boolean): boolean", in -> {
                    Object value = stored(in);
                    boolean otherwise = in.truth(false);
                    return value == null ? otherwise : value.toString().equals("true");
                })
                .function("getIntegerForKey(key: string, default?: integer): integer", in -> {
                    Object value = stored(in);
                    long otherwise = in.has() ? in.longInteger() : 0;
                    return value instanceof Number number
                            ? number.longValue()
                            : value == null ? otherwise : Long.parseLong(leading(LEADING_INTEGER, value));
                })
                .function("getDoubleForKey(key: string, default?: number): number", in -> {
                    Object value = stored(in);
                    double otherwise = in.has() ? in.number() : 0;
                    return value instanceof Number number
                            ? number.doubleValue()
                            : value == null ? otherwise : Double.parseDouble(leading(LEADING_NUMBER, value));
                })
                .alias("getFloatForKey", "getDoubleForKey")
                .function("getStringForKey(key: string, default?: string): string", in -> {
                    Object value = stored(in);
                    Object otherwise = in.has() ? in.bytes() : "";
                    return value instanceof Double number
                            ? String.format(Locale.ROOT, "%f", number)
                            : value == null ? otherwise : value instanceof byte[] ? value : value.toString();
                })
                .command(
                        "setBoolForKey(key: string, value: boolean)",
                        in -> changed().setBoolean(in.text(), in.truth()))
                .command(
                        "setIntegerForKey(key: string, value: integer)",
                        in -> changed().setLong(in.text(), in.longInteger()))
                .command(
                        "setDoubleForKey(key: string, value: number)",
                        in -> changed().setDouble(in.text(), in.number()))
                .alias("setFloatForKey", "setDoubleForKey")
                .command("setStringForKey(key: string, value: string)", in -> setString(in.text(), in.bytes()))
                .command("deleteValueForKey(key: string)", in -> changed().remove(in.text()))
                .command("flush()", in -> flush())
                .function("getXMLFilePath(): string", in -> "/writable/preferences.txt")
                .function(
                        "isXMLFileExist(): boolean",
                        in -> !preferences.get().getKeys().isEmpty());
    }

    /** A Lua string is any bytes, and must come back as it went in. */
    private void setString(String key, byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (Arrays.equals(text.getBytes(UTF_8), bytes)) {
            changed().setString(key, text);
        } else {
            changed().setBytes(key, bytes);
        }
    }

    private @Nullable Object stored(Arguments in) {
        return preferences.get().get(in.text());
    }

    private static String leading(Pattern number, Object value) {
        Matcher matcher = number.matcher(value.toString());
        return matcher.lookingAt() ? matcher.group(1) : "0";
    }

    /** A full disk is not the script's mistake, so play goes on, and the preferences try again by themselves. */
    private void flush() {
        Preferences saved = preferences.get();
        String known = saved.getProblem().orElse("");
        try {
            saved.flush();
        } catch (PreferencesException failed) {
            if (!known.equals(failed.getMessage())) {
                binder.warn(failed.getMessage() + ". The save will be tried again.");
            }
        }
    }

    private Preferences changed() {
        binder.onClose("preferences", this::flush);
        return preferences.get();
    }
}
