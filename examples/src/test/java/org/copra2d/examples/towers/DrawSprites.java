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
import org.copra2d.examples.art.Pen;
import org.copra2d.examples.art.SheetPacker;

/** Draws the sheet's frames. Towers and creeps stand on the middle of theirs. */
final class DrawSprites {
    static final int STONE = 0xD5CFC4;
    static final int WOOD = 0xB9793F;
    static final int RED = 0xE8504A;
    static final int GOLD = 0xFFD447;
    private static final int WHITE = 0xFFFFFF;
    private static final int CREAM = 0xFFF6DC;
    private static final int IRON = 0x555A70;
    private static final int ICE = 0x8FE3FF;
    private static final int STEPS = 6;

    private final SheetPacker sheet = new SheetPacker(1024);

    SheetPacker all() {
        for (Tower.Kind kind : Tower.Kind.values()) {
            for (int level = 1; level <= Tower.TOP_LEVEL; level++) {
                add(kind.look(level), tower(new Pen(80, 160), kind, level));
            }
            add("buy-" + Art.nameOf(kind), badge(26).at(0, 11, 0.56, pen -> tower(pen, kind, 1)));
        }
        for (int step = 0; step < STEPS; step++) {
            double swing = StrictMath.sin(2 * Math.PI * step / STEPS);
            add("slime-" + step, slime(swing, StrictMath.cos(2 * Math.PI * step / STEPS)));
            add("wasp-" + step, wasp(swing, step % 2));
            add("beetle-" + step, beetle(swing));
            add("ogre-" + step, ogre(swing));
            add("puff-" + step, cloud(step, 18, WHITE, 0xE4E0EE));
            add("blast-" + step, cloud(step, 36, step < 3 ? 0xFFE36A : 0xFFC98A, step < 4 ? 0xFF7A33 : 0x9A8078));
        }
        missiles();
        icons();
        buttons();
        return sheet;
    }

    static void flag(Pen pen, double x, double y, int colour) {
        pen.stroke(line(x, y, x, y - 15), 2, INK).solid(polygon(x + 1, y - 15, x + 12, y - 11, x + 1, y - 7), colour);
    }

    /** Draws a wall with battlements, which stands on (x, 0). */
    static void wall(Pen pen, double x, double width, double height, int colour) {
        Area crown = new Area(box(x, -height - 8, width + 6, 14, 2));
        int gaps = (int) (width / 13);
        for (int gap = 1; gap <= gaps; gap++) {
            crown.subtract(new Area(box(x + (width + 12) * (gap / (gaps + 1.0) - 0.5), -height - 9, 6, 6, 0)));
        }
        pen.solid(box(x, -height, width, height + 6, 5), colour);
        for (int row = 0; row < height / 8 - 1; row++) {
            double brick = x + (row * 7 % 5 - 2) * width / 8;
            pen.fill(box(brick, -row * 8 - 2, 8, 3.5, 1.5), 0x302060, 0.14);
        }
        pen.solid(crown, colour);
    }

    private void add(String name, Pen picture) {
        sheet.add(name + ".png", picture.image);
    }

