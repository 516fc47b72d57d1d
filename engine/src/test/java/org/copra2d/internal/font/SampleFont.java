package org.copra2d.internal.font;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of the built-in font. */
public final class SampleFont {
    private SampleFont() {}

    public static byte[] bytes() throws IOException {
        try (InputStream in = TrueTypeFont.class.getResourceAsStream("Roboto-Regular.ttf")) {
            return in.readAllBytes();
        }
    }
}
