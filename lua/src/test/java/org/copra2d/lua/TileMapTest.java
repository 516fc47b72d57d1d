package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TileMapTest extends Rig {
    private static final String MAP = """
            <map width="3" height="2" tilewidth="10" tileheight="10">
              <properties><property name="lives" type="int" value="3"/></properties>
              <tileset firstgid="1" tilewidth="10" tileheight="10"><image source="a.png"/>
                <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
              </tileset>
              <layer name="hidden" visible="0"><data encoding="csv">1,0,0,0,0,0</data></layer>
              <objectgroup name="things">
                <object id="7" name="door" type="Exit" x="1.9" y="2" width="4" height="6">
                  <properties><property name="to" value="cave"/></properties>
                </object>
                <object gid="2" x="0" y="20" width="10" height="10"/>
                <object name="path" x="0" y="0"><polyline points="0,0 5,7"/></object>
              </objectgroup>
              <layer name="ground"><data encoding="csv">0,0,2147483650,1,1,1</data></layer>
              <group><layer name="top"><data encoding="csv">0,2,0,0,0,0</data></layer></group>
            </map>""";

    @BeforeEach
    void loadMap() throws IOException {
        savePicture("a.png", 40, 20);
        save("a.tmx", MAP);
        lua.eval("map = cc.TMXTiledMap:create('a.tmx') ground = map:getLayer('ground')");
    }

    @Test
    void theChildrenAreTheVisibleTileLayersUnlessAllAreAskedFor() {
        run("""
                for _, layer in ipairs(map:getChildren()) do
                  print(tolua.type(layer), layer:getLayerName(), layer:getTag(), layer:getLocalZOrder())
                end
                local all = ccexp.TMXTiledMap:createWithAllLayers("a.tmx")
                print(map:getLayer("hidden"), all:getLayer("hidden"):isVisible(), all:getLayer("top") ~= nil, #all:getChildren())
                print(map:getMapSize().width, map:getTileSize().height, map:getMapOrientation() == cc.TMX_ORIENTATION_ORTHO)
                """);

        assertThat(takePrinted())
                .containsExactly(
                        "cc.TMXLayer\tground\t0\t0", "cc.TMXLayer\ttop\t1\t1", "nil\tfalse\ttrue\t4", "3\t10\ttrue");
    }

    @Test
    void tilesAreReadAndChangedWithRowsFromTheTop() {
        run("""
                print(ground:getTileGIDAt(cc.p(2, 0)))
                ground:setTileGID(5, cc.p(0.9, 0), cc.TMX_TILE_VERTICAL_FLAG)
                ground:removeTileAt(cc.p(2, 0))
                print(ground:getTileGIDAt(cc.p(0, 0)))
                print(ground:getTileGIDAt(cc.p(2, 0)), (ground:getTileGIDAt(cc.p(-1, 9))))
                local at = ground:getPositionAt(cc.p(2, 0))
                print(at.x == 20, at.y == 10, ground:getTileCoordAt(cc.p(25, 5)).y)
                """);

        assertThat(takePrinted()).containsExactly("2\t2147483648", "5\t1073741824", "0\t0", "true\ttrue\t1");
        assertThat(errorOf("ground:setTileGID(1, cc.p(3, 0))")).contains("(3, 0) is outside the layer");
        assertThat(errorOf("ground:setTileGID(99, cc.p(0, 0))")).contains("no tile of the map has the gid 99");
    }

    @Test
    void anAtlasHasACellForEachPixelAndChangesOnlyItsOwn() {
        run("""
                atlas = cc.TileMapAtlas:create("a.png", "a.png", 10, 5)
                atlas:setTile(cc.c3b(7, 0, 0), cc.p(39, 19))
                local other = cc.TileMapAtlas:create("a.png", "a.png", 10, 5)
                print(atlas:getContentSize().width == 400, atlas:getContentSize().height == 100)
                print(atlas:getTileAt(cc.p(39, 19)).r, atlas:getTileAt(cc.p(39, 0)).r, other:getTileAt(cc.p(39, 19)).r)
                """);

        assertThat(takePrinted()).containsExactly("true\ttrue", "7\t0\t0");
        assertThat(errorOf("atlas:getTileAt(cc.p(40, 0))")).contains("outside the map, which has 40 by 20 tiles");
        assertThat(errorOf("cc.TileMapAtlas:create('a.png', 'a.png', 0, 5)")).contains("must be above 0");
    }

    @Test
    void aTilesSpriteStandsOnItsCornerAndTakesTheTileWithIt() {
        run("""
                local sprite = ground:getTileAt(cc.p(1, 1))
                sprite.mark = "kept"
                print(tolua.type(sprite), sprite:getPositionX() == 10, sprite:getAnchorPoint().x == 0, sprite:getTag())
                sprite = nil
                collectgarbage()
                print(ground:getTileAt(cc.p(1, 1)).mark, ground:getTileAt(cc.p(0, 0)))
                ground:removeChild(ground:getTileAt(cc.p(1, 1)), true)
                print((ground:getTileGIDAt(cc.p(1, 1))))
                """);

        assertThat(takePrinted()).containsExactly("cc.Sprite\ttrue\ttrue\t4", "kept\tnil", "0");
    }

    @Test
    void objectsAndPropertiesAreTheTablesOfCocos2dx() {
        run("""
                local group = map:getObjectGroup("things")
                local door, coin = group:getObject("door"), group:getObjects()[2]
                print(door.x, door.y, door.width, door.height, door.id, door.type, door.to)
                print(coin.gid, coin.name, coin.y, coin.center.y == 5, group:getObject("path").polylinePoints[2].y)
                print(next(group:getObject("none")), map:getProperty("lives") == "3", map:getProperty("none"))
                print(map:getPropertiesForGID(1).solid == "true", map:getPropertiesForGID(2))
                """);

        assertThat(takePrinted())
                .containsExactly("1\t12\t4\t6\t7\tExit\tcave", "2\tnil\t-10\ttrue\t7", "nil\ttrue\tnil", "true\tnil");
    }

    @Test
    void anOldGameGetsTheGidBackForATileWithNoProperties() {
        forgive();

        assertThat(lua.eval("return cc.TMXTiledMap:create('a.tmx'):getPropertiesForGID(2)"))
                .isEqualTo(2L);
    }

    @Test
    void anIsometricMapThatIsNotSquareLiesWhereCocos2dxPutsIt() {
        lua.set("xml", MAP.replace("<map ", "<map orientation='isometric' "));
        run("""
                local layer = cc.TMXTiledMap:createWithXML(xml, ""):getLayer("ground")
                local at, drawn = layer:getPositionAt(cc.p(0, 1)), layer:getTileAt(cc.p(0, 1)):convertToWorldSpace(cc.p(0, 0))
                print(at.x == 5, at.y == 5, drawn.x == 5, drawn.y == 5)
                """);

        assertThat(takePrinted()).containsExactly("true\ttrue\ttrue\ttrue");
    }

    @Test
    void aBoxMovesANodeAndTellsWhatItMet() {
        run("""
                local box, node = cc.MovingBox:create(cc.Walls:create(ground), 4, 4), cc.Node:create():setPosition(5, 18)
                print(box:move(node, 100, -50), node:getPositionX() == 18, node:getPositionY() == 12, box:isBlocked("right"))
                local last = table.remove(box:getContacts())
                print(last.side, last.layer == ground, last.tile.x, last.tile.y, last.gid)
                print(cc.Walls:createByProperties(map):isSolidAt(25, 15))
                """);

        assertThat(takePrinted()).containsExactly("true\ttrue\ttrue\ttrue", "right\ttrue\t2\t0\t2", "false");
    }
}
