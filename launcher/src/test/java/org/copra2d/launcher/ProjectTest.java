package org.copra2d.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.desktop.testing.VirtualDisplay;
import org.copra2d.launcher.testing.Launch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./run FOLDER}. */
class ProjectTest {
    private static final String PRINT_WINDOW = """
            local size = cc.Director:getInstance():getOpenGLView():getFrameSize()
            print(size.width .. "x" .. size.height)
            """;
    private static final String PRINT_TOUCHES = """
            local director = cc.Director:getInstance()
            director:getOpenGLView():setDesignResolutionSize(100, 50, cc.ResolutionPolicy.SHOW_ALL)
            local scene, touches = cc.Scene:create(), cc.EventListenerTouchOneByOne:create()
            touches:registerScriptHandler(function(touch)
                scene:setPosition(touch:getLocation())
                print(touch:getLocation().x .. " " .. touch:getLocation().y)
                return true
            end, cc.Handler.EVENT_TOUCH_BEGAN)
            scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(touches, scene)
            director:runWithScene(scene)
            """;

    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void makeProject() throws IOException {
        project = folder.resolve("my game");
        write("my game/config.json", "{\"init_cfg\": {\"name\": \"Mine\", \"width\": 400, \"height\": 200}}");
    }

    @Test
    void theFlagsOverrideTheWindowAndTheEntryOfConfigJson() throws IOException {
        write("my game/src/main.lua", PRINT_WINDOW);
        write("my game/src/other.lua", "print('other')" + PRINT_WINDOW);

        assertThat(launch(project, "--headless")).isEqualTo(new Launch(0, List.of("400x200"), ""));
        assertThat(launch(project, "--headless", "--size", "300x500", "--entry", "src/other.lua")
                        .out())
                .containsExactly("other", "300x500");
    }

    @Test
    void aTapIsInThePointsOfTheDesignThatTheGameHasSet() throws IOException {
        write("my game/src/main.lua", PRINT_TOUCHES);

        assertThat(launch(project, "--headless", "--input", write("a.input", "tap 90 10"))
                        .out())
                .containsExactly("90 10");
    }

    @Test
    void aRecordingAloneStartsTheProjectAsItWasStarted() throws IOException {
        write("my game/src/other.lua", "print(STUB)" + PRINT_WINDOW + PRINT_TOUCHES);
        Path stub = write("stub.lua", "STUB = 'stub'");
        Path file = folder.resolve("a.replay");
        Launch recorded = launch(
                project,
                "--headless",
                "--monkey",
                "--record",
                file,
                "--size",
                "200x100",
                "--entry",
                "src/other.lua",
                "--with",
                stub);

        Launch replayed = launch("--replay", file, "--headless");

        assertThat(replayed.out())
                .startsWith("stub", "200x100")
                .hasSizeGreaterThan(4)
                .isEqualTo(recorded.out());
        assertThat(replayed.err()).contains("Replayed 300 of 300 frames, with no divergence");
    }

    @Test
    void itsClockStartsFromTheSeedAndFollowsTheFramesInAReplayToo() throws IOException {
        write("my game/src/main.lua", """
                print(os.date("!%Y-%m-%d %H:%M:%S"))
                local start = os.time()
                cc.Director:getInstance():getScheduler():scheduleScriptFunc(function()
                    print(os.time() - start, os.clock())
                end, 4, false)
                """);
        Path file = folder.resolve("a.replay");

        assertThat(launch(project, "--headless").out()).containsExactly("2026-01-01 12:00:01", "4\t4.0001");
        assertThat(launch(project, "--headless", "--seed", 7, "--record", file).out())
                .startsWith("2026-01-01 12:00:07")
                .isEqualTo(launch("--replay", file, "--headless").out());
    }

    @Test
    void aGameThatSpinsUntilTheSecondChangesGetsThere() throws IOException {
        write(
                "my game/src/main.lua",
                "local start = os.time() while os.time() == start do end print(os.time() - start)");

        assertThat(launch(project, "--headless")).isEqualTo(new Launch(0, List.of("1"), ""));
    }

    @Test
    void anErrorThatMainLuaCatchesAndPrintsGivesStatusOne() throws IOException {
        write(
                "my game/src/main.lua",
                "local _, message = xpcall(function() error('a slip') end, __G__TRACKBACK__) print(message)");

        Launch run = launch(project, "--headless");

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("run: the game printed an error and went on", "src/main.lua:1: a slip");
    }

    @Test
    void aWarningGoesToStandardErrorAndIsNoFailure() throws IOException {
        write("my game/src/main.lua", "print(cc.Sprite:create('absent.png'))");

        Launch run = launch(project, "--headless");

        assertThat(run.status()).isZero();
        assertThat(run.out()).containsExactly("nil");
        assertThat(run.err()).contains("src/main.lua:1", "absent.png");
    }

    @Test
    void checkListsWhatIsLackingAndRunsNothing() throws IOException {
        write("my game/src/main.lua", "print('ran')");
        assertThat(launch(project, "--check"))
                .extracting(Launch::status, Launch::out)
                .containsExactly(0, List.of());

        write("my game/src/main.lua", "print('ran')\nrequire('socket.http')");
        Launch run = launch(project, "--check");

        assertThat(run.status()).isOne();
        assertThat(run.out())
                .singleElement()
                .asString()
                .startsWith("src/main.lua:2: ")
                .contains("socket");
    }

    @Test
    void aFolderThatIsNoProjectIsNamedAndGivesStatusTwo() {
        Launch run = launch(project, "--headless");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("run: ").contains("my game", "has no src/main.lua");
    }

    @Test
    @NeedsOpenGl
    void whatItSavesLastsOnlyInAWindowAndNeverGoesAmongItsSources() throws IOException {
        write("my game/src/main.lua", """
                local name = cc.FileUtils:getInstance():getWritablePath() .. "runs.txt"
                local file = io.open(name, "a") file:write("x") file:close()
                local saved = cc.UserDefault:getInstance()
                saved:setIntegerForKey("runs", saved:getIntegerForKey("runs", 0) + 1)
                print("run " .. saved:getIntegerForKey("runs") .. io.open(name):read("*a"))
                cc.Director:getInstance():endToLua()
                """);
        try (VirtualDisplay display = VirtualDisplay.start()) {
            for (String expected : List.of("1x", "2xx")) {
                try (Program run = display.launch(Flicker.class, project.toString())) {
                    assertThat(run.awaitLine("run ")).isEqualTo(expected);
                    assertThat(run.awaitExit()).isZero();
                }
                assertThat(launch(project, "--headless", "--monkey").out()).containsExactly("run 1x");
            }
        }
        try (Stream<Path> files = Files.walk(project)) {
            assertThat(files.filter(Files::isRegularFile)).hasSize(2);
        }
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
