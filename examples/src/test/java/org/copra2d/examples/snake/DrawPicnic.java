package org.copra2d.examples.snake;

import static org.copra2d.examples.art.Pen.box;
import static org.copra2d.examples.art.Pen.disc;
import static org.copra2d.examples.art.Pen.line;
import static org.copra2d.examples.art.Pen.oval;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.copra2d.examples.art.Pen;

/** The background: a checked blanket on a lawn. Its squares are the cells of the game's board.lua. */
final class DrawPicnic {
    private static final int WIDTH = 840;
    private static final int HEIGHT = 660;
    private static final int CELL = 40;
    private static final int COLUMNS = 18;
    private static final int ROWS = 13;
    private static final int LEFT = 60;
    private static final int TOP = 92;
    private static final int RIGHT = LEFT + COLUMNS * CELL;
    private static final int BOTTOM = TOP + ROWS * CELL;
    private static final int HEM = 12;
    private static final int CORAL = 0xF0796B;
    private static final int CREAM = 0xFFF8EA;

    private final Pen pen = new Pen(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final Random random = new Random(4);

    Pen draw() {
        lawn();
        blanket();
        return pen;
    }

    private void lawn() {
        pen.fill(new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), 0x5DB36A);
        for (int i = 0; i < 90; i++) {
            pen.fill(oval(x(), y(), 50, 26), i % 2 == 0 ? 0x8BD077 : 0x3F9A62, 0.16);
        }
        for (int i = 0; i < 520; i++) {
            int green = i % 3 == 0 ? 0x86CF7C : 0x469A5C;
            pen.at(
                    x(),
                    y(),
                    1,
                    tuft -> tuft.stroke(line(-4, -5, -2, 0), 1.6, green)
                            .stroke(line(0, -8, 0.5, 0), 1.6, green)
                            .stroke(line(5, -5, 3, 0), 1.6, green));
        }
        for (int y = 20; y < HEIGHT; y += 62) {
            daisy(18, y);
            daisy(WIDTH - 18, y + 14);
        }
        for (int x = 110; x < WIDTH - 60; x += 125) {
            daisy(x, HEIGHT - 13);
        }
    }

    private void daisy(double nearX, double nearY) {
        int petal = new int[] {0xFFFFFF, 0xFFFFFF, 0xFFC6DA, 0xD9D0FF}[random.nextInt(4)];
        double turn = random.nextDouble();
        double x = nearX + 16 * (random.nextDouble() - 0.5);
        double y = nearY + 12 * (random.nextDouble() - 0.5);
        pen.at(x, y, 0.7 + 0.6 * random.nextDouble(), flower -> {
            flower.fill(disc(1, 2, 9), 0x1C5A38, 0.25);
            for (int i = 0; i < 6; i++) {
                double angle = turn + i * Math.PI / 3;
                flower.fill(disc(5.4 * StrictMath.cos(angle), 5.4 * StrictMath.sin(angle), 3.3), petal);
            }
            flower.fill(disc(0, 0, 3.2), 0xFFC93C);
        });
    }

    private void blanket() {
        for (int x = LEFT; x <= RIGHT; x += 8) {
            double sway = 3 * (random.nextDouble() - 0.5);
            pen.stroke(line(x, TOP, x + sway, TOP - HEM - 7), 3, CREAM)
                    .stroke(line(x, BOTTOM, x - sway, BOTTOM + HEM + 9), 3, CREAM);
        }
        Shape cloth = box(WIDTH / 2.0, TOP - HEM, RIGHT - LEFT + 2 * HEM, BOTTOM - TOP + 2 * HEM, 12);
        pen.at(3, 4, 1, shadow -> shadow.fill(cloth, 0x1C5A38, 0.3))
                .stroke(cloth, 3, 0xB9483F)
                .fill(cloth, CORAL)
                .fill(new Rectangle2D.Double(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP), CREAM);
        for (int x = LEFT; x < RIGHT; x += 2 * CELL) {
            pen.fill(new Rectangle2D.Double(x, TOP, CELL, BOTTOM - TOP), 0xF5A07F, 0.2);
        }
        for (int y = TOP + CELL; y < BOTTOM; y += 2 * CELL) {
            pen.fill(new Rectangle2D.Double(LEFT, y, RIGHT - LEFT, CELL), 0xF5A07F, 0.2);
        }
        for (int x = LEFT + 2; x < RIGHT; x += 10) {
            pen.stroke(line(x, TOP - 6, x + 5, TOP - 6), 1.5, CREAM)
                    .stroke(line(x, BOTTOM + 6, x + 5, BOTTOM + 6), 1.5, CREAM);
        }
        for (int y = TOP + 2; y < BOTTOM; y += 10) {
            pen.stroke(line(LEFT - 6, y, LEFT - 6, y + 5), 1.5, CREAM)
                    .stroke(line(RIGHT + 6, y, RIGHT + 6, y + 5), 1.5, CREAM);
        }
    }

    private double x() {
        return WIDTH * random.nextDouble();
    }

    private double y() {
        return HEIGHT * random.nextDouble();
    }
}
