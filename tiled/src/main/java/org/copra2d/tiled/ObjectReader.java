package org.copra2d.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;
import org.copra2d.text.VerticalAlignment;
import org.copra2d.tiled.MapObject.Shape;
import org.copra2d.tiled.internal.syntax.Element;
import org.jspecify.annotations.Nullable;

/** Reads the objects of a map's layers or of a tile, with their templates. */
final class ObjectReader {
    private static final AssetType<Template> TEMPLATE = AssetType.of("template", ObjectReader::readTemplate);
    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");
    private static final Vec2 TOP_LEFT = new Vec2(0, 1);

    /** The most points, properties and letters in all objects together. A template's count for each of its uses. */
    private static final int MAX_PARTS = 5_000_000;

    /** In pixels. A tile object that is smaller was saved with no size, and has its tile's. */
    private static final float MIN_SIZE = 1e-6f;

    private record Template(Element object, Tilesets tilesets, MapProperties properties) {}

    private final AssetFile file;
    private final Tilesets tilesets;
    private final Layout layout;
    private final Map<String, Template> templates = new HashMap<>();
    private int parts;

    ObjectReader(AssetFile file, Tilesets tilesets, Layout layout) {
        this.file = file;
        this.tilesets = tilesets;
        this.layout = layout;
    }

    private static Template readTemplate(AssetFile file) throws IOException {
        Element root = MapReader.parse(file, "template");
        Element object = root.child("object");
        if (object == null) {
            throw new IOException("it has no object");
        }
        return new Template(object, Tilesets.read(root, file), MapProperties.read(object, file.location()));
    }

    /** Returns a group's objects, moved by the offset that it has on the map. */
    List<MapObject> readAll(Element group, Vec2 offset) throws IOException {
        List<MapObject> objects = new ArrayList<>();
        for (Element element : group.children("object")) {
            MapObject object = read(element, offset);
            objects.add(object);
            parts += object.getPoints().size()
                    + object.getProperties().getNames().size()
                    + object.getText().length();
            if (parts > MAX_PARTS) {
                throw new IOException("its objects have more than " + MAX_PARTS
                        + " points, properties and letters, which is the limit");
            }
        }
        return List.copyOf(objects);
    }

    private MapObject read(Element own, Vec2 offset) throws IOException {
        Element object = own;
        Tilesets numbering = tilesets;
        MapProperties properties = MapProperties.read(own, file.location());
        if (own.has("template")) {
            Template template = template(own.string("template", ""));
            object = own.over(template.object);
            parts += template.object.children().size();
            numbering = own.has("gid") ? tilesets : template.tilesets;
            properties = properties.over(template.properties);
        }
        int gid = object.gid();
        Tile tile = numbering.find(gid);
        if (tile == null && (gid & ~Flips.ALL) != 0) {
            throw object.fault(numbering.whyNot(gid));
        }
        String type = own.type().isEmpty() ? object.type() : own.type();
        MapObject.Identity identity = new MapObject.Identity(
                object.integer("id", 0, Integer.MAX_VALUE, 0),
                object.string("name", ""),
                type.isEmpty() && tile != null ? tile.getType() : type,
                tile == null ? properties : properties.over(tile.getProperties()));

        Element detail = object.children().stream()
                .filter(child -> SHAPES.contains(child.tag()))
                .findFirst()
                .orElse(null);
        Shape shape = tile != null
                ? Shape.TILE
                : detail == null ? Shape.RECTANGLE : Shape.valueOf(detail.tag().toUpperCase(Locale.ROOT));
        MapObject.Look look = new MapObject.Look(
                object.flag("visible", true),
                object.number("opacity", 1),
                tile,
                gid & Flips.ALL,
                shape == Shape.TEXT && detail != null ? textOf(detail) : null);
        MapObject.Place place = placeOf(object, shape, tile, pointsOf(detail), offset);
        return new MapObject(identity, shape, place, look, around(place.points(), place.position()));
    }

    private Template template(String name) throws IOException {
        Template template = templates.get(name);
        if (template == null) {
            template = file.require(TEMPLATE, name);
            templates.put(name, template);
        }
        return template;
    }

