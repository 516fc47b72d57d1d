package org.copra2d.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.copra2d.file.Folder.Kind;
import org.copra2d.file.Location;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.jvm.Disk;
import org.copra2d.internal.jvm.ExclusiveFile;

/** The outside of a recording: whether a file is one, of which version, and which of its blocks are whole. */
final class RecordingFile {
    private static final int PREAMBLE_BYTES = Format.preamble().length;
    private static final String LEFT_ALONE = "it is there already and is not a recording, so it is left alone";
    private static final String NOT_A_FILE = "it is a folder or a device, not a recording";

    /** The entries of a file's whole blocks, and whether a part of another block follows them. */
    record Blocks(int version, ByteBuffer entries, boolean cut) {}

    /** Where a recorder writes, and whether that replaces an older recording. */
    record Output(OutputStream stream, boolean replaces) {}

    private RecordingFile() {}

    /** Opens a file to record in. The only ones that it replaces are recordings and empty files. */
    static Output create(Path file) {
        try {
            boolean exists = Disk.exists(file);
            if (exists && !(Disk.kind(file) == Kind.FILE && isReplaceable(Disk.open(file)))) {
                throw new RecordingException(file.toString(), LEFT_ALONE);
            }
            boolean replaces = exists && Disk.size(file) > 0;
            // Two recorders would write into each other's blocks.
            OutputStream out = ExclusiveFile.open(file);
            if (out == null) {
                throw new RecordingException(file.toString(), "another game is recording to it");
            }
            return new Output(out, replaces);
        } catch (IOException failure) {
            throw new RecordingException(file.toString(), "it cannot be written", failure);
        }
    }

    /** Like {@link #create(Path)}, in a folder. */
    static Output create(WritableFolder folder, String name) {
        try {
            Kind kind = folder.kind(name);
            if (kind == Kind.FOLDER || (kind == Kind.FILE && !isReplaceable(folder.open(name)))) {
                throw new RecordingException(folder.fullName(name), LEFT_ALONE);
            }
            return new Output(new FolderOutput(folder, name), kind == Kind.FILE && folder.size(name) > 0);
        } catch (IOException failure) {
            throw new RecordingException(folder.fullName(name), "it cannot be written", failure);
        }
    }

    static Blocks read(Path file) {
        try {
            if (Disk.exists(file) && Disk.kind(file) != Kind.FILE) {
                throw new RecordingException(file.toString(), NOT_A_FILE);
            }
            return read(file.toString(), Disk.size(file), Disk.open(file));
        } catch (IOException failure) {
            throw new RecordingException(file.toString(), "it cannot be read", failure);
        }
    }

    static Blocks read(Location file) {
        try {
            if (file.kind() == Kind.FOLDER) {
                throw new RecordingException(file.toString(), NOT_A_FILE);
            }
            return read(file.toString(), file.folder().size(file.name()), file.open());
        } catch (IOException failure) {
            throw new RecordingException(file.toString(), "it cannot be read", failure);
        }
    }

    static Blocks read(String name, byte[] bytes) {
        try {
            return read(name, bytes.length, new ByteArrayInputStream(bytes));
        } catch (IOException failure) {
            throw new RecordingException(name, "it cannot be read", failure);
        }
    }

    /** Returns the bytes of a recording that is still being made, with a last block that ends it here. */
    static byte[] withEnd(String name, byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(read(name, bytes).entries());
        crc.update(Format.END);
        return ByteBuffer.allocate(bytes.length + Format.BLOCK_HEAD + 1 + Format.BLOCK_TAIL)
                .put(bytes)
                .putInt(1)
                .putInt(~1)
                .put((byte) Format.END)
                .putInt((int) crc.getValue())
                .array();
    }

    /** Returns the payloads of the whole blocks, joined, and closes the stream. The size is checked first. */
    private static Blocks read(String name, long size, InputStream in) throws IOException {
        try (in) {
            int version = versionIn(name, preambleOf(in));
            if (size > Format.MAX_FILE_BYTES) {
                throw new RecordingException(name, "it is too large: " + size + " bytes, and the limit is 256 MiB");
            }
            byte[] bytes = new byte[(int) Math.max(0, size - PREAMBLE_BYTES)];
            return join(name, version, bytes, in.readNBytes(bytes, 0, bytes.length));
        }
    }

    /** Closes the stream. */
    private static boolean isReplaceable(InputStream in) throws IOException {
        try (in) {
            return startsAsRecording(preambleOf(in));
        }
    }

    private static String preambleOf(InputStream in) throws IOException {
        return new String(in.readNBytes(PREAMBLE_BYTES), ISO_8859_1);
    }

    private static boolean startsAsRecording(String start) {
        return start.startsWith(Format.SIGNATURE) || Format.SIGNATURE.startsWith(start);
    }

    private static int versionIn(String name, String start) {
        if (start.isEmpty()) {
            throw new RecordingException(name, "it is empty");
        }
        if (!startsAsRecording(start)) {
            throw new RecordingException(
                    name,
                    start.contains(Format.NAME)
                            ? "it is damaged at its start, as by being copied or saved as text"
                            : "it is not a Copra recording");
        }
        if (start.length() < PREAMBLE_BYTES) {
            throw truncatedAtStart(name);
        }
        int version = start.charAt(PREAMBLE_BYTES - 2);
        if (version == 0 || version + start.charAt(PREAMBLE_BYTES - 1) != 255) {
            throw new RecordingException(name, "it is damaged at its start: the format version is unreadable");
        }
        if (version > Format.VERSION) {
            throw new RecordingException(
                    name,
                    "it is from a newer release of Copra: it has format " + version + ", and this one reads up to "
                            + Format.VERSION);
        }
        return version;
    }

    /** Moves each payload down over the framing before it, so that no second array is needed. */
    private static Blocks join(String name, int version, byte[] array, int size) {
        ByteBuffer bytes = ByteBuffer.wrap(array);
        CRC32 crc = new CRC32();
        int at = 0;
        int joined = 0;
        while (size - at >= Format.BLOCK_HEAD) {
            int length = bytes.getInt(at);
            int payload = at + Format.BLOCK_HEAD;
            if (length <= 0 || bytes.getInt(at + Integer.BYTES) != ~length) {
                throw damagedBlock(name, at);
            }
            if (length > size - payload - Format.BLOCK_TAIL) {
                break;
            }
            crc.update(array, payload, length);
            if (bytes.getInt(payload + length) != (int) crc.getValue()) {
                throw damagedBlock(name, at);
            }
            System.arraycopy(array, payload, array, joined, length);
            joined += length;
            at = payload + length + Format.BLOCK_TAIL;
        }
        if (joined == 0) {
            throw truncatedAtStart(name);
        }
        return new Blocks(version, ByteBuffer.wrap(array, 0, joined), at < size);
    }

    private static RecordingException truncatedAtStart(String name) {
        return new RecordingException(name, "it is truncated before its first frame");
    }

    private static RecordingException damagedBlock(String name, int at) {
        return new RecordingException(
                name, "it is damaged: the block at byte " + (PREAMBLE_BYTES + at) + " fails its check");
    }
}
