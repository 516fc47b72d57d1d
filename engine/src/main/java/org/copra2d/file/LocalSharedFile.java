package org.copra2d.file;

import java.io.IOException;
import java.io.InputStream;
import org.copra2d.file.Folder.Kind;
import org.jspecify.annotations.Nullable;

/** A shared file of a folder that no other process sees, so that the folder's own lock is enough. */
record LocalSharedFile(WritableFolder folder, String name) implements SharedFile {
    @Override
    public byte @Nullable [] read(int limit) throws IOException {
        synchronized (folder) {
            if (folder.kind(name) == Kind.NONE) {
                return null;
            }
            try (InputStream in = folder.open(name)) {
                return in.readNBytes(limit);
            }
        }
    }

    @Override
    public void locked(Turn turn) throws IOException {
        synchronized (folder) {
            turn.take();
        }
    }

    @Override
    public void replace(byte[] bytes) throws IOException {
        folder.write(name, bytes);
    }

    @Override
    public String replaceDamaged(byte[] bytes) throws IOException {
        int number = 1;
        while (folder.kind(name + ".damaged-" + number) != Kind.NONE) {
            number++;
        }
        String aside = name + ".damaged-" + number;
        folder.rename(name, aside);
        try {
            replace(bytes);
        } catch (IOException failed) {
            folder.rename(aside, name);
            throw failed;
        }
        return folder.fullName(aside);
    }

    @Override
    public String toString() {
        return folder.fullName(name);
    }
}
