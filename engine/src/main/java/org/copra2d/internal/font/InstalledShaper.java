package org.copra2d.internal.font;

import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.copra2d.platform.TextShaper;
import org.jspecify.annotations.Nullable;

/** The shaper that comes with a back end. It is looked for once, so that all text in a JVM is measured alike. */
final class InstalledShaper {
    static final @Nullable TextShaper INSTANCE = find();

    private InstalledShaper() {}

    private static @Nullable TextShaper find() {
        try {
            return ServiceLoader.load(TextShaper.class, TextShaper.class.getClassLoader())
                    .findFirst()
                    .orElse(null);
        } catch (ServiceConfigurationError | LinkageError unusable) {
            // A headless Director must still work where the back end's native libraries do not load.
            Throwable cause = unusable.getCause() == null ? unusable : unusable.getCause();
            System.getLogger("org.copra2d.text")
                    .log(System.Logger.Level.WARNING, "Text is not shaped, because the shaper did not load: " + cause);
            return null;
        }
    }
}
