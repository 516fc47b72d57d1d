package org.copra2d.benchmarks.particles;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter.IndependentScaledNumericValue;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter.ScaledNumericValue;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Array;
import org.copra2d.benchmarks.screen.Scene2dScreen;
import org.copra2d.benchmarks.screen.Screen;

/**
 * libGDX's {@code ParticleEmitter}, straight on the largest batch that it allows. A frame is its one call that updates
 * and draws in a single pass.
 */
public final class GdxFountain extends Fountain {
    private static final int MILLISECONDS = 1000;

    private final Scene2dScreen screen = new Scene2dScreen(WIDTH, HEIGHT);
    private final ParticleEmitter emitter = new ParticleEmitter();

    /** Builds the emitter. */
    public GdxFountain(int count) {
        super(count);
        MathUtils.random.setSeed(1);
        emitter.setMaxParticleCount(count);
        emitter.setSprites(Array.with(new Sprite(new Texture(FIRST_SIDE, FIRST_SIDE, Pixmap.Format.RGBA8888))));
        emitter.setContinuous(true);
        emitter.setAdditive(false);
        emitter.getDuration().setLow(3600 * MILLISECONDS);
        emitter.getEmission().setHigh(rate());
        emitter.getLife().setHigh((LIFE - LIFE_VARIANCE) * MILLISECONDS, (LIFE + LIFE_VARIANCE) * MILLISECONDS);
        ((IndependentScaledNumericValue) emitter.getLife()).setIndependent(true);
        active(emitter.getAngle()).setHigh(0, 360);
        active(emitter.getVelocity()).setHigh(SPEED - SPEED_VARIANCE, SPEED + SPEED_VARIANCE);
        // Its gravity is a speed, so it has to rise over a particle's life.
        rising(emitter.getGravity()).setHigh(GRAVITY * LIFE);
        rising(emitter.getXScale()).setLow(FIRST_SIDE);
        emitter.getXScale().setHigh(LAST_SIDE);
        rising(emitter.getRotation()).setLow(-SPIN, SPIN);
        emitter.getRotation().setHigh(-SPIN, SPIN);
        rising(emitter.getTransparency()).setLow(1);
        emitter.getTransparency().setHigh(0.2f);
        emitter.getTint().setTimeline(new float[] {0, 1});
        emitter.getTint().setColors(new float[] {1, 1, 0, 1, 0, 0});
        emitter.setPosition(X, Y);
        emitter.start();
        start();
    }

    @Override
    public void step() {
        Batch batch = screen.stage().getBatch();
        batch.begin();
        emitter.draw(batch, DT);
        batch.end();
    }

    @Override
    Screen screen() {
        return screen;
    }

    private static ScaledNumericValue active(ScaledNumericValue value) {
        value.setActive(true);
        return value;
    }

    /** Has a value go from its low to its high over a particle's life. */
    private static ScaledNumericValue rising(ScaledNumericValue value) {
        value.setTimeline(new float[] {0, 1});
        value.setScaling(new float[] {0, 1});
        return active(value);
    }
}
