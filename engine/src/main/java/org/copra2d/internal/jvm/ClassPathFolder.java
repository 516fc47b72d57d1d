package org.copra2d.internal.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.copra2d.file.Folder;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.internal.file.FileNames;
import org.jspecify.annotations.Nullable;

/** A folder of the class path: all that its directories, jars and modules hold under one name, the first winning. */
public final class ClassPathFolder implements Folder {
    private final ClassLoader loader;
    private final String prefix;
    private final PackedNames packed;

    private ClassPathFolder(ClassLoader loader, String prefix, PackedNames packed) {
        this.loader = loader;
        this.prefix = prefix;
        this.packed = packed;
    }

    /** Opens a folder of the calling thread's class path. It need not exist. */
    public static Folder named(String folder) {
        ClassLoader loader = Resource.currentLoader();
        String prefix = FileNames.normalize(folder).replaceFirst("^/+", "");
        if (prefix.isEmpty() || (prefix + "/").startsWith("../")) {
            throw new IllegalArgumentException(
                    "folder must not be the whole class path or outside it, but is '" + folder + "'");
        }
        return new ClassPathFolder(loader, prefix, new PackedNames(loader, prefix));
    }

    @Override
    public Kind kind(String name) {
        try {
            Resource resource = find(name);
            if (resource != null) {
                return resource.kind();
            }
            return packed.isFolder(fullName(normalize(name))) ? Kind.FOLDER : Kind.NONE;
        } catch (IOException | InvalidPathException unreachable) {
            return Kind.NONE;
        }
    }

    @Override
    public long size(String name) throws IOException {
        return Disk.worded(() -> file(name).size());
    }

    @Override
    public InputStream open(String name) throws IOException {
        return Disk.worded(() -> file(name).open());
    }

    @Override
    public List<String> list(String name) throws IOException {
        String folder = fullName(normalize(name));
        Set<String> names = new TreeSet<>(packed.list(folder));
        for (URL url : Collections.list(loader.getResources(folder))) {
            Path path = Resource.pathOf(url);
            if (path != null) {
                names.addAll(Disk.worded(() -> Disk.list(confined(path, name))));
            }
        }
        return List.copyOf(names);
    }

    @Override
    public String fullName(String name) {
        return FileNames.join(prefix, name);
    }

    /** Many games give their folder one name, so this has its jar or directory too, less a jar's version. */
    @Override
    public String origin() {
        String name = "";
        try {
            // A jar need not have entries for its folders.
            for (List<String> inside = list(name); !inside.isEmpty(); inside = list(name)) {
                name = FileNames.join(name, inside.get(0));
            }
        } catch (IOException unlisted) {
            name = "";
        }
        URL url = loader.getResource(fullName(name));
        if (url == null) {
            return prefix;
        }
        String place = url.toString().replaceFirst("/$", "");
        int depth = name.isEmpty() ? 0 : name.split("/", -1).length;
        return place.replaceFirst("(/[^/]*){" + depth + "}$", "").replaceFirst("-\\d+\\.\\d[^/]*\\.jar!", ".jar!");
    }

    @Override
    public String describe(List<String> names) {
        return Folder.super.describe(names) + " on the class path";
    }

    @Override
    public Folder subfolder(String name) {
        // Asking for its kind refuses a link that leads outside.
        return kind(name) == Kind.FOLDER
                ? new ClassPathFolder(loader, fullName(normalize(name)), packed)
                : Folder.super.subfolder(name);
    }

    private Resource file(String name) throws IOException {
        Resource resource = find(name);
        if (resource == null) {
            throw new IOException(kind(name) == Kind.FOLDER ? "it is a folder" : "there is no such file or folder");
        }
        return resource;
    }

    private @Nullable Resource find(String name) throws IOException {
        Resource resource = Resource.find(loader, fullName(normalize(name)));
        Path path = resource == null ? null : Resource.pathOf(resource.url());
        if (path != null) {
            confined(path, name);
        }
        return resource;
    }

    /** Refuses the path at which a directory of the class path has a name, if a link takes it outside. */
    private Path confined(Path path, String name) throws IOException {
        Path root = path;
        for (String rest = normalize(name); !rest.isEmpty(); rest = FileNames.parent(rest)) {
            root = root.resolveSibling("");
        }
        if (!Disk.followLinks(path).startsWith(Disk.followLinks(root))) {
            throw new OutsideFolderException(name, this);
        }
        return path;
    }
}
