package org.copra2d.benchmarks;

import java.io.IOException;
import java.util.Collection;
import java.util.Locale;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks, and prints each of Copra's times beside its peer's as a Markdown table. */
public final class Report {
    private Report() {}

    /** Takes JMH's own arguments. */
    public static void main(String[] arguments) throws CommandLineOptionException, IOException, RunnerException {
        CommandLineOptions options = new CommandLineOptions(arguments);
        if (options.shouldHelp()) {
            options.showHelp();
            return;
        }
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .parent(options)
                        .shouldFailOnError(true)
                        .build())
                .run();
        System.out.println("\n| Timers | Copra | scene2d | Ratio |\n|---|---|---|---|");
        for (RunResult ours : results) {
            for (RunResult peer : results) {
                if (is(ours, "copra") && is(peer, "scene2d") && work(ours).equals(work(peer))) {
                    double ratio = peer.getPrimaryResult().getScore()
                            / ours.getPrimaryResult().getScore();
                    System.out.printf(
                            Locale.ROOT, "| %s | %s | %s | %.1f |%n", work(ours), time(ours), time(peer), ratio);
                }
            }
        }
    }

    private static boolean is(RunResult result, String engine) {
        return engine.equals(result.getParams().getParam("engine"));
    }

    private static String work(RunResult result) {
        return result.getParams().getParam("timers") + " "
                + result.getParams().getParam("load").toLowerCase(Locale.ROOT);
    }

    private static String time(RunResult result) {
        Result<?> time = result.getPrimaryResult();
        return String.format(Locale.ROOT, "%.3g ± %.2g %s", time.getScore(), time.getScoreError(), time.getScoreUnit());
    }
}
