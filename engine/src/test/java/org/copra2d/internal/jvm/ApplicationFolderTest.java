package org.copra2d.internal.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApplicationFolderTest {
    private final Path home = Path.of("home").toAbsolutePath();
    private final Path other = Path.of("other").toAbsolutePath();

    @Test
    void eachSystemHasItsUsualFolder() {
        assertThat(folder("Linux", Map.of())).isEqualTo(home.resolve(".config/My Game"));
        assertThat(folder("Mac OS X", Map.of())).isEqualTo(home.resolve("Library/Application Support/My Game"));
        assertThat(folder("Windows 11", Map.of())).isEqualTo(home.resolve("AppData/Roaming/My Game"));
    }

    @Test
    void variablesMoveItUnlessTheyAreEmptyOrRelative() {
        assertThat(folder("Linux", Map.of("XDG_CONFIG_HOME", other.toString()))).isEqualTo(other.resolve("My Game"));
        assertThat(folder("Linux", Map.of("HOME", other.toString()))).isEqualTo(other.resolve(".config/My Game"));
        assertThat(folder("Windows 11", Map.of("APPDATA", other.toString()))).isEqualTo(other.resolve("My Game"));
        assertThat(folder("Linux", Map.of("XDG_CONFIG_HOME", "here", "HOME", "")))
                .isEqualTo(folder("Linux", Map.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "..", "../up", "a/b", "a\\b", "C:", ".hidden", "dot.", "space ", "a\nb", "NUL", "com1.x"})
    void aNameThatSomeSystemWouldMisreadIsRefused(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ApplicationFolder.of(name, "Linux", Map.of(), home.toString()))
                .withMessageEndingWith("'" + name + "'");
    }

    private Path folder(String system, Map<String, String> environment) {
        return ApplicationFolder.of("My Game", system, environment, home.toString());
    }
}
