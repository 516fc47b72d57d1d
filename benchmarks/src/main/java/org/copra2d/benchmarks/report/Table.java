package org.copra2d.benchmarks.report;

import java.util.List;

/** A Markdown table. */
final class Table {
    private final StringBuilder text = new StringBuilder();

    Table(String... headings) {
        this(List.of(headings));
    }

    Table(List<String> headings) {
        row(headings);
        text.append("|---".repeat(headings.size())).append("|\n");
    }

    void row(String... cells) {
        row(List.of(cells));
    }

    void row(List<String> cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
