package org.copra2d.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.copra2d.debug.Snapshot.Row;

/** Lays a snapshot out as text. */
final class Table {
    private static final List<String> HEADINGS =
            List.of("KIND", "OWNER", "CALLBACK", "EVERY", "LEFT", "CALLS", "COST", "STANDING STILL");
    private static final int FIRST_FIGURE = 3;
    private static final int MAX_NAME = 60;
    private static final int MAX_REASON = 400;

    private Table() {}

    static String of(List<Row> rows, int maxRows) {
        if (rows.isEmpty()) {
            return "no updates, timers or actions";
        }
        List<Row> still = rows.stream().filter(Row::isStandingStill).toList();
        List<List<String>> lines = new ArrayList<>(List.of(HEADINGS));
        Stream.concat(still.stream(), rows.stream().filter(row -> !row.isStandingStill()))
                .limit(maxRows)
                .forEach(row -> lines.add(cells(row)));
        int[] widths = new int[HEADINGS.size()];
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], line.get(i).length());
            }
        }
        StringBuilder text = new StringBuilder(
                Words.count(rows.size()) + " scheduled, " + Words.count(still.size()) + " standing still");
        lines.forEach(line -> text.append('\n').append(align(line, widths)));
        if (rows.size() > maxRows) {
            text.append("\n... and ").append(Words.count(rows.size() - maxRows)).append(" more");
        }
        return text.toString();
    }

    private static List<String> cells(Row row) {
        return List.of(
                row.kind().label(),
                Words.oneLine(row.owner(), MAX_NAME),
                Words.oneLine(Words.callback(row), MAX_NAME),
                Words.interval(row),
                Words.remaining(row.interval(), row.remaining()),
                Words.count(row.calls()),
                Words.cost(row.cost().meanSeconds()),
                Words.oneLine(row.why(), MAX_REASON));
    }

    private static String align(List<String> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String padding = " ".repeat(widths[i] - cells.get(i).length());
            boolean figure = i >= FIRST_FIGURE && i < widths.length - 1;
            line.append(figure ? padding + cells.get(i) : cells.get(i) + padding)
                    .append("  ");
        }
        return line.toString().stripTrailing();
    }
}
