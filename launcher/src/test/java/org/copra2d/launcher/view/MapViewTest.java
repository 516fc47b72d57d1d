package org.copra2d.launcher.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.tiled.TileMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapViewTest {
    private static final int GREEN = 0xFF00FF00;
    private static final int MAGENTA = 0xFFFF00FF;

    @TempDir
    Path folder;

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    /** Of 3 by 3 tiles of 8 pixels, the fifth is green and the others are magenta. */
    @BeforeEach
    void drawTiles() throws IOException {
        Image tiles = new Image(24, 24);
        Arrays.setAll(tiles.getPixels(), i -> i % 24 / 8 == 1 && i / 24 / 8 == 1 ? GREEN : MAGENTA);
        tiles.savePng(folder.resolve("tiles.png"));
    }

    private String map(int columns, int rows, String image, String layers) throws IOException {
        return Files.writeString(folder.resolve("level.xml"), """
                <map width="%d" height="%d" tilewidth="8" tileheight="8" backgroundcolor="#123456">
                  <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="tiles.png" %s/></tileset>%s
                </map>""".formatted(columns, rows, image, layers))
                .toString();
    }

    private int view(String... arguments) {
        PrintStream out = new PrintStream(output, true, UTF_8);
        return Viewer.run(List.of(arguments), out, out);
    }

    @Test
    @NeedsOpenGl
    void anExportHasTheWholeMapOnAClearBackgroundWithRoomForOffsets() throws IOException {
        Path picture = folder.resolve("out.png");
        String file = map(
                130,
                1,
                "trans='ff00ff'",
                "<layer opacity='0.5' offsetx='-3' offsety='2' parallaxx='0'><data>5,1,"
                        + "0,".repeat(127) + "5</data></layer>"
                        + "<objectgroup><object gid='5' x='40' y='8'/><object><point/></object></objectgroup>");

        assertThat(view(file, "--export", picture.toString())).isZero();

        BufferedImage export = ImageIO.read(picture.toFile());
        assertThat(List.of(export.getWidth(), export.getHeight())).containsExactly(1043, 10);
        assertThat(List.of(export.getRGB(0, 2), export.getRGB(1039, 9))).containsOnly(0x7F00FF00);
        assertThat(List.of(export.getRGB(0, 1), export.getRGB(8, 2), export.getRGB(45, 4), export.getRGB(1040, 9)))
                .containsOnly(0);
    }

    @Test
    @NeedsOpenGl
    void anExportPutsAnObjectBetweenTwoPixelsOnTheRightAndLowerOne() throws IOException {
        Path picture = folder.resolve("out.png");
        String file = map(2, 2, "", "<objectgroup><object gid='5' x='2.5' y='11.5'/></objectgroup>");

        assertThat(view(file, "--export", picture.toString())).isZero();

        BufferedImage export = ImageIO.read(picture.toFile());
        assertThat(List.of(export.getRGB(3, 4), export.getRGB(10, 11))).containsOnly(GREEN);
        assertThat(List.of(export.getRGB(2, 4), export.getRGB(3, 3))).containsOnly(0);
    }

    @Test
    @NeedsOpenGl
    void noSeamShowsAtAnyZoomOffsetOrAngleWithAnyFilter() throws IOException {
        String file = map(600, 600, "", "<layer><data>" + "5,".repeat(600 * 600) + "</data></layer>");
        Random random = new Random(1);
        try (Desktop desktop = Desktop.openOffscreen(new WindowConfig("Seams", 96, 64))) {
            TileMap map = TileMap.load(desktop.getDirector().getAssets(), file);
            Scene scene = new Scene();
            scene.addChild(map);
            desktop.getDirector().runWithScene(scene);
            for (int i = 0; i < 90; i++) {
                map.setFilter(List.of(TextureFilter.values()).get(i % 3));
                map.setAnchorPoint(0.3f + random.nextFloat(0.4f), 0.3f + random.nextFloat(0.4f));
                map.setScale((float) Math.pow(2, random.nextDouble(-3.4, 2)));
                map.setRotation(i % 2 * random.nextFloat(360));
                desktop.getDirector().mainLoop(0);
                assertThat(Arrays.stream(desktop.readPixels().getPixels()).distinct())
                        .as("view %d", i)
                        .containsExactly(GREEN);
            }
        }
    }

    @Test
    void aListingHasEachLayerAndObject() throws IOException {
        assertThat(view("--list", map(2, 1, "", """
                <group name="all"><layer name="ground" visible="0"><data>0,5</data></layer></group>
                <objectgroup name="things"><object name="door" type="Exit" x="1" y="2" width="3" height="4">
                  <properties><property name="to" value="cave"/></properties></object></objectgroup>"""))).isZero();

        assertThat(output.toString(UTF_8).lines())
                .containsExactly(
                        "# orthogonal map, 2 by 1 cells of 8,8",
                        "# tileset t, 9 tiles",
                        "all: group",
                        "  ground: tiles=1 hidden",
                        "things: objects=1",
                        "  door: rectangle class=Exit center=2.5,4 size=3,4 [to=cave]");
    }

    @Test
    void anExportNeverReplacesTheMapsOwnPicture() throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve("tiles.png"));

        assertThat(view(
                        map(1, 1, "", ""),
                        "--export",
                        folder.resolve("tiles.png").toString()))
                .isEqualTo(2);

        assertThat(folder.resolve("tiles.png")).hasBinaryContent(before);
    }

    @Test
    void theWheelZoomsAboutThePointer() throws IOException {
        Director director = Director.headless();
        TileMap map = TileMap.load(director.getAssets(), map(10, 10, "", ""));
        director.runWithScene(new MapScene("level", map, director::end));
        director.mainLoop(0);
        Vec2 pointer = new Vec2(500, 300);
        Vec2 under = map.convertToNodeSpace(pointer);

        director.getInput().inject(new MouseEvent.Scrolled(0, 1, pointer));
        director.mainLoop(0);

        assertThat(map.getScaleX()).isEqualTo(5);
        assertThat(map.convertToNodeSpace(pointer).distanceTo(under)).isLessThan(0.01f);
    }
}
