package org.copra2d.internal.jvm;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import org.copra2d.file.Folder;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.internal.file.FileNames;

/** A folder on disk. Each name's links are followed, and checked to end inside, before the file is touched. */
public sealed class DiskFolder implements Folder permits WritableDiskFolder {
    /** Absolute, and with no links in it. */
    final Path root;

    /** Opens a folder, which need not exist. */
    public DiskFolder(Path folder) {
        Path real;
        try {
            real = Disk.followLinks(folder);
        } catch (IOException unreachable) {
            // Every use then fails for the same cause, and says so.
            real = folder.toAbsolutePath();
        }
        root = real;
    }

    @Override
    public Kind kind(String name) {
        try {
            return Disk.kind(real(name));
        } catch (IOException | InvalidPathException unreachable) {
            return Kind.NONE;
        }
    }

    @Override
    public long size(String name) throws IOException {
        return Disk.worded(() -> Disk.size(real(name)));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return Disk.worded(() -> Disk.open(real(name)));
    }

    @Override
    public List<String> list(String name) throws IOException {
        return Disk.worded(() -> Disk.list(real(name)));
    }

    @Override
    public String fullName(String name) {
        return FileNames.join(root.toString().replace('\\', '/'), name);
    }

    @Override
    public Folder subfolder(String name) {
        try {
            return new DiskFolder(real(name));
        } catch (IOException | InvalidPathException unreachable) {
            return Folder.super.subfolder(name);
        }
    }

    /** Returns where a name leads, once that is known to be inside. */
    final Path real(String name) throws IOException {
        Path inside = root.getFileSystem().getPath(normalize(name));
        if (!hasLink(inside)) {
            return root.resolve(inside);
        }
        Path real = Disk.followLinks(root.resolve(inside));
        if (!real.startsWith(root)) {
            throw new OutsideFolderException(name, this);
        }
        return real;
    }

    /** Most names that are searched for are missing, and this learns so from one question to the system. */
    private boolean hasLink(Path inside) {
        Path path = root;
        for (Path part : inside) {
            path = path.resolve(part);
            try {
                BasicFileAttributes found = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
                // A junction on Windows counts as other.
                if (found.isSymbolicLink() || found.isOther()) {
                    return true;
                }
            } catch (NoSuchFileException missing) {
                return false;
            } catch (IOException unknown) {
                return true;
            }
        }
        return false;
    }
}
