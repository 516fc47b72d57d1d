package org.copra2d.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.text.Label;
import org.jspecify.annotations.Nullable;

/** A layer of objects. Tiles and texts are shown by its children, and shapes are not shown. */
public final class ObjectLayer extends MapLayer {
    private final List<MapObject> objects;
    private final IdentityHashMap<MapObject, Node> nodes = new IdentityHashMap<>();

    ObjectLayer(TileMap map, LayerData data, LayerData.Objects content) {
        super(map, data);
        objects = content.objects();
        List<MapObject> inOrder = new ArrayList<>(objects);
        if (content.topDown()) {
            inOrder.sort(Comparator.comparingDouble(object -> object.getSaved().y()));
        }
        for (MapObject object : inOrder) {
            Node node = nodeFor(object);
            if (node != null) {
                node.setName(object.getName());
                node.setPosition(object.getPosition().minus(content.origin()));
                node.setRotation(object.getRotation());
                node.setVisible(object.isVisible());
                node.setOpacity(Math.round(255 * Math.max(0, Math.min(1, object.look.opacity()))));
                nodes.put(object, node);
                addChild(node);
            }
        }
    }

    /** Returns its objects, in the file's order. */
    public List<MapObject> getObjects() {
        return objects;
    }

    /** Returns the sprite that shows a tile object of this layer, or the label of a text, and otherwise null. */
    public @Nullable Node getNode(MapObject object) {
        return nodes.get(object);
    }

    private @Nullable Node nodeFor(MapObject object) {
        Tile tile = object.getTile();
        MapObject.Text text = object.look.text();
        return tile != null ? spriteFor(object, tile) : text != null ? labelFor(object, text) : null;
    }

    private Node spriteFor(MapObject object, Tile tile) {
        float scale = file.layout.scale();
        Size size = object.getSize();
        Placement picture = new Placement();
        int flips = object.getFlips() & (Flips.HORIZONTAL | Flips.VERTICAL);
        picture.fit(tile, flips, false, size.width() / scale, size.height() / scale);
        TileSprite sprite = new TileSprite(tile, timers());
        sprite.show(tile, picture, scale);
        sprite.setBlendMode(getBlendMode());
        // The tileset's offset moves the picture, but not the point that it turns about.
        Vec2 anchor = object.place.anchor();
        sprite.setAnchorPoint(
                0.5f + (anchor.x() * size.width() - picture.centerX * scale) / sprite.getWidth(),
                0.5f + (anchor.y() * size.height() - picture.centerY * scale) / sprite.getHeight());
        return sprite;
    }

    private static Node labelFor(MapObject object, MapObject.Text text) {
        Label label = new Label(text.string(), text.size());
        label.setTextColor(text.color());
        label.setAlignment(text.alignment());
        label.setVerticalAlignment(text.verticalAlignment());
        label.setDimensions(object.getSize().width(), object.getSize().height());
        label.setWrapEnabled(text.wraps());
        label.setAnchorPoint(0, 1);
        return label;
    }
}
