package org.copra2d.internal.jvm;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipFile;
import org.copra2d.internal.file.FileNames;

/**
 * Lists what jars and linked modules hold below one folder, or all but their classes, which a class loader cannot do. Jars need not have entries
 * for their folders, so it reads the table of every jar that it can learn of, once.
 */
final class PackedNames {
    private final String prefix;

    /** The names in each folder, by the folder's whole name on the class path. */
    private final Map<String, Set<String>> folders = new HashMap<>();

    PackedNames(ClassLoader loader, String prefix) {
        this.prefix = prefix;
        for (URL jar : jars(loader)) {
            addJar(jar);
        }
        for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
            addModule(module);
        }
    }

    boolean isFolder(String name) {
        return folders.containsKey(name);
    }

    Set<String> list(String folder) {
        return folders.getOrDefault(folder, Set.of());
    }

    private List<URL> jars(ClassLoader loader) {
        List<URL> urls = new ArrayList<>();
        try {
            for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
                urls.add(new File(entry).toURI().toURL());
            }
            for (ClassLoader each = loader; each != null; each = each.getParent()) {
                if (each instanceof URLClassLoader open) {
                    urls.addAll(List.of(open.getURLs()));
                }
            }
            // These include the jars that only a manifest names.
            for (URL folder : Collections.list(loader.getResources(prefix + "/"))) {
                if (folder.openConnection() instanceof JarURLConnection inJar) {
                    urls.add(inJar.getJarFileURL());
                }
            }
        } catch (IOException unreadable) {
            // The loader cannot read from there either.
        }
        return urls;
    }

    private void addJar(URL url) {
        try {
            Path path = Resource.pathOf(url);
            if (path != null && Files.isRegularFile(path)) {
                try (ZipFile jar = new ZipFile(path.toFile())) {
                    jar.stream().forEach(entry -> add(entry.getName()));
                }
            }
        } catch (IOException | InvalidPathException notAJar) {
            // The loader passes over it too.
        }
    }

    private void addModule(ResolvedModule module) {
        if (module.name().startsWith("java.") || module.name().startsWith("jdk.")) {
            return;
        }
        try (ModuleReader reader = module.reference().open()) {
            reader.list().forEach(this::add);
        } catch (IOException unreadable) {
            // The loader cannot read from there either.
        }
    }

    private void add(String entry) {
        String name = entry.startsWith(prefix) ? FileNames.normalize(entry) : "";
        boolean wanted = prefix.isEmpty()
                ? !name.endsWith(".class") && !name.startsWith("/")
                : (name + "/").startsWith(prefix + "/");
        if (!wanted) {
            return;
        }
        if (entry.endsWith("/")) {
            folders.computeIfAbsent(name, folder -> new TreeSet<>());
        }
        for (String each = name; !each.equals(prefix); each = FileNames.parent(each)) {
            folders.computeIfAbsent(FileNames.parent(each), folder -> new TreeSet<>())
                    .add(FileNames.last(each));
        }
    }
}
