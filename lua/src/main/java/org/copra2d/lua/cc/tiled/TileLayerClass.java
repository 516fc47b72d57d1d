package org.copra2d.lua.cc.tiled;

import java.util.List;
import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.tiled.Cell;
import org.copra2d.tiled.Flips;
import org.copra2d.tiled.Tile;
import org.copra2d.tiled.TileLayer;
import org.copra2d.tiled.TileMap;
import org.copra2d.tiled.Tileset;
import org.jspecify.annotations.Nullable;

/** {@code cc.TMXLayer}. Its tile coordinates count from the layer's own first cell, except on an infinite map. */
final class TileLayerClass {
    private record TilesetInfo(TileMap map, Tileset tileset) {}

    private TileLayerClass() {}

    static void bind(Binder binder) {
        binder.type("cc.TMXTilesetInfo", TilesetInfo.class)
                .query(
                        "getRectForGID(gid: integer): Rect",
                        (info, in) -> takeTile(info.map, in.longInteger(), in)
                                .getFrame()
                                .getRect());
        binder.type("cc.TMXLayer", TileLayer.class)
                .getter("getLayerName(): string", Node::getName)
                .method("setLayerName(name: string)", (layer, in) -> layer.setName(in.text()))
                .getter("getLayerSize(): Size", layer -> Dictionaries.size(layer.getColumns(), layer.getRows()))
                .getter("getMapTileSize(): Size", layer -> TileMapModule.tileSize(layer.getMap()))
                .integerGetter("getLayerOrientation(): integer", layer -> TileMapModule.orientation(layer.getMap()))
                .getter("getProperties(): table", layer -> Dictionaries.of(layer.getProperties()))
                .query(
                        "getProperty(name: string): any",
                        (layer, in) -> Dictionaries.find(layer.getProperties(), in.text()))
                .query("getTileGIDAt(tile: Point, flags?: integer): integer, integer", TileLayerClass::gidAt)
                .method("setTileGID(gid: integer, tile: Point, flags?: integer)", TileLayerClass::setGid)
                .method("removeTileAt(tile: Point)", (layer, in) -> layer.setTile(takeCellInside(layer, in), null))
                .query("getTileAt(tile: Point): cc.Sprite|nil", TileLayerClass::spriteAt)
                .query("getPositionAt(tile: Point): Point", TileLayerClass::positionAt)
                .query("getTileCoordAt(position: Point): Point", TileLayerClass::coordinatesAt)
                .getter("getTileSet(): cc.TMXTilesetInfo|nil", TileLayerClass::tilesetInfo)
                .getter("getTexture(): cc.Texture2D|nil", TileLayerClass::texture)
                // It only saves memory.
                .method("releaseMap()", (layer, in) -> {});
        binder.type("ccexp.TMXLayer", TileLayer.class, "cc.TMXLayer");
    }

    static Map<String, Integer> coordinatesOf(TileLayer layer, int column, int row) {
        Cell origin = originOf(layer);
        return Dictionaries.pair(column - origin.column(), row - origin.row());
    }

    private static Cell originOf(TileLayer layer) {
        return layer.getMap().isInfinite() ? new Cell(0, 0) : layer.getFirstCell();
    }

    private static Cell takeCell(TileLayer layer, Arguments in) {
        Cell origin = originOf(layer);
        return new Cell(origin.column() + (int) Math.floor(in.pointX()), origin.row() + (int) Math.floor(in.pointY()));
    }

    private static Cell takeCellInside(TileLayer layer, Arguments in) {
        Cell cell = takeCell(layer, in);
        if (!layer.contains(cell.column(), cell.row())) {
            Map<String, Integer> given = coordinatesOf(layer, cell.column(), cell.row());
            throw in.mistake("(" + given.get("x") + ", " + given.get("y") + ") is outside the layer, which has "
                    + layer.getColumns() + " by " + layer.getRows() + " tiles");
        }
        return cell;
    }

    private static Tile takeTile(TileMap map, long gid, Arguments in) {
        Tile tile = map.getTile((int) gid);
        if (tile == null) {
            throw in.mistake("no tile of the map has the gid " + gid);
        }
        return tile;
    }

    private static Object[] gidAt(TileLayer layer, Arguments in) {
        Cell cell = takeCell(layer, in);
        // The second argument stands for a C++ pointer that the flags are written to.
        in.skip(in.left());
        return new Object[] {
            layer.getGid(cell.column(), cell.row()), Integer.toUnsignedLong(layer.getFlips(cell.column(), cell.row()))
        };
    }

    private static void setGid(TileLayer layer, Arguments in) {
        long gid = in.longInteger();
        Cell cell = takeCellInside(layer, in);
        int flips = ((int) gid & Flips.ALL) | (in.has() ? (int) in.longInteger() : 0);
        Tile tile = ((int) gid & ~Flips.ALL) == 0 ? null : takeTile(layer.getMap(), gid, in);
        layer.setTile(cell.column(), cell.row(), tile, flips);
    }

    /** cocos2d-x anchors a tile's sprite at its lower left corner, unless it is turned. */
    private static @Nullable Sprite spriteAt(TileLayer layer, Arguments in) {
        Cell cell = takeCell(layer, in);
        int children = layer.getChildrenCount();
        Sprite sprite = layer.getSprite(cell.column(), cell.row());
        if (sprite != null && layer.getChildrenCount() > children) {
            Cell first = layer.getFirstCell();
            sprite.setTag(cell.column() - first.column() + (cell.row() - first.row()) * layer.getColumns());
            if (sprite.getRotation() == 0) {
                Rect box = sprite.getBoundingBox();
                sprite.setAnchorPoint(0, 0);
                sprite.setPosition(box.x(), box.y());
            }
        }
        return sprite;
    }

    private static Vec2 positionAt(TileLayer layer, Arguments in) {
        Cell cell = takeCell(layer, in);
        Rect bounds = layer.getMap().boundsOf(cell.column(), cell.row());
        return new Vec2(bounds.x(), bounds.y()).plus(CocosMap.shiftOf(layer));
    }

    private static Map<String, Integer> coordinatesAt(TileLayer layer, Arguments in) {
        Cell cell = layer.getMap().cellAt(in.point().minus(CocosMap.shiftOf(layer)));
        return coordinatesOf(layer, cell.column(), cell.row());
    }

    /** A layer of cocos2d-x has one tileset. */
    private static @Nullable TilesetInfo tilesetInfo(TileLayer layer) {
        List<Tileset> used = layer.getTilesets();
        List<Tileset> tilesets = used.isEmpty() ? layer.getMap().getTilesets() : used;
        return tilesets.isEmpty() ? null : new TilesetInfo(layer.getMap(), tilesets.get(tilesets.size() - 1));
    }

    private static @Nullable Texture texture(TileLayer layer) {
        TilesetInfo info = tilesetInfo(layer);
        return info == null ? null : info.tileset.getTexture();
    }
}
