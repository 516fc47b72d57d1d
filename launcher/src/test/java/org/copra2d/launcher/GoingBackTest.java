package org.copra2d.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.testing.Launch;
import org.copra2d.replay.Recording;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoingBackTest {
    private static final Pattern COMMAND = Pattern.compile("(?m)--replay ['\"]?(.*?)['\"]? --seek (\\d+)\\R\\z");

    /** Prints its frames from the second on, and does a deed in the tenth. */
    private static final String SCRIPT = """
            local scene, frame = cc.Scene:create(), 1
            scene:scheduleUpdateWithPriorityLua(function()
              frame = frame + 1
              print("frame " .. frame)
              if frame == 10 then %s end
            end, 0)
            cc.Director:getInstance():runWithScene(scene)
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "error('a bug')",
                "xpcall(error, function(text) print(debug.traceback(text)) end, 'main.lua:1: a bug')"
            })
    void aFaultLeavesARecordingThatIsOpenedOneFrameBeforeIt(String deed) throws IOException {
        Launch failed = launch(script(SCRIPT.formatted(deed)), "--headless", "--frames", 30, "--stats");

        Matcher command = commandIn(failed);
        assertThat(failed.err()).contains("The fault in frame 10 is recorded", " --stats --replay ");
        assertThat(command.group(2)).isEqualTo("9");
        Launch before = launch("--replay", command.group(1), "--seek", 9, "--headless");
        assertThat(before.status()).isZero();
        assertThat(before.out()).last().isEqualTo("frame 9");
        Launch again = launch("--replay", command.group(1), "--seek", 9, "--frames", 10, "--headless", "--inspect");
        assertThat(again.status()).isOne();
        assertThat(again.err() + again.out()).contains("a bug");
    }

    @Test
    void aFaultInStartUpIsOpenedAtFrameZero() throws IOException {
        Matcher command = commandIn(launch(script("error('no level')"), "--headless"));

        assertThat(command.group(2)).isEqualTo("0");
        assertThat(launch("--replay", command.group(1), "--seek", 0, "--headless", "--inspect")
                        .status())
                .isZero();
        assertThat(launch("--replay", command.group(1), "--headless").err()).contains("no level");
    }

    @Test
    void aRunThatHasAFileNamesThatUnlessTheFileIsStillAnEarlierRuns() throws IOException {
        Path file = folder.resolve("my game.replay");
        Path script = script(SCRIPT.formatted("error('a bug')"));

        assertThat(commandIn(launch(script, "--headless", "--record", file)).group(1))
                .isEqualTo(file.toString());
        assertThat(commandIn(launch("--replay", file, "--headless")).group(2)).isEqualTo("9");
        assertThat(launch(script("error('no level')"), "--headless", "--record", file)
                        .err())
                .doesNotContain("--seek");
    }

    @Test
    void anUnrecordedRunAndOneThatGoesWellLeaveNothing() throws IOException {
        Path script = script(SCRIPT.formatted("error('a bug')"));

        assertThat(launch(script, "--headless", "--unrecorded").err())
                .contains("a bug")
                .doesNotContain("recorded");
        assertThat(launch(script, "--headless", "--frames", 9).err()).isEmpty();
    }

    @Test
    void aShippedGameRecordsFaultsOnlyIfItsConfigurationSays() throws IOException {
        Game game = LuaGame.script(script("error('no level')"));
        assertThat(Launch.shipped(game, "--headless").err()).doesNotContain("--seek");

        Files.writeString(folder.resolve("config.lua"), "CC_RECORD_FAULTS = true");
        String file = commandIn(Launch.shipped(game, "--headless")).group(1);
        assertThat(Launch.shipped(game, "--replay", file, "--headless").err()).contains("no level");

        Files.writeString(folder.resolve("config.lua"), "CC_RECORD_FAULTS = 'yes'");
        assertThat(Launch.shipped(game, "--headless").err())
                .contains("CC_RECORD_FAULTS must be true or false, but is 'yes'");
    }

    @Test
    void aSeekThatMakesNoSenseIsRefused() {
        Path file = folder.resolve("short.replay");
        launch("--headless", "--frames", 5, "--record", file);

        assertThat(launch("--seek", 3).err()).startsWith("run: --seek is for --replay");
        assertThat(launch("--replay", file, "--seek", 6).err()).startsWith("run: --seek must be a frame from 0 to 5");
        assertThat(launch("--replay", file, "--seek", 3, "--frames", 2).status())
                .isEqualTo(2);
    }

    @Test
    void keysStepIntoAFaultAndBackAndOnlyTheFrameThatIsShownPrintsAgain() throws IOException {
        Path script = script(SCRIPT.formatted("error('a bug')"));
        String file = commandIn(launch(script, "--headless")).group(1);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream output = new PrintStream(printed, true, UTF_8);
        Console console = new Console("run", output, output);
        Options options = Options.parse(List.of("--replay", file, "--seek", "9"), Map.of());
        Recording recording = Recording.open(Path.of(file));
        Session session = new Session(options, console, new FaultReport(List.of()));
        RecordedPlay play = RecordedPlay.open(
                LuaGame.script(script).setUp(Setup.NONE, console), recording, session, options, console);
        Director window = Director.headless(recording.getSize());

        boolean wentWell = new TimelinePlay(play, window).run(timeline -> {
            timeline.finishSeek();
            for (Key key : List.of(Key.RIGHT, Key.LEFT)) {
                window.getInput().inject(new KeyEvent.Pressed(key));
                window.mainLoop(1 / 60.0);
                timeline.finishSeek();
            }
            window.end();
            window.mainLoop(0);
        });

        assertThat(wentWell).isFalse();
        assertThat(printed.toString(UTF_8).lines())
                .containsSubsequence("frame 8", "frame 9", "frame 10", "frame 9")
                .containsOnlyOnce("frame 8", "frame 10")
                .anyMatch(line -> line.contains("a bug"));
    }

    private Path script(String text) throws IOException {
        return Files.writeString(folder.resolve("main.lua"), text);
    }

    private static Matcher commandIn(Launch failed) {
        assertThat(failed.status()).isOne();
        Matcher command = COMMAND.matcher(failed.err());
        assertThat(command.find()).as(failed.err()).isTrue();
        return command;
    }

    private static Launch launch(Object... arguments) {
        return Launch.of(List.of(new Flicker("flicker")), arguments);
    }
}
