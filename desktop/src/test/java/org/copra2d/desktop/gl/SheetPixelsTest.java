package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packed picture is 16 x 12, of which 6 x 4 pixels at (3, 2) from the top left are left after trimming. */
class SheetPixelsTest extends PixelTestBase {
    private static final int MAGENTA = 0xFFFF00FF;
    private static final int GREEN = 0xFF00FF00;

    @TempDir
    Path folder;

    @Test
    void aTrimmedOrRotatedFrameLooksLikeItsOriginalHoweverItIsFlipped() throws IOException {
        SpriteSheet sheet = packed();
        for (String name : sheet.getNames()) {
            for (int flips = 0; flips < 4; flips++) {
                Sprite sprite = add(new Sprite(sheet.frame(name)), 8, 6);
                sprite.setFlippedX(flips % 2 == 1);
                sprite.setFlippedY(flips >= 2);
                draw();

                assertShows((x, y) -> original(sprite.isFlippedX() ? 15 - x : x, sprite.isFlippedY() ? y : 11 - y));
                sprite.removeFromParent();
            }
        }
    }

    @Test
    void aPartOfAFrameIsCutFromTheUntrimmedPicture() throws IOException {
        SpriteSheet sheet = packed();
        for (String name : sheet.getNames()) {
            paint(canvas -> canvas.drawFramePart(sheet.frame(name), 0, 0, 16, 12, 0, 0, 0.375f, 0.75f));

            assertShows((x, y) -> x < 6 && y < 9 ? original(x, 11 - y) : 0);
        }
    }

    @Test
    void aTriangleOfAFrameShowsNothingOutsideTheTrimmedPart() throws IOException {
        SpriteSheet sheet = packed();
        for (String name : sheet.getNames()) {
            paint(canvas ->
                    canvas.drawFrameTriangle(sheet.frame(name), 0, 0, 16, 12, 0, 0, 14.5f / 16, 0, 0, 14.5f / 12));

            assertShows((x, y) -> x + y + 1 < 14.5 ? original(x, 11 - y) : 0);
        }
    }

    @Test
    void aFanOfTrianglesHasNoGapOrOverlap() throws IOException {
        SpriteFrame rotated = packed().frame("rotated");
        paint(canvas -> {
            canvas.setBlendMode(BlendMode.ADDITIVE);
            for (int i = 0; i < 7; i++) {
                canvas.drawFrameTriangle(
                        rotated, 0, 0, 16, 12, 0.4f, 0.6f, rim(i, 0), rim(i, 1), rim(i + 1, 0), rim(i + 1, 1));
            }
        });

        assertShows((x, y) -> original(x, 11 - y));
    }

    @Test
    void aTightlyPackedFrameNeverShowsItsNeighbours() {
        Random random = new Random(1);
        for (int side : new int[] {16, 37, 1000}) {
            Rect part = new Rect(side - 9, side - 7, 5, 3);
            int[] pixels = new int[side * side];
            Arrays.setAll(
                    pixels,
                    i -> part.contains(new Vec2(i % side + 0.5f, Math.floorDiv(i, side) + 0.5f)) ? GREEN : MAGENTA);
            Texture texture = texture(side, pixels);
            for (TextureFilter filter : TextureFilter.values()) {
                texture.setFilter(filter);
                scene.removeAllChildren();
                for (int i = 0; i < 50; i++) {
                    Sprite sprite = add(new Sprite(texture, part), 10 + i % 10 * 20, 10 + 20 * Math.floorDiv(i, 10));
                    sprite.setPosition(sprite.getPositionX() + random.nextInt(4) / 4f, sprite.getPositionY() + 0.5f);
                    sprite.setScale(0.3f + 3 * random.nextFloat(), 0.3f + 3 * random.nextFloat());
                    sprite.setRotation(i % 2 == 0 ? 0 : 360 * random.nextFloat());
                }
                draw();

                assertThat(Arrays.stream(frame.getPixels()).distinct())
                        .as("%s on %d", filter, side)
                        .containsOnly(0xFF000000, GREEN);
            }
        }
    }

