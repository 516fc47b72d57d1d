package org.copra2d.doctest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the pages, and the API that they describe. */
final class Manual {
    static final Path ROOT = Path.of(System.getProperty("copra.root")).normalize();
    static final String TUTORIAL = "docs/tutorial.md";

    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    private Manual() {}

    static List<Page> pages() throws IOException {
        List<Page> pages = new ArrayList<>();
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            for (Path file : Stream.concat(top, docs)
                    .filter(path -> path.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.add(Page.read(ROOT, ROOT.relativize(file).toString().replace('\\', '/')));
            }
        }
        return pages;
    }

    /** Returns the source folder of each package that a module exports. */
    static List<Path> exportedFolders() throws IOException {
        List<Path> folders = new ArrayList<>();
        for (String module :
                List.of("scheduler", "engine", "desktop", "testkit", "tiled", "lua", "cocos", "launcher")) {
            Path sources = ROOT.resolve(module).resolve("src/main/java");
            EXPORT.matcher(Files.readString(sources.resolve("module-info.java")))
                    .results()
                    .forEach(export ->
                            folders.add(sources.resolve(export.group(1).replace('.', '/'))));
        }
        return folders;
    }

    static String packageOf(Path folder) {
        return folder.toString().replaceAll("[/\\\\]", ".").replaceFirst(".*\\.src\\.main\\.java\\.", "");
    }
}
