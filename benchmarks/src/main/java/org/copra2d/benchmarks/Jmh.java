package org.copra2d.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.copra2d.benchmarks.results.Case;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Has JMH time one case. Whatever the user's own options set wins over the suite's choice. */
final class Jmh {
    /**
     * How long a case is measured.
     *
     * @param millis the time of each fork of a steady job, of which two fifths are warm-up
     */
    record Effort(int forks, int millis) {}

    private Jmh() {}

    /** Returns the figures by name. Times are in nanoseconds for a step. */
    static Map<String, Double> time(Case timed, Effort effort, Options user) throws IOException, RunnerException {
        Path sent = Files.createTempFile("copra-figures", ".txt");
        try {
            RunResult result = new Runner(options(timed, effort, user, sent)).runSingle();
            Statistics times = result.getPrimaryResult().getStatistics();
            DoubleSummaryStatistics forks = result.getBenchmarkResults().stream()
                    .mapToDouble(fork -> fork.getPrimaryResult().getScore())
                    .summaryStatistics();
            Map<String, Double> figures = new LinkedHashMap<>();
            figures.put("mean", times.getMean());
            figures.put("median", times.getPercentile(50));
            figures.put("p99", times.getPercentile(99));
            figures.put("fastest-fork", forks.getMin());
            figures.put("slowest-fork", forks.getMax());
            figures.put("samples", (double) times.getN());
            figures.putAll(Fork.receive(sent));
            return figures;
        } finally {
            Files.delete(sent);
        }
    }

    private static Options options(Case timed, Effort effort, Options user, Path sent) {
        String heap = timed.n() > 200_000 ? "3g" : "1g";
        List<String> jvm =
                new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"));
        if (user.getJvmArgs().hasValue()) {
            jvm = new ArrayList<>(user.getJvmArgs().get());
        }
        jvm.add("-D" + Fork.FIGURES + "=" + sent);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(user)
                .param("job", timed.job())
                .param("contender", timed.contender())
                .param("n", String.valueOf(timed.n()))
                .jvmArgs(jvm.toArray(String[]::new))
                .forks(user.getForkCount().orElse(effort.forks()))
                .timeUnit(TimeUnit.NANOSECONDS)
                .verbosity(user.verbosity()
                        .orElse(user.getProfilers().isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL))
                .shouldFailOnError(true);
        if (Catalog.job(timed.job()).timing() == Job.Timing.ONCE) {
            int scenes = Math.max(2, Math.min(21, 500_000 / timed.n()));
            return options.include(Once.class.getName())
                    .warmupIterations(user.getWarmupIterations().orElse(scenes / 5))
                    .measurementIterations(user.getMeasurementIterations().orElse(scenes))
                    .build();
        }
        TimeValue fifth = TimeValue.milliseconds(effort.millis() / 5);
        return options.include(Steady.class.getName())
                .warmupIterations(user.getWarmupIterations().orElse(2))
                .warmupTime(user.getWarmupTime().orElse(fifth))
                .measurementIterations(user.getMeasurementIterations().orElse(3))
                .measurementTime(user.getMeasurementTime().orElse(fifth))
                .build();
    }
}
