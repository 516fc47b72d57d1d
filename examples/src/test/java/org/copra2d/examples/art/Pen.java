package org.copra2d.examples.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws flat shapes with a dark line round them. Coordinates are points, with y down, and colours are 0xRRGGBB. */
public final class Pen {
    public static final int INK = 0x3B2A2A;

    /** Pixels to a point. */
    private static final int DENSITY = 2;

    public final BufferedImage image;
    private final Graphics2D graphics;

    /** Starts a picture whose origin is its middle. */
    public Pen(int width, int height) {
        this(width, height, BufferedImage.TYPE_INT_ARGB);
        graphics.translate(width / 2.0, height / 2.0);
    }

    /** Starts a picture whose origin is its top left corner. */
    public Pen(int width, int height, int type) {
        image = new BufferedImage(width * DENSITY, height * DENSITY, type);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(DENSITY, DENSITY);
    }

    public static Shape oval(double x, double y, double across, double down) {
        return new Ellipse2D.Double(x - across, y - down, 2 * across, 2 * down);
    }

    public static Shape disc(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    /** Returns a rectangle that is centred on x. */
    public static Shape box(double x, double top, double width, double height, double corner) {
        return new RoundRectangle2D.Double(x - width / 2, top, width, height, 2 * corner, 2 * corner);
    }

    public static Path2D line(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        return path;
    }

    public static Shape polygon(double... xy) {
        Path2D path = line(xy);
        path.closePath();
        return path;
    }

    public static Shape union(Shape... shapes) {
        Area all = new Area();
        Stream.of(shapes).map(Area::new).forEach(all::add);
        return all;
    }

    public Pen fill(Shape shape, int rgb) {
        return fill(shape, rgb, 1);
    }

    public Pen fill(Shape shape, int rgb, double alpha) {
        graphics.setColor(new Color((int) (255 * alpha) << 24 | rgb, true));
        graphics.fill(shape);
        return this;
    }

    public Pen stroke(Shape shape, double width, int rgb) {
        return fill(widened(shape, width), rgb);
    }

    public static Shape widened(Shape shape, double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(shape);
    }

    public Pen solid(Shape shape, int rgb) {
        return solid(shape, rgb, INK);
    }

    /** Draws a shape with a line round it, lit from the top left. */
    public Pen solid(Shape shape, int rgb, int line) {
        Rectangle2D bounds = shape.getBounds2D();
        double depth = Math.min(7, 0.2 * Math.min(bounds.getWidth(), bounds.getHeight()));
        return stroke(shape, 3, line)
                .fill(shape, rgb)
                .fill(rim(shape, -depth, -0.6 * depth), 0x302060, 0.2)
                .fill(rim(shape, 0.35 * depth, 0.4 * depth), 0xFFFFFF, 0.3);
    }

    public Pen shadow(double x, double y, double across) {
        return fill(oval(x, y, across, across * 0.42), 0x1C3A20, 0.26);
    }

    /** Draws something with the origin moved, and scaled. */
    public Pen at(double x, double y, double scale, Consumer<Pen> drawing) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y);
        graphics.scale(scale, scale);
        drawing.accept(this);
        graphics.setTransform(before);
        return this;
    }

    /** Saves a picture of {@code TYPE_INT_RGB}, at a quality from 0 to 1. */
    public void saveJpeg(Path file, float quality) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        try (var bytes = Files.newOutputStream(file);
                var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
    }

    private static Shape rim(Shape shape, double x, double y) {
        Area rim = new Area(shape);
        rim.subtract(rim.createTransformedArea(AffineTransform.getTranslateInstance(x, y)));
        return rim;
    }
}
