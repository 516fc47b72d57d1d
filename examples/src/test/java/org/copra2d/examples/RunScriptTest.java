package org.copra2d.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.desktop.testing.Program;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of {@code ./run} in a skeleton of the project, with stand-ins for Java and Maven that print their calls. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it is a bash script")
class RunScriptTest {
    private static final String BUILD = "stderr: mvn -B -ntp -q -Dquick -Prun -pl examples -am compile";

    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void makeProject() throws IOException {
        project = Files.createDirectories(folder.resolve("my project"));
        Files.copy(Path.of("..", "run"), project.resolve("run"));
        write("my project/engine/src/main/A.java", "a");
        write("my project/engine/src/main/art.png", "art");
        write("my project/pom.xml", "pom");
        program("jdk/bin/java", """
                case $1 in
                  -version) echo "Picked up options"; echo "openjdk version \\"${FAKE_JAVA:-17.0.1}\\" 2025" >&2 ;;
                  --list-modules) echo "${FAKE_MODULE:-jdk.compiler}@17" ;;
                  *) echo "in $PWD"; printf 'java %s\\n' "$@"; exit "${FAKE_STATUS:-0}" ;;
                esac
                """);
        program("bin/mvn", """
                [[ $2 == --version ]] && exec echo "Apache Maven ${FAKE_MAVEN:-3.8.7} (abc)"
                echo "mvn $*"
                mkdir -p engine/target/quick/classes
                cp engine/src/main/* engine/target/quick/classes
                exit "${FAKE_BUILD_STATUS:-0}"
                """);
        environment.put("JAVA_HOME", folder.resolve("jdk").toString());
        environment.put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    }

    @Test
    void argumentsTheCallersFolderAndTheStatusPassThroughUnchanged() throws IOException {
        environment.put("FAKE_STATUS", "2");

        assertThat(run(2, "--screenshot", "a b.png", "*"))
                .contains(BUILD, "in " + folder.toRealPath())
                .containsSequence("java org.copra2d.examples.Examples", "java --screenshot", "java a b.png", "java *");
    }

    @Test
    void mavenIsNotStartedWhenNothingThatItBuildsHasChanged() throws IOException {
        run(0);
        write("my project/engine/src/test/ATest.java", "test");
        program("bin/mvn", "echo started >&2; exit 1");

        assertThat(run(0)).noneMatch(line -> line.startsWith("stderr"));
    }

    @Test
    void aChangedSourceOrPomAndALostClassEachCauseABuild() throws IOException {
        run(0);

        write("my project/engine/src/main/A.java", "b");
        assertThat(run(0)).contains(BUILD);
        write("my project/pom.xml", "new");
        assertThat(run(0)).contains(BUILD);
        Files.delete(project.resolve("engine/target/quick/classes/A.java"));
        assertThat(run(0)).contains(BUILD);
    }

    @Test
    void whatWasBuiltFromADeletedFileGoesToo() throws IOException {
        run(0);

        Files.delete(project.resolve("engine/src/main/art.png"));

        assertThat(run(0)).contains(BUILD);
        assertThat(project.resolve("engine/target/quick/classes").toFile().list())
                .containsExactly("A.java");
    }

    @Test
    void aFailedBuildStartsNothingAndIsTriedAgain() throws IOException {
        environment.put("FAKE_BUILD_STATUS", "1");
        assertThat(run(1))
                .allMatch(line -> line.startsWith("stderr"))
                .last()
                .asString()
                .contains("the build failed");

        environment.remove("FAKE_BUILD_STATUS");
        assertThat(run(0)).contains(BUILD);
    }

    @Test
    void onlyANewerJavaGetsTheFlagsForNativeCode() throws IOException {
        String nativeAccess = "java --enable-native-access=ALL-UNNAMED";
        String unsafe = "java --sun-misc-unsafe-memory-access=allow";
        String exports = "java --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED";
        assertThat(run(0)).doesNotContain(nativeAccess, unsafe, exports);

        environment.put("FAKE_JAVA", "24");
        assertThat(run(0)).contains(nativeAccess, unsafe).doesNotContain(exports);
        environment.put("FAKE_JAVA", "25");
        assertThat(run(0)).contains(nativeAccess, exports).doesNotContain(unsafe);
    }

    @Test
    void toolsThatAreMissingOrTooOldAreNamed() throws IOException {
        assertRefused("FAKE_MAVEN", "3.6.3", "Maven 3.8.7 or newer is needed, but mvn is 3.6.3");
        assertRefused("FAKE_MODULE", "java.base", "has no compiler");
        assertRefused("FAKE_JAVA", "1.8.0_392", "Java 17 or newer is needed");
        assertRefused("JAVA_HOME", folder.toString(), "bin/java was not found");
    }

    private void assertRefused(String variable, String value, String message) throws IOException {
        environment.put(variable, value);
        assertThat(run(1))
                .singleElement()
                .asString()
                .startsWith("stderr: run: ")
                .contains(message);
    }

    /** Returns the lines of standard output, and then those of standard error behind a mark. */
    private List<String> run(int status, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", "-c", "bash 'my project/run' \"$@\" 2>stderr", "-"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(environment);
        try (Program script = Program.start(builder)) {
            int exit = script.awaitExit();
            List<String> lines = new ArrayList<>(script.lines());
            Files.readAllLines(folder.resolve("stderr")).forEach(line -> lines.add("stderr: " + line));
            assertThat(exit).as("status after %s", lines).isEqualTo(status);
            return lines;
        }
    }

    private void program(String name, String body) throws IOException {
        Files.setPosixFilePermissions(
                write(name, "#!/usr/bin/env bash\n" + body), PosixFilePermissions.fromString("rwx------"));
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
