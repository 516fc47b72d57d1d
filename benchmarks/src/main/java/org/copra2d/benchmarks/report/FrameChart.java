package org.copra2d.benchmarks.report;

import java.util.List;
import org.copra2d.benchmarks.results.Results;
import org.copra2d.benchmarks.results.Units;

/** The time of a whole frame as a pair of bars for each scene. The longer of each pair fills the width. */
final class FrameChart {
    static final String TITLE = "The CPU time of a whole frame, in Copra and in scene2d";

    private static final List<Contender> ENGINES = List.of(Contender.COPRA, Contender.SCENE2D);
    private static final int LEFT = 80;
    private static final int LONGEST = 520;
    private static final int BAR = 18;
    private static final int PITCH = 2 * BAR + 16;

    private FrameChart() {}

    static String draw(Results results) {
        Svg svg = new Svg(LEFT + LONGEST + 130, Row.FRAMES.size() * PITCH, TITLE);
        for (Row row : Row.FRAMES) {
            int y = Row.FRAMES.indexOf(row) * PITCH + 8;
            svg.text(LEFT - 10, y + BAR + 4, "end", Svg.INK, row.job());
            double slower = Math.max(row.get(results, "copra", "mean"), row.get(results, "scene2d", "mean"));
            for (Contender who : ENGINES) {
                double mean = row.get(results, who.id, "mean");
                int length = (int) Math.round(LONGEST * mean / slower);
                svg.add("<rect x=\"" + LEFT + "\" y=\"" + y + "\" width=\"" + length + "\" height=\"" + (BAR - 2)
                        + "\" fill=\"" + who.color + "\"/>");
                svg.text(LEFT + length + 6, y + BAR - 5, "start", who.color, who.title + " " + Units.time(mean));
                y += BAR;
            }
        }
        return svg.toString();
    }
}
