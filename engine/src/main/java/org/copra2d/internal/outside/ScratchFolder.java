package org.copra2d.internal.outside;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.file.FileNames;

/** Shows a folder as if it could be changed. A file or a folder is copied into memory when a change needs it. */
final class ScratchFolder implements WritableFolder {
    private final Folder original;
    private final WritableFolder memory = WritableFolder.inMemory();

    /** The names at and below which only the memory counts. */
    private final Set<String> taken = new HashSet<>();

    ScratchFolder(Folder original) {
        this.original = original;
    }

    @Override
    public synchronized Kind kind(String name) {
        return holder(name).kind(name);
    }

    @Override
    public synchronized long size(String name) throws IOException {
        return holder(name).size(name);
    }

    @Override
    public synchronized InputStream open(String name) throws IOException {
        return holder(name).open(name);
    }

    @Override
    public synchronized List<String> list(String name) throws IOException {
        Set<String> names = new TreeSet<>(memory.list(name));
        for (String each : original.list(name)) {
            if (!isTaken(FileNames.join(normalize(name), each))) {
                names.add(each);
            }
        }
        return List.copyOf(names);
    }

    @Override
    public String fullName(String name) {
        return original.fullName(name);
    }

    @Override
    public synchronized void write(String name, byte[] bytes) throws IOException {
        if (kind(name) == Kind.FOLDER) {
            throw new IOException("it is a folder");
        }
        memory.write(name, bytes);
        taken.add(normalize(name));
    }

    @Override
    public synchronized void append(String name, byte[] bytes) throws IOException {
        memory.append(take(name), bytes);
    }

    @Override
    public synchronized boolean delete(String name) throws IOException {
        return memory.delete(take(name));
    }

    @Override
    public synchronized void rename(String from, String to) throws IOException {
        memory.rename(take(from), take(to));
    }

    @Override
    public synchronized void makeFolder(String name) throws IOException {
        if (kind(name) != Kind.FOLDER) {
            memory.makeFolder(take(name));
        }
    }

    @Override
    public synchronized boolean removeFolder(String name) throws IOException {
        return memory.removeFolder(take(name));
    }

    private Folder holder(String name) {
        return isTaken(normalize(name)) || memory.kind(name) != Kind.NONE ? memory : original;
    }

    private boolean isTaken(String name) {
        return taken.contains(name) || (!name.isEmpty() && isTaken(FileNames.parent(name)));
    }

    private String take(String name) throws IOException {
        String plain = normalize(name);
        if (isTaken(plain)) {
            return plain;
        }
        Kind kind = original.kind(plain);
        if (kind == Kind.FILE) {
            memory.write(plain, original.read(plain, RecordedFolder.MAX_MEGABYTES));
        } else if (kind == Kind.FOLDER) {
            memory.makeFolder(plain);
            for (String each : original.list(plain)) {
                take(FileNames.join(plain, each));
            }
        }
        taken.add(plain);
        return plain;
    }
}
