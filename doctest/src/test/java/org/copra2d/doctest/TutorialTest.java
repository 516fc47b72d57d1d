package org.copra2d.doctest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts from the archetype's templates. CI also applies the tutorial to a project that Maven has generated. */
@Timeout(120)
class TutorialTest {
    private static final String PACKAGE = "com.example";
    private static final Path TEMPLATES =
            Manual.ROOT.resolve("packaging/archetype/src/main/resources/archetype-resources");

    @Test
    void afterEveryStepTheGamePlaysAndItsTestsPass(@TempDir Path project, @TempDir Path classes) throws Exception {
        generate(project);
        Map<String, String> packages = new LinkedHashMap<>();
        Map<String, List<Line>> sources = new HashMap<>();
        new Tutorial(project).follow(Page.read(Manual.ROOT, Manual.TUTORIAL)).forEach((step, files) -> {
            // With a package for each step, one run of the compiler does for all.
            String own = "step" + packages.size();
            packages.put(step, own + ".");
            files.forEach((file, lines) -> sources.put(
                    own + "." + file.getFileName().toString().replace(".java", ""),
                    lines.stream()
                            .map(line -> line.withText(line.text().replace(PACKAGE, own)))
                            .toList()));
        });

        assertThat(packages).isNotEmpty();
        try (Program program = new Program(sources, classes)) {
            packages.forEach((step, prefix) -> program.run(
                    Manual.TUTORIAL + ", " + step,
                    () -> assertThat(program.runMainsAndTests(name -> name.startsWith(prefix)))
                            .as("one main and at least one test")
                            .isGreaterThan(1)));
            program.assertEveryLineRan(name -> true);
        }
    }

    private static void generate(Path project) throws IOException {
        try (Stream<Path> files = Files.walk(TEMPLATES)) {
            for (Path template :
                    files.filter(file -> file.toString().endsWith(".java")).toList()) {
                Path file = project.resolve(TEMPLATES.relativize(template));
                Files.createDirectories(file.getParent());
                Files.writeString(file, Files.readString(template).replace("${package}", PACKAGE));
            }
        }
    }
}
