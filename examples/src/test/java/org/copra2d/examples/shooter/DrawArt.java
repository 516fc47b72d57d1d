package org.copra2d.examples.shooter;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.copra2d.examples.art.SheetPacker;

/** Draws the shooter's pictures. Coordinates are points from a picture's middle, with y up, and a point is two pixels. */
final class DrawArt {
    private static final int DENSITY = 2;
    private static final int FLAME_FRAMES = 6;
    private static final int BLAST_FRAMES = 12;

    private static final Color INK = new Color(0x080A1C);
    private static final Color STEEL = new Color(0x4A4F78);
    private static final Color SLATE = new Color(0x2C2C4E);
    private static final Color PEARL = new Color(0xDCE8F8);
    private static final Color SILVER = new Color(0x93A7CC);
    private static final Color BLUE = new Color(0x2A7BE8);
    private static final Color CYAN = new Color(0x4DE3FF);
    private static final Color RED = new Color(0xF03E5E);
    private static final Color PINK = new Color(0xFF4F9A);
    private static final Color GREEN = new Color(0x58CE7C);
    private static final Color MINT = new Color(0x5CFFC0);
    private static final Color ORANGE = new Color(0xF58A30);
    private static final Color GOLD = new Color(0xFFD25A);

    private DrawArt() {}

    /** The nebula is too large for the sheet, and is far smaller as a JPEG. */
    static void save(Path folder) throws IOException {
        SheetPacker sheet = new SheetPacker(1024);
        ship().addTo(sheet, "ship");
        dart().addTo(sheet, "dart");
        weaver().addTo(sheet, "weaver");
        gunship().addTo(sheet, "gunship");
        boss().addTo(sheet, "boss");
        capsule().addTo(sheet, "capsule");
        timeCapsule().addTo(sheet, "time-capsule");
        logo().addTo(sheet, "logo");
        button().addTo(sheet, "button");
        planet().addTo(sheet, "planet");
        lights(sheet);
        for (int frame = 0; frame < FLAME_FRAMES; frame++) {
            flame((double) frame / FLAME_FRAMES).addTo(sheet, "flame-" + frame);
        }
        for (int frame = 0; frame < BLAST_FRAMES; frame++) {
            blast((frame + 0.5) / BLAST_FRAMES).addTo(sheet, "blast-" + frame);
        }
        sheet.save(folder, "sprites");
        nebula().saveJpeg(folder.resolve("nebula.jpg"));
    }

    // Ships. Only the right half is given, back to front, and the left is its mirror image.

    private static Picture ship() {
        return new Picture(68, 68)
                .pair(STEEL, 4, -10, 12, -10, 12, -24, 10, -27, 6, -27, 4, -24)
                .pair(STEEL, 16, -4, 16, 13, 18.5, 13, 18.5, -4)
                .pair(SILVER, 5, 10, 13, 2, 29, -12, 29, -21, 17, -17, 5, -20)
                .pair(PEARL, 5, 9, 13, 1, 27, -12, 27, -15, 14, -9, 5, -11)
                .pair(BLUE, 19, -5.5, 23, -9, 23, -19, 19, -17.5)
                .pair(BLUE, 28, 2, 31, -9, 31, -22, 28, -26, 26, -19, 26, -9)
                .pair(BLUE, 5, 14, 11, 5, 12.5, -15, 9, -21, 5, -20)
                .hull(PEARL, 0, 32, 3.5, 24, 7, 6, 7.5, -10, 4, -22, 0, -24)
                .hull(SLATE, 0, 17, 3.6, 11, 4.6, -1, 2.5, -7, 0, -8)
                .hull(CYAN, 0, 15, 2.5, 10.5, 3.2, 0, 0, -4)
                .hull(STEEL, 0, -11, 1.8, -13, 1.4, -25, 0, -28)
                .neon(CYAN, 28.5, -9, 28.5, -19)
                .neon(CYAN, 6, -26, 10, -26);
    }

