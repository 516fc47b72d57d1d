package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.desktop.testing.NeedsSystemFonts;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.scene.Scene;
import org.copra2d.text.BitmapFont;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelPixelsTest extends PixelTestBase {
    @Test
    void theInkIsInTheLabelsColourAndFillsItsBox() {
        Label label = add(new Label("Égg HUNT\nqj", 30), 100, 50);
        label.setColor(Color.rgb(0x0000FF));
        draw();

        Rect box = label.getBoundingBox();
        int left = WIDTH;
        int right = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (rgb(x, y) != 0) {
                    assertThat(rgb(x, y)).isLessThanOrEqualTo(0xFF);
                    assertThat(box.contains(new Vec2(x + 0.5f, y + 0.5f)))
                            .as("(%d, %d) in %s", x, y, box)
                            .isTrue();
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
        }
        assertThat((float) (right - left)).isGreaterThan(box.width() - 5);
    }

    @Test
    void aLetterIsTheRightWayRound() {
        Label label = add(new Label("L", 80), 50, 0);
        label.setAnchorPoint(0, 0);
        draw();

        assertPixel(60, 70, 0xFFFFFF);
        assertPixel(85, 22, 0xFFFFFF);
        assertPixel(85, 70, 0);
    }

    @Test
    void movingByPartOfAPixelDoesNotBlur() {
        Label label = add(new Label("Sharp text", 14), 20, 20);
        label.setAnchorPoint(0, 0);
        draw();
        int[] onThePixel = frame.getPixels();
        label.setPosition(20.3f, 19.7f);
        draw();

        assertThat(ink()).isGreaterThan(100);
        assertThat(frame.getPixels()).isEqualTo(onThePixel);
    }

    @Test
    void aScaledLabelIsAsSharpAsALargeOne() {
        Label label = add(new Label("Ho", 80), 100, 50);
        draw();
        double largeInk = ink();
        long largeSolid = solidPixels();
        label.setFontSize(10);
        label.setScale(8);
        draw();

        assertThat(ink()).isCloseTo(largeInk, withinPercentage(2));
        assertThat(solidPixels()).isGreaterThan(largeSolid * 3 / 4);
    }

    @Test
    @NeedsSystemFonts
    void chineseShowsWithNoSetUp() {
        Label label = add(new Label("一二三", 60), 10, 10);
        label.setAnchorPoint(0, 0);
        draw();
        assertThat(IntStream.of(40, 100, 160).map(this::strokesCrossedAt)).containsExactly(1, 2, 3);

        label.setString("定时器");
        draw();
        assertThat(label.getContentSize().width()).isCloseTo(180, withinPercentage(1));
        assertThat(director.getStats().quads()).isEqualTo(3);
        assertThat(director.getStats().drawCalls()).isEqualTo(1);
        // The empty box for a missing character has two.
        assertThat(IntStream.of(55, 82, 145).map(this::strokesCrossedAt)).allMatch(strokes -> strokes >= 3);
    }

    @Test
    void anOutlineReachesItsWidthBeyondTheLetterInItsOwnColour() {
        Label label = add(new Label("l", 80), 100, 50);
        label.setColor(Color.rgb(0x0000FF));
        draw();
        int[] stem = IntStream.range(0, WIDTH).filter(x -> rgb(x, 50) != 0).toArray();
        int left = stem[0];
        int right = stem[stem.length - 1];
        label.enableOutline(Color.rgb(0xFF0000), 5);
        draw();

        assertPixel((left + right) / 2, 50, 0x0000FF);
        for (int beyond = 1; beyond <= 4; beyond++) {
            assertPixel(left - beyond, 50, 0xFF0000);
            assertPixel(right + beyond, 50, 0xFF0000);
        }
        assertPixel(left - 6, 50, 0);
        assertPixel(right + 6, 50, 0);
    }

    @Test
    void aLabelWithAnOutlineAndAShadowFadesAsOnePicture() {
        Label label = add(new Label("Wave fill", 36), 100.3f, 50);
        label.setColor(Color.rgb(0xFFFF00));
        label.enableOutline(Color.rgb(0x2040FF), 4);
        label.enableShadow(Color.rgb(0xFF0000), new Vec2(3, -3));
        assertFadesAsOnePicture(label);
    }

    @Test
    void soDoesOneThatIsTooLargeForATexture() {
        Label label = add(new Label("Wave fill ".repeat(40), 36), 100, 50);
        label.enableOutline(Color.rgb(0x2040FF), 4);
        assertFadesAsOnePicture(label);
    }

    @Test
    void soDoesABitmapFontWithAShadow() {
        Image page = new Image(40, 40);
        Arrays.fill(page.getPixels(), 0xFFFFFFFF);
        BitmapFont font = BitmapFont.ofGrid(director.getAssets().createTexture(page), 40, 40, 'A');
        Label label = add(new Label("A A", font), 100, 50);
        label.enableShadow(Color.rgb(0xFF0000), new Vec2(3, -3));
        assertFadesAsOnePicture(label);
    }

    @Test
    void textLooksTheSameAfterTheAtlasHasBeenFilledManyTimesOver() {
        add(new Label("The quick brown fox", 18), 100, 80);
        Label returning = add(new Label("Ag", 60), 100, 30);
        draw();
        int[] before = frame.getPixels();
        returning.setVisible(false);
        Label churning = add(new Label("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 10), 100, 50);
        churning.setMaxLineWidth(1);
        churning.setLineSpacing(-Label.MAX_FONT_SIZE);
        for (int size = 480; size > 20; size -= 20) {
            churning.setFontSize(size);
            draw();
        }
        churning.removeFromParent();
        returning.setVisible(true);
        draw();

        assertThat(frame.getPixels()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 301})
    void anOutlineShowsNeitherThroughATranslucentLetterNorThroughItsNeighbour(int letters) {
        Label label = add(new Label("l".repeat(letters), 80), 100, 50);
        label.setTextColor(Color.argb(0x800000FF));
        label.enableOutline(Color.argb(0x80FF0000), 12);
        draw();

        assertPixel(100, 50, 0x000080);
        assertPixel(110, 50, 0x800000);
    }

    @Test
    void inAWindowOfThreeTimesTheSizeTextHasThePixelsOfThreeTimesTheFontSize() {
        int[] scaled = drawnInWindow(3, 14, 1);

        assertThat(Arrays.stream(scaled).filter(argb -> argb == 0xFFFFFFFF).count())
                .isGreaterThan(500);
        assertThat(scaled).isEqualTo(drawnInWindow(1, 42, 3));
    }

    @Test
    void aBitmapFontIsDrawnPixelForPixelFromItsPages(@TempDir Path folder) throws IOException {
        savePage(folder.resolve("a.png"), 0xFF0000, 0x00FF00);
        savePage(folder.resolve("b.png"), 0x0000FF, 0xFFFF00);
        Path file = Files.writeString(folder.resolve("f.fnt"), """
                info size=4
                common lineHeight=5 base=4
                page id=0 file="a.png"
                page id=1 file="b.png"
                char id=65 x=1 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=5 page=0
                char id=66 x=1 y=0 width=2 height=2 xoffset=1 yoffset=3 xadvance=4 page=1
                kerning first=65 second=66 amount=-2
                """);
        // Its 7 by 5 points are centred here, so its corner falls between pixels.
        add(new Label("AB", BitmapFont.load(director.getAssets(), file.toString())), 103.3f, 52.6f);
        draw();

        assertThat(List.of(rgb(100, 54), rgb(101, 54), rgb(100, 53))).containsExactly(0xFF0000, 0xFF0000, 0x00FF00);
        assertThat(List.of(rgb(104, 51), rgb(105, 51), rgb(105, 50))).containsExactly(0x0000FF, 0x0000FF, 0xFFFF00);
        assertThat(Arrays.stream(frame.getPixels()).filter(argb -> argb != 0xFF000000))
                .hasSize(8);
    }

    private void assertFadesAsOnePicture(Label label) {
        draw();
        int[] solid = frame.getPixels();
        label.setOpacity(128);
        draw();

        assertThat(ink()).isGreaterThan(500);
        for (int i = 0; i < solid.length; i++) {
            assertPixel(i % WIDTH, HEIGHT - 1 - i / WIDTH, (solid[i] >> 1) & 0x7F7F7F);
        }
    }

    /** Saves two rows of colour between two white columns, which must not show. */
    private static void savePage(Path file, int top, int bottom) throws IOException {
        BufferedImage page = new BufferedImage(4, 2, BufferedImage.TYPE_INT_RGB);
        page.setRGB(0, 0, 4, 2, new int[] {-1, top, top, -1, -1, bottom, bottom, -1}, 0, 4);
        ImageIO.write(page, "png", file.toFile());
    }

    private static int[] drawnInWindow(int scale, float fontSize, float outline) {
        WindowConfig config = new WindowConfig("", 300 / scale, 90 / scale).withWindowSize(300, 90);
        try (Desktop window = Desktop.openOffscreen(config)) {
            Label label = new Label("Sharp text", fontSize);
            label.enableOutline(Color.rgb(0xFF0000), outline);
            label.setPosition(150f / scale, 45f / scale);
            Scene only = new Scene();
            only.addChild(label);
            window.getDirector().runWithScene(only);
            window.getDirector().mainLoop(0);
            return window.readPixels().getPixels();
        }
    }

    private int strokesCrossedAt(int x) {
        return (int) IntStream.range(1, HEIGHT)
                .filter(y -> rgb(x, y) >= 0x800000 && rgb(x, y - 1) < 0x800000)
                .count();
    }

    private long solidPixels() {
        return Arrays.stream(frame.getPixels())
                .filter(argb -> argb == 0xFFFFFFFF)
                .count();
    }
}
