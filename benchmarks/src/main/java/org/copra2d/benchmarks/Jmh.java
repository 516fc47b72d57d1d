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
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Has JMH time cases. Whatever the user's own options set wins over the suite's choice. */
final class Jmh {
    /** How long a case is measured: in so many JVMs, and for a steady job so many milliseconds in each. */
    record Effort(int forks, int warmUpMillis, int timedMillis) {}

    private Jmh() {}

    /**
     * Returns each case's figures by name. Times are in nanoseconds for a step. The cases take turns, one JVM at a time,
     * so that a slow spell of the machine does not fall on one of them alone.
     */
    static Map<Case, Map<String, Double>> time(List<Case> cases, Effort effort, Options user)
            throws IOException, RunnerException {
        Map<Case, List<Forked>> forks = new LinkedHashMap<>();
        for (int turn = 0; turn < Math.max(1, user.getForkCount().orElse(effort.forks())); turn++) {
            for (Case each : cases) {
                forks.computeIfAbsent(each, key -> new ArrayList<>()).add(fork(each, effort, user));
            }
        }
        Map<Case, Map<String, Double>> figures = new LinkedHashMap<>();
        forks.forEach((each, its) -> figures.put(each, combine(its)));
        return figures;
    }

    /** What JMH measured in one JVM, and what that JVM counted itself. */
    private record Forked(BenchmarkResult timed, Map<String, Double> counted) {}

    private static Forked fork(Case timed, Effort effort, Options user) throws IOException, RunnerException {
        Path sent = Files.createTempFile("copra-figures", ".txt");
        try {
            RunResult result = new Runner(options(timed, effort, user, sent)).runSingle();
            return new Forked(result.getAggregatedResult(), Fork.receive(sent));
        } finally {
            Files.delete(sent);
        }
    }

    private static Map<String, Double> combine(List<Forked> forks) {
        List<BenchmarkResult> timed = forks.stream().map(Forked::timed).toList();
        Statistics times = new RunResult(timed.get(0).getParams(), timed)
                .getPrimaryResult()
                .getStatistics();
        DoubleSummaryStatistics means = timed.stream()
                .mapToDouble(fork -> fork.getPrimaryResult().getScore())
                .summaryStatistics();
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("mean", times.getMean());
        figures.put("median", times.getPercentile(50));
        figures.put("p99", times.getPercentile(99));
        figures.put("fastest-fork", means.getMin());
        figures.put("slowest-fork", means.getMax());
        figures.put("samples", (double) times.getN());
        for (Forked fork : forks) {
            fork.counted().forEach((name, value) -> figures.merge(name, value / forks.size(), Double::sum));
        }
        return figures;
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
                .forks(1)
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
        return options.include(Steady.class.getName())
                .warmupIterations(user.getWarmupIterations().orElse(2))
                .warmupTime(user.getWarmupTime().orElse(TimeValue.milliseconds(effort.warmUpMillis() / 2)))
                .measurementIterations(user.getMeasurementIterations().orElse(1))
                .measurementTime(user.getMeasurementTime().orElse(TimeValue.milliseconds(effort.timedMillis())))
                .build();
    }
}
