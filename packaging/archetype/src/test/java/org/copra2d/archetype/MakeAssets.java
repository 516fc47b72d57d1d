package org.copra2d.archetype;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Draws the new game's pictures and synthesises its sound. Run this file with {@code java}, from the repository's root. */
public final class MakeAssets {
    private static final Path FOLDER =
            Path.of("packaging/archetype/src/main/resources/archetype-resources/src/main/resources");
    private static final int HORIZON = 310;

    private MakeAssets() {}

    public static void main(String[] args) throws IOException {
        save("beach.png", 960, 540, MakeAssets::beach);
        save("coconut.png", 112, 112, MakeAssets::coconut);
        savePop();
    }

    /** A tone that rises and dies away within 0.15 s. */
    private static void savePop() throws IOException {
        int rate = 22_050;
        int count = rate * 15 / 100;
        ByteBuffer samples = ByteBuffer.allocate(2 * count);
        for (int i = 0; i < count; i++) {
            double time = (double) i / rate;
            double loudness = Math.min(1, time / 0.003) * Math.pow(1 - (double) i / count, 3);
            samples.putShort((short) (18_000 * loudness * Math.sin(2 * Math.PI * (380 + 3000 * time) * time)));
        }
        AudioFormat format = new AudioFormat(rate, 16, 1, true, true);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples.array()), format, count),
                AudioFileFormat.Type.WAVE,
                FOLDER.resolve("pop.wav").toFile());
    }

    private static void beach(Graphics2D g) {
        g.setPaint(new LinearGradientPaint(0, 0, 0, HORIZON, new float[] {0, 0.55f, 1}, new Color[] {
            new Color(0x54489C), new Color(0xE8798C), new Color(0xFFC98A)
        }));
        g.fillRect(0, 0, 960, HORIZON);
        fill(g, 0x30FFF1C4, circle(690, 285, 104));
        fill(g, 0xFFFFF1C4, circle(690, 285, 74));
        int[][] clouds = {{330, 170, 170}, {390, 154, 80}, {760, 128, 140}, {730, 144, 100}, {500, 232, 110}};
        Area cloud = new Area();
        for (int[] bar : clouds) {
            cloud.add(new Area(new RoundRectangle2D.Double(bar[0], bar[1], bar[2], 18, 18, 18)));
        }
        fill(g, 0x50FFE9DC, cloud);

        fill(g, 0xFF2F8FA8, new Rectangle2D.Double(0, HORIZON, 960, 200));
        fill(g, 0xFF3FB0B8, shore(362, 5, 2));
        for (int row = 0; row < 5; row++) {
            double width = 150 - 26 * row;
            double left = 690 - width / 2 + (row % 2 == 0 ? -9 : 9);
            fill(g, 0xB0FFF1C4, new RoundRectangle2D.Double(left, HORIZON + 7 + 13 * row, width, 5, 5, 5));
        }
        fill(g, 0xFFEAFBF5, shore(396, 9, 0.4));
        fill(g, 0xFFE6BC84, shore(405, 8, 0));
        fill(g, 0xFFF7D9A0, shore(422, 7, -0.5));
        Random random = new Random(4);
        for (int grain = 0; grain < 60; grain++) {
            fill(g, 0xFFE6BC84, new Ellipse2D.Double(random.nextInt(960), 442 + random.nextInt(92), 6, 3));
        }
        palm(g);
    }

    /** Everything below a wavy line. */
    private static Shape shore(double y, double height, double phase) {
        Path2D path = new Path2D.Double();
        path.moveTo(0, 540);
        for (int x = 0; x <= 960; x += 4) {
            path.lineTo(x, y + height * Math.sin(x / 70.0 + phase));
        }
        path.lineTo(960, 540);
        return path;
    }

    private static void palm(Graphics2D g) {
        fill(g, 0xFFE6BC84, new Ellipse2D.Double(10, 448, 120, 20));
        Path2D trunk = new Path2D.Double();
        trunk.moveTo(52, 458);
        trunk.quadTo(50, 280, 126, 168);
        trunk.lineTo(140, 176);
        trunk.quadTo(80, 290, 88, 458);
        fill(g, 0xFF6B4440, trunk);
        double[][] tips = {{4, 226}, {-6, 140}, {52, 82}, {196, 86}, {272, 156}, {246, 244}};
        for (int i = 0; i < tips.length; i++) {
            double middleX = (133 + tips[i][0]) / 2;
            double middleY = (170 + tips[i][1]) / 2;
            Path2D leaf = new Path2D.Double();
            leaf.moveTo(133, 172);
            leaf.quadTo(middleX, middleY - 74, tips[i][0], tips[i][1]);
            leaf.quadTo(middleX, middleY - 10, 133, 172);
            fill(g, i % 2 == 0 ? 0xFF1F6B5A : 0xFF2C8566, leaf);
        }
        fill(g, 0xFF4A2C1C, circle(124, 180, 11));
        fill(g, 0xFF5C3822, circle(143, 183, 11));
    }

    private static void coconut(Graphics2D g) {
        fill(g, 0xFF3E2415, circle(56, 56, 53));
        fill(g, 0xFF74452A, circle(56, 56, 49));
        Area lit = new Area(circle(56, 56, 49));
        lit.intersect(new Area(circle(48, 46, 50)));
        fill(g, 0xFF935B35, lit);
        g.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.setColor(new Color(0xBC8552));
        g.draw(new Arc2D.Double(14, 14, 84, 84, 100, 45, Arc2D.OPEN));
        g.draw(new Arc2D.Double(14, 14, 84, 84, 78, 10, Arc2D.OPEN));
        g.draw(new Arc2D.Double(22, 22, 68, 68, 105, 22, Arc2D.OPEN));
        for (int side = -1; side <= 1; side += 2) {
            fill(g, 0xFF2B170C, new Ellipse2D.Double(49 + 17 * side, 44, 14, 18));
            fill(g, 0xFFFFFFFF, circle(54 + 17 * side, 50, 3));
            fill(g, 0x90F08A78, new Ellipse2D.Double(49 + 29 * side, 64, 14, 8));
        }
        fill(g, 0xFF2B170C, new Arc2D.Double(44, 57, 24, 26, 180, 180, Arc2D.CHORD));
        fill(g, 0xFFF08A78, new Ellipse2D.Double(50, 76, 12, 6));
    }

    private static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static void fill(Graphics2D g, int argb, Shape shape) {
        g.setColor(new Color(argb, true));
        g.fill(shape);
    }

    private static void save(String name, int width, int height, Consumer<Graphics2D> painter) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        painter.accept(g);
        g.dispose();
        ImageIO.write(image, "png", FOLDER.resolve(name).toFile());
    }
}