    private MapObject.Place placeOf(Element object, Shape shape, @Nullable Tile tile, List<Vec2> path, Vec2 offset)
            throws IOException {
        MapObject.Saved saved = new MapObject.Saved(
                object.number("x", 0),
                object.number("y", 0),
                object.number("width", 0),
                object.number("height", 0),
                path);
        float width = saved.width();
        float height = saved.height();
        Vec2 anchor = TOP_LEFT;
        if (tile != null) {
            width = Math.abs(width) < MIN_SIZE ? tile.getFrame().getRect().width() : width;
            height = Math.abs(height) < MIN_SIZE ? tile.getFrame().getRect().height() : height;
            anchor = Objects.requireNonNullElse(
                    tile.getTileset().style.alignment(),
                    new Vec2(layout.orientation() == Orientation.ISOMETRIC ? 0.5f : 0, 0));
        }
        float left = -anchor.x() * width;
        float top = (anchor.y() - 1) * height;
        List<Vec2> outline = switch (shape) {
            case POINT -> List.of(Vec2.ZERO);
            case POLYGON, POLYLINE -> path;
            default ->
                List.of(
                        new Vec2(left, top),
                        new Vec2(left + width, top),
                        new Vec2(left + width, top + height),
                        new Vec2(left, top + height));
        };
        // Pictures and texts stand upright on an isometric map, while shapes lie on its ground.
        boolean upright = shape == Shape.TILE || shape == Shape.TEXT;
        Vec2 position = layout.objectPoint(saved.x(), saved.y()).plus(offset);
        float rotation = object.number("rotation", 0);
        List<Vec2> points = outline.stream()
                .map(at -> upright ? layout.step(at.x(), at.y()) : layout.objectStep(at.x(), at.y()))
                .map(step -> position.plus(turned(step, rotation)))
                .toList();
        Size size = new Size(Math.abs(width) * layout.scale(), Math.abs(height) * layout.scale());
        return new MapObject.Place(position, size, anchor, rotation, points, saved);
    }

    private static Vec2 turned(Vec2 step, float degrees) {
        if (degrees == 0) {
            return step;
        }
        double sine = StrictMath.sin(degrees * Math.PI / 180);
        double cosine = StrictMath.cos(degrees * Math.PI / 180);
        return new Vec2((float) (step.x() * cosine + step.y() * sine), (float) (step.y() * cosine - step.x() * sine));
    }

    private static Rect around(List<Vec2> points, Vec2 otherwise) {
        Vec2 low = points.isEmpty() ? otherwise : points.get(0);
        Vec2 high = low;
        for (Vec2 point : points) {
            low = new Vec2(Math.min(low.x(), point.x()), Math.min(low.y(), point.y()));
            high = new Vec2(Math.max(high.x(), point.x()), Math.max(high.y(), point.y()));
        }
        return new Rect(low.x(), low.y(), high.x() - low.x(), high.y() - low.y());
    }

    private static List<Vec2> pointsOf(@Nullable Element path) throws IOException {
        String text = path == null ? "" : path.string("points", "").strip();
        if (path == null || text.isEmpty()) {
            return List.of();
        }
        List<Vec2> points = new ArrayList<>();
        for (String pair : text.split("\\s+", -1)) {
            int comma = pair.indexOf(',');
            double x = Element.parseNumber(pair.substring(0, Math.max(0, comma)));
            double y = Element.parseNumber(pair.substring(comma + 1));
            if (!(Math.max(Math.abs(x), Math.abs(y)) <= Element.MAX_NUMBER)) {
                throw path.fault(Element.quote(pair) + " is not a point");
            }
            points.add(new Vec2((float) x, (float) y));
        }
        return List.copyOf(points);
    }

    private MapObject.Text textOf(Element text) throws IOException {
        if (text.text().length() > Label.MAX_LENGTH) {
            throw text.fault("it has more than " + Label.MAX_LENGTH + " characters, which is the limit");
        }
        String across = text.oneOf("halign", "left", "center", "right", "justify");
        String down = text.oneOf("valign", "top", "center", "bottom");
        return new MapObject.Text(
                text.text().toString(),
                Math.min(Label.MAX_FONT_SIZE, text.integer("pixelsize", 1, Integer.MAX_VALUE, 16) * layout.scale()),
                Objects.requireNonNullElse(text.color("color"), Color.BLACK),
                text.flag("wrap", false),
                across.equals("justify") ? TextAlignment.LEFT : TextAlignment.valueOf(across.toUpperCase(Locale.ROOT)),
                VerticalAlignment.valueOf(down.toUpperCase(Locale.ROOT)));
    }
}
