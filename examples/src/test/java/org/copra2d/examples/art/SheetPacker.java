package org.copra2d.examples.art;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Trims pictures and packs them in rows, tallest first, into a PNG and a property list of format 2. */
public final class SheetPacker {
    private static final int GAP = 2;

    /** A picture, the part of it that is not transparent, and where that goes in the sheet. */
    private record Frame(String name, BufferedImage image, Rectangle kept, Rectangle place) {}

    private final List<Frame> frames = new ArrayList<>();
    private final int width;

    /** Makes a packer for a sheet that is this many pixels wide, and as high as it needs to be. */
    public SheetPacker(int width) {
        this.width = width;
    }

    /** Adds a frame, which must have a new name, a pixel that can be seen, and room in the sheet's width. */
    public SheetPacker add(String name, BufferedImage image) {
        Rectangle kept = trim(image);
        if (kept.isEmpty() || kept.width > width) {
            throw new IllegalArgumentException(name + " is blank, or wider than " + width + " pixels");
        }
        if (frames.stream().anyMatch(frame -> frame.name.equals(name))) {
            throw new IllegalArgumentException(name + " is in the sheet already");
        }
        frames.add(new Frame(name, image, kept, new Rectangle(kept)));
        return this;
    }

    /** Writes {@code name.png} and {@code name.plist}. */
    public void save(Path folder, String name) throws IOException {
        BufferedImage sheet = new BufferedImage(width, arrange(), BufferedImage.TYPE_INT_ARGB);
        StringBuilder entries = new StringBuilder();
        for (Frame frame : frames) {
            Rectangle kept = frame.kept;
            int[] pixels = frame.image.getRGB(kept.x, kept.y, kept.width, kept.height, null, 0, kept.width);
            sheet.setRGB(frame.place.x, frame.place.y, kept.width, kept.height, pixels, 0, kept.width);
            entries.append(describe(frame));
        }
        Files.createDirectories(folder);
        ImageIO.write(sheet, "png", folder.resolve(name + ".png").toFile());
        String list = String.format(Locale.ROOT, """
                <?xml version="1.0" encoding="UTF-8"?>
                <plist version="1.0">
                <dict>
                  <key>frames</key>
                  <dict>
                %s  </dict>
                  <key>metadata</key>
                  <dict>
                    <key>format</key><integer>2</integer>
                    <key>size</key><string>{%d,%d}</string>
                    <key>textureFileName</key><string>%s</string>
                  </dict>
                </dict>
                </plist>
                """, entries, width, sheet.getHeight(), escape(name + ".png"));
        Files.writeString(folder.resolve(name + ".plist"), list);
    }

    /** Places the frames, and returns the height that they take. */
    private int arrange() {
        List<Frame> tallestFirst = new ArrayList<>(frames);
        tallestFirst.sort(Comparator.comparingInt(frame -> -frame.kept.height));
        int x = 0;
        int y = 0;
        int bottom = 0;
        for (Frame frame : tallestFirst) {
            if (x + frame.kept.width > width) {
                x = 0;
                y = bottom + GAP;
            }
            frame.place.setLocation(x, y);
            x += frame.kept.width + GAP;
            bottom = Math.max(bottom, y + frame.kept.height);
        }
        return bottom;
    }

    /** The offset runs from the picture's middle to that of the kept part, with y up. */
    private static String describe(Frame frame) {
        int fullWidth = frame.image.getWidth();
        int fullHeight = frame.image.getHeight();
        return String.format(
                Locale.ROOT,
                """
                    <key>%s</key>
                    <dict>
                      <key>frame</key><string>{{%d,%d},{%d,%d}}</string>
                      <key>offset</key><string>{%.1f,%.1f}</string>
                      <key>sourceSize</key><string>{%d,%d}</string>
                    </dict>
                """,
                escape(frame.name),
                frame.place.x,
                frame.place.y,
                frame.place.width,
                frame.place.height,
                frame.kept.getCenterX() - fullWidth / 2.0,
                fullHeight / 2.0 - frame.kept.getCenterY(),
                fullWidth,
                fullHeight);
    }

    /** Keeps one clear pixel all round where there is one, so that a turned sprite has smooth edges. */
    private static Rectangle trim(BufferedImage image) {
        Rectangle kept = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) >>> 24 != 0) {
                    kept.add(new Rectangle(x - 1, y - 1, 3, 3));
                }
            }
        }
        return kept.intersection(new Rectangle(image.getWidth(), image.getHeight()));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
