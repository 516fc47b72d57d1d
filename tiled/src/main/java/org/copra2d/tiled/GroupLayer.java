package org.copra2d.tiled;

import java.util.List;

/** Layers that share an offset, a tint, an opacity and a parallax. They are its children, with z from 0 up. */
public final class GroupLayer extends MapLayer {
    private final List<MapLayer> layers;

    GroupLayer(TileMap map, LayerData data, LayerData.Group group) {
        super(map, data);
        layers = group.layers().stream().map(inner -> of(map, inner)).toList();
        for (int z = 0; z < layers.size(); z++) {
            addChild(layers.get(z), z);
        }
    }

    /** Returns the layers that the file has right in it, from the bottom up. */
    public List<MapLayer> getLayers() {
        return layers;
    }
}