    private static Pen tower(Pen pen, Tower.Kind kind, int level) {
        double top = -16 - 6 * level;
        pen.shadow(3, 6, 27);
        switch (kind) {
            case ARROW -> {
                pen.solid(polygon(-16, 8, -12, top, 12, top, 16, 8), level == 1 ? WOOD : STONE)
                        .solid(box(0, -5, 9, 13, 4), 0x6B4428)
                        .solid(box(0, top - 13, 26, 14, 1), 0x6B4428)
                        .fill(disc(0, top - 5, 4.5), 0xFFD2A6)
                        .solid(box(0, top - 1, 36, 8, 2), 0xD9A05B)
                        .solid(polygon(-21, top - 12, 0, top - 29, 21, top - 12), level == 3 ? GOLD : RED);
                if (level > 1) {
                    flag(pen, 0, top - 29, level == 3 ? RED : WHITE);
                }
            }
            case CANNON -> {
                pen.solid(union(disc(0, top - 3, 13), box(0, top - 22, 18, 18, 2)), level == 3 ? 0xE0A838 : IRON)
                        .solid(oval(0, top - 22, 11.5, 5.5), level == 3 ? GOLD : 0x7D849E)
                        .fill(oval(0, top - 22, 7.5, 3), INK)
                        .at(0, 3, 1, on -> wall(on, 0, 38, -top - 7, level == 1 ? 0xC9A98A : STONE));
                if (level > 1) {
                    pen.solid(polygon(-6, top + 17, 6, top + 17, 6, 0, 0, 5, -6, 0), 0xF58A30);
                }
            }
            case FROST -> {
                pen.solid(oval(0, 2, 21, 9), 0xB9C6E6);
                for (int side = -1; side <= 1 && level > 1; side += 2) {
                    crystal(pen, 15 * side, -2, 5.5, 9 * level, 0xB7A8FF);
                }
                pen.solid(polygon(-12, 5, -8, top + 8, 8, top + 8, 12, 5), 0xEEF3FF)
                        .solid(box(0, top + 4, 25, 6, 3), level == 3 ? GOLD : 0x6F8FE0)
                        .fill(disc(0, top - 13, 19), WHITE, 0.3);
                crystal(pen, 0, top + 2, 9 + level, 27 + 3 * level, ICE);
            }
        }
        for (int pip = 0; pip < level; pip++) {
            pen.solid(disc(7.5 * (pip - (level - 1) / 2.0), 13, 2.2), GOLD);
        }
        return pen;
    }

    private static void crystal(Pen pen, double x, double y, double half, double height, int colour) {
        double waist = y - 0.45 * height;
        pen.solid(polygon(x, y, x - half, waist, x, y - height, x + half, waist), colour)
                .fill(polygon(x, waist + 2, x - half, waist, x, y - height), WHITE, 0.7);
    }

    private static Pen eye(Pen pen, double x, double y, double radius) {
        return pen.stroke(disc(x, y, radius), 1.6, INK)
                .fill(disc(x, y, radius), WHITE)
                .fill(disc(x + radius / 3, y + 0.2, radius / 2), INK);
    }

    private static Pen slime(double squash, double hop) {
        double lift = 2.5 * (1 + hop);
        double height = 20 + 2.5 * squash;
        double half = 13 - 1.5 * squash;
        Shape body = union(oval(0, -lift - height / 2, half - 1, height / 2), box(0, -lift - 11, 2 * half, 11, 5));
        Pen pen = new Pen(80, 160).shadow(0, 0, 13).solid(body, 0xD873E8);
        pen.fill(oval(-5, -lift - height + 5.5, 2.6, 1.8), WHITE, 0.8);
        return eye(eye(pen, 0.5, -lift - height / 2, 3.2), 7.5, -lift - height / 2, 3.2);
    }

    private static Pen wasp(double bob, int beat) {
        return new Pen(80, 160).shadow(0, 0, 9).at(0, -22 + 2 * bob, 1, pen -> {
            pen.solid(oval(-5, -10 + 3 * beat, 5 + 2 * beat, 8 - 4 * beat), 0xEAF8FF)
                    .solid(polygon(-17, 2, -10, -1, -10, 3), INK)
                    .solid(oval(-2, 0, 10, 7), GOLD)
                    .stroke(line(-7, -5, -7, 5), 2.6, INK)
                    .stroke(line(-1.5, -6, -1.5, 6), 2.6, INK)
                    .stroke(line(9, -6, 12, -12), 1.4, INK)
                    .solid(disc(8, -1, 5.5), 0xF59A30);
            eye(pen, 9.5, -2, 2.7);
        });
    }

