package org.copra2d.platform;

import java.io.IOException;
import org.copra2d.render.Image;

/** Turns the bytes of files into pixels. Unlike the rest of a back end, it may be called on any thread. */
public interface Decoders {
    /**
     * Decodes a PNG or JPEG file whose structure and size the engine has checked.
     *
     * @throws IOException with the cause, if it is damaged all the same
     */
    Image decodeImage(byte[] file) throws IOException;

    /**
     * Opens a TrueType or OpenType file.
     *
     * @throws IOException with the cause, if it is damaged
     */
    GlyphRasterizer openFont(byte[] file) throws IOException;
}
