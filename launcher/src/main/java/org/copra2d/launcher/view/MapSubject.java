package org.copra2d.launcher.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.copra2d.asset.Assets;
import org.copra2d.render.Texture;
import org.copra2d.scene.Scene;
import org.copra2d.tiled.GroupLayer;
import org.copra2d.tiled.ImageLayer;
import org.copra2d.tiled.MapLayer;
import org.copra2d.tiled.MapObject;
import org.copra2d.tiled.MapProperties;
import org.copra2d.tiled.ObjectLayer;
import org.copra2d.tiled.TileLayer;
import org.copra2d.tiled.TileMap;
import org.copra2d.tiled.Tileset;

/** A map from Tiled. */
final class MapSubject implements Subject {
    @Override
    public List<String> list(Assets assets, String file) {
        TileMap map = TileMap.load(assets, file);
        List<String> lines = new ArrayList<>();
        lines.add("# " + (map.isInfinite() ? "infinite " : "") + lowerCase(map.getOrientation()) + " map, "
                + map.getColumns() + " by " + map.getRows() + " cells of "
                + pair(map.getCellWidth(), map.getCellHeight()) + properties(map.getProperties()));
        for (Tileset tileset : map.getTilesets()) {
            lines.add(
                    "# tileset " + tileset.getName() + ", " + tileset.getTiles().size() + " tiles");
        }
        for (MapLayer layer : map.getLayers()) {
            lines.add(indentOf(layer) + layer.getName() + ": " + contentOf(layer) + (layer.isVisible() ? "" : " hidden")
                    + properties(layer.getProperties()));
            if (layer instanceof ObjectLayer objects) {
                objects.getObjects().forEach(object -> lines.add(indentOf(layer) + "  " + describe(object)));
            }
        }
        return lines;
    }

    @Override
    public Display exhibit(Assets assets, String file) {
        TileMap map = TileMap.load(assets, file);
        return new Display() {
            @Override
            public List<String> textures() {
                Stream<Texture> tiles = map.getTilesets().stream()
                        .flatMap(tileset -> tileset.getTiles().stream())
                        .map(tile -> tile.getFrame().getTexture());
                Stream<Texture> pictures = map.getLayers(ImageLayer.class).stream()
                        .flatMap(layer -> Stream.ofNullable(layer.getTexture()));
                return Stream.concat(tiles, pictures)
                        .distinct()
                        .map(Texture::getName)
                        .toList();
            }

            @Override
            public Scene scene(String title, Runnable quit) {
                return new MapScene(title, map, quit);
            }
        };
    }

    private static String contentOf(MapLayer layer) {
        if (layer instanceof TileLayer tiles) {
            return "tiles=" + tiles.getTileCount();
        } else if (layer instanceof ObjectLayer objects) {
            return "objects=" + objects.getObjects().size();
        }
        return layer instanceof GroupLayer ? "group" : "image";
    }

    private static String describe(MapObject object) {
        return (object.getName().isEmpty() ? "(" + object.getId() + ")" : object.getName()) + ": "
                + lowerCase(object.getShape())
                + (object.getType().isEmpty() ? "" : " class=" + object.getType())
                + " center=" + pair(object.getCenter().x(), object.getCenter().y())
                + " size=" + pair(object.getBounds().width(), object.getBounds().height())
                + properties(object.getProperties());
    }

    private static String indentOf(MapLayer layer) {
        return layer.getParent() instanceof GroupLayer group ? indentOf(group) + "  " : "";
    }

    private static String properties(MapProperties properties) {
        return properties.getNames().isEmpty() ? "" : " " + properties;
    }

    private static String pair(float x, float y) {
        return (x + "," + y).replaceAll("\\.0\\b", "");
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
