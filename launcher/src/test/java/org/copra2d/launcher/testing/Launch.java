package org.copra2d.launcher.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.copra2d.launcher.Game;
import org.copra2d.launcher.Launcher;

/** How a run of the launcher in this JVM went. */
public record Launch(int status, List<String> out, String err) {
    public static Launch of(List<Game> examples, Object... arguments) {
        return capture((out, err) -> Launcher.execute(examples, words(arguments), out, err));
    }

    public static Launch shipped(Game game, Object... arguments) {
        return capture((out, err) -> Launcher.execute(game, words(arguments), out, err));
    }

    private static List<String> words(Object... arguments) {
        return Stream.of(arguments).map(String::valueOf).toList();
    }

    private static Launch capture(ToIntBiFunction<PrintStream, PrintStream> launcher) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = launcher.applyAsInt(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        return new Launch(status, out.toString(UTF_8).lines().toList(), err.toString(UTF_8));
    }
}
