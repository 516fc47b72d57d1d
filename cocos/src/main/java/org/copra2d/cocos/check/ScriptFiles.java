package org.copra2d.cocos.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.copra2d.file.Folder;
import org.copra2d.file.OutsideFolderException;
import org.jspecify.annotations.Nullable;

/** A project's scripts: those that are checked, and the names by which any of them could be required. */
final class ScriptFiles {
    private static final int MAX_FILES = 200_000;
    private static final int MAX_DEPTH = 64;

    private final Folder project;
    private final List<Script> scripts = new ArrayList<>();

    /** Each file under the end of its stem from any slash on, since a game may search any folder. */
    private final Map<String, String> modules = new HashMap<>();

    private int listed;

    ScriptFiles(Folder project, String folder, Engine engine) throws IOException {
        this.project = project;
        String root = project.normalize(folder);
        Map<String, String> sources = new TreeMap<>();
        find(root, 0, sources);
        Map<String, String> all = new TreeMap<>(sources);
        find("res", 0, all);
        all.forEach(this::addModule);
        sources.values().removeIf(ScriptFiles::hasNoExtension);
        read(root.isEmpty() ? "" : root + "/", sources, engine);
        readRequiredWithoutExtension(engine);
    }

    List<Script> scripts() {
        return scripts;
    }

    /** Returns a file that could satisfy a {@code require}, or null. */
    @Nullable
    String findModule(String name) {
        String stem = Script.stemOf(name).replaceAll("[./\\\\]+", "/").replaceFirst("^/", "");
        return modules.getOrDefault(stem, modules.get(stem + "/init"));
    }

    /** Adds files by their stems. Of a source and its compiled form, the source comes first, and is kept. */
    private void find(String folder, int depth, Map<String, String> found) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException(project.fullName(folder) + ": folders may be at most 64 deep");
        }
        for (String entry : project.list(folder)) {
            if (++listed > MAX_FILES) {
                throw new IllegalArgumentException(project.fullName("") + " has more than 200,000 files");
            }
            String name = folder.isEmpty() ? entry : folder + "/" + entry;
            if (entry.startsWith(".")) {
                continue;
            }
            if (isFolder(name)) {
                find(name, depth + 1, found);
            } else if (Script.stemOf(name).length() < name.length()) {
                found.merge(Script.stemOf(name), name, (first, next) -> hasNoExtension(first) ? next : first);
            } else if (hasNoExtension(name)) {
                found.putIfAbsent(Script.stemOf(name), name);
            }
        }
    }

    private boolean isFolder(String name) {
        try {
            return project.kind(name) == Folder.Kind.FOLDER;
        } catch (OutsideFolderException link) {
            return false;
        }
    }

    private static boolean hasNoExtension(String file) {
        return file.lastIndexOf('.') <= file.lastIndexOf('/');
    }

    private void addModule(String stem, String file) {
        modules.put(stem, file);
        for (int slash = stem.indexOf('/'); slash >= 0; slash = stem.indexOf('/', slash + 1)) {
            modules.putIfAbsent(stem.substring(slash + 1), file);
        }
    }

    /** A file with no extension is a script only if it is required. */
    private void readRequiredWithoutExtension(Engine engine) {
        Set<String> done = new HashSet<>();
        for (int i = 0; i < scripts.size(); i++) {
            for (Names.Use use : scripts.get(i).names().modules) {
                String file = findModule(use.name());
                if (file != null && hasNoExtension(file) && done.add(file)) {
                    scripts.add(Script.read(project, file, engine));
                }
            }
        }
    }

    /**
     * Reads the scripts at the top, and then each folder there that a string in what has been read names. The others
     * cannot be loaded. They are such things as an editor's stubs, which would seem to define every class.
     */
    private void read(String root, Map<String, String> sources, Engine engine) {
        Map<String, List<String>> byFolder = new TreeMap<>();
        for (String file : sources.values()) {
            int slash = file.indexOf('/', root.length());
            String folder =
                    slash < 0 ? "" : file.substring(root.length(), slash).toLowerCase(Locale.ROOT);
            byFolder.computeIfAbsent(folder, key -> new ArrayList<>()).add(file);
        }
        // The framework itself asks for these, and a name that is not one word cannot be looked for.
        List<String> named = new ArrayList<>(List.of("app", "packages", "cocos", ""));
        byFolder.keySet().stream()
                .filter(folder -> !byFolder.containsKey("") || !folder.matches("[\\w-]*"))
                .forEach(named::add);
        while (!named.isEmpty()) {
            List<String> folder = byFolder.remove(named.remove(named.size() - 1));
            for (String file : folder == null ? List.<String>of() : folder) {
                Script script = Script.read(project, file, engine);
                scripts.add(script);
                if (script.fault() != null) {
                    named.addAll(byFolder.keySet());
                }
                script.names().words.forEach(word -> named.add(word.toLowerCase(Locale.ROOT)));
            }
        }
    }
}
