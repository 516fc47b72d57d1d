package org.copra2d.effect;

import static java.util.Objects.requireNonNull;

import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Clipper;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Visit;
import org.jspecify.annotations.Nullable;

/**
 * A texture that nodes are drawn into, and a node that shows it from its own origin. It starts transparent, keeps its
 * pixels from frame to frame, and is freed when nothing has it any more. Its children are drawn into it in every frame,
 * and not onto the screen.
 */
public class RenderTexture extends Node implements Clipper {
    private final Director owner;
    private final Texture texture;
    private final Rect region;
    private final Affine unmoved = new Affine();
    private @Nullable Color background = Color.BLACK.withAlpha(0);
    private long lastFrame = -1;

    /** Whether children were drawn last, so that the last of them must be cleared away when it has gone. */
    private boolean showsChildren;

    /** Makes one of a size in points, with the assets' {@linkplain Texture#getDensity() density}. */
    public RenderTexture(Director director, float width, float height) {
        this(director, width, height, director.getAssets().getDefaultDensity());
    }

    /**
     * Makes one with so many pixels to a point. Its size is rounded to whole pixels.
     *
     * @throws IllegalArgumentException unless the density is 1/64 to 64, and each side 1 to {@link Texture#MAX_SIZE} pixels
     */
    public RenderTexture(Director director, float width, float height, float density) {
        owner = requireNonNull(director, "director is null");
        int columns = Math.round(width * density);
        int rows = Math.round(height * density);
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > Texture.MAX_SIZE) {
            throw new IllegalArgumentException("a render texture must be 1 to " + Texture.MAX_SIZE
                    + " pixels on a side, but would be " + columns + " x " + rows);
        }
        texture = director.getAssets().createTexture(new Image(columns, rows));
        director.getAssets().forget(texture);
        texture.setDensity(density);
        region = new Rect(0, 0, columns / density, rows / density);
        setContentSize(region.width(), region.height());
    }

    /** Returns the texture, which a sprite can show and a shader can read. */
    public final Texture getTexture() {
        return texture;
    }

    /** Makes it transparent, at once. */
    public void clear() {
        clear(Color.BLACK.withAlpha(0));
    }

    /** Sets all its pixels to a colour, alpha included, at once. */
    public void clear(Color color) {
        owner.getTexturePainter().clear(texture, color);
    }

    /** Draws a node and all below it over what is there, at once, placed as a child would be. It need be in no scene. */
    public void paint(Node node) {
        paint(node, unmoved);
    }

    /** Does the same, and maps it by {@code placement} after its own transform. */
    public void paint(Node node, Affine placement) {
        owner.getTexturePainter().paint(texture, region, node, placement);
    }

    /** Returns a copy of its pixels, to look at or to save. With no window they are all transparent. */
    public Image toImage() {
        return owner.getTexturePainter().read(texture);
    }

    /** Returns what it is cleared to before its children are drawn, or null. */
    public @Nullable Color getBackground() {
        return background;
    }

    /** Sets that, which is transparent at first. With null they leave their marks. One that has no children keeps its pixels. */
    public void setBackground(@Nullable Color color) {
        checkThread();
        background = color;
    }

    @Override
    public boolean showsContentsAt(Vec2 point) {
        return region.contains(point);
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        // A second view of the same frame must not add to the marks again.
        if ((showsChildren || getChildrenCount() > 0) && lastFrame != canvas.getFrameNumber()) {
            showsChildren = getChildrenCount() > 0;
            lastFrame = canvas.getFrameNumber();
            canvas.beginTarget(texture, region, background);
            visit.drawContents();
            canvas.end();
        }
        canvas.setShader(getShader());
        canvas.drawTexture(texture, 0, 0, region.width(), region.height());
    }
}
