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
    private static final String FRAME_CHART = "benchmarks.svg";
    private static final String TIMER_CHART = "benchmarks-timers.svg";

    private Page() {}

    /**
     * Replaces what lies between a page's markers, and writes the charts beside it.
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
        Files.writeString(page.resolveSibling(FRAME_CHART), FrameChart.draw(results));
        Files.writeString(page.resolveSibling(TIMER_CHART), TimerChart.draw(results));
        Files.writeString(page, text);
    }

    private static String sections(Results results) {
        return Stream.of(
                        "Measured by `benchmarks/run` on " + results.machine() + ".\n",
                        "Times are means, and the figure after ± is half the gap between the fastest and the slowest JVM.\n",
                        "## A whole frame\n",
                        "The CPU time to step, visit and batch one frame at 1280 by 720, beside libGDX's scene2d.\n",
                        "![" + FrameChart.TITLE + "](" + FRAME_CHART + ")\n",
                        Frames.means(results, Row.FRAMES),
                        "Flat lists of sprites, at 1920 by 1080:\n",
                        Frames.means(results, Row.SPRITES),
                        "A tile map and particles, where scene2d's column is libGDX's `OrthogonalTiledMapRenderer` and `ParticleEmitter`:\n",
                        Frames.means(results, Row.MAP_AND_PARTICLES),
                        "The bytes include what a scene's own code makes, such as its bullets and strings.\n",
                        Frames.details(results),
                        "## Timers, updates and actions\n",
                        Goals.table(results),
                        Details.means(results),
                        Details.cancel(results),
                        Details.lua(results),
                        "### From 1,000 to 1,000,000 timers\n",
                        "![" + TimerChart.TITLE + "](" + TIMER_CHART + ")\n",
                        Details.scaling(results, Row.WAITING, "Timers of 1 to 60 s"),
                        Details.scaling(results, Row.BUSY, "Timers of 0.05 to 0.5 s"),
                        "## Very many at once\n",
                        "In quadratic work, the second column would be ten times the first.\n",
                        Growth.table(results),
                        "## Sizes\n",
                        Details.sizes(results),
                        "## Frame pacing\n",
                        Details.pacing(results))
                .map(Object::toString)
                .collect(Collectors.joining("\n"));
    }
}
