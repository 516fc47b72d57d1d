package org.copra2d.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import org.copra2d.examples.api.Example;

/** How a run of the launcher in this JVM went. */
record Launch(int status, List<String> out, String err) {
    static Launch of(List<Example> examples, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Launcher.launch(
                Stream.of(arguments).map(String::valueOf).toList(),
                examples,
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
        return new Launch(status, out.toString(UTF_8).lines().toList(), err.toString(UTF_8));
    }
}