    private static Picture dart() {
        return new Picture(48, 48)
                .pair(STEEL, 3, 6, 3, 17, 8, 15, 9, 6)
                .pair(RED, 4, -10, 17, 1, 21, 20, 13, 11, 4, 9)
                .pair(SLATE, 7, -3, 14, 3, 16, 10, 12, 7, 7, 6)
                .pair(SILVER, 16, 4, 19, 3, 17, -14, 15, -3)
                .hull(RED, 0, 14, 5, 11, 7, -1, 3, -15, 0, -22)
                .hull(SLATE, 0, 6, 4, 1, 2.5, -7, 0, -11)
                .lamp(GOLD, 0, -2, 2.2)
                .neon(ORANGE, 4, 16.5, 7, 15.5);
    }

    private static Picture weaver() {
        return new Picture(64, 56)
                .pair(SILVER, 4, -8, 10, -9, 9, -18, 4, -25, 6, -16)
                .pair(STEEL, 5, 8, 14, 12, 12, 23, 6, 17)
                .pair(GREEN, 5, 13, 17, 15, 27, 7, 30, -5, 25, -20, 23, -7, 16, -3, 5, -8)
                .pair(SLATE, 10, 9, 17, 10.5, 24, 5, 26, -3, 25, -7, 21, -2, 15, 1, 10, -1)
                .neon(PINK, 14, 5.5, 18, 6, 22.5, 2)
                .hull(GREEN, 0, 20, 6, 15, 11, 4, 9, -7, 3, -14, 0, -15)
                .hull(SLATE, 0, 10, 5, 7, 7, 1, 5, -5, 0, -8)
                .lamp(PINK, 0, 1, 3.6);
    }

    private static Picture gunship() {
        return new Picture(88, 80)
                .pair(STEEL, 8, 20, 8, 32, 17, 32, 19, 18)
                .neon(ORANGE, 10, 32, 15, 32)
                .pair(SILVER, 27, -10, 27, -30, 32, -30, 32, -10)
                .pair(SLATE, 25.5, -26, 25.5, -32, 33.5, -32, 33.5, -26)
                .pair(STEEL, 8, 21, 26, 17, 41, 7, 41, -4, 24, -6, 8, -14)
                .pair(ORANGE, 25, 26, 33, 22, 37, 9, 36, -13, 32, -19, 27, -19, 22, -12, 22, 16)
                .pair(SLATE, 27, 15, 32, 13, 32, -8, 27, -8)
                .neon(GOLD, 29.5, 9, 29.5, -4)
                .hull(SILVER, 0, -20, 3, -20, 3, -35, 0, -35)
                .hull(ORANGE, 0, 27, 9, 27, 16, 15, 16, -8, 9, -23, 0, -26)
                .hull(STEEL, 0, 23, 6, 23, 10, 15, 10, 10, 0, 12)
                .hull(SLATE, 0, 8, 10, 6, 10, -6, 5, -16, 0, -18)
                .lamp(GOLD, 0, -4, 4);
    }

    private static Picture boss() {
        return new Picture(224, 160)
                .pair(STEEL, 14, 40, 16, 66, 30, 66, 34, 36)
                .pair(STEEL, 42, 30, 44, 56, 55, 54, 58, 26)
                .neon(PINK, 18, 66, 28, 66)
                .neon(PINK, 46, 56, 53, 54.5)
                .pair(SILVER, 47, -10, 47, -46, 53, -46, 53, -10)
                .pair(SLATE, 45, -40, 45, -49, 55, -49, 55, -40)
                .pair(SLATE, 20, 48, 66, 40, 96, 18, 96, -10, 66, -16, 20, -30)
                .pair(STEEL, 26, 42, 63, 35, 84, 18, 84, 4, 60, 12, 26, 12)
                .pair(RED, 34, 40, 62, 35, 73, 26, 58, 26, 34, 30)
                .neon(PINK, 62, 3, 72, -1, 80, -4)
                .pair(RED, 86, 58, 103, 30, 109, -4, 103, -40, 82, -74, 88, -36, 80, -14, 79, 24)
                .pair(SLATE, 89, 34, 98, 23, 102, -4, 98, -32, 93, -42, 94, -28, 87, -10, 86, 20)
                .neon(GOLD, 93, 18, 95.5, -4, 96.5, -18)
                .pair(STEEL, 41, 12, 59, 10, 63, -8, 57, -27, 43, -27, 37, -8)
                .pair(SLATE, 45, 3, 55, 2, 57, -8, 54, -18, 46, -18, 43, -8)
                .lamp(GOLD, 50, -8, 3.4)
                .pair(SILVER, 12, -34, 27, -26, 26, -50, 13, -76, 16, -52)
                .hull(RED, 0, 60, 14, 55, 30, 32, 34, -2, 27, -32, 11, -50, 0, -54)
                .hull(STEEL, 0, 72, 5, 54, 14, 42, 18, 26, 0, 30)
                .hull(STEEL, 0, -30, 15, -29, 8, -43, 0, -47)
                .hull(STEEL, 0, 25, 18, 18, 26, 0, 18, -19, 0, -27)
                .hull(INK, 0, 19, 14, 13.5, 20, 0, 14, -14.5, 0, -21)
                .lamp(PINK, 0, -0.5, 10);
    }

