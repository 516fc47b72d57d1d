package org.copra2d.benchmarks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.copra2d.benchmarks.probes.Pacing;
import org.copra2d.benchmarks.probes.Sizes;
import org.copra2d.benchmarks.results.Case;
import org.copra2d.benchmarks.results.Results;
import org.copra2d.benchmarks.results.Units;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;

/** Measures cases, prints a line for each and keeps their figures. */
final class Suite {
    private static final String SIZES = "sizes";
    private static final String PACING = "pacing";
    private static final Set<String> TIMES = Set.of("mean", "median", "p99", "cpu");

    /** An item that takes longer than this in a job of very many is a sign of quadratic time. */
    private static final double HOPELESS_NANOS = 10_000;

    private final Results results;
    private final Options options;

    Suite(Results results, Options options) {
        this.results = results;
        this.options = options;
    }

    /** Returns the names of the whole run's parts: the jobs, and the two that JMH does not time. */
    static List<String> parts() {
        return Stream.concat(Stream.of(SIZES, PACING), Catalog.jobs().stream().map(Job::name))
                .toList();
    }

    /** Measures what the words pick, in a few seconds. */
    void glance(List<String> words) throws IOException, RunnerException {
        if (words.equals(List.of(SIZES))) {
            sizes();
        } else if (words.equals(List.of(PACING))) {
            pacing(2);
        } else {
            for (Case each : Selection.of(words)) {
                int warmUp = Catalog.job(each.job()).timing() == Job.Timing.FRAMES ? 2500 : 1000;
                Jmh.time(List.of(each), new Jmh.Effort(1, warmUp, 1000), options)
                        .forEach(this::keep);
            }
        }
    }

    /** Measures one of the {@link #parts} in full, in place of its earlier figures. */
    void measure(String part) throws IOException, RunnerException {
        results.remove(part);
        switch (part) {
            case SIZES -> sizes();
            case PACING -> pacing(5);
            default -> measure(Catalog.job(part));
        }
    }

    private void measure(Job job) throws IOException, RunnerException {
        Map<Integer, List<Case>> bySize =
                Selection.whole(job).stream().collect(groupingBy(Case::n, TreeMap::new, toList()));
        for (List<Case> cases : bySize.values()) {
            int n = cases.get(0).n();
            Jmh.time(cases, effort(job, n), options).forEach(this::keep);
            if (job.timing() == Job.Timing.ONCE && results.get(job.name(), "copra", n, "median") / n > HOPELESS_NANOS) {
                System.out.println(job.name() + " is too slow for its larger sizes");
                return;
            }
        }
    }

    private static Jmh.Effort effort(Job job, int n) {
        if (job.timing() == Job.Timing.FRAMES) {
            return new Jmh.Effort(3, 3000, 1200);
        }
        if (n == job.n() && job.timing() == Job.Timing.STEADY) {
            return new Jmh.Effort(2, 1400, 800);
        }
        return n < job.n() ? new Jmh.Effort(1, 600, 600) : new Jmh.Effort(1, 1000, 1000);
    }

    private void sizes() {
        // The first time loads classes, which take heap too.
        Sizes.measure(1);
        keep(new Case(SIZES, "heap", Sizes.COUNT), Sizes.measure(Sizes.COUNT));
    }

    private void pacing(int turns) {
        for (int rate : Pacing.RATES) {
            Pacing.compare(rate, turns).forEach((who, figures) -> keep(new Case(PACING, who, rate), figures));
        }
    }

    private void keep(Case of, Map<String, Double> figures) {
        results.put(of, figures);
        StringBuilder line = new StringBuilder(String.format("%-32s", of));
        figures.forEach((name, value) -> {
            if (!name.endsWith("-fork")) {
                line.append("  " + name + " " + (TIMES.contains(name) ? Units.time(value) : Units.number(value)));
            }
        });
        System.out.println(line);
    }
}
