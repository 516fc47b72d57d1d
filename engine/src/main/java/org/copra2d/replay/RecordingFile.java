package org.copra2d.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.copra2d.file.Folder.Kind;
import org.copra2d.internal.jvm.Disk;
import org.copra2d.internal.jvm.ExclusiveFile;

/** The outside of a recording: whether a file is one, of which version, and which of its blocks are whole. */
final class RecordingFile {
    private static final int PREAMBLE_BYTES = Format.preamble().length;

    private RecordingFile() {}

    /** Opens a file to record in. The only ones that it replaces are recordings and empty files. */
    static OutputStream create(Path file) {
        try {
            if (Disk.exists(file) && !(Disk.kind(file) == Kind.FILE && isReplaceable(file))) {
                throw new RecordingException(file, "it is there already and is not a recording, so it is left alone");
            }
            // Two recorders would write into each other's blocks.
            OutputStream out = ExclusiveFile.open(file);
            if (out == null) {
                throw new RecordingException(file, "another game is recording to it");
            }
            return out;
        } catch (IOException failure) {
            throw new RecordingException(file, "it cannot be written", failure);
        }
    }

    /** Tells whether replacing the file would lose anything. */
    static boolean hasContent(Path file) {
        try {
            return Disk.size(file) > 0;
        } catch (IOException missing) {
            return false;
        }
    }

    /** Returns the payloads of the whole blocks, joined. The size is checked before it is allocated. */
    static Blocks read(Path file) {
        try {
            if (Disk.exists(file) && Disk.kind(file) != Kind.FILE) {
                throw new RecordingException(file, "it is a folder or a device, not a recording");
            }
            long size = Disk.size(file);
            try (InputStream in = Disk.open(file)) {
                checkPreamble(file, preambleOf(in));
                if (size > Format.MAX_FILE_BYTES) {
                    throw new RecordingException(file, "it is too large: " + size + " bytes, and the limit is 256 MiB");
                }
                byte[] bytes = new byte[(int) Math.max(0, size - PREAMBLE_BYTES)];
                return join(file, bytes, in.readNBytes(bytes, 0, bytes.length));
            }
        } catch (IOException failure) {
            throw new RecordingException(file, "it cannot be read", failure);
        }
    }

    /** The entries of a file's whole blocks, and whether a part of another block follows them. */
    record Blocks(ByteBuffer entries, boolean cut) {}

    private static boolean isReplaceable(Path file) throws IOException {
        try (InputStream in = Disk.open(file)) {
            return startsAsRecording(preambleOf(in));
        }
    }

    private static String preambleOf(InputStream in) throws IOException {
        return new String(in.readNBytes(PREAMBLE_BYTES), ISO_8859_1);
    }

    private static boolean startsAsRecording(String start) {
        return start.startsWith(Format.SIGNATURE) || Format.SIGNATURE.startsWith(start);
    }

    private static void checkPreamble(Path file, String start) {
        if (start.isEmpty()) {
            throw new RecordingException(file, "it is empty");
        }
        if (!startsAsRecording(start)) {
            throw new RecordingException(
                    file,
                    start.contains(Format.NAME)
                            ? "it is damaged at its start, as by being copied or saved as text"
                            : "it is not a Copra recording");
        }
        if (start.length() < PREAMBLE_BYTES) {
            throw truncatedAtStart(file);
        }
        int version = start.charAt(PREAMBLE_BYTES - 2);
        if (version == 0 || version + start.charAt(PREAMBLE_BYTES - 1) != 255) {
            throw new RecordingException(file, "it is damaged at its start: the format version is unreadable");
        }
        if (version > Format.VERSION) {
            throw new RecordingException(
                    file,
                    "it is from a newer release of Copra: it has format " + version + ", and this one reads up to "
                            + Format.VERSION);
        }
    }

    /** Moves each payload down over the framing before it, so that no second array is needed. */
    private static Blocks join(Path file, byte[] array, int size) {
        ByteBuffer bytes = ByteBuffer.wrap(array);
        CRC32 crc = new CRC32();
        int at = 0;
        int joined = 0;
        while (size - at >= Format.BLOCK_HEAD) {
            int length = bytes.getInt(at);
            int payload = at + Format.BLOCK_HEAD;
            if (length <= 0 || bytes.getInt(at + Integer.BYTES) != ~length) {
                throw damagedBlock(file, at);
            }
            if (length > size - payload - Format.BLOCK_TAIL) {
                break;
            }
            crc.update(array, payload, length);
            if (bytes.getInt(payload + length) != (int) crc.getValue()) {
                throw damagedBlock(file, at);
            }
            System.arraycopy(array, payload, array, joined, length);
            joined += length;
            at = payload + length + Format.BLOCK_TAIL;
        }
        if (joined == 0) {
            throw truncatedAtStart(file);
        }
        return new Blocks(ByteBuffer.wrap(array, 0, joined), at < size);
    }

    private static RecordingException truncatedAtStart(Path file) {
        return new RecordingException(file, "it is truncated before its first frame");
    }

    private static RecordingException damagedBlock(Path file, int at) {
        return new RecordingException(
                file, "it is damaged: the block at byte " + (PREAMBLE_BYTES + at) + " fails its check");
    }
}
