package org.copra2d.internal.jvm;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.file.SharedFile;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.file.FileNames;

/** A folder on disk that can be changed. Writing goes through a link; deleting and renaming act on the link itself. */
public final class WritableDiskFolder extends DiskFolder implements WritableFolder {
    private final SyncQueue unsynced;

    /** Opens a folder, which is made when it is first written to. The waiting for the disk is left to background work. */
    public WritableDiskFolder(Path folder, Executor background) {
        super(folder);
        unsynced = new SyncQueue(background, WholeFile::sync);
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        Path file = Disk.worded(() -> fileToWrite(name));
        WholeFile.write(file, out -> out.write(bytes), false);
        unsynced.add(file);
    }

    @Override
    public void append(String name, byte[] bytes) throws IOException {
        Disk.worded(() -> Disk.patiently(() -> Files.write(fileToWrite(name), bytes, CREATE, APPEND)));
    }

    @Override
    public boolean delete(String name) throws IOException {
        if (kind(name) == Kind.FOLDER) {
            throw new IOException("it is a folder");
        }
        return kind(name) == Kind.FILE && Disk.worded(() -> Disk.patiently(() -> Files.deleteIfExists(entry(name))));
    }

    @Override
    public void rename(String from, String to) throws IOException {
        String source = normalize(from);
        String target = normalize(to);
        if (!WritableFolder.checkRename(this, source, target)) {
            return;
        }
        makeFolder(FileNames.parent(target));
        Path moved = Disk.worded(
                () -> Disk.patiently(() -> Files.move(entry(source), entry(target), StandardCopyOption.ATOMIC_MOVE)));
        if (Files.isRegularFile(moved, LinkOption.NOFOLLOW_LINKS)) {
            unsynced.add(moved);
        }
    }

    @Override
    public void makeFolder(String name) throws IOException {
        Disk.worded(() -> Files.createDirectories(real(name)));
    }

    @Override
    public boolean removeFolder(String name) throws IOException {
        if (normalize(name).isEmpty() || kind(name) == Kind.FILE) {
            throw new IOException("it is not a folder inside the writable one");
        }
        return kind(name) == Kind.FOLDER && Disk.worded(() -> deleteTree(entry(name)));
    }

    @Override
    public SharedFile share(String name) {
        return new SharedDiskFile(fullName(normalize(name)), () -> {
            try {
                return real(name);
            } catch (OutsideFolderException | InvalidPathException unusable) {
                throw new IOException(unusable.getMessage(), unusable);
            }
        });
    }

    /** The folder is there for its reader before anything has been written to it. */
    @Override
    public Kind kind(String name) {
        return normalize(name).isEmpty() ? Kind.FOLDER : super.kind(name);
    }

    private Path fileToWrite(String name) throws IOException {
        if (kind(name) == Kind.FOLDER) {
            throw new IOException("it is a folder");
        }
        Path file = Disk.plainFile(real(name));
        makeFolder(FileNames.parent(normalize(name)));
        return file;
    }

    /** Returns a name's own path, which may be a link. */
    private Path entry(String name) throws IOException {
        String plain = normalize(name);
        return real(FileNames.parent(plain)).resolve(FileNames.last(plain));
    }

    private static boolean deleteTree(Path folder) throws IOException {
        List<Path> deepestFirst;
        try (Stream<Path> all = Files.walk(folder)) {
            deepestFirst = all.sorted(Comparator.reverseOrder()).toList();
        }
        for (Path path : deepestFirst) {
            Disk.patiently(() -> Files.deleteIfExists(path));
        }
        return true;
    }
}
