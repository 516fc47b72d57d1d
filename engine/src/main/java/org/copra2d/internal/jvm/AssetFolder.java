package org.copra2d.internal.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.copra2d.file.Folder;
import org.copra2d.internal.file.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Where a Java game's plain names lead: the class path, and then the disk. Such a game can open any file itself, so
 * this is the one folder that takes absolute names and {@code ..}.
 */
public final class AssetFolder implements Folder {
    private final ClassLoader loader = Resource.currentLoader();
    private @Nullable PackedNames packedNames;

    @Override
    public String normalize(String name) {
        return FileNames.normalize(name);
    }

    @Override
    public Kind kind(String name) {
        Resource resource = packed(name);
        Path path = pathOf(name);
        Kind kind = path == null ? Kind.NONE : Disk.kind(path);
        return resource == null ? kind : resource.kind();
    }

    @Override
    public long size(String name) throws IOException {
        Resource resource = packed(name);
        return resource != null ? resource.size() : Disk.worded(() -> Disk.size(Path.of(normalize(name))));
    }

    @Override
    public InputStream open(String name) throws IOException {
        Resource resource = packed(name);
        return resource != null ? resource.open() : Disk.worded(() -> Disk.open(Path.of(normalize(name))));
    }

    @Override
    public List<String> list(String name) throws IOException {
        Set<String> names = new TreeSet<>(Disk.worded(() -> Disk.list(Path.of(normalize(name)))));
        String folder = normalize(name).replaceFirst("^/+", "");
        names.addAll(packedNames().list(folder));
        for (URL url : Collections.list(loader.getResources(folder))) {
            Path path = Resource.pathOf(url);
            if (path != null) {
                names.addAll(Disk.worded(() -> Disk.list(path)));
            }
        }
        return List.copyOf(names);
    }

    private synchronized PackedNames packedNames() {
        if (packedNames == null) {
            packedNames = new PackedNames(loader, "");
        }
        return packedNames;
    }

    @Override
    public String fullName(String name) {
        return name.startsWith("/") && packed(name) != null ? name.replaceFirst("^/+", "") : name;
    }

    @Override
    public String describe(List<String> names) {
        return names.stream().map(this::onDisk).collect(Collectors.joining(", ", "", " or on the class path"));
    }

    private String onDisk(String name) {
        Path path = pathOf(name);
        return path == null
                ? name + " (" + Disk.BAD_NAME + ")"
                : path.toAbsolutePath().toString();
    }

    /**
     * Returns the resource that a name means, or null if it means the disk. What is packed with a game comes before the
     * current folder, which is wherever the player happened to start it.
     */
    private @Nullable Resource packed(String name) {
        Path path = pathOf(name);
        boolean onDisk = path != null && Files.isRegularFile(path);
        if (onDisk && FileNames.isAbsolute(normalize(name))) {
            return null;
        }
        Resource resource = Resource.find(loader, normalize(name).replaceFirst("^/+", ""));
        return onDisk && resource != null && resource.kind() != Kind.FILE ? null : resource;
    }

    private @Nullable Path pathOf(String name) {
        try {
            return Path.of(normalize(name));
        } catch (InvalidPathException notOnThisSystem) {
            return null;
        }
    }
}
