package org.copra2d.launcher.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import org.copra2d.launcher.Game;
import org.copra2d.launcher.Launcher;

/** How a run of the launcher in this JVM went. */
public record Launch(int status, List<String> out, String err) {
    public static Launch of(List<Game> examples, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Launcher.execute(
                examples,
                Stream.of(arguments).map(String::valueOf).toList(),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
        return new Launch(status, out.toString(UTF_8).lines().toList(), err.toString(UTF_8));
    }
}
