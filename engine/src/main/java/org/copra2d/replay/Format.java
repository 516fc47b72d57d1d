package org.copra2d.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** The numbers of the file format, which docs/replay.md describes. None may change or be given a second meaning. */
final class Format {
    static final int VERSION = 2;

    /** The word that a recording still holds after a transfer as text has changed the bytes around it. */
    static final String NAME = "COPRAREC";

    static final String SIGNATURE = "\u0089" + NAME + "\r\n\n";

    static final int MAX_FILE_BYTES = 256 << 20;
    static final int MAX_TEXT_LENGTH = 100_000;
    static final int MAX_NOTES = 100;

    /** The most characters or bytes in a note or an outside value. */
    static final int MAX_VALUE_LENGTH = 64 << 20;

    /** The most entries of outside values in a frame, and the most texts in a list. */
    static final int MAX_VALUES = 1_000_000;

    /** The most names of outside values. */
    static final int MAX_NAMES = 100_000;

    /** A block's length and the length's complement come before its payload, and a CRC after. */
    static final int BLOCK_HEAD = 8;

    static final int BLOCK_TAIL = 4;

    static final int END = 0;
    static final int FRAME_SAME = 1;
    static final int FRAME_NANOS = 2;
    static final int FRAME_DOUBLE = 3;
    static final int CORRECTION = 4;
    static final int CHECKSUM = 5;
    static final int VALUE = 6;
    static final int ONLY_CHECK = 7;

    /** The code of a sketch with no cells. Each cell adds one, and events have the codes below. */
    static final int SKETCH = 64;

    private Format() {}

    /** Returns what a file of this version starts with. */
    static byte[] preamble() {
        return (SIGNATURE + (char) VERSION + (char) (255 - VERSION)).getBytes(ISO_8859_1);
    }
}
