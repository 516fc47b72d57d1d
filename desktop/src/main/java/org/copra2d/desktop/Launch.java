package org.copra2d.desktop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * How this process was started, and the way round macOS's rule that only a process's first thread may open windows.
 * Java runs {@code main} on that thread only when told to, so the same command is run again with the option.
 *
 * <p>The second process never starts a third, since its command has the option. Where running the command again would
 * repeat more than the game, or would not help, nothing is done, and opening the window says which option to add.
 *
 * @param system the {@code os.name}
 * @param onFirstThread whether the launcher says that it ran {@code main} on the first thread
 * @param calledByMain whether the caller is the program's own {@code main}, and not another thread or a host
 * @param command the executable and all its arguments; empty if the system does not tell them exactly
 */
record Launch(String system, boolean onFirstThread, boolean calledByMain, List<String> command) {
    static final String OPTION = "-XstartOnFirstThread";

    /** Describes this process, as seen from the calling thread. */
    static Launch current() {
        ProcessHandle process = ProcessHandle.current();
        return new Launch(
                System.getProperty("os.name", ""),
                System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + process.pid()) != null,
                isCalledByMain(),
                commandOf(process.info()));
    }

    /** Returns the command to run in place of this process, or nothing if this one should go on. */
    Optional<List<String>> relaunchCommand() {
        boolean needed = system.startsWith("Mac") && !onFirstThread && !command.contains(OPTION);
        // A packaged application's launcher takes no JVM options, and a debugger would be left with the wrong process.
        boolean possible = calledByMain
                && !command.isEmpty()
                && command.get(0).endsWith("/java")
                && command.stream().noneMatch(word -> word.startsWith("-agentlib:jdwp"));
        if (!needed || !possible) {
            return Optional.empty();
        }
        List<String> again = new ArrayList<>(command);
        again.add(1, OPTION);
        return Optional.of(again);
    }

    /** If the command must run again, runs it with this process's streams, exits with its status and never returns. */
    void relaunchIfNeeded() {
        relaunchCommand().ifPresent(Launch::runInstead);
    }

    private static void runInstead(List<String> command) {
        System.out.flush();
        Process game;
        try {
            game = new ProcessBuilder(command).inheritIO().start();
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot start " + command.get(0) + " again with " + OPTION, failure);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(game), "copra-relaunch"));
        // The game's shutdown hooks have run over there. Here they would save a game that was never played.
        Runtime.getRuntime().halt(game.onExit().join().exitValue());
    }

    private static void end(Process game) {
        game.destroy();
        game.onExit().join();
    }

    private static List<String> commandOf(ProcessHandle.Info info) {
        List<String> command = new ArrayList<>();
        if (info.command().isPresent() && info.arguments().isPresent()) {
            command.add(info.command().get());
            command.addAll(Arrays.asList(info.arguments().get()));
        }
        return command;
    }

    /** Test runners, build tools and shells call by reflection. So does the JDK's launcher of source files. */
    private static boolean isCalledByMain() {
        List<StackFrame> calls =
                StackWalker.getInstance(StackWalker.Option.SHOW_REFLECT_FRAMES).walk(frames -> frames.toList());
        StackFrame first = calls.get(calls.size() - 1);
        return first.getMethodName().equals("main")
                && (first.getClassName().startsWith("com.sun.tools.javac.launcher.")
                        || calls.stream().noneMatch(call -> call.getClassName().equals(Method.class.getName())));
    }
}