    private static Pen beetle(double stride) {
        Pen pen = new Pen(80, 160).shadow(0, 0, 18);
        for (int leg = -1; leg <= 1; leg++) {
            pen.stroke(line(9 * leg - 2, -8, 9 * leg - 2 + (leg == 0 ? -4 : 4) * stride, 0), 3, INK);
        }
        return pen.at(0, -Math.abs(stride), 1, on -> {
            on.solid(polygon(16, -14, 24, -25, 22, -10), CREAM)
                    .solid(disc(14, -10, 7), IRON)
                    .solid(new Arc2D.Double(-18, -28, 31, 38, -8, 196, Arc2D.CHORD), 0xE8504A)
                    .fill(union(disc(-10, -13, 2.6), disc(-3, -20, 3), disc(3, -12, 3)), INK);
            eye(on, 16.5, -11, 2.7);
        });
    }

    private static Pen ogre(double stride) {
        int skin = 0x8F86D8;
        Pen pen = new Pen(80, 160).shadow(0, 0, 23);
        pen.solid(box(-8 + 4 * stride, -15 - 2 * Math.max(0, stride), 11, 15, 4), skin)
                .solid(box(8 - 4 * stride, -15 + 2 * Math.min(0, stride), 11, 15, 4), skin);
        return pen.at(0, -2 * Math.abs(stride), 1, on -> {
            on.solid(union(widened(line(22, -24, 27, -44), 5), oval(28, -47, 6, 10)), WOOD)
                    .solid(disc(21, -26, 6), skin)
                    .solid(oval(0, -28, 19, 18), skin)
                    .fill(oval(4, -26, 10, 9), WHITE, 0.25)
                    .solid(box(0, -18, 32, 9, 4), 0x7A4E2C)
                    .solid(oval(-17 - 2 * stride, -27, 6, 10), skin)
                    .solid(union(polygon(-7, -52, -10, -62, -1, -56), polygon(14, -52, 17, -62, 8, -56)), CREAM)
                    .solid(oval(4, -46, 13, 11), skin)
                    .stroke(line(0, -41, 12, -41), 1.6, INK)
                    .fill(union(polygon(0, -41, 1.5, -45, 3, -41), polygon(9, -41, 10.5, -45, 12, -41)), WHITE);
            eye(on, 6, -49.5, 4).stroke(line(1, -55, 11, -53), 2.2, INK);
        });
    }

    /** Blobs that fly apart and shrink. */
    private static Pen cloud(int step, double reach, int core, int edge) {
        double age = (step + 1.0) / STEPS;
        Pen pen = new Pen(120, 120);
        for (int layer = 0; layer < 2; layer++) {
            double size = reach * (0.62 - 0.5 * age) * (1 - 0.3 * layer);
            for (int blob = 0; blob < 7; blob++) {
                double far = reach * Math.sqrt(age) * (blob % 2 == 0 ? 1 : 0.75) * (1 - 0.15 * layer);
                Shape shape = disc(far * StrictMath.cos(blob * 0.9), 0.8 * far * StrictMath.sin(blob * 0.9), size);
                pen.fill(shape, layer == 0 ? edge : core);
            }
        }
        return pen.fill(disc(0, 0, reach * Math.max(0, 0.75 - age)), WHITE);
    }

    private void missiles() {
        add(
                "arrow",
                new Pen(16, 32)
                        .stroke(line(0, -8, 0, 11), 2.2, 0x6B4428)
                        .fill(polygon(0, 5, 4, 13, 0, 11, -4, 13), RED)
                        .solid(polygon(0, -13, 2.2, -8, -2.2, -8), WHITE));
        add("shell", new Pen(16, 16).solid(disc(0, 0, 5), IRON));
        Pen frost = new Pen(200, 200).fill(disc(0, 0, 97), ICE, 0.35).stroke(disc(0, 0, 97), 3, 0xE6FAFF);
        for (int flake = 0; flake < 14; flake++) {
            double angle = flake * Math.PI / 7;
            double far = flake % 2 == 0 ? 83 : 62;
            frost.at(far * StrictMath.cos(angle), far * StrictMath.sin(angle), 1, pen -> {
                pen.stroke(line(0, -5, 0, 5, 0, 0, 4.3, 2.5, -4.3, -2.5, 0, 0, 4.3, -2.5, -4.3, 2.5), 1.6, WHITE);
            });
        }
        add("frost", frost);
    }

