package org.copra2d.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Scanner;
import org.copra2d.desktop.testing.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchTest {
    private static final String MAC = "Mac OS X";
    private static final List<String> JAR = List.of("/jdk 17/bin/java", "-Xmx1g", "-jar", "my game.jar", "--easy");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xmx1g|-jar|my game.jar|--easy",
                "-Dname=a \"b\" $c|-cp|lib/*:classes|com.example.Main|关卡",
                "-p|mods|-m|game/com.example.Main",
                "@options|Game.java"
            })
    void onMacOsTheSameCommandRunsAgainWithTheOptionFirst(String arguments) {
        Launch launch = new Launch(MAC, false, true, words("/jdk 17/bin/java|" + arguments));

        assertThat(launch.relaunchCommand()).contains(words("/jdk 17/bin/java|-XstartOnFirstThread|" + arguments));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Linux", "Windows 11", ""})
    void otherSystemsGoOn(String system) {
        assertThat(new Launch(system, false, true, JAR).relaunchCommand()).isEmpty();
    }

    @Test
    void aProgramOnTheFirstThreadGoesOn() {
        assertThat(new Launch(MAC, true, true, JAR).relaunchCommand()).isEmpty();
    }

    @Test
    void theSecondProcessGoesOnEvenIfTheOptionDidNotHelp() {
        List<String> second =
                new Launch(MAC, false, true, JAR).relaunchCommand().orElseThrow();

        assertThat(new Launch(MAC, false, true, second).relaunchCommand()).isEmpty();
    }

    @Test
    void aHostOrAnotherThreadIsNotRunAgain() {
        assertThat(new Launch(MAC, false, false, JAR).relaunchCommand()).isEmpty();
        assertThat(Launch.current().calledByMain()).as("a test runner").isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/Applications/Game.app/Contents/MacOS/Game|--easy",
                "/jdk/bin/java|-agentlib:jdwp=transport=dt_socket,server=y|Main"
            })
    void anApplicationOrADebuggedProgramIsNotRunAgain(String command) {
        assertThat(new Launch(MAC, false, true, words(command)).relaunchCommand())
                .isEmpty();
    }

    @Test
    void aCommandThatIsNotKnownIsNotGuessed() {
        assertThat(new Launch(MAC, false, true, List.of()).relaunchCommand()).isEmpty();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it plays macOS's part on a system that needs no relaunch")
    void theSecondProcessGetsTheOptionsArgumentsAndStreamsAndGivesItsStatus() {
        try (Program game = Program.start(pretendingMacOs("two words", "\"$HOME\" *"))) {
            game.awaitLine("playing");
            game.send("7");

            assertThat(game.awaitExit()).isEqualTo(7);
            assertThat(game.lines())
                    .containsExactly(
                            "main", "main", "playing [two words, \"$HOME\" *] as a 'b' with the option true", "hook");
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it plays macOS's part on a system that needs no relaunch")
    void endingTheFirstProcessEndsTheSecond() {
        try (Program game = Program.start(pretendingMacOs("wait"))) {
            long second = Long.parseLong(game.awaitLine("waiting as "));
            ProcessHandle handle = ProcessHandle.of(second).orElseThrow();
            try {
                game.terminate();
                game.awaitExit();

                assertThat(handle.isAlive()).isFalse();
            } finally {
                handle.destroyForcibly();
            }
        }
    }

    private static List<String> words(String joined) {
        return List.of(joined.split("\\|", -1));
    }

    private static ProcessBuilder pretendingMacOs(String... arguments) {
        ProcessBuilder builder = Program.java(Probe.class, arguments);
        // Linux tells only the first 4,096 bytes of a command, and its JVM does not know the option.
        int classPath = builder.command().indexOf("-cp");
        builder.environment().put("CLASSPATH", builder.command().remove(classPath + 1));
        builder.command().set(classPath, "-XX:+IgnoreUnrecognizedVMOptions");
        builder.command().add(1, "-Dplayer=a 'b'");
        return builder;
    }

    /** A game's main, with every fact real but the system's name. */
    static final class Probe {
        private Probe() {}

        public static void main(String[] args) throws InterruptedException {
            System.out.println("main");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
            Launch real = Launch.current();
            new Launch(MAC, real.onFirstThread(), real.calledByMain(), real.command()).relaunchIfNeeded();

            if (args[0].equals("wait")) {
                System.out.println("waiting as " + ProcessHandle.current().pid());
                Thread.currentThread().join();
            }
            boolean option =
                    ManagementFactory.getRuntimeMXBean().getInputArguments().contains(Launch.OPTION);
            System.out.println(
                    "playing " + List.of(args) + " as " + System.getProperty("player") + " with the option " + option);
            System.exit(new Scanner(System.in, UTF_8).nextInt());
        }
    }
}
