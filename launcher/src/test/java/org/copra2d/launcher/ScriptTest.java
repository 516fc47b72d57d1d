package org.copra2d.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.copra2d.desktop.FixedRun;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.testing.Launch;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.prefs.Preferences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code ./run SCRIPT.lua}. */
class ScriptTest {
    private static final String DICE = """
            local scene = cc.Scene:create()
            schedule(scene, function()
                scene:setPositionX(math.random(1000000))
                print(scene:getPositionX())
            end, 0.5)
            cc.Director:getInstance():runWithScene(scene)
            """;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Console console = new Console("run", new PrintStream(printed), System.err);

    @TempDir
    Path folder;

    @Test
    void standardOutputHoldsWhatIsPrintedAndNothingElse() throws IOException {
        Path main = write("my game/main.lua", "print(require('lib.words'), AUTOPLAY); setResult('done')");
        write("my game/lib/words.lua", "return '蛇 🐍'");

        Launch run =
                launch(main, "--headless", "--record", folder.resolve("a.replay"), "--trace", folder.resolve("a.json"));

        assertThat(run.status()).isZero();
        assertThat(run.out()).containsExactly("蛇 🐍\ttrue");
        assertThat(run.err()).contains("main.lua: done (frame 300, seed 1)", "Saved ", "Recorded ");
    }

    @Test
    void aPathMayHoldChinese() throws IOException {
        assumeTrue(
                Charset.forName(System.getProperty("sun.jnu.encoding")).equals(UTF_8),
                "Java opens such a file only in a UTF-8 locale");
        Path main = write("我的 游戏/开始.lua", "require('模块')");
        write("我的 游戏/模块.lua", "print('好')");

        assertThat(launch(main, "--headless").out()).containsExactly("好");
    }

