package org.copra2d.benchmarks.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Those who run a step among timers, in the order of the tables. The colours show on white and on near black. */
enum Contender {
    COPRA("copra", "Copra", "#e8590c"),
    SCENE2D("scene2d", "scene2d", "#2f81f7"),
    FXGL("fxgl", "FXGL", "#a371f7"),
    AGRONA("agrona", "Agrona", "#2da44e"),
    LOOP("loop", "Array loop", "#7d8590");

    final String id;
    final String title;
    final String color;

    Contender(String id, String title, String color) {
        this.id = id;
        this.title = title;
        this.color = color;
    }

    /** Returns a table's row: some first cells, and then one for each contender. */
    static List<String> cells(Function<Contender, String> cell, String... first) {
        return Stream.concat(Stream.of(first), Stream.of(values()).map(cell)).toList();
    }
}
