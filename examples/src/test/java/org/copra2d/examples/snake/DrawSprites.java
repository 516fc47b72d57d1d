package org.copra2d.examples.snake;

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
import java.awt.geom.Path2D;
import org.copra2d.examples.art.Pen;
import org.copra2d.examples.art.SheetPacker;

/** The snake's sheet. The snake looks to the right, and what is white is tinted by the game. */
final class DrawSprites {
    private static final int WHITE = 0xFFFFFF;
    private static final int CREAM = 0xFFF8EA;
    private static final int SKIN = 0x35BFA4;
    private static final int DARK = 0x14544F;
    private static final int GOLD = 0xFFD04A;
    private static final int RED = 0xF0483E;
    private static final int LEAF = 0x62BE4A;

    private final SheetPacker sheet = new SheetPacker(1024);

    SheetPacker all() {
        snake();
        food();
        widgets();
        add("logo", logo());
        return sheet;
    }

    private void add(String name, Pen pen) {
        sheet.add(name + ".png", pen.image);
    }

    private void snake() {
        add("bead", new Pen(36, 36).fill(disc(0, 0, 16), WHITE));
        add(
                "spot",
                new Pen(20, 20)
                        .fill(widened(polygon(-4.5, 0, 0, -3.5, 4.5, 0, 0, 3.5), 5), GOLD)
                        .fill(disc(0, 0, 3), GOLD));
        for (int lid = 0; lid < 3; lid++) {
            add("head-" + lid, eyes(skull(new Pen(72, 64)), lid));
        }
        Pen hungry = new Pen(72, 64)
                .stroke(oval(14, 0, 17, 15), 4.4, DARK)
                .fill(oval(14, 0, 17, 15), SKIN)
                .fill(oval(15, 0, 13.5, 12), 0x8C2440)
                .fill(oval(19, 0, 7, 5.5), 0xFF7F98)
                .fill(polygon(12, -10, 23, -7, 14, -4), WHITE)
                .fill(polygon(12, 10, 23, 7, 14, 4), WHITE);
        add("head-hungry", hungry.at(-6, 0, 0.94, pen -> eyes(skull(pen), 0)));
        Pen dizzy = skull(new Pen(72, 64));
        for (int y = -10; y <= 10; y += 20) {
            eye(dizzy, y, WHITE)
                    .stroke(line(-5, y - 3, 1, y + 3), 2.2, DARK)
                    .stroke(line(-5, y + 3, 1, y - 3), 2.2, DARK);
        }
        add("head-dizzy", dizzy);
        for (int i = 0; i < 3; i++) {
            double tip = 26 + 4 * i;
            double wag = 2.5 * (i - 1);
            add(
                    "tongue-" + i,
                    new Pen(88, 20)
                            .stroke(line(10, 0, tip, wag / 2, tip + 5, wag - 3.5), 3, RED)
                            .stroke(line(tip, wag / 2, tip + 5, wag + 3.5), 3, RED));
        }
    }

    private static Pen skull(Pen pen) {
        Path2D skull = line(-20, 0);
        skull.curveTo(-20, -24, 21, -23, 21, 0);
        skull.curveTo(21, 23, -20, 24, -20, 0);
        return pen.stroke(skull, 4.4, DARK)
                .fill(skull, SKIN)
                .fill(oval(11, 0, 7.5, 10), 0x8FE6C8, 0.6)
                .fill(oval(14, -3.5, 1.6, 1.2), DARK)
                .fill(oval(14, 3.5, 1.6, 1.2), DARK);
    }

    /** The lids are open at 0, half shut at 1 and shut at 2. */
    private static Pen eyes(Pen pen, int lid) {
        for (int y = -10; y <= 10; y += 20) {
            eye(pen, y, WHITE).fill(disc(0.4, y * 0.93, 4.6), 0x20282E).fill(disc(1.8, y * 0.93 - 1.6, 1.5), WHITE);
            if (lid == 1) {
                Shape shut = new Arc2D.Double(-9.6, y - 7.6, 15.2, 15.2, 75, 210, Arc2D.CHORD);
                pen.stroke(shut, 2, DARK).fill(shut, SKIN);
            } else if (lid == 2) {
                eye(pen, y, SKIN).stroke(new Arc2D.Double(-8, y - 6, 9, 12, -60, 120, Arc2D.OPEN), 1.8, DARK);
            }
        }
        return pen;
    }

    private static Pen eye(Pen pen, int y, int rgb) {
        return pen.fill(disc(-2, y, 9.6), DARK).fill(disc(-2, y, 7.7), rgb);
    }

