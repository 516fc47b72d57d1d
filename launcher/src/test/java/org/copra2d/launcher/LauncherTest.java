package org.copra2d.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    private static final String FEW_SECONDS = "flicker: 49 changes, autoplay true, stats false (frame 300, seed 1)";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void helpListsTheExamplesAndEveryFlag() {
        assertThat(launch("--frames", "nonsense", "--help")).isZero();

        assertThat(out.toString(UTF_8))
                .containsSubsequence("flicker", "the summary of flicker", "other", "the summary of other")
                .contains("--frames N", "--screenshot FILE", "--seed N", "--stats", "--fps N", "--help")
                .contains("--record FILE", "--replay FILE", "--speed X", "--headless", "--inspect", "--trace FILE")
                .contains("SCRIPT.lua", "--watch", "FOLDER", "--entry FILE.lua", "--check")
                .contains("--input FILE", "--monkey", "--size WxH", "--with FILE.lua");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --fast                    | there is no flag '--fast'
            pong                      | there is no example 'pong'; the examples are: flicker, other
            flicker other             | one example at a time, but 'other' follows 'flicker'
            view                      | view needs a map, particles, a sprite sheet or a font
            --frames                  | --frames needs a number after it
            --frames --stats          | --frames needs a number after it
            --frames ten              | --frames must be a whole number from 1 to 100000000, but is 'ten'
            --frames 0                | --frames must be a whole number from 1 to 100000000, but is '0'
            --fps 10001               | --fps must be a whole number from 1 to 10000, but is '10001'
            --seed 1.5                | --seed must be a whole number
            --fps 30 --frames 1       | --fps is for a window
            --screenshot              | --screenshot needs a file after it
            --screenshot .            | --screenshot must be a file, but '.' is a folder
            --screenshot absent/a.png | --screenshot 'absent/a.png' cannot be written: there is no folder
            --headless --screenshot a | --headless draws nothing
            --record absent/a         | --record 'absent/a' cannot be written: there is no folder
            --record a --screenshot ./a | --screenshot would overwrite the file of --record
            --replay a --screenshot a | --screenshot would overwrite the file of --replay
            --replay                  | --replay needs a file after it
            --replay a --record a     | --replay cannot go with --record
            --replay a --trace a      | --trace would overwrite the file of --replay
            --replay a --seed 2       | --replay takes the seed from its file
            --speed 2                 | --speed is for --replay
            --replay a --speed 0      | --speed must be a number from 0.001 to 1000, such as 0.5, but is '0'
            --replay a --speed 0,5    | --speed must be a number from 0.001 to 1000, such as 0.5, but is '0,5'
            --replay a --speed 2 --headless | --speed is for a window
            --replay a --monkey       | --replay takes the input from its file
            --monkey --fps 30         | --fps is for a window
            --input a --record a      | --record would overwrite the file of --input
            --size                    | --size needs a size after it
            --size 960                | --size must be a width and a height, such as 960x640, but is '960'
            --size 0x9                | --size's width must be a whole number from 1 to 16384, but is '0'
            --with absent.lua         | --with needs a script, but there is no file
            --with pom.xml            | --with is for a game in Lua, which 'flicker' is not
            --entry a.lua             | --entry is for a cocos2d-x project, which 'flicker' is not
            --check                   | --check is for a cocos2d-x project, which 'flicker' is not
            --check --monkey          | --check runs nothing
            @pom.xml                  | there is no example '@pom.xml'
            """)
    void aBadArgumentIsNamedAndGivesStatusTwo(String line, String message) {
        assertThat(launch(line.split(" "))).isEqualTo(2);

        assertThat(err.toString(UTF_8)).startsWith("run: " + message);
        assertThat(out.size()).isZero();
    }

    @Test
    void framesPlaysThatManySixtiethsByItselfAndPrintsTheResult() {
        assertThat(launch("--frames", "61", "other", "--seed", "-5", "--stats")).isZero();

        assertThat(out.toString(UTF_8).lines())
                .containsExactly("other: 10 changes, autoplay true, stats true (frame 61, seed -5)");
    }

    @Test
    @NeedsOpenGl
    void theSameSeedGivesTheSamePictureAndAnotherSeedAnother() throws IOException {
        byte[] first = picture("--frames", "20");

        assertThat(picture("--frames", "20")).isEqualTo(first);
        assertThat(picture("--frames", "20", "--seed", "2")).isNotEqualTo(first);
    }

    @Test
    @NeedsOpenGl
    void inspectShowsTheInspector() throws IOException {
        assertThat(picture("--frames", "20", "--inspect")).isNotEqualTo(picture("--frames", "20"));
    }

    @ParameterizedTest
    @CsvSource({"--screenshot, is not a PNG", "--trace, is not a trace", "--record, is not a recording"})
    void anOutputNeverReplacesAFileOfAnotherKind(String flag, String cause) throws IOException {
        Path other = Files.writeString(folder.resolve("config.json"), "{}");

        assertThat(launch("--frames", "1", flag, other.toString())).isEqualTo(2);

        assertThat(err.toString(UTF_8)).contains(other.toString(), cause);
        assertThat(other).hasContent("{}");
        assertThat(out.size()).isZero();
    }

    @Test
    @NeedsOpenGl
    void sizeIsThatOfTheWindowAndSoOfThePicture() throws IOException {
        assertThat(ImageIO.read(new ByteArrayInputStream(picture("--frames", "1", "--size", "128x96"))))
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(128, 96);
    }

    @Test
    void aTraceReplacesATrace() {
        String trace = folder.resolve("trace").toString();

        assertThat(launch("--headless", "--trace", trace)).isZero();
        assertThat(launch("--headless", "--trace", trace)).isZero();
    }

    @Test
    void traceSavesTheFramesOrFails() {
        Path trace = folder.resolve("trace.json");
        String tooLong = folder.resolve("x".repeat(300)).toString();

        assertThat(launch("--headless", "--trace", trace.toString())).isZero();
        assertThat(launch("--headless", "--trace", tooLong)).isOne();

        assertThat(trace).content().contains("traceEvents", "\"ph\":\"X\"");
        assertThat(out.toString(UTF_8)).containsOnlyOnce("Saved ").contains("Saved " + trace);
        assertThat(err.toString(UTF_8)).contains(tooLong);
    }

    @Test
    @NeedsOpenGl
    void aScreenshotThatCannotBeMadeIsAFailure() {
        String tooLong = folder.resolve("x".repeat(300)).toString();
        assertThat(launch("--frames", "1", "--screenshot", tooLong)).isEqualTo(1);
        assertThat(launch(
                        "--seed", "13", "--screenshot", folder.resolve("a.png").toString()))
                .isEqualTo(1);

        assertThat(err.toString(UTF_8)).contains("Cannot save the screenshot " + tooLong, "the game ended");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @NeedsOpenGl
    void onADisplayItOpensAWindowAndPrintsTheResultAtTheEnd() {
        try (VirtualDisplay display = VirtualDisplay.start();
                Program run = display.launch(Flicker.class, "--fps", "30", "--seed", "4")) {
            run.awaitLine("ready");
            display.focusWindow(run);
            display.xdotool("key", "q");

            assertThat(run.awaitLine("flicker: ")).contains("autoplay false").endsWith("seed 4)");
            assertThat(run.awaitExit()).isZero();
        }
    }

    @Test
    @NeedsOpenGl
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux lets a test take the display away")
    void withNoDisplayItPlaysAFewSecondsAndSaysWhereThePictureIs() throws IOException {
        try (Program run = Program.start(inFolder())) {
            assertThat(run.awaitExit()).isZero();

            Path picture = folder.toRealPath().resolve("copra-flicker.png");
            assertThat(run.lines()).contains(FEW_SECONDS, "Saved " + picture);
            assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(64);
        }
    }

    @ParameterizedTest
    @CsvSource({"--seed, 1, 0", "--screenshot, a.png, 1"})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux lets a test take OpenGL away")
    void withNoOpenGlItPlaysHeadlessAndFailsOnlyIfAScreenshotWasAskedFor(String flag, String value, int status) {
        try (Program run = Program.start(Program.withoutOpenGl(inFolder(flag, value), folder))) {
            assertThat(run.awaitExit()).isEqualTo(status);

            assertThat(run.output())
                    .contains(FEW_SECONDS, "headless", "libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri")
                    .doesNotContain("Exception", "\tat ");
            assertThat(folder).isEmptyDirectory();
        }
    }

    private ProcessBuilder inFolder(String... arguments) {
        return Program.java(Flicker.class, arguments).directory(folder.toFile());
    }

    private byte[] picture(String... arguments) throws IOException {
        Path file = folder.resolve("a picture.png");
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--screenshot", file.toString()));
        assertThat(launch(all.toArray(String[]::new))).isZero();
        return Files.readAllBytes(file);
    }

    private int launch(String... arguments) {
        return Launcher.execute(
                Flicker.CATALOG,
                List.of(arguments),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
    }
}
