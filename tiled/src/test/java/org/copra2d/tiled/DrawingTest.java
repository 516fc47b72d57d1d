package org.copra2d.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.tiled.NotingScreen.SCREEN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.copra2d.camera.World;
import org.copra2d.camera.WorldView;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.tiled.NotingScreen.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingTest extends MapRig {
    private static final String ANIMATED = TILESET.formatted("""
            <tile id='0'><animation><frame tileid='4' duration='100'/><frame tileid='5' duration='200'/></animation></tile>""");

    private TileMap filled(int side) {
        return load(tmx(
                side,
                side,
                layer(
                        "a",
                        LongStream.range(0, (long) side * side)
                                .map(i -> 1 + i % 8)
                                .toArray())));
    }

    private List<Integer> gidsDrawn(double seconds) {
        return frame(seconds).stream().map(Quad::gid).toList();
    }

    /** The map's size and the tiles' lower left corners were measured in Tiled's export. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            15, 13, 13, 37, 32, 15, 18, 22, 12
            15, 13, 30, 37, 32, 15, 18, 22, 12
            16, 13, 13, 40, 32, 16, 18, 24, 12
            15, 14, 21, 37, 35, 15, 21, 23, 14
            16, 14, 14, 40, 35, 16, 21, 24, 14
            """)
    void diamondsOfAnOddSizeAreOnTheSameWholePixelsAsInTiled(
            int width, int height, int tall, int mapWidth, int mapHeight, int x0, int y0, int x1, int y1) {
        TileMap map = show(load("""
                <map orientation='isometric' width='2' height='3' tilewidth='%d' tileheight='%d'>
                <tileset firstgid='1' tilewidth='%d' tileheight='%d'><image source='tiles.png'/></tileset>%s</map>""".formatted(width, height, width, tall, layer("a", 1, 1, 0, 0, 0, 0))));
        Rect second = new Rect(x1, y1, width, tall);

        assertThat(map.getBoundingBox()).isEqualTo(new Rect(0, 0, mapWidth, mapHeight));
        assertThat(frame(0)).map(Quad::bounds).containsExactly(new Rect(x0, y0, width, tall), second);
        assertThat(map.getTileLayer("a").getSprite(1, 0))
                .extracting(Node::getBoundingBox)
                .isEqualTo(second);
    }

    /** Two tilesets of different sizes, so that both chunks and batches could break the order. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            renderorder='right-down'                                  | 1  | 1
            renderorder='left-up'                                     | -1 | -1
            renderorder='right-up'                                    | 1  | -1
            orientation='isometric'                                   | 1  | 1
            orientation='staggered' staggeraxis='x'                   | 1  | 1
            orientation='hexagonal' hexsidelength='8' staggerindex='even' | 1 | 1
            """)
    void overlappingTilesAreAllDrawnInTiledsOrderFromAnyView(String attributes, int across, int down) {
        Random random = new Random(1);
        savePicture("large.png", 40, 36);
        TileMap map = show(load(tmx(
                attributes,
                50,
                50,
                TILESET.formatted("")
                        + "<tileset firstgid='9' tilewidth='40' tileheight='36'><tileoffset x='-6'/><image source='large.png'/></tileset>"
                        + layer("a", random.longs(2500, 7, 10).toArray()))));
        TileLayer layer = map.getTileLayer("a");
        for (int view = 0; view < 3; view++) {
            map.setPosition(-random.nextInt(400), -random.nextInt(400));
            layer.setTile(map.cellAt(map.convertToNodeSpace(SCREEN.center())), null);
            List<Rect> drawn = frame(0).stream().map(Quad::bounds).toList();

            List<Rect> wanted = inSight(map, across, down);
            int[] places = wanted.stream().mapToInt(drawn::indexOf).toArray();
            assertThat(places).hasSizeGreaterThan(100).doesNotContain(-1);
            assertThat(drawn.stream().filter(DrawingTest::isInSight)).hasSameSizeAs(wanted);
            for (int later = 0; later < places.length; later++) {
                for (int earlier = 0; earlier < later; earlier++) {
                    if (places[earlier] > places[later]) {
                        assertThat(overlap(wanted.get(earlier), wanted.get(later)))
                                .isFalse();
                    }
                }
            }
        }
    }

    private static List<Rect> inSight(TileMap map, int across, int down) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < 2500; i++) {
            cells.add(new Cell(i % 50, i / 50));
        }
        return cells.stream()
                .filter(cell -> map.getTileLayer("a").getTile(cell) != null)
                .sorted(Comparator.<Cell>comparingDouble(
                                cell -> -down * map.centerOf(cell).y())
                        .thenComparingDouble(cell -> across * map.centerOf(cell).x()))
                .map(cell -> {
                    Vec2 corner = map.centerOf(cell).plus(map.getPosition()).minus(new Vec2(8, 8));
                    return map.getTileLayer("a").getGid(cell.column(), cell.row()) == 9
                            ? new Rect(corner.x() - 6, corner.y(), 40, 36)
                            : new Rect(corner.x(), corner.y(), 16, 16);
                })
                .filter(DrawingTest::isInSight)
                .toList();
    }

    private static boolean isInSight(Rect rect) {
        return overlap(rect, SCREEN);
    }

    private static boolean overlap(Rect a, Rect b) {
        return a.x() < b.maxX() && b.x() < a.maxX() && a.y() < b.maxY() && b.y() < a.maxY();
    }

    /** The numbers are where the picture's lower left and lower right corners land. */
    @ParameterizedTest
    @CsvSource({"0, 0,0, 16,0", "8, 16,0, 0,0", "4, 0,16, 16,16", "2, 16,16, 16,0", "10, 0,16, 0,0", "14, 0,0, 0,16"})
    void flipsMirrorAndTurnATileAndItsSpriteAlike(long flips, int x1, int y1, int x2, int y2) {
        TileLayer layer = show(load(tmx(1, 1, layer("a", flips << 28 | 1)))).getTileLayer("a");
        assertThat(frame(0).get(0).corners()).startsWith(new Vec2(x1, y1), new Vec2(x2, y2));

        layer.getSprite(0, 0);

        List<Vec2> corners = frame(0).get(0).corners();
        assertThat(corners.get(0).distanceTo(new Vec2(x1, y1))).isLessThan(0.01f);
        assertThat(corners.get(1).distanceTo(new Vec2(x2, y2))).isLessThan(0.01f);
    }

    @Test
    void aLargeMapCostsWhatIsInSightAndScrollsWithNoGarbage() {
        TileMap map = show(filled(500));
        map.setPosition(-3000.3f, -2000.7f);
        assertThat(frame(0)).hasSizeBetween(20 * 15, 6 * 256);
        screen.uploads = 0;
        frame(0);
        assertThat(screen.uploads).isZero();

        screen.noting = false;
        assertThat(garbageOf(() -> {
                    for (int frame = 0; frame < 400; frame++) {
                        map.setPosition(-17.3f * frame, -9.1f * frame);
                        director.mainLoop(1 / 60.0);
                    }
                }))
                .isZero();
    }

    @Test
    void aMinimapShowsTheWholeMapInFewTilesBesideTheMainViewAndBothShowAChange() {
        TileMap map = filled(512);
        World world = new World();
        world.addChild(map);
        world.getCamera().setPosition(160, 512 * 16 - 120);
        WorldView minimap = new WorldView(world, 64, 64);
        minimap.getCamera().fit(map.getBoundingBox());
        Node both = new Node();
        both.addChild(world);
        both.addChild(minimap);
        show(both);
        map.getTileLayer("a").setTile(8, 8, map.getTile(4));

        List<Quad> quads = frame(0);

        List<Quad> small =
                quads.stream().filter(quad -> quad.bounds().width() == 1).toList();
        assertThat(small).hasSize(64 * 64);
        assertThat(small.stream().filter(quad -> quad.gid() == 4)).hasSize(1);
        assertThat(quads.stream()
                        .filter(quad -> quad.bounds().equals(new Rect(128, 96, 16, 16)))
                        .map(Quad::gid))
                .containsExactly(4);
    }

    @Test
    void aChangeShowsInTheNextFrameAndInNoOtherMapOfTheFile() {
        TileMap map = show(load(tmx(2, 1, layer("a", 1, 2))));

        map.getTileLayer("a").setTile(0, 0, null);
        map.getTileLayer("a").setTile(1, 0, map.getTile(7));

        assertThat(gidsDrawn(0)).containsExactly(7);
        assertThat(map.getTileLayer("a").getTileCount()).isEqualTo(1);
        assertThat(gidsOf(new TileMap(map.getFile()).getTileLayer("a"))).containsExactly(1, 2);
    }

    @Test
    void animatedTilesAndObjectsFollowTheNodesClock() {
        TileMap map = show(load(
                tmx("", 2, 1, ANIMATED + layer("a", 1, 2) + "<objectgroup><object gid='1' y='16'/></objectgroup>")));
        assertThat(gidsDrawn(0.099)).containsExactly(5, 2, 5);
        screen.uploads = 0;
        assertThat(gidsDrawn(0.001)).containsExactly(6, 2, 6);
        assertThat(screen.uploads).as("meshes sent again").isEqualTo(1);

        map.pauseTree();
        assertThat(gidsDrawn(0.2)).containsExactly(6, 2, 6);
        map.resumeTree();
        map.setTimeScale(2);
        assertThat(gidsDrawn(0.1)).containsExactly(5, 2, 5);
    }

    @Test
    void aTilesSpriteStandsInForItUntilEitherIsRemoved() {
        TileMap map = show(load(tmx(3, 1, layer("a", 1, 2, 3))));
        TileLayer layer = map.getTileLayer("a");
        Sprite sprite = layer.getSprite(0, 0);
        sprite.setPositionY(100);
        layer.setTile(0, 0, map.getTile(8));
        assertThat(layer.getSprite(0, 0)).isSameAs(sprite);
        assertThat(gidsDrawn(0)).containsExactly(2, 3, 8);

        sprite.removeFromParent();
        layer.getSprite(1, 0);
        layer.setTile(1, 0, null);

        assertThat(gidsOf(layer)).containsExactly(0, 0, 3);
        assertThat(gidsDrawn(0)).containsExactly(3);
        assertThat(layer.getChildren()).isEmpty();
    }

    @Test
    void aGroupPassesDownItsOffsetTintAndOpacityAndAGamesNodeGoesAmongTheLayers() {
        TileMap map = show(load(tmx(
                1,
                1,
                "<group offsetx='5' offsety='-7' tintcolor='#ff0000' opacity='0.5'>" + layer("a", 1) + "</group>"
                        + layer("b", 2))));
        map.addChild(new LayerColor(Color.rgb(0x123456), 1, 1), 0);

        List<Quad> quads = frame(0);

        assertThat(quads.stream().map(Quad::argb)).containsExactly(0x7FFF0000, 0xFF123456, 0xFFFFFFFF);
        assertThat(quads.get(0).bounds()).isEqualTo(new Rect(5, 7, 16, 16));
        assertThat(map.getTileLayer("a").getTileAt(20, 22)).isSameAs(map.getTile(1));
    }

    @Test
    void parallaxMultipliesThroughGroupsFromTheOriginWithOrWithoutACamera() {
        String text = tmx(
                "parallaxoriginx='60' parallaxoriginy='-104'",
                1,
                1,
                TILESET.formatted("") + "<group parallaxx='0.5' offsetx='3'>"
                        + layer("a", 1).replace("name", "parallaxx='0.5' name") + "</group>");
        // The middle of the view is 100 to the right of the origin.
        Rect wanted = new Rect(3 + 75, 0, 16, 16);

        show(load(text));
        assertThat(frame(0).get(0).bounds()).isEqualTo(wanted);

        World world = new World();
        world.addChild(load(text));
        world.getCamera().setPosition(SCREEN.center());
        show(world);
        assertThat(frame(0).get(0).bounds()).isEqualTo(wanted);
    }

    @Test
    void aRepeatingPictureCoversTheViewWithOneQuad() {
        show(load(tmx(2, 2, "<imagelayer repeatx='1' offsetx='-1000'><image source='tiles.png'/></imagelayer>")));

        assertThat(frame(0).stream().map(Quad::bounds)).containsExactly(new Rect(-40, 0, 384, 32));
    }
}
