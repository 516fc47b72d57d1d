package org.copra2d.platform;

import java.io.IOException;
import org.copra2d.render.Image;

/** Turns the bytes of files into pixels. Unlike the rest of a back end, it may be called on any thread. */
public interface Decoders {
    /**
     * Decodes a PNG, JPEG or TGA file and stands it upright. {@code ImageFile} does the part that needs no decoder.
     *
     * @throws IOException with the cause, if it is of another kind, damaged or too large
     */
    Image decodeImage(byte[] file) throws IOException;

    /**
     * Opens a TrueType or OpenType file.
     *
     * @throws IOException with the cause, if it is damaged
     */
    GlyphRasterizer openFont(byte[] file) throws IOException;
}
