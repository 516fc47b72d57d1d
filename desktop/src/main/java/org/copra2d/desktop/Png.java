package org.copra2d.desktop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.copra2d.render.Image;

/** Saves a screenshot, with a message that is fit for a player. */
final class Png {
    private Png() {}

    static void save(Image image, Path file) {
        try {
            image.savePng(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "Cannot save the screenshot " + file + ": "
                            + Objects.requireNonNullElse(failure.getCause(), failure)
                                    .getMessage(),
                    failure);
        }
    }
}