    @Test
    void timersRunWithoutAScene() throws IOException {
        Path main = write("main.lua", "cc.Director:getInstance():getScheduler():scheduleScriptFunc(print, 0.5, false)");

        Launch run = launch(main, "--headless", "--frames", 90);

        assertThat(run.out()).containsExactly("0.5", "0.5", "0.5");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void theSeedDecidesMathRandom() throws IOException {
        Path main = write("main.lua", DICE);

        assertThat(launch(main, "--headless", "--seed", 5).out())
                .hasSize(9)
                .isEqualTo(launch(main, "--headless", "--seed", 5).out())
                .isNotEqualTo(launch(main, "--headless", "--seed", 6).out());
    }

    @Test
    void aScriptThatCannotStartLeavesTheOldRecording() throws IOException {
        Path script = Files.writeString(folder.resolve("game.lua"), "display.runScene(cc.Scene:create())");
        Path file = folder.resolve("bug.replay");
        launch(script, "--headless", "--record", file);
        byte[] good = Files.readAllBytes(file);

        Files.writeString(script, "if then");
        assertThat(launch(script, "--headless", "--record", file).err()).contains("game.lua:1:");
        assertThat(file).isNotEmptyFile().hasBinaryContent(good);
    }

    @Test
    void aRecordingFindsItsScriptOrIsToldWhereItHasGone() throws IOException {
        Path main = write("main.lua", DICE);
        Path file = folder.resolve("dice.replay");
        Launch recorded = launch(main, "--headless", "--seed", 7, "--record", file);

        Launch replayed = launch("--replay", file, "--headless");
        assertThat(replayed.out()).isNotEmpty().isEqualTo(recorded.out());
        assertThat(replayed.err()).contains("Replayed 300 of 300 frames, with no divergence");

        Path moved = Files.move(main, folder.resolve("moved.lua"));
        assertThat(launch("--replay", file, "--headless").err()).startsWith("run: there is no script");
        assertThat(launch(moved, "--replay", file, "--headless").out()).isEqualTo(recorded.out());
        assertThat(launch("flicker", "--replay", file, "--headless").err()).contains("main.lua, not of 'flicker'");
    }

    @Test
    void aFolderWithAMainLuaAtItsTopIsThatScript() throws IOException {
        write("main.lua", "print('ran')");

        assertThat(launch(folder, "--headless").out()).containsExactly("ran");
    }

    @Test
    void withRunsScriptsFromAnywhereFirstAndInOrderAndAReplayFindsThem() throws IOException {
        Path main = write("game/main.lua", "print(WORDS)");
        Path first = write("stubs/first.lua", "\uFEFFWORDS = 'one'\r\n");
        Path second = write("second.lua", "WORDS = WORDS .. ' two'");
        Path file = folder.resolve("a.replay");

        assertThat(launch(main, "--with", first, "--with", second, "--headless", "--record", file)
                        .out())
                .containsExactly("one two");
        assertThat(launch("--replay", file, "--headless").out()).containsExactly("one two");
    }

    @Test
    void anErrorInAScriptOfWithNamesThatScriptAndStopsTheGame() throws IOException {
        Path stubs = write("stubs.lua", "\nerror('a slip')");

        Launch run = launch(write("game/main.lua", "print('ran')"), "--with", stubs, "--headless");

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("stubs.lua:2: a slip").doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aScriptKeepsItsPreferencesUnderItsPathAndOnlyForAPerson() throws IOException {
        Path main = write("main.lua", """
                local saved = cc.UserDefault:getInstance()
                saved:setIntegerForKey("runs", saved:getIntegerForKey("runs", 0) + 1)
                print(saved:getIntegerForKey("runs"))
                """);
        Preferences saved = Preferences.forApplication("Copra script "
                + Integer.toHexString(main.toRealPath().toString().hashCode()));
        saved.setInt("runs", 7);
        saved.flush();

        assertThat(launch(main, "--headless", "--monkey").out()).containsExactly("1");
        Game script = LuaGame.script(main.toRealPath()).setUp(Setup.NONE, console);
        try (FixedRun run = FixedRun.headless(script.window())) {
            script.persistent().start(run.getDirector(), false);
        }
        assertThat(printed.toString(UTF_8).lines()).containsExactly("8");
    }

    @Test
    void anErrorThatTheScriptsOwnHandlerPrintedFailsTheRunEvenAsItEnds() throws IOException {
        Path main = write("main.lua", """
                local scene = cc.Scene:create()
                scene:registerScriptHandler(function(event)
                    if event == "exit" then xpcall(function() error("a slip") end, print) end
                end)
                cc.Director:getInstance():runWithScene(scene)
                """);

        Launch run = launch(main, "--headless");

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("run: the game printed an error and went on", "main.lua:3: a slip");
    }

    @Test
    void aScriptThatNowFailsShowsWhyItsReplayDiverges() throws IOException {
        Path main = write("main.lua", DICE);
        Path file = folder.resolve("dice.replay");
        launch(main, "--headless", "--record", file);
        write("main.lua", DICE.replace("math.random", "math.randum"));

        Launch replayed = launch("--replay", file, "--headless");

        assertThat(replayed.status()).isOne();
        assertThat(replayed.err())
                .contains("main.lua:3:", "diverged at frame 31")
                .doesNotContain("\tat ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            local x = = 1                                                  | main.lua:2: unexpected symbol
            local function f() error('oh no') end f()                      | main.lua:2: oh no
            performWithDelay(scene, function() error('later') end, 1)      | main.lua:2: later
            scene:startCoroutine(function() wait(1) error('waited') end)   | main.lua:2: waited
            cc.Sprite:create('absent.png')                                 | absent.png
            """)
    void anErrorGivesItsPlaceAndStatusOneWithNoWordOfJava(String line, String message) throws IOException {
        Path main = write(
                "main.lua", "local scene = cc.Scene:create() cc.Director:getInstance():runWithScene(scene)\n" + line);

        Launch run = launch(main, "--headless");

        assertThat(run.status()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message, "main.lua:2").doesNotContain("\tat ", "Exception", "org.copra2d");
    }

    @Test
    void allTheErrorsOfAFrameAreShownWithTheirTracebacks() throws IOException {
        Path main = write("main.lua", """
                local function explode(word) error(word) end
                for _, word in ipairs({ "first", "second" }) do
                    cc.Director:getInstance():getScheduler():scheduleScriptFunc(function() explode(word) end, 1, false)
                end
                """);

        assertThat(launch(main, "--headless").err())
                .containsSubsequence("main.lua:1: first", "main.lua:3", "main.lua:1: second", "main.lua:3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            absent.lua                | there is no script
            MAIN MAIN                 | one example at a time
            flicker --watch             | --watch is for a script
            MAIN --watch --frames 1   | --watch is for a window
            MAIN --watch --record a   | --watch cannot go with --record
            MAIN --screenshot MAIN    | --screenshot would overwrite the file of the script
            MAIN --trace MAIN         | --trace would overwrite the file of the script
            """)
    void aBadArgumentIsNamedBeforeTheScriptRuns(String line, String message) throws IOException {
        Path main = write("main.lua", "print('ran')");

        Launch run = launch(Stream.of(line.split(" "))
                .map(word -> word.equals("MAIN") ? main : word)
                .toArray());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("run: " + message);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void configLuaStatesTheWindow() throws IOException {
        Game script = script("", false);
        assertThat(script.window().title()).isEqualTo("main.lua");
        write("config.lua", "return { speed = SET_BY_MAIN * 2 }");
        assertThat(script.window().width()).isEqualTo(960);

        write("config.lua", """
                print("not shown")
                CC_WINDOW_TITLE = "贪吃蛇"
                CC_DESIGN_RESOLUTION = { width = 640 / 2, height = 200, autoscale = "FIXED_WIDTH", callback = print }
                """);

        assertThat(script.window())
                .extracting(
                        WindowConfig::title, WindowConfig::width, WindowConfig::height, WindowConfig::resolutionPolicy)
                .containsExactly("贪吃蛇", 320, 200, ResolutionPolicy.FIXED_WIDTH);
        assertThat(printed.size()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            CC_WINDOW_TITLE = 7                         | config.lua: CC_WINDOW_TITLE must be a string, but is 7
            CC_DESIGN_RESOLUTION = 7                    | config.lua: CC_DESIGN_RESOLUTION must be a table, but is a number
            CC_DESIGN_RESOLUTION = { width = 1.5 }      | CC_DESIGN_RESOLUTION.width must be a whole number, but is '1.5'
            CC_DESIGN_RESOLUTION = { height = 0 }       | config.lua: height
            CC_DESIGN_RESOLUTION = { autoscale = 'BIG' } | autoscale must be one of [
            CC_DESIGN_RESOLUTION = {                    | config.lua:1:
            """)
    void aBadConfigIsNamed(String config, String message) throws IOException {
        write("config.lua", config);

        Launch run = launch(write("main.lua", "print('ran')"), "--headless");

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains(message).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aWindowWithNoSceneClosesWhenNoTimerIsLeft() throws IOException {
        Game script = script("""
                local scheduler, timer = cc.Director:getInstance():getScheduler()
                timer = scheduler:scheduleScriptFunc(function() scheduler:unscheduleScriptEntry(timer) end, 1, false)
                """, false);

        try (FixedRun run = FixedRun.headless(script.window())) {
            script.start(run.getDirector(), false);
            run.play(60);
            assertThat(run.getDirector().hasEnded()).isFalse();
            run.play(1);
            assertThat(run.getDirector().hasEnded()).isTrue();
        }
    }

    @Test
    void aWatchedScriptStartsAgainOnEachSaveAndOutlivesItsErrors() throws IOException {
        Game script = script("print((require('word'))); setResult('running')", true);
        write("word.lua", "return 'one'");

        try (FixedRun run = FixedRun.headless(script.window())) {
            script.start(run.getDirector(), false);
            write("word.lua", "return 'unfinished");
            run.play(120);
            write("word.lua", "return 'three'");
            run.play(120);
        }

        assertThat(printed.toString(UTF_8).lines()).containsExactly("one", "three");
    }

    @Test
    @NeedsOpenGl
    void inARealWindowAWatchedScriptOutlivesAnErrorAndStillHearsKeys() throws IOException {
        String listening = """
                local scene, keys = cc.Scene:create(), cc.EventListenerKeyboard:create()
                keys:registerScriptHandler(function() %s end, cc.Handler.EVENT_KEYBOARD_PRESSED)
                scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(keys, scene)
                performWithDelay(scene, function() print("ready") end, 0)
                cc.Director:getInstance():runWithScene(scene)
                """;
        Path main = write("main.lua", listening.formatted("error('a slip')"));
        try (VirtualDisplay display = VirtualDisplay.start();
                Program run = display.launch(Flicker.class, main.toString(), "--watch", "--fps", "20")) {
            run.awaitLine("ready");
            String window = display.focusWindow(run);
            display.xdotool("key", "a");
            run.awaitLine("gives the error", line -> line.contains("main.lua:2: a slip"));

            write("main.lua", listening.formatted("cc.Director:getInstance():endToLua()"));
            run.awaitLine("ready");

            assertThat(display.focusWindow(run)).isEqualTo(window);
            display.xdotool("key", "a");
            assertThat(run.awaitExit()).isZero();
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux lets a test take the display away")
    void withNoDisplayAScriptThatOnlyPrintsLeavesNoPicture() throws IOException {
        Path main = write("main.lua", "print('hello')");
        try (Program run = Program.start(Program.java(Flicker.class, "main.lua").directory(folder.toFile()))) {
            assertThat(run.awaitExit()).isZero();

            assertThat(run.lines()).contains("hello");
            assertThat(folder.toFile().listFiles()).containsExactly(main.toFile());
        }
    }

    private Game script(String text, boolean watch) throws IOException {
        return LuaGame.script(write("main.lua", text)).setUp(new Setup(null, null, List.of(), watch, null), console);
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static Launch launch(Object... arguments) {
        return Launch.of(Flicker.CATALOG, arguments);
    }
}