    private static Picture capsule() {
        return new Picture(40, 40)
                .hull(GOLD, 0, 17, 15, 8.5, 15, -8.5, 0, -17)
                .hull(SLATE, 0, 13, 11.5, 6.5, 11.5, -6.5, 0, -13)
                .neon(GOLD, 0, -7, 0, 8)
                .neon(GOLD, 2.8, -6, 7, 4.5);
    }

    /** An hourglass in an eight-sided case, so that its shape tells it from the other capsule as well as its colour. */
    private static Picture timeCapsule() {
        return new Picture(40, 40)
                .hull(MINT, 0, 17, 7, 17, 17, 7, 17, -7, 7, -17, 0, -17)
                .hull(SLATE, 0, 13.5, 5.6, 13.5, 13.5, 5.6, 13.5, -5.6, 5.6, -13.5, 0, -13.5)
                .neon(MINT, 0, 8, 5.5, 8, 0.6, 0, 5.5, -8, 0, -8);
    }

    /** The word STARLANE, each letter a line on a grid of 4 by 4. */
    private static Picture logo() {
        double[] a = {0, 0, 0, 3, 1, 4, 4, 4, 4, 0, 4, 1.6, 0, 1.6};
        double[][] letters = {
            {4, 4, 0.8, 4, 0, 3.2, 0, 2, 4, 2, 4, 0.8, 3.2, 0, 0, 0},
            {0, 4, 4, 4, 2, 4, 2, 0},
            a,
            {0, 0, 0, 4, 3.2, 4, 4, 3.2, 4, 1.8, 0, 1.8, 2.2, 1.8, 4, 0},
            {0, 4, 0, 0, 4, 0},
            a,
            {0, 0, 0, 4, 4, 0, 4, 4},
            {4, 4, 0, 4, 0, 2, 3, 2, 0, 2, 0, 0, 4, 0}
        };
        BasicStroke nib = new BasicStroke(0.8f, BasicStroke.CAP_SQUARE, BasicStroke.JOIN_MITER);
        Path2D word = new Path2D.Double();
        for (int i = 0; i < letters.length; i++) {
            Area letter = new Area(nib.createStrokedShape(line(letters[i])));
            letter.intersect(new Area(new Rectangle2D.Double(-0.4, -0.4, 4.8, 4.8)));
            word.append(letter.createTransformedArea(new AffineTransform(8.6, 0, 2, 10, i * 50 - 196, -20)), false);
        }
        Picture logo = new Picture(460, 100);
        logo.halo(word, BLUE, 34);
        logo.pen.setPaint(new GradientPaint(0, 14, Color.WHITE, 0, -24, CYAN));
        logo.pen.fill(word);
        return logo;
    }

