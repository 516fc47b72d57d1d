import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Fails unless a screenshot shows the beach with a label and the coconut in the air, as both games of .ci/ship do. */
public final class CheckPicture {
    public static void main(String[] args) throws IOException {
        BufferedImage picture = ImageIO.read(new File(args[0]));
        expect(picture, "the sand", 0xF7D9A0, 460, 540, 50_000);
        expect(picture, "the coconut in the air", 0x935B35, 150, 290, 2_000);
        expect(picture, "the label", 0xFFFFFF, 40, 100, 1_500);
    }

    private static void expect(BufferedImage picture, String what, int rgb, int top, int bottom, int atLeast) {
        int width = picture.getWidth();
        long count = Arrays.stream(picture.getRGB(0, top, width, bottom - top, null, 0, width))
                .filter(pixel -> (pixel & 0xFFFFFF) == rgb)
                .count();
        if (count < atLeast) {
            throw new AssertionError("The picture has " + count + " pixels of " + what + ", not " + atLeast + " or more");
        }
    }
}