    private void food() {
        add(
                "apple",
                shadow().stroke(line(0, -8, -1, -16), 2.6, INK)
                        .solid(union(oval(-4.5, 2, 9.5, 12), oval(4.5, 2, 9.5, 12)), RED)
                        .solid(oval(6.5, -14, 5, 2.6), LEAF)
                        .fill(oval(-7, -2, 2, 3.2), WHITE, 0.75));
        add(
                "orange",
                shadow().solid(disc(0, 1, 13), 0xFF9D2E)
                        .solid(oval(-5, -12, 5.5, 2.8), LEAF)
                        .fill(disc(5, 6, 0.9), 0xC46212)
                        .fill(disc(8, 2, 0.9), 0xC46212)
                        .fill(disc(2, 9, 0.9), 0xC46212)
                        .fill(oval(-7, -2, 2, 3), WHITE, 0.75));
        Pen grapes = shadow().stroke(line(0, -9, 2, -17), 2.6, INK).solid(oval(-6, -14, 5, 2.6), LEAF);
        for (int row = 2; row >= 0; row--) {
            for (int i = 0; i < 3 - row; i++) {
                grapes.solid(disc(9 * i + 4.5 * row - 9, 8 * row - 6, 5), 0xA66BE8);
            }
        }
        add("grapes", grapes);
        Path2D berry = line(0, -9);
        berry.curveTo(22, -14, 11, 13, 0, 15);
        berry.curveTo(-11, 13, -22, -14, 0, -9);
        Pen strawberry = shadow().solid(berry, 0xFF5470);
        for (double[] seed : new double[][] {{-7, -1}, {0, 1}, {7, -1}, {-4, 6}, {4, 6}, {0, 11}}) {
            strawberry.fill(oval(seed[0], seed[1], 0.9, 1.4), 0xFFF0B0);
        }
        add(
                "strawberry",
                strawberry.solid(polygon(-9, -9, -3, -11, 0, -16, 3, -11, 9, -9, 3, -7.5, 0, -5, -3, -7.5), LEAF));
        add(
                "cake",
                shadow().solid(polygon(-12, 2, 12, 2, 9, 15, -9, 15), 0x6DB8F2)
                        .stroke(line(-4, 5, -3, 14), 1.2, 0x3C7FC0)
                        .stroke(line(4, 5, 3, 14), 1.2, 0x3C7FC0)
                        .solid(union(box(0, -5, 29, 10, 5), oval(0, -6, 10, 6.5)), 0xFFC2DC)
                        .solid(disc(0, -14, 3.6), RED)
                        .stroke(line(-8, 0, -6, -1), 1.6, GOLD)
                        .stroke(line(1, -5, 3, -4), 1.6, SKIN)
                        .stroke(line(6, 1, 8, 0), 1.6, WHITE));
        Path2D star = line(0, -9);
        for (int i = 1; i <= 10; i++) {
            double reach = i % 2 == 0 ? 9 : 4.6;
            star.lineTo(reach * StrictMath.sin(i * Math.PI / 5), -reach * StrictMath.cos(i * Math.PI / 5));
        }
        add("star", new Pen(24, 24).solid(star, GOLD));
        add("ring", new Pen(56, 56).stroke(disc(0, 0, 24), 3, WHITE));
    }

    private static Pen shadow() {
        return new Pen(44, 44).fill(oval(1, 15, 12, 4), 0x803020, 0.2);
    }

    private void widgets() {
        add("badge", new Pen(140, 56).solid(box(0, -22, 128, 44, 22), CREAM));
        add("button", new Pen(212, 64).solid(box(0, -25, 200, 50, 25), GOLD));
        add("button-idle", new Pen(212, 64).solid(box(0, -25, 200, 50, 25), WHITE));
        add(
                "pause",
                new Pen(56, 56)
                        .solid(disc(0, 0, 22), CREAM)
                        .fill(box(-5.5, -9, 6, 18, 2), INK)
                        .fill(box(5.5, -9, 6, 18, 2), INK));
        Shape handles = union(widened(disc(-10, -5, 4.5), 2), widened(disc(10, -5, 4.5), 2));
        add(
                "cup",
                new Pen(40, 40)
                        .solid(handles, GOLD)
                        .solid(
                                union(
                                        box(0, -12, 19, 9, 1),
                                        oval(0, -4, 9.5, 8),
                                        box(0, 0, 5, 11, 0),
                                        box(0, 9, 16, 4, 2)),
                                GOLD));
        Shape card = box(0, -170, 340, 340, 26);
        add(
                "card",
                new Pen(372, 372)
                        .at(4, 7, 1, pen -> pen.fill(card, 0x202020, 0.25))
                        .stroke(card, 5, INK)
                        .fill(card, CREAM)
                        .stroke(box(0, -161, 322, 322, 18), 2, 0xF7B7A0));
    }

    /** The game's name, with each letter laid out of one noodle, and eyes in its two o's. */
    private static Pen logo() {
        Path2D letters = line(-208, 34);
        letters.curveTo(-202, -90, -184, -50, -174, -6);
        letters.curveTo(-164, 40, -146, 70, -140, -46);
        letters.append(disc(-82, 8, 27), false);
        letters.append(disc(-9, 8, 27), false);
        letters.append(disc(65, 10, 25), false);
        letters.append(line(92, -52, 92, 35), false);
        letters.moveTo(129, -52);
        letters.curveTo(129, 20, 125, 34, 135, 35);
        letters.moveTo(166, 11);
        letters.curveTo(232, 16, 212, -19, 189, -18);
        letters.curveTo(152, -16, 152, 52, 211, 31);
        Shape body = widened(letters, 19);
        Pen pen = new Pen(490, 160)
                .at(3, 6, 1, shadow -> shadow.fill(widened(letters, 38), 0x803020, 0.22))
                .stroke(letters, 38, WHITE)
                .stroke(letters, 26, DARK)
                .fill(body, SKIN)
                .at(-2, -3, 1, shine -> shine.stroke(letters, 5, 0x8FE6C8));
        for (int x : new int[] {-82, -9}) {
            pen.fill(disc(x, 8, 14), WHITE).fill(disc(x + 3, 11, 8.5), 0x20282E).fill(disc(x + 5.5, 8, 2.8), WHITE);
        }
        return pen;
    }
}
