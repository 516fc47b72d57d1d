package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import org.copra2d.math.Rect;

/**
 * Which cells of an orthogonal map stop a {@link MovingBox}. A tile blocks its whole cell. Walls follow the layers as their
 * tiles change and as they are moved, and a hidden layer counts like any other. Outside the map there are none.
 */
public final class Walls {
    /** What a tile is to a box. */
    public enum Kind {
        /** Nothing. */
        OPEN,
        /** It stops a box from every side. */
        SOLID,
        /** It stops only a box that comes down onto its top. */
        ONE_WAY
    }

    /** The bool property that makes a tile solid. */
    public static final String SOLID = "solid";

    /** The bool property that makes a tile a one-way platform, whether or not it is solid. */
    public static final String ONE_WAY = "oneWay";

    final List<TileLayer> layers;
    private final Function<Tile, Kind> rule;

    private Walls(List<TileLayer> layers, Function<Tile, Kind> rule) {
        this.layers = List.copyOf(layers);
        this.rule = requireNonNull(rule, "rule is null");
        if (layers.isEmpty()) {
            throw new IllegalArgumentException("walls need at least one tile layer");
        }
        for (TileLayer layer : this.layers) {
            Orientation orientation = layer.file.layout.orientation();
            if (orientation != Orientation.ORTHOGONAL) {
                throw new IllegalArgumentException(
                        "walls need an orthogonal map, but " + layer.file.getName() + " is " + orientation);
            }
        }
    }

    /**
     * Makes walls of every tile of these layers. Those with the property {@value #ONE_WAY} are platforms, and those whose
     * {@value #SOLID} is false are open.
     *
     * @throws IllegalArgumentException if there is no layer, or the map is not orthogonal
     */
    public static Walls of(TileLayer... layers) {
        return of(List.of(layers), tile -> kindOf(tile, true));
    }

    /**
     * Makes walls of the tiles that have the property {@value #SOLID} or {@value #ONE_WAY}, in all of a map's layers.
     *
     * @throws IllegalArgumentException if the map is not orthogonal, or none of its tiles has either property
     */
    public static Walls byProperties(TileMap map) {
        long walls = map.getTilesets().stream()
                .flatMap(tileset -> tileset.getTiles().stream())
                .filter(tile -> kindOf(tile, false) != Kind.OPEN)
                .count();
        if (walls == 0) {
            throw new IllegalArgumentException("no tile of " + map.getFile().getName() + " has the property '" + SOLID
                    + "' or '" + ONE_WAY + "' set to true");
        }
        return of(map.getLayers(TileLayer.class), tile -> kindOf(tile, false));
    }

    /**
     * Makes walls by a rule of your own, which is asked about each tile that a box meets, each time.
     *
     * @throws IllegalArgumentException if there is no layer, or the map is not orthogonal
     */
    public static Walls of(List<TileLayer> layers, Function<Tile, Kind> rule) {
        return new Walls(layers, rule);
    }

    /** Returns what is at a point of the map. Where layers differ, solid wins. */
    public Kind kindAt(float x, float y) {
        Kind found = Kind.OPEN;
        for (int i = 0; i < layers.size() && found != Kind.SOLID; i++) {
            Tile tile = layers.get(i).getTileAt(x, y);
            Kind kind = tile == null ? Kind.OPEN : rule.apply(tile);
            found = kind == Kind.OPEN ? found : kind;
        }
        return found;
    }

    /** Tells whether a rectangle of the map overlaps a solid cell. One that only touches it does not. */
    public boolean overlaps(Rect rect) {
        Axis across = new Axis(false);
        Axis down = new Axis(true);
        for (TileLayer layer : layers) {
            across.start(layer, rect.x() + rect.width() / 2.0, Math.abs(rect.width()), 0);
            down.start(layer, rect.y() + rect.height() / 2.0, Math.abs(rect.height()), 0);
            for (int row = down.first(0); row <= down.last(0); row++) {
                for (int column = across.first(0); column <= across.last(0); column++) {
                    if (kindOf(layer, column, row) == Kind.SOLID) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    Kind kindOf(TileLayer layer, int column, int row) {
        Tile tile = layer.getTile(column, row);
        return tile == null ? Kind.OPEN : requireNonNull(rule.apply(tile), "the rule returned null");
    }

    private static Kind kindOf(Tile tile, boolean solidByDefault) {
        MapProperties properties = tile.getProperties();
        if (properties.getBoolean(ONE_WAY, false)) {
            return Kind.ONE_WAY;
        }
        return properties.getBoolean(SOLID, solidByDefault) ? Kind.SOLID : Kind.OPEN;
    }
}
