package org.copra2d.benchmarks.screen;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;

/** An actor that draws a region, without the layout and the drawable that scene2d's own {@code Image} goes through. */
public class Picture extends Actor {
    private final TextureRegion region;

    /** Makes one of the region's size, which turns about its middle. */
    public Picture(TextureRegion region) {
        this.region = region;
        setSize(region.getRegionWidth(), region.getRegionHeight());
        setOrigin(getWidth() / 2, getHeight() / 2);
    }

    /** Puts its middle at a point. */
    public final Picture at(float x, float y) {
        setPosition(x - getOriginX(), y - getOriginY());
        return this;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        Color color = getColor();
        batch.setColor(color.r, color.g, color.b, color.a * parentAlpha);
        batch.draw(
                region,
                getX(),
                getY(),
                getOriginX(),
                getOriginY(),
                getWidth(),
                getHeight(),
                getScaleX(),
                getScaleY(),
                getRotation());
    }
}
