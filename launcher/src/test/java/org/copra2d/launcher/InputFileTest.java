package org.copra2d.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.launcher.Listening.Heard;
import org.copra2d.launcher.testing.Launch;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.LayerColor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --input}. */
class InputFileTest {
    private final Listening game = new Listening();

    @TempDir
    Path folder;

    @Test
    void aTapMovesPressesAndReleasesInThreeFramesAndTheRunEndsWithIt() throws IOException {
        Vec2 point = new Vec2(120, 0.5f);

        Launch run = game.launch("--headless", "--input", write("wait 30\ntap 120 .5"));

        assertThat(game.heard)
                .containsExactly(
                        new Heard(31, new MouseEvent.Moved(point)),
                        new Heard(32, new MouseEvent.Pressed(MouseButton.LEFT, point)),
                        new Heard(33, new MouseEvent.Released(MouseButton.LEFT, point)));
        assertThat(run.out()).singleElement().asString().contains("autoplay false", "(frame 33, seed 1)");
    }

    @Test
    void aTapOnTheFirstLineIsATouchThatTheFirstSceneHears() throws IOException {
        List<String> taps = new ArrayList<>();

        new Listening(scene -> {
                    LayerColor button = new LayerColor(Color.WHITE);
                    button.listeners().onTap(() -> taps.add("tapped"));
                    scene.addChild(button);
                })
                .launch("--headless", "--input", write("tap 10 10"));

        assertThat(taps).containsExactly("tapped");
    }

