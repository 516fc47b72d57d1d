package org.copra2d.particle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Vec2;

/** A screen of 200 by 100 points, on which particles are known by the quads that they are drawn as. */
abstract class ParticleFixture extends DrawingTestBase {
    /** One particle of 4 points that stands still for 10 s. */
    static final ParticleEffect ONE = ParticleEffect.burst(1)
            .withLife(10, 0)
            .withSpeed(0, 0)
            .withAngle(0, 0)
            .withSize(4, 4);

    ParticleFixture() {
        director.setSeed(1);
    }

    ParticleSystem show(ParticleEffect effect) {
        ParticleSystem system = add(new ParticleSystem(effect), 100, 50);
        director.mainLoop(0);
        return system;
    }

    void play(double seconds, int rate) {
        for (int i = 0; i < Math.round(seconds * rate); i++) {
            director.mainLoop(1.0 / rate);
        }
    }

    List<Vec2> middles() {
        return device.drawn.stream().map(ParticleFixture::middleOf).toList();
    }

    Quad only() {
        assertThat(device.drawn).hasSize(1);
        return device.drawn.get(0);
    }

    void assertAt(float x, float y) {
        assertNear(middleOf(only()), x, y);
    }

    static Vec2 middleOf(Quad quad) {
        Vec2 first = quad.corners().get(0);
        Vec2 third = quad.corners().get(2);
        return new Vec2((first.x() + third.x()) / 2, (first.y() + third.y()) / 2);
    }

    /** Returns the picture's lower edge, from left to right. */
    static Vec2 edgeOf(Quad quad) {
        Vec2 first = quad.corners().get(0);
        Vec2 second = quad.corners().get(1);
        return new Vec2(second.x() - first.x(), second.y() - first.y());
    }

    static void assertNear(Vec2 actual, float x, float y) {
        assertThat(actual.distanceTo(new Vec2(x, y)))
                .as("%s from (%s, %s)", actual, x, y)
                .isLessThan(0.02f);
    }
}
