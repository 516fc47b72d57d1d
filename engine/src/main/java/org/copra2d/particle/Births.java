package org.copra2d.particle;

import static org.copra2d.particle.Particles.FLOATS;

import java.util.List;
import org.copra2d.internal.math.GameRandom;
import org.copra2d.internal.math.Turn;

/**
 * Gives particles the numbers that they are born with. Those follow from the system's seed and the birth's number alone,
 * so the hundredth particle is the same one at any frame rate, even if some before it were never made.
 */
final class Births {
    /** An odd number with no pattern, which keeps the random sequences of two births apart. */
    private static final long SPACING = 0xD1B54A32D192ED03L;

    private final GameRandom random = new GameRandom();
    private final Particles particles;
    private final Nozzle nozzle;
    private final Mover mover;

    long seed;

    Births(Particles particles, Nozzle nozzle, Mover mover) {
        this.particles = particles;
        this.nozzle = nozzle;
        this.mover = mover;
    }

    /**
     * Adds a particle that was born {@code age} seconds ago, unless it has died since. There must be room for it.
     *
     * @param share how much of the nozzle's last move came after its birth
     */
    void add(Settings settings, long number, float age, float share) {
        random.setSeed(seed + number * SPACING);
        float life = draw(settings, Trait.LIFE);
        if (life <= age) {
            return;
        }
        float[] all = particles.numbers;
        int at = particles.count * FLOATS;
        all[at + Particles.SHARE_LIVED] = age / life;
        all[at + Particles.SHARE_PER_SECOND] = 1 / life;
        all[at + Particles.ORIGIN_X] = nozzle.xBefore(share);
        all[at + Particles.ORIGIN_Y] = nozzle.yBefore(share);
        setLooks(settings, all, at);
        if (settings.mode == EmitterMode.RADIUS) {
            setOrbit(settings, all, at, life);
        } else {
            setFlight(settings, all, at);
        }
        long first = drawColor(settings, ParticleEffect.START_COLOR);
        particles.colors[particles.count++] = first << 32 | drawColor(settings, ParticleEffect.END_COLOR);
        mover.setStep(age);
        mover.move(all, at);
    }

    private void setLooks(Settings settings, float[] all, int at) {
        float size = Math.max(0, draw(settings, Trait.START_SIZE));
        float lastSize = Math.max(0, drawEnd(settings, Trait.END_SIZE, size));
        all[at + Particles.SIZE] = size * nozzle.scale;
        all[at + Particles.SIZE_CHANGE] = (lastSize - size) * nozzle.scale;
        float spin = draw(settings, Trait.START_SPIN);
        // A picture that follows its flight has the nozzle's tilt in that already.
        float turn = settings.facesTravel() ? 0 : nozzle.tilt;
        all[at + Particles.SPIN] = spin * nozzle.handedness - turn;
        all[at + Particles.SPIN_CHANGE] = (draw(settings, Trait.END_SPIN) - spin) * nozzle.handedness;
    }

    private void setFlight(Settings settings, float[] all, int at) {
        float x = draw(settings, Trait.X);
        float y = draw(settings, Trait.Y);
        all[at + Particles.X] = nozzle.axes.mapX(x, y);
        all[at + Particles.Y] = nozzle.axes.mapY(x, y);
        float degrees = Turn.reduce(draw(settings, Trait.ANGLE));
        float speed = draw(settings, Trait.SPEED);
        float speedX = nozzle.axes.mapX(Turn.cos(degrees), Turn.sin(degrees)) * speed;
        float speedY = nozzle.axes.mapY(Turn.cos(degrees), Turn.sin(degrees)) * speed;
        if (settings.facing == Facing.LAUNCH) {
            all[at + Particles.SPIN] = -Nozzle.degreesOf(speedX, speedY);
        }
        // A flipped file's particles go against their speed and all their accelerations.
        float sign = settings.flipped ? -1 : 1;
        all[at + Particles.SPEED_X] = speedX * sign;
        all[at + Particles.SPEED_Y] = speedY * sign;
        all[at + Particles.RADIAL] = draw(settings, Trait.RADIAL_ACCELERATION) * nozzle.scale * sign;
        all[at + Particles.TANGENTIAL] =
                draw(settings, Trait.TANGENTIAL_ACCELERATION) * nozzle.scale * nozzle.handedness * sign;
    }

    private void setOrbit(Settings settings, float[] all, int at, float life) {
        float sense = settings.flipped ? -nozzle.handedness : nozzle.handedness;
        all[at + Particles.ANGLE] = nozzle.degrees + draw(settings, Trait.ANGLE) * sense;
        all[at + Particles.ANGLE_CHANGE] = draw(settings, Trait.ORBIT_SPEED) * life * sense;
        float radius = draw(settings, Trait.START_RADIUS);
        all[at + Particles.RADIUS] = radius * nozzle.scale;
        all[at + Particles.RADIUS_CHANGE] = (drawEnd(settings, Trait.END_RADIUS, radius) - radius) * nozzle.scale;
    }

    private long drawColor(Settings settings, List<Trait> parts) {
        return drawByte(settings, parts.get(3)) << 24
                | drawByte(settings, parts.get(0)) << 16
                | drawByte(settings, parts.get(1)) << 8
                | drawByte(settings, parts.get(2));
    }

    private long drawByte(Settings settings, Trait part) {
        return Math.max(0, Math.min(255, (int) (draw(settings, part) * 255 + 0.5f)));
    }

    private float drawEnd(Settings settings, Trait trait, float start) {
        return settings.value(trait) == ParticleEffect.SAME_AS_START ? start : draw(settings, trait);
    }

    private float draw(Settings settings, Trait trait) {
        float variance = settings.variance(trait);
        // The top 24 bits, with their sign, make -1 to 1.
        return settings.value(trait) + (variance == 0 ? 0 : variance * ((random.nextLong() >> 40) * 0x1p-23f));
    }
}
