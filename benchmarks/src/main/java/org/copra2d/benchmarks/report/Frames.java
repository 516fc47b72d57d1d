package org.copra2d.benchmarks.report;

import static org.copra2d.benchmarks.results.Units.number;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.copra2d.benchmarks.results.Results;
import org.copra2d.benchmarks.results.Units;

/** The tables of the jobs that draw. */
final class Frames {
    private Frames() {}

    static Table means(Results results, List<Row> rows) {
        Table table = new Table("Scene", "Copra", "scene2d", "Times as fast", "Goal", "Reached");
        for (Row row : rows) {
            double lead = row.lead(results, "scene2d");
            table.row(
                    row.label(),
                    row.mean(results, "copra"),
                    row.mean(results, "scene2d"),
                    number(lead),
                    number(row.goal()),
                    Goals.verdict(lead >= row.goal()));
        }
        return table;
    }

    static Table details(Results results) {
        Table table = new Table("Copra / scene2d", "Median", "p99", "Draw calls", "Bytes allocated");
        Stream.of(Row.FRAMES, Row.SPRITES, Row.MAP_AND_PARTICLES)
                .flatMap(List::stream)
                .forEach(row -> table.row(
                        "`" + row.job() + "`",
                        both(results, row, "median", Units::time),
                        both(results, row, "p99", Units::time),
                        both(results, row, "draws", Units::number),
                        both(results, row, "bytes", Units::number)));
        return table;
    }

    private static String both(Results results, Row row, String figure, DoubleFunction<String> format) {
        return format.apply(row.get(results, "copra", figure)) + " / "
                + format.apply(row.get(results, "scene2d", figure));
    }
}
