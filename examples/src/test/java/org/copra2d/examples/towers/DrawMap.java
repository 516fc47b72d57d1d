package org.copra2d.examples.towers;

import static org.copra2d.examples.art.Pen.INK;
import static org.copra2d.examples.art.Pen.box;
import static org.copra2d.examples.art.Pen.disc;
import static org.copra2d.examples.art.Pen.line;
import static org.copra2d.examples.art.Pen.oval;
import static org.copra2d.examples.art.Pen.polygon;
import static org.copra2d.examples.art.Pen.union;
import static org.copra2d.examples.art.Pen.widened;

import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.copra2d.examples.art.Pen;
import org.copra2d.math.Vec2;

/** Draws the map round the road and the plots of {@link Meadow}. */
final class DrawMap {
    private final Pen pen = new Pen(Towers.WIDTH, Towers.HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final SplittableRandom random = new SplittableRandom(11);
    private final Path2D road = line(-60, Towers.HEIGHT - Meadow.along(0).y());
    private final Shape pond = union(oval(565, 520, 78, 38), oval(620, 545, 62, 34), oval(515, 548, 50, 28));

    Pen draw() {
        for (float walked = 0; walked < Meadow.ROAD_LENGTH + 5; walked += 5) {
            road.lineTo(
                    Meadow.along(walked).x(),
                    Towers.HEIGHT - Meadow.along(walked).y());
        }
        grass();
        road();
        pond();
        woods();
        pen.at(868, 262, 1, DrawMap::keep);
        return pen;
    }

    /** Draws something at each of so many random places that are free, from the top down. */
    private void scatter(int tries, Predicate<Vec2> free, Consumer<Pen> thing) {
        Stream.generate(() -> new Vec2(random.nextInt(Towers.WIDTH), random.nextInt(Towers.HEIGHT + 40)))
                .limit(tries)
                .filter(free)
                .sorted(Comparator.comparingDouble(Vec2::y))
                .forEachOrdered(at -> pen.at(at.x(), at.y(), random.nextDouble(0.8, 1.2), thing));
    }

    private void grass() {
        pen.fill(box(480, 0, 960, 600, 0), 0x8FD05A);
        scatter(70, at -> true, on -> on.fill(union(oval(0, 0, 60, 24), oval(35, 16, 48, 20)), 0xB4E36A, 0.3));
        scatter(40, at -> true, on -> on.fill(union(oval(0, 0, 50, 20), oval(-30, 14, 44, 18)), 0x62B850, 0.22));
        scatter(330, at -> true, on -> on.stroke(line(-4, -4, -2, 0, 0, -6, 2, 0, 4, -4), 1.3, 0x6DB548));
        scatter(
                70,
                at -> true,
                on -> on.fill(union(disc(-2.4, 0, 2.4), disc(2.4, 0, 2.4), disc(0, -3.4, 2.4)), 0x55A84C));
        int[] petals = {0xFFFFFF, 0xFFFFFF, 0xFFB3D1, 0xFFE76A};
        scatter(130, at -> true, on -> {
            on.fill(union(oval(0, 0, 4, 1.8), oval(0, 0, 1.8, 4)), petals[random.nextInt(petals.length)])
                    .fill(disc(0, 0, 1.4), 0xF5A623);
        });
    }

    private void road() {
        int[] colours = {0x6DB548, 0xC79F62, 0xEBCD8E};
        for (int layer = 0; layer < colours.length; layer++) {
            SplittableRandom edge = new SplittableRandom(3);
            for (float walked = 0; walked < Meadow.ROAD_LENGTH; walked += 9) {
                Vec2 at = Meadow.along(walked);
                double y = Towers.HEIGHT - at.y() + (layer == 2 ? 1.5 : 0);
                pen.fill(disc(at.x(), y, 30 - 3.2 * layer + edge.nextDouble(2.5)), colours[layer]);
            }
        }
        pen.fill(widened(road, 26), 0xF7E0A8, 0.6);
        Shape surface = widened(road, 40);
        scatter(1300, at -> surface.contains(at.x(), at.y()), on -> {
            on.fill(oval(0, 0, random.nextDouble(1.2, 3.4), 1.5), 0xC79F62, 0.7);
        });
    }

    private void pond() {
        pen.stroke(pond, 18, 0x6DB548)
                .stroke(pond, 12, 0xEBCD8E)
                .fill(pond, 0x4FB8EA)
                .stroke(pond, 3.5, 0xC8F2FF);
        scatter(700, at -> pond.contains(at.x() - 16, at.y() - 8, 32, 16), on -> {
            on.stroke(line(-6, 0, 6, 0), 1.8, 0x9CDDF8);
        });
        for (double[] lily : new double[][] {{520, 545}, {538, 528}, {640, 552}}) {
            pen.solid(new Arc2D.Double(lily[0] - 9, lily[1] - 6, 18, 12, 20, 320, Arc2D.PIE), 0x6CCB4C, 0x2F8A5A);
        }
        pen.solid(disc(519, 541, 3), 0xFFB3D1, 0xD9628F);
    }

    private void woods() {
        Area busy = new Area(union(widened(road, 66), widened(pond, 24), pond, box(868, 130, 180, 150, 0)));
        Meadow.PLOTS.forEach(plot -> busy.add(new Area(oval(plot.x(), Towers.HEIGHT - plot.y() - 8, 38, 36))));
        scatter(46, at -> !busy.intersects(at.x() - 14, at.y() - 14, 28, 20), on -> {
            if (random.nextBoolean()) {
                on.shadow(1, 1, 12).solid(polygon(-10, 1, -7, -8, 2, -11, 9, -5, 10, 1), 0xC3C2C4, 0x5E6058);
            } else {
                on.shadow(1, 1, 15).solid(union(disc(-7, -4, 6), disc(0, -8, 8), disc(8, -4, 6)), 0x58B84E, 0x2C6238);
                on.fill(union(disc(-5, -5, 1.5), disc(2, -10, 1.5), disc(7, -4, 1.5)), 0xFF6B6B);
            }
        });
        List<Vec2> trees = new ArrayList<>();
        scatter(
                1500,
                at -> {
                    boolean wild =
                            at.y() < 92 || at.y() > 545 || at.x() < 50 || at.x() > 915 || random.nextInt(45) == 0;
                    return wild
                            && !busy.intersects(at.x() - 20, at.y() - 52, 40, 54)
                            && trees.stream().allMatch(tree -> tree.distanceTo(at) > 29)
                            && trees.add(at);
                },
                this::tree);
    }

    private void tree(Pen on) {
        int line = 0x2C6238;
        on.shadow(4, 0, 21).solid(box(0, -16, 7, 17, 2), 0x96603A, 0x4E3A28);
        if (random.nextInt(3) == 0) {
            for (int tier = 0; tier < 3; tier++) {
                double half = 19 - 4 * tier;
                on.solid(polygon(-half, -10 - 12 * tier, 0, -34 - 10 * tier, half, -10 - 12 * tier), 0x3C9E5E, line);
            }
        } else {
            int[] leaves = {0x4FB04A, 0x4FB04A, 0x6CC24A, 0x6CC24A, 0x9CCB44, 0x45A552, 0xFFB9D2};
            Shape crown = union(disc(-11, -24, 12), disc(11, -24, 12), disc(0, -36, 15), disc(0, -21, 11));
            on.solid(crown, leaves[random.nextInt(leaves.length)], line)
                    .fill(union(oval(-5, -40, 5, 3), oval(-13, -27, 3.5, 2.2)), 0xFFFFFF, 0.25);
        }
    }

    private static void keep(Pen on) {
        int roof = 0x5AA0F0;
        on.shadow(6, 0, 80);
        on.solid(box(0, -92, 46, 60, 2), DrawSprites.STONE)
                .solid(polygon(-30, -90, 0, -124, 30, -90), roof)
                .solid(box(0, -82, 9, 15, 4), DrawSprites.GOLD);
        DrawSprites.flag(on, 0, -124, DrawSprites.RED);
        DrawSprites.wall(on, 0, 84, 46, DrawSprites.STONE);
        on.solid(union(disc(0, -15, 17), box(0, -15, 34, 21, 0)), 0x96603A)
                .stroke(line(0, -31, 0, 5), 1.6, INK)
                .fill(union(disc(-4, -9, 1.8), disc(4, -9, 1.8)), DrawSprites.GOLD);
        for (int x = -50; x <= 50; x += 100) {
            on.solid(box(x, -62, 30, 72, 5), 0xE6E0D4)
                    .solid(polygon(x - 20, -60, x, -92, x + 20, -60), roof)
                    .fill(box(x, -52, 7, 12, 3), INK)
                    .solid(polygon(x - 8, -30, x + 8, -30, x + 8, -10, x, -4, x - 8, -10), 0x3C9E5E)
                    .fill(union(disc(x - 2.5, -18, 2.5), disc(x + 2.5, -18, 2.5), disc(x, -22, 2.5)), 0xFFFFFF);
            DrawSprites.flag(on, x, -92, DrawSprites.GOLD);
        }
    }
}
