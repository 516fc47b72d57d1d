package org.copra2d.tiled;

import org.copra2d.render.Canvas;
import org.copra2d.scene.Retained;
import org.copra2d.scheduler.Timers;
import org.copra2d.sprite.Sprite;

/** A sprite that plays a tile's animation on its layer's clock, until it is given another picture. */
final class TileSprite extends Sprite {
    private final Timers clock;
    private Tile tile;

    TileSprite(Tile tile, Timers clock) {
        super(tile.getFrame());
        this.tile = tile;
        this.clock = clock;
    }

    /** Takes a tile's picture, with the size, the flips and the turn of its placement. */
    void show(Tile shown, Placement placement, float scale) {
        tile = shown;
        setSpriteFrame(shown.getFrame());
        setContentSize(2 * Math.abs(placement.halfWidth) * scale, 2 * Math.abs(placement.halfHeight) * scale);
        setFlippedX(placement.halfWidth < 0);
        setFlippedY(placement.halfHeight < 0);
        setRotation(placement.degrees);
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        if (!tile.isAnimated() || getSpriteFrame() != tile.getFrame()) {
            super.draw(canvas);
            return;
        }
        canvas.redrawEveryFrame();
        canvas.drawFrame(
                tile.getFrameAt(clock.getTime()),
                isFlippedX() ? getWidth() : 0,
                isFlippedY() ? getHeight() : 0,
                isFlippedX() ? -getWidth() : getWidth(),
                isFlippedY() ? -getHeight() : getHeight());
    }
}
