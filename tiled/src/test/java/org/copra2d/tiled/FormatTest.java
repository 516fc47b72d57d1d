package org.copra2d.tiled;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest extends MapRig {
    private static final List<Integer> GIDS = List.of(1, 0, 8 | Flips.HORIZONTAL, 3 | Flips.ALL);
    private static final String CSV = "1,0,\n2147483656,4026531843";

    static String packed(String compression, int... gids) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(gids);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static String json(String layers) {
        return """
                {"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [%s],
                 "tilesets": [{"firstgid": 1, "image": ".\\/tiles.png", "tilewidth": 16, "tileheight": 16}]}
                """.formatted(layers);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void base64IsReadWithEachCompressionInBothFormats(String compression) throws IOException {
        String data = packed(compression, GIDS.stream().mapToInt(gid -> gid).toArray());
        TileMap xml = load(tmx(
                2,
                2,
                "<layer name='a'><data encoding='base64' compression='%s'>\n %s\n</data></layer>"
                        .formatted(compression, data)));
        TileMap json = load(json("""
                {"type": "tilelayer", "name": "a", "encoding": "base64", "compression": "%s", "data": "%s"}
                """.formatted(compression, data)));

        assertThat(gidsOf(xml.getTileLayer("a"))).isEqualTo(GIDS);
        assertThat(gidsOf(json.getTileLayer("a"))).isEqualTo(GIDS);
    }

    @Test
    void csvElementsAndJsonArraysGiveTheSameCells() {
        String elements = "<tile gid='1'/><tile/><tile gid='2147483656'/>\n<tile gid='4026531843'></tile>";
        for (String text : List.of(
                tmx(2, 2, "<layer name='a'><data encoding='csv'>" + CSV + "</data></layer>"),
                tmx(2, 2, "<layer name='a'><data>" + elements + "</data></layer>"),
                json("{\"type\": \"tilelayer\", \"name\": \"a\", \"data\": [" + CSV.replace("1,0", "1.0,0") + "]}"))) {
            assertThat(gidsOf(load(text).getTileLayer("a"))).isEqualTo(GIDS);
        }
    }

    @Test
    void aFileIsReadHoweverAnEditorSavedIt() {
        String text = "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE map SYSTEM 'no such.dtd'>\n"
                + tmx(2, 2, "<layer name='é'><data encoding='csv'>" + CSV + "</data></layer>");
        save("utf-16.tmx", text.getBytes(UTF_16));

        for (TileMap map :
                List.of(load("\uFEFF" + text.replace("\n", "\r\n")), load("\n " + text), loadFile("utf-16.tmx"))) {
            assertThat(gidsOf(map.getTileLayer("é"))).isEqualTo(GIDS);
        }
    }

    @Test
    void anInfiniteMapCoversItsChunksAndTakesTilesAnywhere() {
        TileMap map = load(tmx("infinite='1'", 5, 5, TILESET.formatted("") + """
                <layer name='a'><data encoding='csv'>
                  <chunk x='-18' y='-1' width='2' height='1'>3,0</chunk><chunk x='0' y='0' width='1' height='1'>4</chunk>
                </data></layer>
                <objectgroup><object name='origin' x='0' y='0'/></objectgroup>"""));
        TileLayer layer = map.getTileLayer("a");
        layer.setTile(-5000, 7000, map.getTile(2));

        assertThat(map.getFirstCell()).isEqualTo(new Cell(-32, -16));
        assertThat(map.getContentSize()).isEqualTo(new Size(48 * 16, 32 * 16));
        assertThat(List.of(layer.getGid(-18, -1), layer.getGid(0, 0), layer.getGid(-5000, 7000)))
                .containsExactly(3, 4, 2);
        assertThat(map.getObject("origin").getPosition()).isEqualTo(new Vec2(32 * 16, 16 * 16));
    }

    @Test
    void tilesetsAndTemplatesAreFoundFromTheFileThatNamesThem() {
        savePicture("art/tree.png", 20, 40);
        save("sets/trees.tsj", """
                {"type": "tileset", "name": "trees", "tiles": [{"id": 7, "image": "../art/tree.png", "class": "Tree",
                  "properties": [{"name": "wood", "type": "int", "value": 3}, {"name": "age", "type": "int", "value": 1}]}]}
                """);
        save("things/oak.tx", """
                <template><tileset firstgid='1' source='../sets/trees.tsj'/><object name='oak' gid='8' rotation='90'>
                  <properties><property name='age' value='50'/><property name='song' type='file' value='a.ogg'/></properties>
                </object></template>""");
        save("levels/one.tmx", tmx("", 4, 4, """
                <tileset firstgid='20' source='../sets/trees.tsj'/>
                <objectgroup><object id='1' template='../things/oak.tx' x='8' y='64' rotation='0'/></objectgroup>"""));

        TileMap map = loadFile("levels/one.tmx");
        MapObject oak = map.getObjects("Tree").get(0);

        assertThat(oak.getName()).isEqualTo("oak");
        assertThat(oak.getTile())
                .isSameAs(map.getTile(27))
                .isSameAs(map.getTileset("trees").getTile("Tree"));
        assertThat(oak.getBounds()).isEqualTo(new Rect(8, 0, 20, 40));
        assertThat(oak.getProperties().getInt("wood")).isEqualTo(3);
        assertThat(oak.getProperties().getInt("age")).isEqualTo(50);
        assertThat(oak.getProperties().getFile("song").name()).isEqualTo("things/a.ogg");
    }

    @Test
    void propertiesKeepTheirTypesInBothFormats() {
        MapProperties xml = load(tmx("", 1, 1, """
                <properties>
                  <property name='n' type='int' value='-3'/><property name='x' type='float' value='0.5'/>
                  <property name='on' type='bool' value='true'/><property name='c' type='color' value='#80102030'/>
                  <property name='s'>two
                lines</property>
                  <property name='k' type='class'><properties><property name='data' type='int' value='4'/></properties></property>
                  <property name='l' type='list'><item type='int' value='1'/><item value='a'/></property>
                </properties>""")).getProperties();
        MapProperties json = load("""
                {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "properties": [
                  {"name": "n", "type": "int", "value": -3}, {"name": "x", "type": "float", "value": 0.5},
                  {"name": "on", "type": "bool", "value": true}, {"name": "c", "type": "color", "value": "#80102030"},
                  {"name": "s", "type": "string", "value": "two\\nlines"}, {"name": "k", "type": "class", "value": {"data": 4}},
                  {"name": "l", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string", "value": "a"}]}]}
                """).getProperties();

        for (MapProperties properties : List.of(xml, json)) {
            assertThat(List.of("n", "x", "on", "c", "s", "l").stream().map(properties::get))
                    .containsExactly(-3, 0.5, true, Color.argb(0x80102030), "two\nlines", List.of(1, "a"));
            assertThat(properties.getMembers("k").get("data")).isEqualTo(4);
            assertThat(properties.getFloat("n")).isEqualTo(-3);
            assertThat(properties.getInt("none", 9)).isEqualTo(9);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> properties.getInt("x", 9))
                    .withMessage("the property 'x' of map is not a whole number: '0.5'");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> properties.getBoolean("On"))
                    .withMessageStartingWith("map has no property named 'On'; it has 'n', 'x', 'on'");
        }
    }

    @Test
    void jsonFromBeforeVersion1Point2IsRead() {
        TileMap map = load("""
                {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "properties": {"lives": "3"},
                 "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16,
                   "tileproperties": {"2": {"solid": true}}, "tiles": {"1": {"animation": [{"tileid": 0, "duration": 5}]}}}]}
                """);

        assertThat(map.getProperties().getInt("lives")).isEqualTo(3);
        assertThat(map.getTile(3).getProperties().get("solid")).isEqualTo(true);
        assertThat(map.getTile(2).isAnimated()).isTrue();
    }

    @Test
    void objectsAreInTheMapsCoordinatesWithTheirLayersOffsets() {
        TileMap map = load(tmx(10, 10, """
                <group offsetx='100'><objectgroup name='things' offsety='10'>
                  <object name='box' x='10' y='20' width='30' height='40'/>
                  <object name='turned' x='10' y='20' width='30' height='40' rotation='90'><ellipse/></object>
                  <object name='path' x='1' y='2'><polyline points='0,0 10,-5.5'/></object>
                  <object name='coin' id='9' gid='2' x='0' y='32' width='32' height='8'/>
                  <object name='sign' width='50' height='20'><text>Hello</text></object>
                </objectgroup></group>"""));
        ObjectLayer layer = map.getObjectLayer("things");

        assertThat(map.getObject("box").getBounds()).isEqualTo(new Rect(110, 90, 30, 40));
        assertThat(map.getObject("turned").getCenter().distanceTo(new Vec2(90, 115)))
                .isCloseTo(0, within(1e-4f));
        assertThat(map.getObject("path").getPoints()).containsExactly(new Vec2(101, 148), new Vec2(111, 153.5f));
        assertThat(map.getObject(9).getBounds()).isEqualTo(new Rect(100, 118, 32, 8));
        assertThat(layer.getNode(map.getObject(9)).convertToWorldSpace(Vec2.ZERO))
                .isEqualTo(new Vec2(100, 118));
        assertThat(((Label) layer.getNode(map.getObject("sign"))).getString()).isEqualTo("Hello");
        assertThat(layer.getNode(map.getObject("box"))).isNull();
    }

    @Test
    void objectsOfAnIsometricMapCountInCellHeightsAlongItsAxes() {
        TileMap map = load("""
                <map orientation='isometric' width='4' height='3' tilewidth='32' tileheight='16'>
                  <objectgroup><object name='cell' x='32' y='16' width='16' height='16'/></objectgroup>
                </map>""");

        assertThat(map.getObject("cell").getBounds()).isEqualTo(map.boundsOf(2, 1));
    }

    @Test
    void aTilesShapesAreMeasuredFromItsLowerLeftCorner() {
        String tile = "<tile id='0'><objectgroup><object x='2' y='10' width='4' height='6'/></objectgroup></tile>";

        MapObject shape = load(tmx("", 1, 1, TILESET.formatted(tile)))
                .getTile(1)
                .getShapes()
                .get(0);

        assertThat(shape.getBounds()).isEqualTo(new Rect(2, 0, 4, 6));
    }

    @Test
    void releasingTheFileFreesItsPicturesEvenAnEmbeddedOne() {
        String png = Base64.getEncoder().encodeToString(new Image(3, 5).toPng());
        TileMap map =
                load(tmx(1, 1, "<imagelayer><image><data encoding='base64'>" + png + "</data></image></imagelayer>"));
        Texture embedded = map.getLayers(ImageLayer.class).get(0).getTexture();
        assertThat(embedded.getHeight()).isEqualTo(5);

        assets.release(map.getFile());
        director.mainLoop(0);

        assertThat(embedded.isClosed()).isTrue();
        assertThat(map.getTileset("tiles").getTexture().isClosed()).isTrue();
    }

    @Test
    void aMapTakesTheDefaultDensity() {
        assets.setDefaultDensity(2);

        TileMap map = show(new TileMap(MapFile.parse(assets, tmx(2, 1, layer("a", 0, 1)), folder.at(""))));

        assertThat(map.getContentSize()).isEqualTo(new Size(16, 8));
        assertThat(frame(0).get(0).bounds()).isEqualTo(new Rect(8, 0, 8, 8));
    }
}
