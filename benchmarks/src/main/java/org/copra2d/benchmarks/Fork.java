package org.copra2d.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.copra2d.benchmarks.work.Work;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What a JVM that JMH has forked is told, and how it sends back the figures that JMH does not take. */
@State(Scope.Thread)
public abstract class Fork {
    /** The system property that names the file for those figures. */
    static final String FIGURES = "copra.figures";

    /** The job's name. */
    @Param("waiting")
    public String job = "";

    /** Who does it. */
    @Param("copra")
    public String contender = "";

    /** Its size. */
    @Param("100000")
    public int n;

    /** Builds the work. A game's long-lived objects have been compacted, and so are these. */
    final Work build() {
        Work work = Catalog.job(job).build(contender, n);
        System.gc();
        return work;
    }

    static void send(Map<String, Double> figures) throws IOException {
        List<String> lines = figures.entrySet().stream()
                .map(figure -> figure.getKey() + " " + figure.getValue())
                .toList();
        Files.write(Path.of(System.getProperty(FIGURES)), lines, StandardOpenOption.APPEND);
    }

    /** Returns the mean of what the forks sent under each name. */
    static Map<String, Double> receive(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.groupingBy(
                        pair -> pair[0],
                        TreeMap::new,
                        Collectors.averagingDouble(pair -> Double.parseDouble(pair[1]))));
    }
}
