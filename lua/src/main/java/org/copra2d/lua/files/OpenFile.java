package org.copra2d.lua.files;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What {@code io.open} returns. The file is held in memory, and {@link #save} writes what has changed: by appending
 * where that is all there is to do, and otherwise by replacing the file in one step, so a crash leaves no half.
 */
final class OpenFile {
    private static final int MAX_BYTES = GameFiles.MAX_MEGABYTES << 20;

    final boolean readable;
    final @Nullable String nameToWrite;
    boolean closed;

    private final GameFiles files;
    private final boolean appends;
    private byte[] bytes;
    private int length;
    private int position;

    /** How many bytes at the start are as the saved file has them, or -1 if that is to be replaced. */
    private int saved;

    /** A file that is not {@code inPlace} is not yet what a write under {@code nameToWrite} would add to. */
    OpenFile(GameFiles files, String mode, byte[] content, @Nullable String nameToWrite, boolean inPlace) {
        this.files = files;
        this.nameToWrite = nameToWrite;
        readable = mode.startsWith("r") || mode.contains("+");
        appends = mode.startsWith("a");
        bytes = content;
        length = content.length;
        saved = inPlace ? length : -1;
    }

    int position() {
        return position;
    }

    int length() {
        return length;
    }

    void seek(long to) throws IOException {
        if (to < 0 || to > MAX_BYTES) {
            throw new IOException("a position must be from 0 to " + MAX_BYTES + ", but is " + to);
        }
        position = (int) to;
    }

    /** Returns the byte that is next to be read, or -1 at the end. */
    int peek() {
        return position < length ? bytes[position] & 0xFF : -1;
    }

    byte[] read(long count) {
        int from = Math.min(position, length);
        int taken = (int) Math.min(count, length - from);
        position += taken;
        return Arrays.copyOfRange(bytes, from, from + taken);
    }

    /** Reads up to and over the next line's end, which is LF or CRLF. */
    byte[] readLine(boolean withEnd) {
        int end = position;
        while (end < length && bytes[end] != '\n') {
            end++;
        }
        int whole = Math.min(end + 1, length) - position;
        int text = end - position - (end < length && end > position && bytes[end - 1] == '\r' ? 1 : 0);
        return Arrays.copyOf(read(whole), withEnd ? whole : text);
    }

    void write(byte[] more) throws IOException {
        int at = appends ? length : position;
        if (more.length > MAX_BYTES - at) {
            throw new IOException("the file is too large: the limit is " + GameFiles.MAX_MEGABYTES + " MB");
        }
        position = at + more.length;
        if (position > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(MAX_BYTES, 2 * position));
        }
        System.arraycopy(more, 0, bytes, at, more.length);
        length = Math.max(length, position);
        saved = at < saved ? -1 : saved;
    }

    void save() throws IOException {
        if (nameToWrite == null || saved == length) {
            return;
        }
        if (saved < 0) {
            files.writable().write(nameToWrite, Arrays.copyOf(bytes, length));
        } else {
            files.writable().append(nameToWrite, Arrays.copyOfRange(bytes, saved, length));
        }
        saved = length;
    }
}