    private static Picture button() {
        Picture button = new Picture(240, 46);
        Path2D edge = line(-108, 21, 118, 21, 118, -11, 108, -21, -118, -21, -118, 11);
        edge.closePath();
        button.pen.setPaint(new GradientPaint(0, 21, new Color(0x1D5CA8), 0, -21, new Color(0x122A66)));
        button.pen.fill(edge);
        button.stroke(edge, CYAN, 1.5);
        return button;
    }

    // Lights, which the game draws additively. It tints the white ones.

    private static void lights(SheetPacker sheet) {
        new Picture(64, 64)
                .shade((x, y) -> alpha(Color.WHITE, bell(Math.hypot(x, y) / 32)))
                .addTo(sheet, "glow");
        new Picture(96, 96).shade(DrawArt::ring).addTo(sheet, "ring");
        new Picture(16, 16)
                .shade((x, y) -> hot(Color.WHITE, Math.hypot(x, y) / 8, 0.2))
                .addTo(sheet, "star");
        new Picture(40, 40)
                .shade((x, y) -> hot(PINK, Math.hypot(x, y) / 20, 0.33))
                .addTo(sheet, "orb");
        new Picture(22, 76)
                .shade((x, y) -> hot(CYAN, drop(x / 11, y / 38), 0.33))
                .addTo(sheet, "bolt");
        new Picture(22, 76)
                .shade((x, y) -> hot(GOLD, drop(x / 11, y / 38), 0.33))
                .addTo(sheet, "power-bolt");
        new Picture(8, 28)
                .shade((x, y) -> hot(Color.WHITE, drop(x / 4, y / 14), 0.3))
                .addTo(sheet, "spark");
    }

    /** A jet whose ripples run down it once as {@code phase} goes from 0 to 1. */
    private static Picture flame(double phase) {
        double length = 24 + 4 * Math.sin(2 * Math.PI * phase) + 2 * Math.cos(4 * Math.PI * phase);
        return new Picture(20, 60).shade((x, y) -> {
            double width = 8 + 1.2 * Math.sin(y / 2.5 + 2 * Math.PI * phase);
            return hot(BLUE, drop(x / width, (y - 15) / length + 0.5), 0.4);
        });
    }

    /** A ball of fire that swells, cools and burns out from the middle as {@code age} goes from 0 to 1. */
    private static Picture blast(double age) {
        double radius = 40 * (1 - 0.7 * Math.pow(1 - age, 3));
        return new Picture(80, 80).shade((x, y) -> {
            double r = Math.hypot(x, y) / radius;
            double billows = smooth(0.3, 0.7, clouds(0.9 * x / radius + 7, 0.9 * y / radius + 0.25 * age));
            double body = smooth(1, 0.3, r + 0.3 * (1 - billows));
            double hollow = smooth(0.3, 1, age) * smooth(0.75, 0.1, r);
            double heat = body * (1 - hollow) * (1.5 - 1.35 * age) * (1 - (0.25 + 0.6 * age) * (1 - billows));
            Color color = mix(mix(RED, ORANGE, smooth(0, 0.35, heat)), GOLD, smooth(0.35, 0.7, heat));
            return heat < 0.01 ? alpha(INK, 0) : alpha(mix(color, Color.WHITE, smooth(0.7, 1.1, heat)), 2 * heat);
        });
    }

    private static Color ring(double x, double y) {
        double r = Math.hypot(x, y) / 44;
        return alpha(Color.WHITE, 0.7 * bell(Math.abs(r - 1) * 16) + (r < 1 ? 0.3 * Math.pow(r, 6) : 0));
    }

    /** The distance from the heart of a drop that flies upwards: 1 at its edge. */
    private static double drop(double x, double y) {
        return y > 0.3 ? Math.hypot(x, (y - 0.3) / 0.7) : Math.hypot(x * (1.15 - y / 2), (y - 0.3) / 1.3);
    }

    /** A light that is white at distance 0, fully coloured at {@code core} and gone at 1. */
    private static Color hot(Color color, double distance, double core) {
        double solid = 1 - smooth(core * 0.9, core * 1.35, distance);
        double glow = 0.85 * Math.pow(Math.max(0, 1 - distance), 1.6);
        return alpha(mix(Color.WHITE, color, smooth(core * 0.35, core, distance)), Math.max(solid, glow));
    }