    private void icons() {
        Shape heart = union(disc(-5, -4, 6), disc(5, -4, 6), polygon(-9.6, 0, 0, -3, 9.6, 0, 0, 10));
        add("heart", new Pen(28, 28).solid(heart, RED));
        add("coin", coin(new Pen(28, 28)));
        add("flag", new Pen(28, 28).at(-8, 11, 1.45, pen -> flag(pen, 0, 0, 0x5AA0F0)));
        add("dial", new Pen(18, 18).fill(disc(0, 0, 8), INK));
        add("plot", plot(new Pen(68, 80)));
        add("plot-lit", plot(new Pen(76, 80).fill(oval(0, 15, 37, 23), WHITE).fill(oval(0, 15, 34, 20), GOLD)));
    }

    private static Pen coin(Pen pen) {
        return pen.solid(disc(0, 0, 10), GOLD)
                .stroke(disc(0, 0, 6), 1.4, 0xD9962A)
                .stroke(line(0, -2.5, 0, 2.5), 2, 0xD9962A);
    }

    private static Pen plot(Pen pen) {
        return pen.solid(union(oval(0, 13, 28, 15), oval(0, 17, 28, 15)), 0xA79F94, 0x5E6044)
                .fill(oval(0, 13, 28, 15), 0xE2DBCB)
                .fill(oval(0, 13, 21, 10.5), 0xB98F5E)
                .stroke(line(-7, 13, 7, 13, 0, 13, 0, 8.5, 0, 17.5), 2.8, 0xF5E6C4);
    }

    private static Pen badge(int radius) {
        return new Pen(2 * radius + 8, 2 * radius + 8)
                .fill(disc(0, 2.5, radius + 1.5), INK, 0.3)
                .stroke(disc(0, 0, radius), 4, INK)
                .fill(disc(0, 0, radius), CREAM);
    }

    private void buttons() {
        Shape forward = union(polygon(-10, -8, 1, 0, -10, 8), polygon(1, -8, 12, 0, 1, 8));
        Shape speaker = polygon(-11, -4, -6, -4, 1, -10, 1, 10, -6, 4, -11, 4);
        add("slow", badge(20).fill(forward, INK));
        add("fast", badge(20).fill(disc(0, 0, 20), GOLD).fill(forward, INK));
        add("pause", badge(20).fill(union(box(-5, -9, 6, 18, 2), box(5, -9, 6, 18, 2)), INK));
        add(
                "loud",
                badge(20).fill(speaker, INK).stroke(new Arc2D.Double(-6, -8, 16, 16, -50, 100, Arc2D.OPEN), 2.4, INK));
        add("mute", badge(20).fill(speaker, INK).stroke(line(5, -4, 13, 4, 9, 0, 13, -4, 5, 4), 2.4, RED));
        add("halo", new Pen(76, 76).fill(disc(0, 0, 37), WHITE).fill(disc(0, 0, 35), GOLD));
        add("call", badge(22).solid(polygon(-5, -8, 9, 0, -5, 8), RED));
        add("call-ring", new Pen(52, 52).stroke(disc(0, 0, 19), 5, RED));
        add("upgrade", badge(26).solid(polygon(0, -17, 14, -2, 6, -2, 6, 10, -6, 10, -6, -2, -14, -2), 0x6CCB4C));
        add("sell", badge(26).at(-6, 1, 1, DrawSprites::coin).at(5, -5, 1, DrawSprites::coin));
    }
}
