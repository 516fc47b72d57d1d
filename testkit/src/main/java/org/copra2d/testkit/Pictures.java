package org.copra2d.testkit;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.copra2d.platform.Graphics;
import org.copra2d.render.Image;

/** Compares one test's frames with stored PNG files. A stored file is written only when that is asked for. */
final class Pictures {
    private final Graphics graphics;
    private final Settings settings;
    private final String test;

    Pictures(Graphics graphics, Settings settings, String test) {
        this.graphics = graphics;
        this.settings = settings;
        this.test = test;
    }

    /** The rate keeps apart the mismatches of one test's invocations. */
    void check(String name, int levels, int pixels, FrameRate rate) {
        Path stored = settings.pictures().resolve(name).normalize();
        if (!name.endsWith(".png") || !stored.startsWith(settings.pictures())) {
            throw new IllegalArgumentException(
                    "name must be that of a .png file in " + settings.pictures() + ", but is \"" + name + "\"");
        }
        String stem = settings.pictures().relativize(stored).toString().replaceFirst("\\.png$", "")
                + ("-" + rate).replace(' ', '-');
        Path actualFile = settings.mismatches().resolve(test).resolve(stem + ".actual.png");
        Path diffFile = settings.mismatches().resolve(test).resolve(stem + ".diff.png");
        BufferedImage actual = readFrame();

        String problem;
        PictureDiff diff = null;
        try {
            diff = new PictureDiff(read(stored, actual), actual, levels);
            if (diff.count() <= pixels) {
                return;
            }
            problem = diff.count() + " pixels differ by more than " + levels + " levels, where " + pixels
                    + " may, and the worst by " + diff.worst();
        } catch (IOException unusable) {
            problem = unusable.getMessage();
        }
        if (settings.updatePictures()) {
            write(actual, stored);
            System.out.println("Stored " + stored);
            return;
        }
        write(actual, actualFile);
        if (diff != null) {
            write(diff.picture(), diffFile);
        }
        throw new AssertionError("The frame does not look like " + name + ": " + problem
                + "\n  stored: " + stored
                + "\n  actual: " + actualFile
                + (diff == null ? "" : "\n  diff:   " + diffFile)
                + "\nIf the actual picture is right, store it by running the test with -D" + Settings.UPDATE_PICTURES
                + "=true");
    }

    private BufferedImage readFrame() {
        Image frame = graphics.readPixels();
        BufferedImage picture = new BufferedImage(frame.getWidth(), frame.getHeight(), BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, frame.getWidth(), frame.getHeight(), frame.getPixels(), 0, frame.getWidth());
        return picture;
    }

    /** The size is checked before the pixels are decoded, so no file can take more memory than the frame does. */
    private static BufferedImage read(Path file, BufferedImage frame) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("no such picture is stored");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        String size;
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, true, true);
            if (reader.getWidth(0) == frame.getWidth() && reader.getHeight(0) == frame.getHeight()) {
                return reader.read(0);
            }
            size = reader.getWidth(0) + " by " + reader.getHeight(0);
        } catch (IOException broken) {
            throw new IOException("the stored file cannot be read as a PNG (" + broken.getMessage() + ")", broken);
        } finally {
            reader.dispose();
        }
        throw new IOException("the stored picture is " + size + " pixels, but the frame is " + frame.getWidth() + " by "
                + frame.getHeight());
    }

    /** Whole or not at all, since a test on another thread may be reading the same file. */
    private static void write(BufferedImage picture, Path file) {
        try {
            Files.createDirectories(file.getParent());
            Image image = new Image(picture.getWidth(), picture.getHeight());
            picture.getRGB(0, 0, image.getWidth(), image.getHeight(), image.getPixels(), 0, image.getWidth());
            image.savePng(file);
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write the picture " + file + ": " + failure, failure);
        }
    }
}