    @Test
    void aDragGoesToItsEndInEvenMovesWithTheButtonDown() throws IOException {
        game.launch("--headless", "--input", write("wait 1\ndrag 100 50 200 250"));

        assertThat(game.heard).extracting(Heard::frame).hasSize(13).doesNotHaveDuplicates();
        assertThat(game.events())
                .containsSubsequence(
                        new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(100, 50)),
                        new MouseEvent.Moved(new Vec2(150, 150)),
                        new MouseEvent.Moved(new Vec2(200, 250)),
                        new MouseEvent.Released(MouseButton.LEFT, new Vec2(200, 250)));
    }

    @Test
    void aKeyIsHeldForItsFramesAndIsUpBeforeTheNextLine() throws IOException {
        game.launch("--headless", "--input", write("key A 20\nKEY a"));

        assertThat(game.heard)
                .containsExactly(
                        new Heard(2, new KeyEvent.Pressed(Key.A)),
                        new Heard(22, new KeyEvent.Released(Key.A)),
                        new Heard(23, new KeyEvent.Pressed(Key.A)),
                        new Heard(24, new KeyEvent.Released(Key.A)));
    }

    @Test
    void textIsTypedUpToACommentUnlessItIsInQuotes() throws IOException {
        game.launch("--headless", "--input", write("type C# 蛇🐍  # a \"comment\"\ntype \" #1\" # a \"comment\""));

        assertThat(game.events())
                .extracting(event -> ((TextEvent) event).text())
                .containsExactly("C", "#", " ", "蛇", "🐍", " ", "#", "1");
    }

    @Test
    void aFileAsAnEditorSavesItPlaysAsACleanOneDoes() throws IOException {
        game.launch("--headless", "--input", write("wait 2\ntype é\ntap 1 2"));
        List<InputEvent> clean = game.events();

        game.launch(
                "--headless", "--input", write("\uFEFF# title\r\n\r\n  wait\t2 # why\r\ntype é \r\ntap  1\u00A02\r\n"));

        assertThat(game.events()).hasSize(4).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            click 1 2        | there is no command 'click'
            wait             | wait takes a number of frames, as in 'wait 30', but has nothing
            wait 0.5         | the frames to wait must be a whole number from 0 to 1000000, but is '0.5'
            wait 1000001     | the frames to wait must be a whole number
            tap 1            | tap takes x and y
            tap 1,5 2        | but is '1,5'
            tap NaN 2        | but is 'NaN'
            tap 1 2000000    | a coordinate must be a number within 1000000 of 0
            drag 1 2 3       | drag takes x and y twice
            key SPACEBAR     | there is no key 'SPACEBAR'
            key A 0          | the frames to hold a key must be a whole number from 1
            type #1          | type takes a text
            shot             | shot needs a file after it
            shot absent/a    | there is no folder
            shot pom.xml     | pom.xml, which is not a PNG
            """)
    void aBadLineIsRefusedByFileAndLineBeforeTheGameStarts(String line, String cause) throws IOException {
        Path file = write("key A\n\n" + line);

        Launch run = game.launch("--input", file);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("run: " + file + ":3: ").contains(cause);
        assertThat(game.heard).isEmpty();
    }

    @Test
    void aFileThatIsMissingEmptyOrPastALimitIsRefused() throws IOException {
        assertThat(game.launch("--input", "absent.input").err()).contains("there is no file", "absent.input");
        assertThat(game.launch("--input", write("# nothing")).err()).contains("it has no line to play");
        assertThat(game.launch("--input", write("type " + "a".repeat(996))).err())
                .contains(":1: a line may have 1,000");
        assertThat(game.launch("--input", write("\n".repeat((4 << 20) + 1))).err())
                .contains("4 MB");
        assertThat(game.launch("--headless", "--input", write("shot a.png")).err())
                .contains("draws nothing");
    }

    @Test
    void aTapOffTheScreenIsPointedOut() throws IOException {
        Path file = write("wait 1\ntap 500 10");

        Launch run = game.launch("--headless", "--input", file);

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains(file + ":2: (500, 10) is off the screen, which is from (0, 0) to (400, 300)");
    }

    @Test
    void framesAndTheMonkeyFollowTheLines() throws IOException {
        Path file = write("wait 9\nkey F1");

        assertThat(game.launch("--headless", "--input", file, "--frames", 100)
                        .out()
                        .get(0))
                .contains("(frame 111,");
        assertThat(game.heard).hasSize(2);
        assertThat(game.launch("--headless", "--input", file, "--monkey", "--frames", 100)
                        .out()
                        .get(0))
                .contains("(frame 111,");
        assertThat(game.events()).hasSizeGreaterThan(2).startsWith(new KeyEvent.Pressed(Key.F1));
    }

    @Test
    @NeedsOpenGl
    void aShotSavesItsFrameAndTheScreenshotTheLastEvenIfAKeyEndsTheGame() throws IOException {
        Listening painting = new Listening(scene -> {
            scene.listeners().onKeyPressed(Key.W, () -> scene.addChild(new LayerColor(Color.WHITE)));
            scene.listeners().onKeyPressed(Key.Q, () -> scene.getDirector().end());
        });
        Path before = folder.resolve("the title.png");
        Path after = folder.resolve("last.png");

        Launch run =
                painting.launch("--input", write("shot " + before + "\nkey W\nkey Q\nwait 99"), "--screenshot", after);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains("The game ended itself at frame 4");
        assertThat(ImageIO.read(before.toFile()).getRGB(9, 9)).isEqualTo(Color.BLACK.toArgb());
        assertThat(ImageIO.read(after.toFile()).getRGB(9, 9)).isEqualTo(Color.WHITE.toArgb());
        assertThat(painting.launch("--input", write("key Q\nshot " + before)).status())
                .isOne();
    }

    @Test
    void aRecordingHoldsTheInput() throws IOException {
        Path recording = folder.resolve("a.replay");
        game.launch("--headless", "--input", write("tap 1 2\ntype a"), "--monkey", "--record", recording);
        List<Heard> played = List.copyOf(game.heard);

        Launch replayed = game.launch("--headless", "--replay", recording);

        assertThat(replayed.out()).contains("Replayed 304 of 304 frames, with no divergence");
        assertThat(game.heard).hasSizeGreaterThan(20).isEqualTo(played);
    }

    private Path write(String lines) throws IOException {
        return Files.write(folder.resolve("game.input"), lines.getBytes(UTF_8));
    }
}