    // Space

    /** Its top edge continues its bottom edge, so that it can scroll for ever. */
    private static Picture nebula() {
        Picture sky = new Picture(540, 1080).shade((x, y) -> {
            double u = x / 270;
            double v = y / 270 + 2;
            double swirl = clouds(u + 9, v) - 0.5;
            double lane = u + 0.55 * Math.sin(v * Math.PI / 2 + 0.6) + swirl;
            double gas = clouds(u + 0.7 * swirl + 20, v + 0.7 * swirl);
            double dust = 1 - 0.75 * smooth(0.48, 0.68, clouds(u + 40 + swirl, v - swirl));
            double warm = bell(Math.abs(lane + 0.25) / 1.5) * smooth(0.15, 0.8, gas) * dust;
            double cool = bell(Math.abs(lane - 0.75) / 1.4) * smooth(0.25, 0.8, clouds(u + 60, v + swirl));
            Color color = mix(new Color(0x070920), new Color(0x0F5580), 0.8 * cool);
            color = mix(color, new Color(0x38206E), smooth(0, 0.8, warm));
            return mix(color, new Color(0x8A4098), 0.6 * smooth(0.4, 1, warm));
        });
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 900; i++) {
            sky.pen.setColor(alpha(PEARL, random.nextDouble(0.1, 0.5)));
            sky.pen.fill(circle(random.nextDouble(-270, 270), random.nextDouble(-539, 539), 0.55));
        }
        return sky;
    }

    private static Picture planet() {
        return new Picture(240, 240).shade((x, y) -> {
            double u = x / 100;
            double v = y / 100;
            double r = Math.hypot(u, v);
            double depth = Math.sqrt(Math.max(0, 1 - r * r));
            double sun = smooth(-0.2, 1, -0.75 * u + 0.55 * v + 0.15 * depth);
            double latitude = v - 0.35 * u + 0.2 * depth;
            double bands = clouds(u * 0.25 + 80, 2 * latitude + 0.25 * clouds(u + 90, v));
            Color ground = mix(new Color(0x1B3578), new Color(0x4C9CC0), smooth(0.3, 0.7, bands));
            Color air = new Color(0x62C4F5);
            Color lit = mix(mix(new Color(0x090B24), ground, sun), air, Math.pow(1 - depth, 3) * (0.1 + 0.8 * sun));
            double edge = smooth(0.995, 1.005, r);
            return alpha(
                    mix(lit, air, edge * smooth(0, 0.2, sun)), 1 - edge + edge * 0.6 * sun * bell((r - 0.97) / 0.22));
        });
    }

    /** Noise from 0 to 1 with detail at seven sizes, which repeats every 4 along y. */
    private static double clouds(double x, double y) {
        double sum = 0;
        double weight = 0.45;
        for (int cells = 2; cells <= 128; cells *= 2) {
            int column = (int) Math.floor(x * cells);
            int row = (int) Math.floor(y * cells);
            for (int corner = 0; corner < 4; corner++) {
                int i = column + corner % 2;
                int j = row + corner / 2;
                double near = smooth(1, 0, Math.abs(x * cells - i)) * smooth(1, 0, Math.abs(y * cells - j));
                long seed = (i * 1000L + Math.floorMod(j, 4 * cells)) * 1000 + cells;
                sum += weight * near * new SplittableRandom(seed).nextDouble();
            }
            weight *= 0.56;
        }
        return sum;
    }

    // Tools

    /** Goes smoothly from 0 to 1 as {@code value} goes from {@code start} to {@code end}. */
    private static double smooth(double start, double end, double value) {
        double t = Math.max(0, Math.min(1, (value - start) / (end - start)));
        return t * t * (3 - 2 * t);
    }

    /** Falls softly from 1 at distance 0 to nothing at 1. */
    private static double bell(double distance) {
        return Math.pow(smooth(1, 0, distance), 2);
    }

    private static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) Math.round(from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) Math.round(from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) Math.round(from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    private static Color alpha(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * Math.min(1, opacity)));
    }

    private static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Path2D line(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        return path;
    }

    private static Shape mirror(Shape shape) {
        return AffineTransform.getScaleInstance(-1, 1).createTransformedShape(shape);
    }

    private interface Shader {
        Color at(double x, double y);
    }

    private static final class Picture {
        private final BufferedImage image;
        private final Graphics2D pen;

        Picture(int width, int height) {
            image = new BufferedImage(width * DENSITY, height * DENSITY, BufferedImage.TYPE_INT_ARGB);
            pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            pen.translate(image.getWidth() / 2, image.getHeight() / 2);
            pen.scale(DENSITY, -DENSITY);
        }

        /** A plate on each side of the ship. */
        Picture pair(Color color, double... xy) {
            Path2D right = line(xy);
            right.closePath();
            return plates(color, right);
        }

        /** A plate across the middle, where it has a ridge. The points start and end at x = 0. */
        Picture hull(Color color, double... xy) {
            return plates(color, line(xy));
        }

        /** A glowing line on each side. */
        Picture neon(Color color, double... xy) {
            Path2D both = line(xy);
            both.append(mirror(both), false);
            halo(both, color, 7);
            stroke(both, color, 2);
            stroke(both, mix(color, Color.WHITE, 0.75), 0.9);
            return this;
        }

        /** A round light on each side, or one in the middle. */
        Picture lamp(Color color, double x, double y, double radius) {
            return shade((u, v) -> hot(color, Math.hypot(Math.abs(u) - x, v - y) / (3 * radius), 1 / 3.0));
        }

        /** Paints over every pixel with the shader's colour. */
        Picture shade(Shader shader) {
            int width = image.getWidth();
            int height = image.getHeight();
            BufferedImage coat = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            for (int row = 0; row < height; row++) {
                for (int column = 0; column < width; column++) {
                    Color color =
                            shader.at((column + 0.5 - width / 2.0) / DENSITY, (height / 2.0 - row - 0.5) / DENSITY);
                    coat.setRGB(column, row, color.getRGB());
                }
            }
            image.createGraphics().drawImage(coat, 0, 0, null);
            return this;
        }

        void addTo(SheetPacker sheet, String name) {
            sheet.add(name + ".png", image);
        }

        void saveJpeg(Path path) throws IOException {
            BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
            opaque.createGraphics().drawImage(image, 0, 0, null);
            ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
            ImageWriteParam settings = writer.getDefaultWriteParam();
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(0.92f);
            try (var file = Files.newOutputStream(path);
                    var out = new MemoryCacheImageOutputStream(file)) {
                writer.setOutput(out);
                writer.write(null, new IIOImage(opaque, null, null), settings);
            }
        }

        /** The light comes from the upper left, as it does on the planet. */
        private Picture plates(Color color, Shape right) {
            Shape left = mirror(right);
            stroke(left, alpha(INK, 0.85), 1.6);
            stroke(right, alpha(INK, 0.85), 1.6);
            plate(left, color);
            plate(right, mix(color, INK, 0.24));
            return this;
        }

        private void plate(Shape shape, Color color) {
            float top = (float) shape.getBounds2D().getMaxY();
            float bottom = (float) shape.getBounds2D().getMinY();
            pen.setPaint(new GradientPaint(0, top, mix(color, Color.WHITE, 0.14), 0, bottom, mix(color, INK, 0.28)));
            pen.fill(shape);
            pen.setClip(shape);
            Shape bevel = AffineTransform.getTranslateInstance(0.3, -0.5).createTransformedShape(shape);
            stroke(bevel, alpha(mix(color, Color.WHITE, 0.6), 0.6), 0.8);
            pen.setClip(null);
        }

        private void halo(Shape shape, Color color, double width) {
            for (int i = 1; i <= 16; i++) {
                stroke(shape, alpha(color, 0.07 * (17 - i) / 16), width * i / 16);
            }
        }

        private void stroke(Shape shape, Color color, double width) {
            pen.setColor(color);
            pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(shape);
        }
    }
}
