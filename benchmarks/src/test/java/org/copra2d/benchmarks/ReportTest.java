package org.copra2d.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.copra2d.benchmarks.probes.Pacing;
import org.copra2d.benchmarks.probes.Sizes;
import org.copra2d.benchmarks.results.Case;
import org.copra2d.benchmarks.results.Results;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Writes a copy of the real page from made-up figures. */
class ReportTest {
    @TempDir
    Path root;

    private final Results results = new Results("an abacus");
    private Path page;
    private Path saved;

    /** Every case of the whole run takes 1 ns an item for Copra, and 1,000 for the others. */
    @BeforeEach
    void makeUpARun() throws IOException {
        page = Files.createDirectory(root.resolve("docs")).resolve("benchmarks.md");
        saved = Files.createDirectory(root.resolve("benchmarks")).resolve("results.tsv");
        Files.copy(Path.of("../docs/benchmarks.md"), page);
        for (Job job : Catalog.jobs()) {
            for (Case each : Selection.whole(job)) {
                time(each, each.n() * (each.contender().equals("copra") ? 1.0 : 1000.0));
            }
        }
        for (int rate : Pacing.RATES) {
            time(new Case("pacing", "copra", rate), 10);
            time(new Case("pacing", "libgdx", rate), 30);
        }
        results.put(new Case("sizes", "heap", Sizes.COUNT), Map.of("handle", 100.0, "method", 160.2, "key", 120.0));
    }

    private void time(Case of, double nanos) {
        results.put(
                of,
                Map.of(
                        "mean",
                        nanos,
                        "median",
                        nanos,
                        "p99",
                        2 * nanos,
                        "cpu",
                        nanos,
                        "fastest-fork",
                        0.9 * nanos,
                        "slowest-fork",
                        1.1 * nanos,
                        "bytes",
                        0.0,
                        "calls",
                        of.n() / 10.0,
                        "draws",
                        1.0));
    }

    private String report() throws Exception {
        results.write(saved);
        new Main(root).run(List.of("report"));
        return Files.readString(page);
    }

    @Test
    void theWholeRunHasAFigureForEveryGoal() throws Exception {
        assertThat(report())
                .contains("on an abacus.")
                .contains("| 100,000 timers of 1 to 60 s | 500 times scene2d's speed | 1,000 times | yes |")
                .contains("100,000 updates | 100 µs ± 10% | 100 ms ± 10% | 100 ms ± 10% | – | 100 ms ± 10% |")
                .contains("| 1,000 | 2 µs | 1 µs | 1 ms |")
                .contains("sorted by y | 2.5 µs ± 10% | 2.5 ms ± 10% | 1,000 | 1.5 | yes |")
                .doesNotContain("**no**");
    }

    @Test
    void aRowThatFallsShortIsShownAsItIs() throws Exception {
        time(new Case("moving", "scene2d", 10_000), 59_000);
        time(new Case("cancel", "agrona", 100_000), 25_000);
        time(new Case("pause", "copra", 100_000), 1_000_000);
        time(new Case("tweens", "scene2d", 10_000), 19_000);
        assertThat(report())
                .contains("| 5.9 times | **no** |", "| 4 times | **no** |", "| at most 10 times | **no** |")
                .contains("| 1.9 | 2 | **no** |");
    }

    @Test
    void aGoalWithoutItsFigureIsNotReached() throws Exception {
        results.remove("drain");
        results.remove("updates");
        assertThat(report())
                .contains("too slow to measure | **no** |", "| 1.3 times scene2d's speed | – times | **no** |");
    }

    @Test
    void onlyWhatLiesBetweenTheMarkersChanges() throws Exception {
        String before = Files.readString(page);
        String once = report();
        assertThat(once).startsWith("# Benchmarks").endsWith(before.substring(before.indexOf("## Method")));
        assertThat(report()).isEqualTo(once);
    }

    @Test
    void theTimersChartHasAPointForEachTimerCase() throws Exception {
        report();
        int points = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(page.resolveSibling("benchmarks-timers.svg").toFile())
                .getElementsByTagName("circle")
                .getLength();
        assertThat(points)
                .isEqualTo(Selection.whole(Catalog.job("waiting")).size()
                        + Selection.whole(Catalog.job("busy")).size());
    }

    @Test
    void theFramesChartHasBarsInProportionToTheTimes() throws Exception {
        time(new Case("entities", "scene2d", 2500), 10_000);
        report();
        NodeList bars = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(page.resolveSibling("benchmarks.svg").toFile())
                .getElementsByTagName("rect");
        assertThat(bars.getLength()).isEqualTo(12);
        assertThat(4 * width(bars, 0)).isPositive().isEqualTo(width(bars, 1));
    }

    private static int width(NodeList bars, int index) {
        return Integer.parseInt(((Element) bars.item(index)).getAttribute("width"));
    }

    @Test
    void aPageWithoutMarkersIsLeftAlone() throws IOException {
        Files.writeString(page, "mine");
        assertThatIllegalArgumentException().isThrownBy(this::report).withMessageContaining("benchmarks.md");
        assertThat(page).hasContent("mine");
    }

    @Test
    void aDamagedFigureIsRefusedWithItsLine() throws IOException {
        new Results("an abacus").write(saved);
        Files.writeString(saved, "busy\tcopra\t10\tmean\tfast\n", StandardOpenOption.APPEND);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Results.read(saved))
                .withMessageContaining("results.tsv:3");
    }

    @Test
    void figuresOfTwoMachinesAreNotMixed() throws IOException {
        results.write(saved);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Main(root).run(List.of("redo", "sizes")))
                .withMessageContaining("an abacus");
    }
}
