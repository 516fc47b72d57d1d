package org.copra2d.particle;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.copra2d.internal.file.Fields;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.jspecify.annotations.Nullable;

/** Reads all of a particle file but its texture. As in cocos2d-x, a number that is not there is 0. */
final class ParticleFile {
    private static final List<String> COLOR_PARTS = List.of("Red", "Green", "Blue", "Alpha");
    private static final float ENDLESS = -1;

    private final Fields fields;
    private final Settings settings = new Settings();

    private ParticleFile(Fields fields) {
        this.fields = fields;
    }

    /** Returns a property list's keys, or throws with what it is if it has no particles. */
    static Fields fieldsOf(@Nullable Object list) throws IOException {
        if (list instanceof Map<?, ?> map && map.containsKey("maxParticles")) {
            return new Fields("the effect", map);
        }
        throw new IOException(
                list instanceof Map<?, ?> map && map.containsKey("frames")
                        ? "a sprite sheet, not a particle effect"
                        : "a property list with no 'maxParticles', not a particle effect");
    }

    static ParticleEffect read(Fields fields) throws IOException {
        ParticleFile file = new ParticleFile(fields);
        file.readEmission();
        file.readMotion();
        file.readLooks();
        return new ParticleEffect(file.settings);
    }

    /** Returns the blend, or null if one of its numbers is no factor in OpenGL. */
    static @Nullable BlendMode blendIn(Fields fields) throws IOException {
        BlendFactor source = BlendFactor.ofGlNumber((int) fields.number("blendFuncSource", 0));
        BlendFactor destination = BlendFactor.ofGlNumber((int) fields.number("blendFuncDestination", 0));
        return source == null || destination == null ? null : BlendMode.of(source, destination);
    }

    private void readEmission() throws IOException {
        settings.capacity = fields.count("maxParticles", 0);
        read(Trait.LIFE, "particleLifespan", "particleLifespanVariance");
        double life = settings.value(Trait.LIFE);
        settings.rate = life > 0 ? settings.capacity / life : Double.POSITIVE_INFINITY;
        float duration = number("duration");
        settings.duration = duration == ENDLESS ? ParticleEffect.FOREVER : Math.max(0, duration);
        settings.editorPosition = new Vec2(number("sourcePositionx"), number("sourcePositiony"));
        settings.set(Trait.X, 0, number("sourcePositionVariancex"));
        settings.set(Trait.Y, 0, number("sourcePositionVariancey"));
        settings.positionType = PositionType.FREE;
    }

    private void readMotion() throws IOException {
        read(Trait.ANGLE, "angle", "angleVariance");
        settings.flipped = number("yCoordFlipped") < 0;
        switch ((int) number("emitterType")) {
            case 0 -> readFlight();
            case 1 -> readOrbit();
            default -> throw fields.wrong("emitterType", "0 for gravity or 1 for radius");
        }
    }

    private void readFlight() throws IOException {
        settings.gravity = new Vec2(number("gravityx"), number("gravityy"));
        read(Trait.SPEED, "speed", "speedVariance");
        read(Trait.RADIAL_ACCELERATION, "radialAcceleration", "radialAccelVariance");
        read(Trait.TANGENTIAL_ACCELERATION, "tangentialAcceleration", "tangentialAccelVariance");
        settings.facing = fields.flag("rotationIsDir") ? Facing.LAUNCH : Facing.FIXED;
    }

    private void readOrbit() throws IOException {
        settings.mode = EmitterMode.RADIUS;
        readCut(Trait.START_RADIUS, "maxRadius");
        readCut(Trait.END_RADIUS, "minRadius");
        readCut(Trait.ORBIT_SPEED, "rotatePerSecond");
    }

    private void readLooks() throws IOException {
        read(Trait.START_SIZE, "startParticleSize", "startParticleSizeVariance");
        read(Trait.END_SIZE, "finishParticleSize", "finishParticleSizeVariance");
        read(Trait.START_SPIN, "rotationStart", "rotationStartVariance");
        read(Trait.END_SPIN, "rotationEnd", "rotationEndVariance");
        for (int i = 0; i < COLOR_PARTS.size(); i++) {
            String part = COLOR_PARTS.get(i);
            read(ParticleEffect.START_COLOR.get(i), "startColor" + part, "startColorVariance" + part);
            read(ParticleEffect.END_COLOR.get(i), "finishColor" + part, "finishColorVariance" + part);
        }
        settings.blendMode = requireNonNullElse(blendIn(fields), BlendMode.NORMAL);
    }

    private void read(Trait trait, String value, String variance) throws IOException {
        settings.set(trait, number(value), number(variance));
    }

    /** In a file that has a 'configName', cocos2d-x drops the fraction of these. */
    private void readCut(Trait trait, String key) throws IOException {
        float value = number(key);
        boolean named = fields.has("configName") && !"".equals(fields.values().get("configName"));
        settings.set(trait, named ? (float) (int) value : value, number(key + "Variance"));
    }

    private float number(String key) throws IOException {
        // The particle2dx editor leaves names such as __maxRadius__ in place of numbers, and cocos2d-x reads them as 0.
        boolean blank = fields.values().get(key) instanceof String text && (text.isBlank() || text.startsWith("__"));
        return blank ? 0 : fields.number(key, 0);
    }
}
