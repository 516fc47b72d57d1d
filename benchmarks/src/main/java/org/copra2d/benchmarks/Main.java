package org.copra2d.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.copra2d.benchmarks.cliffs.Cliffs;
import org.copra2d.benchmarks.probes.Machine;
import org.copra2d.benchmarks.report.Page;
import org.copra2d.benchmarks.results.Results;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** The command line behind {@code benchmarks/run}. */
public final class Main {
    private static final String USAGE = """
            benchmarks/run                    measure everything, save the results and write the page
            benchmarks/run report             write the page from the saved results
            benchmarks/run redo JOB...        measure these jobs in full again, save them and write the page
            benchmarks/run WORD... [OPTION]   a quick look that saves nothing; a word is a job, a contender or a size,
                                              and the options are JMH's, such as -prof stack or -f 2 -r 2s
            benchmarks/run sizes | pacing     a quick look at one of these
            benchmarks/run cliffs [WORD...]   each common call among 1,000 nodes and among 10,000, or those with these words

            Jobs, with their usual sizes and their contenders:
            """;

    private final Path saved;
    private final Path page;

    Main(Path root) {
        saved = root.resolve("benchmarks/results.tsv");
        page = root.resolve("docs/benchmarks.md");
    }

    /** Takes the arguments that {@code -h} lists. The system property {@code copra.root} names the checkout. */
    public static void main(String[] arguments) throws IOException, RunnerException {
        try {
            new Main(Path.of(System.getProperty("copra.root", "."))).run(List.of(arguments));
        } catch (IllegalArgumentException | CommandLineOptionException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    void run(List<String> arguments) throws IOException, RunnerException, CommandLineOptionException {
        List<String> words =
                arguments.stream().takeWhile(word -> !word.startsWith("-")).toList();
        CommandLineOptions options =
                new CommandLineOptions(arguments.stream().skip(words.size()).toArray(String[]::new));
        if (options.shouldHelp()) {
            System.out.print(USAGE);
            for (Job job : Catalog.jobs()) {
                System.out.printf(
                        "  %-18s %7d  %s%n",
                        job.name(), job.n(), String.join(" ", job.contenders().keySet()));
            }
        } else if (!options.getIncludes().isEmpty()) {
            throw new IllegalArgumentException(
                    "words go before the options, but these came after: " + options.getIncludes());
        } else if (arguments.isEmpty()) {
            measureAndSave(new Results(Machine.describe()), Suite.parts(), options);
        } else if (words.isEmpty()) {
            throw new IllegalArgumentException("options need a job or a contender before them; try -h");
        } else if (arguments.equals(List.of("report"))) {
            Page.write(Results.read(saved), page);
        } else if (words.get(0).equals("cliffs")) {
            Cliffs.print(words.subList(1, words.size()));
        } else if (words.get(0).equals("redo")) {
            redo(words.subList(1, words.size()), options);
        } else {
            new Suite(new Results(""), options).glance(words);
        }
    }

    private void redo(List<String> parts, CommandLineOptions options) throws IOException, RunnerException {
        if (parts.isEmpty() || !Suite.parts().containsAll(parts)) {
            throw new IllegalArgumentException("redo takes some of " + Suite.parts() + ", but was given " + parts);
        }
        Results results = Results.read(saved);
        if (!results.machine().equals(Machine.describe())) {
            throw new IllegalArgumentException(
                    saved + " is from another machine, so it can only be replaced whole: " + results.machine());
        }
        measureAndSave(results, parts, options);
    }

    /** Saves after each part, so that one that fails can be redone, with those after it, without the rest. */
    private void measureAndSave(Results results, List<String> parts, CommandLineOptions options)
            throws IOException, RunnerException {
        Suite suite = new Suite(results, options);
        for (String part : parts) {
            suite.measure(part);
            results.write(saved);
        }
        Page.write(results, page);
    }
}
