package org.copra2d.benchmarks.frames;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.copra2d.benchmarks.work.Expect;

/**
 * What a frame must show. All that is on the screen must be drawn, what is off it may be, and nothing else may. The
 * engines' fonts differ, so a text is only a number of quads near a point.
 */
final class Expected {
    /** How far a corner may be from its place, in pixels. scene2d takes its sines from a table. */
    private static final double TOLERANCE = 0.25;

    /** How far a glyph may be from its text's point, in pixels. */
    private static final double TEXT_REACH = 100;

    /** A quad by its bottom left and top right corners. The index keeps equal ones apart. */
    private record Quad(double x0, double y0, double x2, double y2, int index) {
        double distanceTo(Quad other) {
            return Math.max(Math.hypot(x0 - other.x0, y0 - other.y0), Math.hypot(x2 - other.x2, y2 - other.y2));
        }

        Quad movedRight(double by) {
            return new Quad(x0 + by, y0, x2 + by, y2, index);
        }

        boolean isInSight() {
            return Pose.at(x0, y0).isInSight(1) || Pose.at(x2, y2).isInSight(1);
        }
    }

    private record Text(Pose pose, int glyphs) {}

    private final List<Quad> quads = new ArrayList<>();
    private final List<Text> texts = new ArrayList<>();

    /** Adds a picture by its middle. */
    void picture(Pose pose) {
        rectangle(pose, -Game.SIDE / 2.0, -Game.SIDE / 2.0, Game.SIDE, Game.SIDE);
    }

    void rectangle(Pose pose, double x, double y, double width, double height) {
        Pose first = pose.child(x, y);
        Pose third = pose.child(x + width, y + height);
        quads.add(new Quad(first.x(), first.y(), third.x(), third.y(), 0));
    }

    /** Adds a text that has no spaces, for which one engine draws a quad and the other none. */
    void text(Pose pose, String text) {
        texts.add(new Text(pose, text.length()));
    }

    int quads() {
        return quads.size() + texts.stream().mapToInt(Text::glyphs).sum();
    }

    /** Throws {@link IllegalStateException} unless these are the corners of such a frame, in any order of the quads. */
    void compareWith(float[] corners) {
        NavigableSet<Quad> drawn =
                new TreeSet<>(Comparator.comparingDouble(Quad::x0).thenComparingInt(Quad::index));
        for (int at = 0; at < corners.length; at += 8) {
            drawn.add(new Quad(corners[at], corners[at + 1], corners[at + 4], corners[at + 5], at));
        }
        long missing = 0;
        for (Quad quad : quads) {
            if (!removeNearest(drawn, quad) && quad.isInSight()) {
                missing++;
            }
        }
        Expect.count("quads that are missing or out of place", missing, 0);
        Expect.count(
                "quads that are neither a picture nor near a text",
                drawn.stream().filter(quad -> !isNearText(quad)).count(),
                0);
        double least = glyphs(TEXT_REACH);
        double most = quads() - quads.size();
        Expect.near("glyphs drawn", drawn.size(), (least + most) / 2, (most - least) / 2);
    }

    private static boolean removeNearest(NavigableSet<Quad> drawn, Quad wanted) {
        return drawn.subSet(wanted.movedRight(-TOLERANCE), wanted.movedRight(TOLERANCE)).stream()
                .min(Comparator.comparingDouble(wanted::distanceTo))
                .filter(nearest -> nearest.distanceTo(wanted) <= TOLERANCE)
                .map(drawn::remove)
                .orElse(false);
    }

    private boolean isNearText(Quad quad) {
        return texts.stream()
                .map(Text::pose)
                .anyMatch(at -> Math.abs(at.x() - quad.x0) < TEXT_REACH && Math.abs(at.y() - quad.y0) < TEXT_REACH);
    }

    private int glyphs(double margin) {
        return texts.stream()
                .filter(text -> text.pose.isInSight(margin))
                .mapToInt(Text::glyphs)
                .sum();
    }
}
