package org.copra2d.sprite;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.internal.math.Argb;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Mesh;
import org.copra2d.render.Shader;
import org.copra2d.scene.Retained;
import org.jspecify.annotations.Nullable;

/**
 * A layer whose colour changes evenly from a centre outwards. The node's own colour and opacity tint all of it. It draws
 * with a shader of its own, so another must be given to {@link #setTreeShader}.
 */
public class LayerRadialGradient extends LayerColor {
    // With no texture, uv is what the mesh gives: points from the centre.
    private static final String SOURCE = """
            uniform vec4 start, end;
            uniform float radius, core;
            uniform bool disc;
            vec4 shade(vec2 uv, vec4 tint) {
                float away = length(uv);
                float share = clamp((away - core * radius) / max(radius - core * radius, 1e-6), 0.0, 1.0);
                vec4 color = mix(start, end, share);
                return disc && away > radius ? vec4(0.0) : vec4(color.rgb * color.a, color.a) * tint;
            }
            """;

    private final Shader shader = new Shader("radial gradient", SOURCE);
    private final Mesh mesh = Mesh.streamed();
    private Color start;
    private Color end;
    private @Nullable Vec2 center;

    /** Makes a layer that takes the size of the visible region, and reaches its end colour {@code radius} from its middle. */
    public LayerRadialGradient(Color start, Color end, float radius) {
        super(Color.WHITE);
        this.start = requireNonNull(start, "start is null");
        this.end = requireNonNull(end, "end is null");
        sendColors();
        setRadius(radius);
    }

    /** Returns the colour at the centre. */
    public Color getStartColor() {
        return start;
    }

    /** Returns the colour at the radius. */
    public Color getEndColor() {
        return end;
    }

    /** Sets both colours, with their alphas. */
    public void setColors(Color newStart, Color newEnd) {
        checkThread();
        requireNonNull(newEnd, "end is null");
        start = requireNonNull(newStart, "start is null");
        end = newEnd;
        sendColors();
    }

    /** Returns the centre, in the layer's points. */
    public Vec2 getCenter() {
        return center != null ? center : new Vec2(super.getWidth() / 2, super.getHeight() / 2);
    }

    /** Sets the centre, in the layer's points. Until then it is the layer's middle. */
    public void setCenter(Vec2 point) {
        checkThread();
        finite("the centre", requireNonNull(point, "point is null").x() + point.y());
        center = point;
        invalidateDrawing();
    }

    /** Returns the radius. */
    public float getRadius() {
        return shader.get("radius");
    }

    /** Sets how far from the centre the end colour is reached, which must be 0 or more. */
    public final void setRadius(float points) {
        checkThread();
        if (points < 0) {
            throw new IllegalArgumentException("radius must not be negative, but is " + points);
        }
        shader.set("radius", points);
    }

    /** Returns the core, which is 0 at first. */
    public float getCore() {
        return shader.get("core");
    }

    /** Sets the share of the radius, from 0 to 1, that has the start colour all through. */
    public void setCore(float share) {
        checkThread();
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("core must be 0 to 1, but is " + share);
        }
        shader.set("core", share);
    }

    /** With true, has nothing drawn beyond the radius. At first the end colour fills the rest of the layer. */
    public void setDisc(boolean disc) {
        checkThread();
        shader.set("disc", disc);
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        float width = super.getWidth();
        float height = super.getHeight();
        float x = center == null ? width / 2 : center.x();
        float y = center == null ? height / 2 : center.y();
        mesh.clear();
        mesh.addQuad(
                mesh.addVertex(0, 0, -x, -y, Argb.WHITE),
                mesh.addVertex(width, 0, width - x, -y, Argb.WHITE),
                mesh.addVertex(width, height, width - x, height - y, Argb.WHITE),
                mesh.addVertex(0, height, -x, height - y, Argb.WHITE));
        canvas.setShader(shader);
        canvas.drawMesh(mesh, null);
    }

    /** They are not multiplied by their alphas, since the colour and the alpha each change evenly. */
    private void sendColors() {
        shader.set("start", start.red() / 255f, start.green() / 255f, start.blue() / 255f, start.alpha() / 255f);
        shader.set("end", end.red() / 255f, end.green() / 255f, end.blue() / 255f, end.alpha() / 255f);
    }
}
