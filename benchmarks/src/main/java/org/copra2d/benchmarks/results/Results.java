package org.copra2d.benchmarks.results;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A run's figures, by case and name. As text, the first line names the machine, the second the columns, and each
 * further one holds a figure, with tabs between the columns. Times are in nanoseconds.
 */
public final class Results {
    private static final String MACHINE = "# ";
    private static final String COLUMNS = "job\tcontender\tn\tfigure\tvalue";

    private final String machine;
    private final Map<Case, Map<String, Double>> figures = new LinkedHashMap<>();

    /** Makes results with no figures. */
    public Results(String machine) {
        this.machine = machine;
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws IllegalArgumentException if the file is missing or a line is not as it should be
     */
    public static Results read(Path file) throws IOException {
        if (!Files.exists(file)) {
            throw new IllegalArgumentException(file + " is missing; a whole run writes it");
        }
        List<String> lines = Files.readAllLines(file);
        if (lines.size() < 2
                || !lines.get(0).startsWith(MACHINE)
                || !lines.get(1).equals(COLUMNS)) {
            throw new IllegalArgumentException(file + " does not start with the machine and the columns");
        }
        Results results = new Results(lines.get(0).substring(MACHINE.length()));
        for (int i = 2; i < lines.size(); i++) {
            if (!lines.get(i).matches("[^\t]+\t[^\t]+\t\\d{1,9}\t[^\t]+\t-?\\d+(\\.\\d+)?")) {
                throw new IllegalArgumentException(file + ":" + (i + 1) + " is not a figure: " + lines.get(i));
            }
            String[] cells = lines.get(i).split("\t", -1);
            results.figures
                    .computeIfAbsent(
                            new Case(cells[0], cells[1], Integer.parseInt(cells[2])), key -> new LinkedHashMap<>())
                    .put(cells[3], Double.valueOf(cells[4]));
        }
        return results;
    }

    /** Writes the figures, to six digits. */
    public void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(MACHINE + machine, COLUMNS));
        figures.forEach((of, named) -> named.forEach((name, value) -> {
            String digits = BigDecimal.valueOf(value)
                    .round(new MathContext(6))
                    .stripTrailingZeros()
                    .toPlainString();
            lines.add(String.join("\t", of.job(), of.contender(), String.valueOf(of.n()), name, digits));
        }));
        Files.writeString(file, String.join("\n", lines) + "\n");
    }

    /** Returns the hardware, the system and the JVM. */
    public String machine() {
        return machine;
    }

    /** Sets all the figures of a case. */
    public void put(Case of, Map<String, Double> named) {
        figures.put(of, named);
    }

    /** Forgets a job's figures. */
    public void remove(String job) {
        figures.keySet().removeIf(of -> of.job().equals(job));
    }

    /** Returns a figure, or NaN if it was not measured. */
    public double get(String job, String contender, int n, String name) {
        return figures.getOrDefault(new Case(job, contender, n), Map.of()).getOrDefault(name, Double.NaN);
    }
}
