package org.copra2d.benchmarks.particles;

import org.copra2d.benchmarks.screen.CopraScreen;
import org.copra2d.benchmarks.screen.Screen;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.math.Color;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.particle.ParticleSystem;

/** A particle system in a running scene. A frame is the whole of {@code Director.mainLoop}. */
public final class CopraFountain extends Fountain {
    private final CopraScreen screen = new CopraScreen(WIDTH, HEIGHT);

    /** Builds the scene. */
    public CopraFountain(int count) {
        super(count);
        ParticleSystem system = new ParticleSystem(ParticleEffect.stream(rate())
                .withCapacity(count)
                .withLife(LIFE, LIFE_VARIANCE)
                .withSpeed(SPEED, SPEED_VARIANCE)
                .withGravity(0, GRAVITY)
                .withSize(FIRST_SIDE, LAST_SIDE)
                .withTumble(SPIN)
                .withColor(Color.rgb(0xFFFF00), Color.argb(0x33FF0000)));
        system.setPosition(X, Y);
        Scenes.run(screen.director(), new ParticleSystem[] {system});
        start();
    }

    @Override
    public void step() {
        screen.director().mainLoop(DT);
    }

    @Override
    Screen screen() {
        return screen;
    }
}
