package org.copra2d.tiled;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Mesh;
import org.copra2d.render.Texture;
import org.copra2d.render.VisibleBounds;
import org.jspecify.annotations.Nullable;

/** A layer of one picture, which may repeat without end. */
public final class ImageLayer extends MapLayer {
    private static final int WHITE = 0xFFFFFFFF;

    private final @Nullable Texture texture;
    private final Rect picture;
    private final Mesh quad = Mesh.streamed();
    private boolean repeatingX;
    private boolean repeatingY;

    ImageLayer(TileMap map, LayerData data, LayerData.Picture content) {
        super(map, data);
        texture = content.texture();
        Vec2 topLeft = file.layout.editorPoint(0, 0);
        float width = texture == null ? 0 : texture.getWidth() * file.layout.scale();
        float height = texture == null ? 0 : texture.getHeight() * file.layout.scale();
        picture = new Rect(topLeft.x(), topLeft.y() - height, width, height);
        setRepeating(content.repeatsX(), content.repeatsY());
    }

    /** Returns its picture, or null if none was chosen. */
    public @Nullable Texture getTexture() {
        return texture;
    }

    /** Returns where the picture lies, once, in the layer's coordinates. */
    public Rect getPictureBounds() {
        return picture;
    }

    /** Tells whether the picture repeats to the left and right. */
    public boolean isRepeatingX() {
        return repeatingX;
    }

    /** Tells whether it repeats above and below. */
    public boolean isRepeatingY() {
        return repeatingY;
    }

    /** Sets both. */
    public void setRepeating(boolean x, boolean y) {
        checkThread();
        repeatingX = x;
        repeatingY = y;
    }

    @Override
    protected void draw(Canvas canvas) {
        if (texture == null) {
            return;
        }
        if (!repeatingX && !repeatingY) {
            canvas.drawTexture(texture, picture.x(), picture.y(), picture.width(), picture.height());
            return;
        }
        // The whole copies that cover the view, counted to the right of the picture and above it.
        VisibleBounds seen = canvas.getVisibleBounds();
        float left = repeatingX ? (float) Math.floor((seen.x() - picture.x()) / picture.width()) : 0;
        float right = repeatingX ? (float) Math.ceil((seen.maxX() - picture.x()) / picture.width()) : 1;
        float bottom = repeatingY ? (float) Math.floor((seen.y() - picture.y()) / picture.height()) : 0;
        float top = repeatingY ? (float) Math.ceil((seen.maxY() - picture.y()) / picture.height()) : 1;
        float u = (right - left) * texture.getWidth();
        float v = (top - bottom) * texture.getHeight();
        if (seen.isEmpty() || !(u + v < Integer.MAX_VALUE)) {
            return;
        }
        texture.setRepeating(repeatingX || texture.isRepeatingX(), repeatingY || texture.isRepeatingY());
        quad.clear();
        quad.addQuad(
                corner(left, bottom, 0, v),
                corner(right, bottom, u, v),
                corner(right, top, u, 0),
                corner(left, top, 0, 0));
        canvas.drawMesh(quad, texture);
    }

    private int corner(float across, float up, float u, float v) {
        return quad.addVertex(picture.x() + across * picture.width(), picture.y() + up * picture.height(), u, v, WHITE);
    }
}
