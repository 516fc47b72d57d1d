package org.copra2d.lua.cc.tiled;

import org.copra2d.math.Vec2;
import org.copra2d.tiled.MapFile;
import org.copra2d.tiled.MapLayer;
import org.copra2d.tiled.Orientation;
import org.copra2d.tiled.TileLayer;
import org.copra2d.tiled.TileMap;

/** A map as cocos2d-x builds it: its children are the visible tile layers alone, with z and tags from 0 up. */
final class CocosMap extends TileMap {
    CocosMap(MapFile file) {
        super(file);
        setBackgroundColor(null);
        setCascadeColorEnabled(false);
        setCascadeOpacityEnabled(false);
        var shown =
                getLayers(TileLayer.class).stream().filter(TileLayer::isShown).toList();
        shown.forEach(
                layer -> layer.setPosition(layer.convertToWorldSpace(Vec2.ZERO).plus(shiftOf(layer))));
        removeAllChildren(false);
        for (int index = 0; index < shown.size(); index++) {
            TileLayer layer = shown.get(index);
            layer.removeFromParent(false);
            layer.setTag(index);
            addChild(layer, index);
        }
        if (getOrientation() != Orientation.HEXAGONAL) {
            setContentSize(getColumns() * getCellWidth(), getRows() * getCellHeight());
        }
    }

    /** Returns how far from Tiled's place cocos2d-x draws a layer. It does so on an isometric map that is not square. */
    static Vec2 shiftOf(MapLayer layer) {
        TileMap map = layer.getMap();
        int excess = map instanceof CocosMap && map.getOrientation() == Orientation.ISOMETRIC
                ? map.getColumns() - map.getRows()
                : 0;
        return new Vec2(excess * map.getCellWidth() / 2, -excess * map.getCellHeight() / 2);
    }
}
