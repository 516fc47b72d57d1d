package org.copra2d.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.copra2d.benchmarks.results.Case;
import org.copra2d.benchmarks.results.Units;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** The command line behind {@code benchmarks/run}. */
public final class Main {
    private Main() {}

    /** Takes words that pick cases, and then JMH's options. */
    public static void main(String[] arguments) throws IOException, RunnerException, CommandLineOptionException {
        List<String> words =
                Stream.of(arguments).takeWhile(word -> !word.startsWith("-")).toList();
        CommandLineOptions options =
                new CommandLineOptions(Arrays.copyOfRange(arguments, words.size(), arguments.length));
        List<Case> cases = words.isEmpty() ? Selection.everything() : Selection.of(words);
        Jmh.Effort effort = new Jmh.Effort(1, Math.max(1000, Math.min(4000, 6000 / cases.size())));
        for (Case each : cases) {
            StringBuilder line = new StringBuilder(String.format("%-28s", each));
            Jmh.time(each, effort, options).forEach((name, value) -> {
                if (Set.of("mean", "median", "p99").contains(name)) {
                    line.append("  " + name + " " + Units.time(value));
                } else if (!name.endsWith("-fork")) {
                    line.append("  " + name + " " + Units.number(value));
                }
            });
            System.out.println(line);
        }
    }
}
