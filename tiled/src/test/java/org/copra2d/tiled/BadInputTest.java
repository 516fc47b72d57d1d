package org.copra2d.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.copra2d.tiled.FormatTest.packed;

import java.io.IOException;
import java.util.Random;
import org.copra2d.asset.AssetException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest extends MapRig {
    private static String base64Layer(String compression, String data) {
        return tmx(
                2,
                2,
                "<layer name='a'><data encoding='base64' compression='" + compression + "'>" + data
                        + "</data></layer>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <layer name='a'><data>1,2,9,1</data></layer>   | layer 'a' on line 3: at column 0, row 1, the tile id 9 is out of range: the tileset 'tiles' ends at 8
            <layer name='a'><data>1,2,3</data></layer>     | layer 'a' on line 3: it is truncated: it has 3 of its 4 cells
            <layer name='a'><data>1,2,3,4,5</data></layer> | more than the 4 cells
            <layer name='a'><data>1,2,-3,4</data></layer>  | '-3' is not a tile id
            <layer name='a'/>                              | layer 'a' on line 3: it has no data
            <layer><data compression='lzma'/></layer>      | compression must be one of none, zlib, gzip, zstd, but is 'lzma'
            <layer><data encoding='base64'>A</data></layer> | its base64 is truncated or damaged
            <group opacity='0,5'/>                         | opacity must be a number within 1000000000 of 0, but is '0,5'
            <group tintcolor='red'/>                       | tintcolor must be a colour
            <objectgroup><object id='4' gid='99'/></objectgroup> | object '4' on line 3: the tile id 99 is out of range
            <objectgroup><object x='NaN'/></objectgroup>   | x must be a number
            <objectgroup><object><polygon points='1;2'/></object></objectgroup> | '1;2' is not a point
            <objectgroup><object template='no.tx'/></objectgroup> | its template no.tx: not found
            <tileset firstgid='9' source='no.tsx'/>        | its tileset no.tsx: not found
            <tileset firstgid='9' source='../../out.tsx'/> | its tileset ../../out.tsx
            <imagelayer><image source='no.png'/></imagelayer> | its picture no.png: not found
            <tileset tilewidth='0'><image source='tiles.png'/></tileset> | tilewidth must be a whole number from 1
            <group>                                        | the XML is truncated or damaged on line 3
            """)
    void aFaultIsNamedWithItsPlace(String content, String cause) {
        assertThat(errorOf(tmx(2, 2, content))).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hello                                       | not a Tiled map: it is neither XML nor a JSON object
            <tileset/>                                  | not a Tiled map: it holds a 'tileset'
            {"type": "template"}                        | not a Tiled map: it holds a 'template'
            {"width": 2, "layers": [                    | the JSON is truncated
            {"width": 2,}                               | the JSON cannot be read: Expected name at line 1
            {"width": 2, "layers": [7]}                 | layers must be an array of objects
            {"width": 2}                                | height must be a whole number from 1 to 32768, but is missing
            <map width='40000' height='1'/>             | width must be a whole number from 1 to 32768, but is '40000'
            <map width='1' height='1' orientation='x'/> | orientation must be one of orthogonal, isometric, staggered, hexagonal
            """)
    void aFileThatIsNoMapIsRefused(String text, String cause) {
        assertThat(errorOf(text)).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "gzip", "zstd"})
    void packedDataIsRefusedIfItIsCutOrWouldUnpackToMoreThanTheLayer(String compression) throws IOException {
        String whole = packed(compression, 1, 2, 3, 4);

        assertThat(errorOf(base64Layer(compression, whole.substring(0, 16)))).contains("layer 'a'", "truncated");
        assertThat(errorOf(base64Layer(compression, packed(compression, new int[1 << 18]))))
                .contains("more than the 4 cells");
    }

    @Test
    void aTileObjectOfAVanishingSizeHasItsTiles() {
        TileMap map = load(tmx(1, 1, "<objectgroup><object id='1' gid='1' width='1e-45' height='4'/></objectgroup>"));

        assertThat(map.getObject(1).getSize().width()).isEqualTo(16);
    }

    @Test
    void aMapPastALimitIsRefusedBeforeAnythingIsUnpackedOrLoaded() {
        String unreadable = "<tileset source='no.tsx'/>" + "<layer><data>?</data></layer>".repeat(5);

        assertThat(errorOf(tmx("", 4096, 4096, unreadable))).endsWith("83886080 cells, and the limit is 67108864");
        assertThat(errorOf(tmx(1, 1, "<group/>".repeat(10_001)))).endsWith("10001 layers, and the limit is 10000");
        assertThat(errorOf(tmx(1, 1, "<group>".repeat(200)))).contains("nested too deeply");
        assertThat(errorOf("{\"a\":".repeat(200))).contains("Nesting limit 100");
    }

    @Test
    void noEntityIsExpanded() {
        assertThat(errorOf("<!DOCTYPE map [<!ENTITY a 'b'>]>" + tmx(1, 1, "<group name='&a;'/>")))
                .contains("\"a\" was referenced");
    }

    @Test
    void aFaultInAnotherFileNamesBothFiles() {
        save(
                "set.tsx",
                TILESET.formatted("<tile id='1'><animation><frame tileid='8' duration='1'/></animation></tile>"));

        assertThat(errorOf(tmx("", 1, 1, "<tileset firstgid='1' source='set.tsx'/>")))
                .endsWith(
                        "its tileset set.tsx: tile '1' on line 1: its animation shows the tile id 8, which is out of range");
    }

    @Test
    void aDamagedFileIsEitherRefusedOrDrawn() throws IOException {
        String text = tmx(
                "orientation='hexagonal' hexsidelength='8'",
                2,
                2,
                TILESET.formatted("""
                <tileoffset x='1' y='2'/><tile id='0'><animation><frame tileid='1' duration='10'/></animation></tile>""")
                        + "<layer x='1' parallaxx='2'><data encoding='base64' compression='zstd'>"
                        + packed("zstd", 1, 2, 3, 4)
                        + "</data></layer><objectgroup><object gid='1' width='5' height='6'/>"
                        + "<object width='9'><text pixelsize='9'>a</text></object></objectgroup>"
                        + "<imagelayer repeatx='1' offsetx='3'><image source='tiles.png'/></imagelayer>");
        String[] numbers = {"0", "-1", "1e9", "-1e9", "1e-40", "8192", "32768", "99999999999", ""};
        Random random = new Random(1);
        int refused = 0;
        screen.noting = false;
        for (int i = 0; i < 200; i++) {
            int at = random.nextInt(text.length() - 20);
            String damaged = i % 4 == 0
                    ? text.substring(0, at) + (char) (' ' + random.nextInt(90)) + text.substring(at + 1)
                    : text.substring(0, at)
                            + text.substring(at)
                                    .replaceFirst("'\\d+'", "'" + numbers[random.nextInt(numbers.length)] + "'");
            try {
                show(load(damaged));
            } catch (AssetException expected) {
                refused++;
            }
        }
        assertThat(refused).isBetween(50, 175);
    }

    @Test
    void aWrongCallIsRefusedAndChangesNothing() {
        TileMap map = load(tmx(2, 1, layer("ground", 1, 2)));
        TileLayer ground = map.getTileLayer("ground");
        Tile foreign = load(tmx(1, 1, "")).getTile(1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> ground.setTile(2, 0, null))
                .withMessage("column 2, row 0 is outside the layer 'ground', which has columns 0 to 1 and rows 0 to 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ground.setTile(0, 0, foreign))
                .withMessageContaining("is not from a tileset of");
        assertThatIllegalArgumentException().isThrownBy(() -> ground.setTile(0, 0, map.getTile(3), 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> map.getTileLayer("Ground"))
                .withMessageEndingWith("has no tile layer named 'Ground'; it has 'ground'");
        assertThat(gidsOf(ground)).containsExactly(1, 2);
    }
}
