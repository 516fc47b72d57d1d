package org.copra2d.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The examples run on the class path, where nothing else would keep them out of the packages that are not exported. */
class PublicApiTest {
    private static final Path SOURCES = Path.of("src/main/java/org/copra2d/examples");
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");
    private static final Pattern PACKAGE = Pattern.compile("(org\\.copra2d(?!\\.examples)(?:\\.[a-z]\\w*)+)");

    @Test
    void theExamplesUseOnlyExportedPackages() throws IOException {
        Set<String> exported = new HashSet<>();
        for (String module : List.of("scheduler", "engine", "desktop", "tiled", "lua", "launcher")) {
            exported.addAll(find(EXPORT, Path.of("..", module, "src/main/java/module-info.java")));
        }
        List<Path> files;
        try (Stream<Path> all = Files.walk(SOURCES)) {
            files = all.filter(file -> file.toString().endsWith(".java")).toList();
        }
        Set<String> used = new HashSet<>();
        for (Path file : files) {
            Set<String> packages = find(PACKAGE, file);
            assertThat(packages).as("the packages that %s uses", file).isSubsetOf(exported);
            used.addAll(packages);
        }
        assertThat(used).contains("org.copra2d.scene", "org.copra2d.ui", "org.copra2d.desktop");
    }

    private static Set<String> find(Pattern pattern, Path file) throws IOException {
        return pattern.matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }
}
