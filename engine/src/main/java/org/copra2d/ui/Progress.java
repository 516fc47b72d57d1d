package org.copra2d.ui;

import static java.util.Objects.requireNonNull;

import java.util.function.DoubleSupplier;
import org.copra2d.internal.math.Argb;
import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.copra2d.scheduler.TimerHandle;
import org.jspecify.annotations.Nullable;

/** Shows a share, from 0 to 1, of a picture or of a shape in the node's colour. It is anchored at its middle. */
public abstract sealed class Progress extends Node permits ProgressBar, RadialProgress {
    private final @Nullable SpriteFrame frame;
    private @Nullable DoubleSupplier source;
    private double progress = 1;
    private boolean reversed;
    private Color trackColor = Color.BLACK.withAlpha(0);

    Progress(SpriteFrame frame) {
        this.frame = requireNonNull(frame, "frame is null");
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(frame.getWidth(), frame.getHeight());
    }

    Progress(float width, float height) {
        frame = null;
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(width, height);
    }

    /** Draws the part between two shares of the whole, of the picture or, if that is null, of the shape. */
    abstract void drawPart(Canvas canvas, @Nullable SpriteFrame picture, float from, float to);

    /** Returns the share that is shown, which is 1 at first. */
    public final double getProgress() {
        double share = source == null ? progress : source.getAsDouble();
        return share > 0 ? Math.min(1, share) : 0;
    }

    /**
     * Shows a fixed share, clamped to 0 to 1, and stops following anything.
     *
     * @throws IllegalArgumentException if it is NaN
     */
    public final void setProgress(double share) {
        if (Double.isNaN(share)) {
            throw new IllegalArgumentException("share must be a number, but is NaN");
        }
        checkThread();
        if (source != null || share != progress) {
            source = null;
            progress = share;
            invalidateDrawing();
        }
    }

    /** Asks {@code share} whenever the node is drawn, as in {@code follow(timer::progress)}. */
    public final void follow(DoubleSupplier share) {
        checkThread();
        source = requireNonNull(share, "share is null");
        invalidateDrawing();
    }

    /** Shows how much of a timer's present wait is left: all of it as the wait begins, and nothing once it is over. */
    public final void followCooldown(TimerHandle timer) {
        requireNonNull(timer, "timer is null");
        follow(() -> 1 - timer.progress());
    }

    /** Has it fill from the other end: from the right or the top, or anticlockwise. */
    public final void setReversed(boolean reverse) {
        checkThread();
        reversed = reverse;
        invalidateDrawing();
    }

    /** Returns the colour of the part that is not filled, which is transparent at first. */
    public final Color getTrackColor() {
        return trackColor;
    }

    /**
     * Has the part that is not filled drawn in this colour or, of a picture, tinted by it. The track fades with the node
     * but keeps its own colour.
     */
    public final void setTrackColor(Color color) {
        checkThread();
        trackColor = requireNonNull(color, "color is null");
        invalidateDrawing();
    }

    @Override
    @Retained
    protected final void draw(Canvas canvas) {
        if (source != null) {
            canvas.redrawEveryFrame();
        }
        float share = (float) getProgress();
        if (share > 0) {
            drawPart(canvas, frame, reversed ? 1 - share : 0, reversed ? 1 : share);
        }
        if (share < 1 && trackColor.alpha() > 0) {
            canvas.setTint(canvas.getTint() | Argb.RGB);
            canvas.tint(trackColor.toArgb());
            drawPart(canvas, frame, reversed ? 0 : share, reversed ? 1 - share : 1);
        }
    }
}
