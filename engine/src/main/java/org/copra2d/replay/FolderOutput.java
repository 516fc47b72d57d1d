package org.copra2d.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.copra2d.file.WritableFolder;

/** Fills a file of a folder bit by bit. What the file holds stays until the first write. */
final class FolderOutput extends OutputStream {
    private final WritableFolder folder;
    private final String name;
    private boolean begun;

    FolderOutput(WritableFolder folder, String name) {
        this.folder = folder;
        this.name = name;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        byte[] part = Arrays.copyOfRange(bytes, from, from + count);
        if (begun) {
            folder.append(name, part);
        } else {
            folder.write(name, part);
            begun = true;
        }
    }
}
