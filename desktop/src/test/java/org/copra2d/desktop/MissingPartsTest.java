package org.copra2d.desktop;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux lets a test take the display and OpenGL away")
class MissingPartsTest {
    @TempDir
    Path empty;

    @Test
    void noDisplayNamesTheVariablesAndThePackage() {
        assertThat(refusal(Program.java(WindowProbe.class, "window"))).contains("no display", "DISPLAY", "xvfb");
    }

    @Test
    void aDisplayWithNoServerIsNamed() {
        ProcessBuilder probe = Program.java(WindowProbe.class, "window");
        String nowhere = empty.resolve("socket:0").toString();
        probe.environment().put("DISPLAY", nowhere);

        assertThat(refusal(probe)).contains("no display", "DISPLAY=" + nowhere);
    }

    @Test
    @NeedsOpenGl
    void withNoDisplayTheFallbackIsOffscreen() {
        try (Program probe = Program.start(Program.java(WindowProbe.class, "either"))) {
            probe.awaitLine("offscreen");
            probe.awaitLine("ready");
            probe.send("pixels");

            assertThat(probe.awaitLine("pixels ")).isEqualTo("400x300 ff0a141e");
        }
    }

    @Test
    void noOpenGlOffscreenNamesThePackages() {
        assertThat(refusal(Program.withoutOpenGl(Program.java(WindowProbe.class, "either"), empty)))
                .contains("OpenGL 3.3 is not available", "libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri");
    }

    @Test
    void noOpenGlOnADisplayNamesThePackages() {
        try (VirtualDisplay display = VirtualDisplay.start()) {
            ProcessBuilder probe = display.attach(Program.java(WindowProbe.class, "window"));

            assertThat(refusal(Program.withoutOpenGl(probe, empty)))
                    .contains("OpenGL 3.3 is not available", "libgl1-mesa-dri");
        }
    }

    @Test
    @NeedsOpenGl
    void aDisplayWhoseOpenGlHasNoDriverIsReportedWithoutEndingTheProcess() {
        try (VirtualDisplay display = VirtualDisplay.start()) {
            ProcessBuilder probe = display.attach(Program.java(WindowProbe.class, "window"));
            // Older Mesa looks for its drivers by the first, and newer Mesa picks one by the second.
            probe.environment().put("LIBGL_DRIVERS_PATH", empty.toString());
            probe.environment().put("GALLIUM_DRIVER", "absent");

            assertThat(refusal(probe)).contains("OpenGL 3.3 is not available");
        }
    }

    @Test
    @NeedsOpenGl
    void aContextWithTheFunctionsOfOpenGl11IsRefusedWithAdvice() {
        ProcessBuilder probe = Program.java(WindowProbe.class, "either");
        probe.command().add(1, "-Dorg.lwjgl.opengl.maxVersion=1.1");

        assertThat(refusal(probe)).contains("OpenGL 3.3 is not available", "has only", "virtual machine");
    }

    @Test
    void nativesForAnotherSystemAreReported() {
        ProcessBuilder probe = Program.java(WindowProbe.class, "either");
        int classPath = probe.command().indexOf("-cp") + 1;
        probe.command()
                .set(
                        classPath,
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(probe.command().get(classPath))
                                .filter(entry -> !entry.contains("-natives-"))
                                .collect(joining(File.pathSeparator)));

        assertThat(refusal(probe)).contains("native libraries for Linux", "did not load");
    }

    private static String refusal(ProcessBuilder builder) {
        try (Program probe = Program.start(builder)) {
            String message = probe.awaitLine("unavailable: ");
            assertThat(probe.awaitExit()).isZero();
            assertThat(probe.output()).doesNotContain("\tat ");
            return message;
        }
    }
}
