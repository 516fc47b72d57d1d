package org.copra2d.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.copra2d.benchmarks.results.Results;

/** Writes the results into the documentation. */
public final class Page {
    private static final String START = "<!-- From here to the next comment, benchmarks/run writes this page. -->\n";
    private static final String END = "<!-- End of what benchmarks/run writes. -->\n";
    private static final String CHART = "benchmarks.svg";

    private Page() {}

    /**
     * Replaces what lies between a page's markers, and writes the chart beside it.
     *
     * @throws IllegalArgumentException if a marker is missing
     */
    public static void write(Results results, Path page) throws IOException {
        String old = Files.readString(page);
        int start = old.indexOf(START);
        int end = old.indexOf(END);
        if (start < 0 || end < start) {
            throw new IllegalArgumentException(page + " must have these two lines, in order:\n" + START + END);
        }
        String text = old.substring(0, start) + START + "\n" + sections(results) + "\n" + old.substring(end);
        Files.writeString(page.resolveSibling(CHART), Chart.draw(results));
        Files.writeString(page, text);
    }

    private static String sections(Results results) {
        return Stream.of(
                        "Measured by `benchmarks/run` on " + results.machine() + ".\n",
                        "## Goals\n",
                        Goals.table(results),
                        "## One step of 1/60 s\n",
                        "The figure after ± is half the gap between the forks' means.\n",
                        Details.means(results),
                        Details.percentiles(results),
                        Details.counts(results),
                        Details.cancel(results),
                        "## From 1,000 to 1,000,000 timers\n",
                        "![The time of a step against the number of timers](" + CHART + ")\n",
                        "The mean time of a step, and in brackets that time divided by the step's calls.\n",
                        Details.scaling(results, Row.WAITING, "Timers of 1 to 60 s"),
                        Details.scaling(results, Row.BUSY, "Timers of 0.05 to 0.5 s"),
                        "## Very many at once\n",
                        "In quadratic work, each column would be ten times the one before.\n",
                        Growth.table(results),
                        Growth.trickle(results),
                        "## Sizes\n",
                        Details.sizes(results),
                        "## Frame pacing\n",
                        Details.pacing(results))
                .map(Object::toString)
                .collect(Collectors.joining("\n"));
    }
}
