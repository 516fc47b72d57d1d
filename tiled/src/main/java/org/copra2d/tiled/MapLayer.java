package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import org.copra2d.camera.Camera;
import org.copra2d.camera.World;
import org.copra2d.math.Affine;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.VisibleBounds;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;
import org.copra2d.scene.Visit;

/**
 * A layer of a {@link TileMap}. As a node it has the name, the visibility, the tint, the opacity and the offset that it has
 * in Tiled. Children that a game adds are drawn above its content, and share all of those and its parallax.
 */
public abstract sealed class MapLayer extends Node permits TileLayer, ObjectLayer, ImageLayer, GroupLayer {
    final MapFile file;
    private final TileMap map;
    private final LayerData data;
    private final Affine shift = new Affine();
    private final Affine step = new Affine();
    private Vec2 parallax;

    MapLayer(TileMap map, LayerData data) {
        this.map = map;
        this.file = map.file;
        this.data = data;
        parallax = data.parallax();
        setName(data.name());
        setVisible(data.visible());
        setRgb(data.tint().toArgb() & 0xFFFFFF);
        setOpacity(data.tint().alpha());
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
        setBlendMode(data.blend());
        setPosition(data.offset());
        Layout layout = file.layout;
        setContentSize(layout.pixels().width() * layout.scale(), layout.pixels().height() * layout.scale());
    }

    static MapLayer of(TileMap map, LayerData data) {
        if (data.content() instanceof LayerData.Tiles tiles) {
            return new TileLayer(map, data, tiles);
        } else if (data.content() instanceof LayerData.Objects objects) {
            return new ObjectLayer(map, data, objects);
        } else if (data.content() instanceof LayerData.Picture picture) {
            return new ImageLayer(map, data, picture);
        }
        return new GroupLayer(map, data, (LayerData.Group) data.content());
    }

    /** Returns the map that it was made for, even if it has been given another parent. */
    public TileMap getMap() {
        return map;
    }

    /** Returns what Tiled calls its class, or an empty string. */
    public String getType() {
        return data.type();
    }

    /** Returns its custom properties. */
    public MapProperties getProperties() {
        return data.properties();
    }

    /** Returns how fast it scrolls along each axis, as a share of how fast the map or its group does. */
    public Vec2 getParallax() {
        return parallax;
    }

    /**
     * Sets that: 1 moves with the map, and 0 stays put in the view. Parallax changes only the picture, in each view on its
     * own, so touches and collisions find the layer where it would be without.
     *
     * @throws IllegalArgumentException if a factor is not finite
     */
    public void setParallax(Vec2 factors) {
        checkThread();
        if (!Float.isFinite(requireNonNull(factors, "factors is null").x() + factors.y())) {
            throw new IllegalArgumentException("factors must be finite, but are " + factors);
        }
        parallax = factors;
    }

    /** Returns how far it and the groups that it is in are moved to the right. */
    final float offsetX() {
        return getPositionX() + (getParent() instanceof GroupLayer group ? group.offsetX() : 0);
    }

    /** Returns how far they are moved up. */
    final float offsetY() {
        return getPositionY() + (getParent() instanceof GroupLayer group ? group.offsetY() : 0);
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        if (parallax.x() == 1 && parallax.y() == 1) {
            visit.drawContents();
        } else if (measureShift(canvas)) {
            canvas.beginTransform(shift);
            visit.drawContents();
            canvas.end();
        }
    }

    /** As in Tiled, a layer is in its place while the middle of the view is at the map's parallax origin. */
    private boolean measureShift(Canvas canvas) {
        Vec2 origin = file.settings.parallaxOrigin();
        float right = offsetX() - origin.x();
        float up = offsetY() - origin.y();
        World world = World.of(this);
        if (world == null) {
            // The groups around it have shifted the canvas already, so their factors are in this.
            VisibleBounds seen = canvas.getVisibleBounds();
            right += (seen.x() + seen.maxX()) / 2;
            up += (seen.y() + seen.maxY()) / 2;
        } else {
            // A camera's position holds even where a clip or a transition hides a part of its view.
            Camera camera = world.getDrawingCamera();
            Affine toWorld = transformTo(world);
            float x = camera.getPositionX() - toWorld.tx();
            float y = camera.getPositionY() - toWorld.ty();
            float determinant = toWorld.a() * toWorld.d() - toWorld.b() * toWorld.c();
            right += (toWorld.d() * x - toWorld.c() * y) / determinant;
            up += (toWorld.a() * y - toWorld.b() * x) / determinant;
            for (Node above = FoundNodes.parentOf(this);
                    above instanceof MapLayer group;
                    above = FoundNodes.parentOf(group)) {
                right *= group.parallax.x();
                up *= group.parallax.y();
            }
        }
        if (!Float.isFinite((1 - parallax.x()) * right + (1 - parallax.y()) * up)) {
            return false;
        }
        shift.set(1, 0, 0, 1, (1 - parallax.x()) * right, (1 - parallax.y()) * up);
        return true;
    }

    private Affine transformTo(World world) {
        shift.set(1, 0, 0, 1, 0, 0);
        for (Node node = this; node != null && node != world; node = FoundNodes.parentOf(node)) {
            shift.setProduct(Projection.drawnTransform(node, step), shift);
        }
        return shift;
    }
}
