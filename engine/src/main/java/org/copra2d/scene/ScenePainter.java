package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** Visits the running scene or, during a transition, lets that place the two scenes. */
final class ScenePainter implements Transition.Stage {
    private final SceneStack scenes;
    private final Renderer renderer;
    private final Visitor visitor;
    private final Faults faults;
    private final Affine identity = new Affine();
    private @Nullable Rect region;

    ScenePainter(SceneStack scenes, Renderer renderer, Visitor visitor, Faults faults) {
        this.scenes = scenes;
        this.renderer = renderer;
        this.visitor = visitor;
        this.faults = faults;
    }

    void paint(Rect visible) {
        Scene running = scenes.running();
        Transition transition = scenes.transition();
        if (transition == null) {
            if (running != null) {
                visitor.visit(running);
            }
            return;
        }
        region = visible;
        try {
            transition.draw(this, scenes.progress());
        } catch (Throwable thrown) {
            faults.report(transition, "draw", thrown);
        } finally {
            region = null;
        }
    }

    @Override
    public Rect visibleRegion() {
        if (region == null) {
            throw new IllegalStateException("a transition's stage can be used only inside its draw");
        }
        return region;
    }

    @Override
    public void drawOutgoing(Affine placement, int opacity) {
        draw(scenes.outgoing(), placement, opacity);
    }

    @Override
    public void drawIncoming(Affine placement, int opacity) {
        draw(scenes.running(), placement, opacity);
    }

    @Override
    public void fill(Color color) {
        Rect all = visibleRegion();
        renderer.beginLayer();
        renderer.place(identity, Color.WHITE.toArgb(), 0);
        renderer.fillRect(all.x(), all.y(), all.width(), all.height(), color);
    }

    /** The clip keeps what a scene has parked off screen from showing beside it as it slides or shrinks. */
    private void draw(@Nullable Scene scene, Affine placement, int opacity) {
        renderer.beginLayer(opacity, placement.mapBounds(visibleRegion()));
        visitor.visit(requireNonNull(scene), placement);
    }
}
