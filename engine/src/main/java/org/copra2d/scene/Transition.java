package org.copra2d.scene;

import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;

/**
 * How one scene gives way to the next. A transition only draws: it never changes the scenes, which both run meanwhile.
 * It goes by the frames' time, whatever the Director's pause and time scale. {@code Transitions} has ready-made ones.
 */
public interface Transition {
    /** Returns the length in seconds. */
    double getDuration();

    /** Draws one frame, back to front, at a {@code progress} from 0 to 1. */
    void draw(Stage stage, float progress);

    /** What a transition draws with. Each call draws above the ones before it. Only the engine implements it. */
    interface Stage {
        /** Returns the part of the world that is shown. */
        Rect visibleRegion();

        /** Draws the old scene, as one picture, moved by {@code placement} and at an opacity from 0 to 255. */
        void drawOutgoing(Affine placement, int opacity);

        /** Draws the new scene likewise. */
        void drawIncoming(Affine placement, int opacity);

        /** Covers the visible region with a colour. */
        void fill(Color color);

        /** Returns the canvas, in the visible region's points. What is begun on it holds for the calls here too. */
        Canvas canvas();

        /** Returns the visible region of the old scene as a picture, to cut up or bend. It lasts for this frame. */
        SpriteFrame outgoingPicture();

        /** Returns the new scene likewise. */
        SpriteFrame incomingPicture();
    }
}
