package org.copra2d.particle;

import static org.copra2d.particle.Trait.RADIAL_ACCELERATION;
import static org.copra2d.particle.Trait.TANGENTIAL_ACCELERATION;

import java.util.List;
import org.copra2d.asset.Assets;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;

/** Ready-made effects, with the numbers of cocos2d-x's. All but the explosion go on until they are stopped. */
public final class ParticlePresets {
    private static final BlendMode GLOW = BlendMode.of(BlendFactor.SOURCE_ALPHA, BlendFactor.ONE);

    /** Flames that rise from a box of 80 by 40 points. */
    public static final ParticleEffect FIRE = embers(base(250, 3, 0.25, 54, 10), 0.76f, 0.25f, 0.12f)
            .withAngle(90, 10)
            .withSpeed(60, 20)
            .withArea(80, 40);

    /** A fountain of small coloured sparks. */
    public static final ParticleEffect FIREWORKS = colored(
                    base(1500, 3.5, 1, 8, 2),
                    new float[] {0.5f, 0.5f, 0.5f, 1, 0.1f, 0.1f, 0.1f, 0.2f},
                    new float[] {0.5f, 0.5f, 0.5f, 0.1f, 0.1f, 0.1f, 0.1f, 0.2f})
            .withAngle(90, 20)
            .withSpeed(180, 50)
            .withGravity(0, -90);

    /** A small ball of fire. */
    public static final ParticleEffect SUN =
            embers(base(350, 1, 0.5, 30, 10), 0.76f, 0.25f, 0.12f).withSpeed(20, 5);

    /** A blue whirl. */
    public static final ParticleEffect GALAXY = embers(base(200, 4, 1, 37, 10), 0.12f, 0.25f, 0.76f)
            .withSpeed(60, 10)
            .with(RADIAL_ACCELERATION, -80, 0)
            .with(TANGENTIAL_ACCELERATION, 80, 0);

    /** Coloured lights that fly out and curve back. */
    public static final ParticleEffect FLOWER = colored(
                    base(250, 4, 1, 30, 10),
                    new float[] {0.5f, 0.5f, 0.5f, 1, 0, 0, 0, 1},
                    new float[] {0.5f, 0.5f, 0.5f, 0.5f, 0, 0, 0, 0})
            .withBlendMode(GLOW)
            .withSpeed(80, 10)
            .with(RADIAL_ACCELERATION, -60, 0)
            .with(TANGENTIAL_ACCELERATION, 15, 0);

    /** A blue glow with a tail to the upper left. */
    public static final ParticleEffect METEOR = colored(
                    base(150, 2, 1, 60, 10),
                    new float[] {0.2f, 0.4f, 0.7f, 1, 0, 0, 0, 1},
                    new float[] {0, 0, 0.2f, 0.1f, 0, 0, 0, 0})
            .withBlendMode(GLOW)
            .withSpeed(15, 5)
            .withGravity(-200, 200);

    /** A chain of coloured dots that winds outwards. */
    public static final ParticleEffect SPIRAL = colored(
                    base(500, 12, 0, 20, 0),
                    new float[] {0.5f, 0.5f, 0.5f, 1, 0.5f, 0.5f, 0.5f, 1},
                    new float[] {0.5f, 0.5f, 0.5f, 0, 0.5f, 0.5f, 0.5f, 0})
            .withAngle(90, 0)
            .withSpeed(150, 0)
            .with(RADIAL_ACCELERATION, -380, 0)
            .with(TANGENTIAL_ACCELERATION, 45, 0);

    /** 700 reddish dots in a tenth of a second, which drift apart for about five. */
    public static final ParticleEffect EXPLOSION = colored(
                    base(700, 5, 2, 15, 10),
                    new float[] {0.7f, 0.1f, 0.2f, 1, 0.5f, 0.5f, 0.5f, 0},
                    new float[] {0.5f, 0.5f, 0.5f, 0, 0.5f, 0.5f, 0.5f, 0})
            .withDuration(0.1)
            .withRate(7000)
            .withSpeed(70, 40);

    /** A column that darkens as it rises. */
    public static final ParticleEffect SMOKE = colored(
                    base(200, 4, 1, 60, 10),
                    new float[] {0.8f, 0.8f, 0.8f, 1, 0, 0, 0, 1},
                    new float[] {0.02f, 0.02f, 0.02f, 0, 0, 0, 0, 0})
            .withAngle(90, 5)
            .withSpeed(25, 10)
            .withArea(40, 0);

    /** Slow flakes from a line of 960 points. {@link ParticleEffect#withArea} gives it another length. */
    public static final ParticleEffect SNOW = weather(base(700, 45, 15, 10, 5), 1, 1, 1, 1, 1, 1, 1, 0)
            .withRate(10)
            .withSpeed(5, 1)
            .withGravity(0, -1);

    /** Drops from a line of 960 points. */
    public static final ParticleEffect RAIN = weather(base(1000, 4.5, 0, 4, 2), 0.7f, 0.8f, 1, 1, 0.7f, 0.8f, 1, 0.5f)
            .withRate(20)
            .withSpeed(130, 30)
            .withGravity(10, -10);

    private ParticlePresets() {}

    /** Returns the soft white dot that an effect with no picture shows: the same texture each time. */
    public static Texture dot(Assets assets) {
        return assets.generatedTexture("the built-in particle", ParticlePainter::dot);
    }

    private static ParticleEffect base(int count, double life, double lifeVariance, float size, float sizeVariance) {
        return ParticleEffect.stream(count / life)
                .withCapacity(count)
                .withLife(life, lifeVariance)
                .withAngle(90, 360)
                .with(Trait.START_SIZE, size, sizeVariance)
                .withPositionType(PositionType.FREE);
    }

    /** Has them add their light, and go out by turning black. */
    private static ParticleEffect embers(ParticleEffect effect, float red, float green, float blue) {
        return colored(effect, new float[] {red, green, blue, 1, 0, 0, 0, 1}, new float[8])
                .withBlendMode(GLOW);
    }

    private static ParticleEffect weather(ParticleEffect effect, float... colors) {
        return colored(effect, colors, new float[8])
                .withAngle(-90, 5)
                .withArea(960, 0)
                .with(RADIAL_ACCELERATION, 0, 1)
                .with(TANGENTIAL_ACCELERATION, 0, 1);
    }

    /** Each array has red, green, blue and alpha at the start, and then at the end. */
    private static ParticleEffect colored(ParticleEffect effect, float[] values, float[] variances) {
        return effect.changed(copy -> {
            int i = 0;
            for (List<Trait> color : List.of(ParticleEffect.START_COLOR, ParticleEffect.END_COLOR)) {
                for (Trait part : color) {
                    copy.set(part, values[i], variances[i]);
                    i++;
                }
            }
        });
    }
}
