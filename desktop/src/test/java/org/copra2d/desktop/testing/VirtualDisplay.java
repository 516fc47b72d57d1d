package org.copra2d.desktop.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An X server of the test's own, on which a program opens a real window and gets real input from {@code xdotool}.
 *
 * <pre>{@code
 * try (VirtualDisplay display = VirtualDisplay.start();
 *         Program game = display.launch(Game.class)) {
 *     game.awaitLine("ready");
 *     display.focusWindow(game);
 *     display.xdotool("key", "space");
 *     game.awaitLine("fired");
 * }
 * }</pre>
 */
public final class VirtualDisplay implements AutoCloseable {
    private final Program server;
    private final String name;

    private VirtualDisplay(Program server, String name) {
        this.server = server;
        this.name = name;
    }

    /** Starts a 1280 by 1024 display. Without Xvfb or xdotool it skips the test, or fails it when {@code CI} is set. */
    public static VirtualDisplay start() {
        if (!isInstalled("Xvfb") || !isInstalled("xdotool")) {
            Missing.skipOrFail("A real window needs Xvfb and xdotool (Debian or Ubuntu: xvfb xdotool)");
        }
        Program server = Program.start(new ProcessBuilder(
                "Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"));
        try {
            return new VirtualDisplay(server, ":" + server.awaitLine("is a number", line -> line.matches("\\d+")));
        } catch (AssertionError failure) {
            server.close();
            throw failure;
        }
    }

    /** Points a process at this display. */
    public ProcessBuilder attach(ProcessBuilder builder) {
        builder.environment().put("DISPLAY", name);
        return builder;
    }

    /** Runs {@code main} in a JVM on this display. */
    public Program launch(Class<?> main, String... arguments) {
        return Program.start(attach(Program.java(main, arguments)));
    }

    /**
     * Waits for a program's window, moves it to the display's top left corner and gives it the keyboard.
     *
     * @return its id, for xdotool's window commands
     */
    public String focusWindow(Program owner) {
        String id = xdotool("search", "--sync", "--onlyvisible", "--pid", String.valueOf(owner.pid()))
                .get(0);
        xdotool("windowmove", id, "0", "0");
        xdotool("windowfocus", "--sync", id);
        return id;
    }

    /** Runs xdotool to its end, and returns what it printed. */
    public List<String> xdotool(String... arguments) {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(List.of(arguments));
        try (Program xdotool = Program.start(attach(new ProcessBuilder(command)))) {
            assertThat(xdotool.awaitExit())
                    .as(() -> command + " printed: " + xdotool.output())
                    .isZero();
            return xdotool.lines();
        }
    }

    /** Stops the server gently, so that it takes its socket away. */
    @Override
    public void close() {
        try (server) {
            server.terminate();
            server.awaitExit();
        }
    }

    private static boolean isInstalled(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
