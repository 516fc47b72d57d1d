package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.DeviceTexture;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Shader;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** Visits the running scene or, during a transition, lets that place the two scenes. */
final class ScenePainter implements Transition.Stage {
    private static final int OPAQUE = 255;

    private final SceneStack scenes;
    private final Renderer renderer;
    private final Visitor visitor;
    private final Faults faults;
    private final Affine unmoved = new Affine();
    private @Nullable Rect region;

    // They are made when a transition asks for them, and freed when it ends.
    private @Nullable DeviceTexture outgoingPicture;
    private @Nullable DeviceTexture incomingPicture;

    ScenePainter(SceneStack scenes, Renderer renderer, Visitor visitor, Faults faults) {
        this.scenes = scenes;
        this.renderer = renderer;
        this.visitor = visitor;
        this.faults = faults;
    }

    void paint(Rect visible, @Nullable Shader shader) {
        if (shader == null) {
            paintScenes(visible);
            return;
        }
        int entered = renderer.enter();
        try {
            visitor.shading.beginPicture("the screen", shader);
            Color background = renderer.background();
            Color opaque = background.alpha() == OPAQUE ? background : background.withAlpha(OPAQUE);
            renderer.canvas().fillRect(visible.x(), visible.y(), visible.width(), visible.height(), opaque);
            paintScenes(visible);
        } finally {
            renderer.leave(entered);
        }
    }

    private void paintScenes(Rect visible) {
        Scene running = scenes.running();
        Transition transition = scenes.transition();
        if (transition == null) {
            freePictures();
            if (running != null) {
                visitor.visitRoot(running);
            }
            return;
        }
        region = visible;
        int entered = renderer.enter();
        try {
            transition.draw(this, scenes.progress());
        } catch (Throwable thrown) {
            faults.report(transition, "draw", thrown);
        } finally {
            region = null;
            renderer.leave(entered);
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
        renderer.canvas().fillRect(all.x(), all.y(), all.width(), all.height(), color);
    }

    @Override
    public Canvas canvas() {
        visibleRegion();
        return renderer.canvas();
    }

    @Override
    public SpriteFrame outgoingPicture() {
        outgoingPicture = renderer.frameSized(outgoingPicture);
        return drawInto(outgoingPicture, scenes.outgoing());
    }

    @Override
    public SpriteFrame incomingPicture() {
        incomingPicture = renderer.frameSized(incomingPicture);
        return drawInto(incomingPicture, scenes.running());
    }

    private SpriteFrame drawInto(DeviceTexture picture, @Nullable Scene scene) {
        canvas().beginTarget(picture, visibleRegion(), Color.BLACK);
        renderer.place(Argb.WHITE, BlendMode.NORMAL, 0);
        draw(scene, unmoved, OPAQUE);
        canvas().end();
        return DeviceTexture.wholeOf(picture);
    }

    private void freePictures() {
        if (outgoingPicture != null) {
            outgoingPicture.close();
            outgoingPicture = null;
        }
        if (incomingPicture != null) {
            incomingPicture.close();
            incomingPicture = null;
        }
    }

    /**
     * The clip keeps what a scene has parked off screen from showing beside it as it slides or shrinks. The background
     * makes it one solid picture, so that two scenes with none of their own still cross-fade.
     */
    private void draw(@Nullable Scene scene, Affine placement, int opacity) {
        Rect all = visibleRegion();
        Canvas canvas = renderer.canvas();
        int entered = renderer.enter();
        try {
            canvas.beginTransform(placement);
            canvas.beginClip(all.x(), all.y(), all.width(), all.height());
            if (opacity != OPAQUE) {
                canvas.beginGroup(opacity);
            }
            fill(renderer.background().withAlpha(OPAQUE));
            visitor.visitRoot(requireNonNull(scene));
        } finally {
            renderer.leave(entered);
        }
    }
}
