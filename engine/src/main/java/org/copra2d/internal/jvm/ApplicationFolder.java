package org.copra2d.internal.jvm;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds where a system keeps an application's settings. */
public final class ApplicationFolder {
    /** ASCII only, because Java cannot name any other file when the locale is not set. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9]([A-Za-z0-9 ._-]{0,62}[A-Za-z0-9_-])?");

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(CON|PRN|AUX|NUL|COM\\d|LPT\\d) *(\\..*)?");

    private ApplicationFolder() {}

    /** Refuses the same names on every system, so that a game which runs on one runs on all. */
    public static String checkName(String name) {
        Objects.requireNonNull(name, "name is null");
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("name must be 1 to 64 ASCII letters, digits, spaces, dots, dashes or"
                    + " underscores, start with a letter or a digit and not end with a dot or a space, but is '"
                    + name + "'");
        }
        if (WINDOWS_DEVICE.matcher(name).matches()) {
            throw new IllegalArgumentException("name must not be that of a device on Windows, but is '" + name + "'");
        }
        return name;
    }

    /** Returns the folder of an application on this system. */
    public static Path of(String name) {
        return of(name, System.getProperty("os.name"), System.getenv(), System.getProperty("user.home"));
    }

    static Path of(String name, String system, Map<String, String> environment, String userHome) {
        checkName(name);
        String family = system.toLowerCase(Locale.ROOT);
        if (family.startsWith("windows")) {
            return absolute(environment, "APPDATA")
                    .orElseGet(() -> Path.of(userHome, "AppData", "Roaming"))
                    .resolve(name);
        }
        Path home = absolute(environment, "HOME").orElseGet(() -> Path.of(userHome));
        Path settings = family.startsWith("mac")
                ? home.resolve("Library").resolve("Application Support")
                : absolute(environment, "XDG_CONFIG_HOME").orElse(home.resolve(".config"));
        return settings.resolve(name);
    }

    private static Optional<Path> absolute(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
