package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.copra2d.desktop.testing.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class CommandTest {
    private static final String LINUX = "Linux";
    private static final String WINDOWS = "Windows 11";

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a POSIX shell")
    void aShellReadsEveryWordBackAsItWas() {
        List<String> words = List.of("a b", "it's", "\"x\"", "$HOME `id` !!", "*", "~", "", "a\\", "游戏;#");

        try (Program shell =
                Program.start(new ProcessBuilder("sh", "-c", "printf '%s\\n' " + Shell.POSIX.line(words)))) {
            assertThat(shell.awaitExit()).isZero();
            assertThat(shell.lines()).isEqualTo(words);
        }
    }

    @Test
    void onWindowsSpacesSignsAndVariablesAreQuoted() {
        assertThat(Shell.CMD.line(List.of(".\\run.cmd", "C:\\Tom & Jo\\a.replay", "C:\\a b\\", "%PATH%", "say \"hi\"")))
                .isEqualTo(".\\run.cmd \"C:\\Tom & Jo\\a.replay\" \"C:\\a b\\\\\" \"\"^%\"PATH\"^%\"\""
                        + " \"say \"\"hi\"\"\"");
    }

    @Test
    void itStartsTheProgramAsTheUserDid() {
        assertThat(command(LINUX, Map.of("COPRA_RUN", "/my copra/run"), List.of()))
                .isEqualTo("'/my copra/run' --replay '/a b'");
        assertThat(command(LINUX, Map.of(), List.of(), "jpackage.app-path", "/opt/game"))
                .isEqualTo("/opt/game --replay '/a b'");
        assertThat(command(LINUX, Map.of(), List.of("/bin/java", "-Xmx1g", "-jar", "game.jar", "--easy")))
                .isEqualTo("/bin/java -Xmx1g -jar game.jar --replay '/a b'");
    }

    @Test
    void whereTheSystemDoesNotTellTheArgumentsJavaDoes() {
        String java = "C:\\jdk\\bin\\java ";

        assertThat(onWindows("my game.jar", "my game.jar --easy"))
                .isEqualTo(java + "-jar \"my game.jar\" --replay \"/a b\"");
        assertThat(onWindows("a;b", "game.Main --easy")).isEqualTo(java + "-cp \"a;b\" game.Main --replay \"/a b\"");
        assertThat(onWindows("", "game/game.Main")).isEqualTo(java + "-m game/game.Main --replay \"/a b\"");
    }

    @Test
    void underMavenTheArgumentsAreOneProperty() {
        assertThat(command(LINUX, Map.of("COPRA_POM", "/game/pom.xml"), List.of()))
                .isEqualTo("mvn -q -f /game/pom.xml compile exec:exec '-Dgame.args=--replay \"/a b\"'");
        assertThat(command(WINDOWS, Map.of("COPRA_POM", "C:\\pom.xml"), List.of()))
                .isEqualTo("mvn -q -f C:\\pom.xml compile exec:exec \"-Dgame.args=--replay '/a b'\"");
    }

    private static String onWindows(String classPath, String started) {
        return command(WINDOWS, Map.of(), List.of(), "java.class.path", classPath, "sun.java.command", started);
    }

    private static String command(
            String system, Map<String, String> environment, List<String> process, String... pairs) {
        Properties properties = new Properties();
        properties.setProperty("os.name", system);
        properties.setProperty("java.home", "C:\\jdk");
        for (int i = 0; i < pairs.length; i += 2) {
            properties.setProperty(pairs[i], pairs[i + 1]);
        }
        return new Command(environment, properties, process, List.of("--easy")).with(List.of("--replay", "/a b"));
    }
}
