package org.copra2d.testkit;

import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What JUnit's configuration parameters, and so the system properties, say for one test. */
record Settings(long seed, boolean requirePixels, boolean updatePictures, Path pictures, Path mismatches) {
    static final String SEED = "copra.test.seed";
    static final String UPDATE_PICTURES = "copra.test.updatePictures";

    static Settings of(ExtensionContext context) {
        return new Settings(
                context.getConfigurationParameter(SEED).map(Settings::parseSeed).orElse(1L),
                flag(context, "copra.test.requirePixels").orElse(System.getenv("CI") != null),
                flag(context, UPDATE_PICTURES).orElse(false),
                folder(context, "copra.test.pictures", "src/test/pictures"),
                folder(context, "copra.test.mismatches", "target/pictures"));
    }

    private static long parseSeed(String text) {
        try {
            return text.equals("random") ? new SplittableRandom().nextLong(1_000_000_000) : Long.parseLong(text);
        } catch (NumberFormatException wrong) {
            throw new ExtensionConfigurationException(
                    SEED + " must be a whole number or \"random\", but is \"" + text + "\"", wrong);
        }
    }

    private static Optional<Boolean> flag(ExtensionContext context, String name) {
        return context.getConfigurationParameter(name).map(text -> switch (text) {
            case "true" -> true;
            case "false" -> false;
            default ->
                throw new ExtensionConfigurationException(name + " must be true or false, but is \"" + text + "\"");
        });
    }

    private static Path folder(ExtensionContext context, String name, String usual) {
        return Path.of(context.getConfigurationParameter(name).orElse(usual))
                .toAbsolutePath()
                .normalize();
    }
}