    @Test
    void aSoftEdgeHasNoDarkFringeEvenIfThePackerPremultipliedIt() throws IOException {
        scene.addChild(new LayerColor(Color.WHITE));
        for (boolean premultiplied : new boolean[] {false, true}) {
            BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
            image.setRGB(0, 0, 3, 1, new int[] {0xFFFFFFFF, premultiplied ? 0x80808080 : 0x80FFFFFF, 0}, 0, 3);
            SpriteSheet sheet = load("soft" + premultiplied, image, """
                    <key>frames</key><dict><key>edge</key><dict>
                      <key>frame</key><string>{{0,0},{3,1}}</string>
                    </dict></dict>
                    <key>metadata</key><dict><key>premultiplyAlpha</key><%b/></dict>
                    """.formatted(premultiplied));
            add(new Sprite(sheet.frame("edge")), 100, 50).setScale(30, 30);
            draw();

            for (int x = 50; x < 150; x++) {
                assertPixel(x, 50, 0xFFFFFF);
            }
        }
    }

    @Test
    void shapesAndSpritesShareADrawCall() {
        Texture green = solid(4, GREEN);
        add(new LayerColor(Color.rgb(0xFF0000), 4, 4), 0, 0);
        add(new Sprite(green), 12, 2);
        add(new LayerColor(Color.rgb(0x0000FF), 4, 4), 20, 0);
        add(new Sprite(green), 32, 2);
        draw();

        assertThat(new int[] {rgb(2, 2), rgb(12, 2), rgb(22, 2), rgb(32, 2)})
                .containsExactly(0xFF0000, 0x00FF00, 0x0000FF, 0x00FF00);
        assertThat(director.getStats().drawCalls()).isEqualTo(1);
    }

    /** Every pixel differs, counted from the top left. */
    private static int original(int x, int y) {
        return x >= 3 && x < 9 && y >= 2 && y < 6 ? 0xFF000020 | (x * 14) << 16 | (y * 24) << 8 : 0;
    }

    private static float rim(int corner, int axis) {
        return (float) (0.5 + 2 * Math.sin(corner % 7 * 2 * Math.PI / 7 + axis * Math.PI / 2));
    }

    private SpriteSheet packed() throws IOException {
        BufferedImage image = new BufferedImage(13, 9, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 13 * 9; i++) {
            image.setRGB(i % 13, i / 13, MAGENTA);
        }
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 6; x++) {
                image.setRGB(1 + x, 2 + y, original(3 + x, 2 + y));
                // A quarter turn clockwise puts the top row on the right.
                image.setRGB(7 + 3 - y, 1 + x, original(3 + x, 2 + y));
            }
        }
        String entry = """
                <key>%s</key><dict>
                  <key>frame</key><string>{%s,{6,4}}</string><key>rotated</key><%b/>
                  <key>offset</key><string>{-2,2}</string><key>sourceSize</key><string>{16,12}</string>
                </dict>
                """;
        String upright = entry.formatted("upright", "{1,2}", false);
        return load(
                "packed",
                image,
                "<key>frames</key><dict>" + upright + entry.formatted("rotated", "{7,1}", true) + "</dict>");
    }

    private SpriteSheet load(String name, BufferedImage image, String entries) throws IOException {
        ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
        Path file = Files.writeString(folder.resolve(name + ".plist"), "<plist><dict>" + entries + "</dict></plist>");
        return director.getAssets().spriteSheet(file.toString());
    }

    private void paint(Consumer<Canvas> painter) {
        scene.removeAllChildren();
        scene.addChild(new Node() {
            @Override
            protected void draw(Canvas canvas) {
                painter.accept(canvas);
            }
        });
        draw();
    }

    private void assertShows(IntBinaryOperator expected) {
        for (int y = 0; y < 14; y++) {
            for (int x = 0; x < 18; x++) {
                assertPixel(x, y, expected.applyAsInt(x, y) & 0xFFFFFF);
            }
        }
    }
}
