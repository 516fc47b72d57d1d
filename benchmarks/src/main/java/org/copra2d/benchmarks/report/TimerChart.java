package org.copra2d.benchmarks.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.copra2d.benchmarks.results.Results;
import org.copra2d.benchmarks.results.Units;

/**
 * The time of a step against the number of timers, as an SVG with logarithmic axes: one panel for waiting timers and
 * one for busy ones.
 */
final class TimerChart {
    static final String TITLE = "The time of a step against the number of timers";

    private static final int PANEL_WIDTH = 330;
    private static final int PANEL_HEIGHT = 320;
    private static final int TOP = 64;
    private static final int LEFT = 70;
    private static final int GAP = 90;
    private static final int WIDTH = LEFT + 2 * PANEL_WIDTH + GAP + 40;
    private static final int HEIGHT = TOP + PANEL_HEIGHT + 50;

    private final Results results;
    private final Svg svg = new Svg(WIDTH, HEIGHT, TITLE);

    // The powers of ten, in nanoseconds, at the bottom and the top of both panels.
    private final int lowest;
    private final int highest;

    private TimerChart(Results results) {
        this.results = results;
        DoubleSummaryStatistics powers = new DoubleSummaryStatistics();
        for (Row row : List.of(Row.WAITING, Row.BUSY)) {
            for (Contender who : Contender.values()) {
                sizes(row, who).forEach(n -> powers.accept(Math.log10(mean(row, who, n))));
            }
        }
        lowest = powers.getCount() == 0 ? 0 : (int) Math.floor(powers.getMin());
        highest = powers.getCount() == 0 ? 1 : (int) Math.floor(powers.getMax()) + 1;
    }

    static String draw(Results results) {
        TimerChart chart = new TimerChart(results);
        chart.legend();
        chart.panel(Row.WAITING, "A step among timers of 1 to 60 s", LEFT);
        chart.panel(Row.BUSY, "A step among timers of 0.05 to 0.5 s", LEFT + PANEL_WIDTH + GAP);
        return chart.svg.toString();
    }

    private void legend() {
        for (Contender who : Contender.values()) {
            int x = LEFT + 125 * List.of(Contender.values()).indexOf(who);
            line(who, x + ",16 " + (x + 28) + ",16");
            svg.text(x + 35, 20, "start", who.color, who.title);
        }
    }

    private void panel(Row row, String title, int left) {
        svg.text(left + PANEL_WIDTH / 2, TOP - 14, "middle", Svg.INK, title);
        svg.text(left + PANEL_WIDTH / 2, HEIGHT - 8, "middle", Svg.INK, "timers");
        for (int power = lowest; power <= highest; power++) {
            int y = y(Math.pow(10, power));
            gridLine("M" + left + " " + y + "h" + PANEL_WIDTH);
            svg.text(left - 8, y + 4, "end", Svg.INK, Units.time(Math.pow(10, power)));
        }
        for (int n : Details.TIMERS) {
            gridLine("M" + (left + x(n)) + " " + TOP + "v" + PANEL_HEIGHT);
            svg.text(left + x(n), TOP + PANEL_HEIGHT + 20, "middle", Svg.INK, Units.number(n));
        }
        // Backwards, so that Copra lies on top.
        Contender[] all = Contender.values();
        for (int i = all.length - 1; i >= 0; i--) {
            series(row, all[i], left);
        }
    }

    private void series(Row row, Contender who, int left) {
        List<String> points = new ArrayList<>();
        for (int n : sizes(row, who)) {
            int x = left + x(n);
            int y = y(mean(row, who, n));
            points.add(x + "," + y);
            svg.add("<circle cx=\"" + x + "\" cy=\"" + y + "\" r=\"3.5\" fill=\"" + who.color + "\"/>");
        }
        line(who, String.join(" ", points));
    }

    private List<Integer> sizes(Row row, Contender who) {
        return Details.TIMERS.stream().filter(n -> mean(row, who, n) > 0).toList();
    }

    private double mean(Row row, Contender who, int n) {
        return results.get(row.job(), who.id, n, "mean");
    }

    private static int x(int n) {
        return PANEL_WIDTH * Details.TIMERS.indexOf(n) / (Details.TIMERS.size() - 1);
    }

    private int y(double nanos) {
        return TOP + (int) Math.round(PANEL_HEIGHT * (highest - Math.log10(nanos)) / (highest - lowest));
    }

    private void line(Contender who, String points) {
        svg.add("<polyline points=\"" + points + "\" fill=\"none\" stroke=\"" + who.color + "\" stroke-width=\""
                + (who == Contender.COPRA ? 4 : 2) + (who == Contender.LOOP ? "\" stroke-dasharray=\"6 4" : "")
                + "\"/>");
    }

    private void gridLine(String path) {
        svg.add("<path d=\"" + path + "\" stroke=\"" + Svg.INK + "\" stroke-opacity=\"0.3\"/>");
    }
}
