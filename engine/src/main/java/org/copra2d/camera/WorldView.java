package org.copra2d.camera;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.math.Argb;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.copra2d.scene.Visit;

/**
 * Shows a {@link World} once more, through a camera of its own: a minimap, or one side of a split screen. It is placed,
 * turned, faded and hidden as any node is, and its own children are drawn above the picture. It belongs beside the world,
 * and shows nothing from inside it.
 */
public class WorldView extends Node {
    private static final int OPAQUE = 255;

    private final World world;
    private final Camera camera;

    /** Makes a view with no size, which covers the screen or the {@linkplain Camera#setViewport shares} of it that it is given. */
    public WorldView(World world) {
        this.world = requireNonNull(world, "world is null");
        camera = new Camera(world, this);
        addLifecycleListener(event -> {
            if (event == NodeEvent.ENTER && World.of(this) != world) {
                world.attach(camera);
            } else if (event == NodeEvent.EXIT) {
                world.detach(camera);
            }
        });
    }

    /** Makes a view with a content size, which the picture fills. */
    public WorldView(World world, float width, float height) {
        this(world);
        super.setContentSize(width, height);
    }

    /** Returns its camera. */
    public final Camera getCamera() {
        return camera;
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        int opacity = canvas.getTint() >>> 24;
        if (opacity == OPAQUE) {
            drawWorld(canvas, visit);
        } else if (opacity > 0) {
            canvas.beginGroup(opacity);
            canvas.setTint(canvas.getTint() | ~Argb.RGB);
            drawWorld(canvas, visit);
            canvas.end();
        }
        visit.drawContents();
    }

    private void drawWorld(Canvas canvas, Visit visit) {
        if (World.of(this) != world) {
            world.drawThrough(camera, canvas, visit);
        }
    }
}
