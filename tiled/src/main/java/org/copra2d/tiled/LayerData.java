package org.copra2d.tiled;

import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;
import org.copra2d.tiled.internal.grid.Area;
import org.copra2d.tiled.internal.grid.Cells;
import org.jspecify.annotations.Nullable;

/**
 * A layer as its file has it, from which each {@link TileMap} makes a node.
 *
 * @param tint with the layer's opacity in its alpha
 * @param offset in points, from the group that it is in
 */
record LayerData(
        String name,
        String type,
        MapProperties properties,
        boolean visible,
        Color tint,
        BlendMode blend,
        Vec2 offset,
        Vec2 parallax,
        Content content) {

    sealed interface Content {}

    /** The area is where tiles may be set, and the list has each global id that is used, with its flips. */
    record Tiles(Cells cells, Area area, List<Integer> used) implements Content {}

    /** The origin is the layer's offset with those of its groups. */
    record Objects(List<MapObject> objects, boolean topDown, Vec2 origin) implements Content {}

    record Picture(@Nullable Texture texture, boolean repeatsX, boolean repeatsY) implements Content {}

    record Group(List<LayerData> layers) implements Content {}
}
