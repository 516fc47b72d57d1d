package org.copra2d.lua.cc.particle;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.math.Vec2;
import org.copra2d.particle.EmitterMode;
import org.copra2d.particle.Facing;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.particle.ParticleSystem;
import org.copra2d.particle.PositionType;
import org.copra2d.particle.Trait;

/** The getters and setters of a system's numbers. A setter gives that one system a changed copy of its effect. */
final class ParticleNumbers {
    private static final double ENDLESS = -1;
    private static final List<String> CHANNELS = List.of("r", "g", "b", "a");
    private static final List<EmitterMode> MODES = List.of(EmitterMode.GRAVITY, EmitterMode.RADIUS);
    private static final List<PositionType> POSITION_TYPES =
            List.of(PositionType.FREE, PositionType.RELATIVE, PositionType.GROUPED, PositionType.DETACHED);

    /** One of the two numbers that an effect has for a trait. */
    private enum Part {
        VALUE(""),
        VARIANCE("Var");

        final String suffix;

        Part(String suffix) {
            this.suffix = suffix;
        }

        float get(ParticleEffect effect, Trait trait) {
            return this == VALUE ? effect.get(trait) : effect.getVariance(trait);
        }

        ParticleEffect set(ParticleEffect effect, Trait trait, float number) {
            return this == VALUE ? effect.with(trait, number) : effect.with(trait, effect.get(trait), number);
        }
    }

    private final LuaClass<ParticleSystem> type;

    private ParticleNumbers(LuaClass<ParticleSystem> type) {
        this.type = type;
    }

    static void bind(LuaClass<ParticleSystem> type) {
        ParticleNumbers numbers = new ParticleNumbers(type);
        numbers.bindEmission();
        numbers.bindMotion();
        numbers.number("StartSize", "points", Trait.START_SIZE);
        numbers.number("EndSize", "points", Trait.END_SIZE);
        numbers.number("StartSpin", "degrees", Trait.START_SPIN);
        numbers.number("EndSpin", "degrees", Trait.END_SPIN);
        numbers.color("StartColor", List.of(Trait.START_RED, Trait.START_GREEN, Trait.START_BLUE, Trait.START_ALPHA));
        numbers.color("EndColor", List.of(Trait.END_RED, Trait.END_GREEN, Trait.END_BLUE, Trait.END_ALPHA));
    }

    private void bindEmission() {
        type.numberGetter("getDuration(): number", system -> {
            double seconds = system.getEffect().getDuration();
            return seconds == ParticleEffect.FOREVER ? ENDLESS : seconds;
        });
        setter("setDuration(seconds: number)", (effect, in) -> {
            double seconds = in.number();
            return effect.withDuration(seconds == ENDLESS ? ParticleEffect.FOREVER : Math.max(0, seconds));
        });
        type.numberGetter(
                "getEmissionRate(): number", system -> system.getEffect().getRate());
        setter("setEmissionRate(perSecond: number)", (effect, in) -> withRate(effect, in.number()));
        type.integerGetter(
                "getTotalParticles(): integer", system -> system.getEffect().getCapacity());
        type.method("setTotalParticles(count: integer)", (system, in) -> {
            ParticleEffect effect = system.getEffect().withCapacity(in.integer());
            system.setEffect(withRate(effect, effect.getCapacity() / (double) effect.get(Trait.LIFE)));
            system.restart();
        });
        number("Life", "seconds", Trait.LIFE);
        point("SourcePosition", Part.VALUE);
        point("PosVar", Part.VARIANCE);
        type.integerGetter(
                "getPositionType(): integer",
                system -> POSITION_TYPES.indexOf(system.getEffect().getPositionType()));
        setter(
                "setPositionType(type: integer)",
                (effect, in) -> effect.withPositionType(in.constant("cc.POSITION_TYPE_", POSITION_TYPES)));
    }

    private void bindMotion() {
        type.integerGetter(
                "getEmitterMode(): integer",
                system -> MODES.indexOf(system.getEffect().getMode()));
        setter(
                "setEmitterMode(mode: integer)",
                (effect, in) -> effect.withMode(in.constant("cc.PARTICLE_MODE_", MODES)));
        number("Angle", "degrees", Trait.ANGLE);
        type.getter("getGravity(): Point", system -> system.getEffect().getGravity());
        setter("setGravity(gravity: Point)", (effect, in) -> effect.withGravity(in.pointX(), in.pointY()));
        number("Speed", "speed", Trait.SPEED);
        number("RadialAccel", "acceleration", Trait.RADIAL_ACCELERATION);
        number("TangentialAccel", "acceleration", Trait.TANGENTIAL_ACCELERATION);
        type.getter("getRotationIsDir(): boolean", system -> system.getEffect().getFacing() == Facing.LAUNCH);
        setter(
                "setRotationIsDir(on: boolean)",
                (effect, in) -> effect.withFacing(in.truth() ? Facing.LAUNCH : Facing.FIXED));
        number("StartRadius", "points", Trait.START_RADIUS);
        number("EndRadius", "points", Trait.END_RADIUS);
        number("RotatePerSecond", "degrees", Trait.ORBIT_SPEED);
    }

    private void number(String name, String unit, Trait trait) {
        for (Part part : Part.values()) {
            type.numberGetter("get" + name + part.suffix + "(): number", system -> part.get(system.getEffect(), trait));
            setter(
                    "set" + name + part.suffix + "(" + unit + ": number)",
                    (effect, in) -> part.set(effect, trait, in.real()));
        }
    }

    private void point(String name, Part part) {
        type.getter(
                "get" + name + "(): Point",
                system -> new Vec2(part.get(system.getEffect(), Trait.X), part.get(system.getEffect(), Trait.Y)));
        setter(
                "set" + name + "(p: Point)",
                (effect, in) -> part.set(part.set(effect, Trait.X, in.pointX()), Trait.Y, in.pointY()));
    }

    /** A colour's parts are kept as they are given, since one outside 0 to 1 is cut only after its variance is added. */
    private void color(String name, List<Trait> traits) {
        for (Part part : Part.values()) {
            type.getter("get" + name + part.suffix + "(): Color4F", system -> {
                ParticleEffect effect = system.getEffect();
                return Map.of(
                        "r", part.get(effect, traits.get(0)),
                        "g", part.get(effect, traits.get(1)),
                        "b", part.get(effect, traits.get(2)),
                        "a", part.get(effect, traits.get(3)));
            });
            setter("set" + name + part.suffix + "(color: Color4F)", (effect, in) -> {
                Map<?, ?> color = in.data() instanceof Map<?, ?> map ? map : Map.of();
                ParticleEffect changed = effect;
                for (int i = 0; i < CHANNELS.size(); i++) {
                    float number = color.get(CHANNELS.get(i)) instanceof Number given ? given.floatValue() : 0;
                    changed = part.set(changed, traits.get(i), number);
                }
                return changed;
            });
        }
    }

    private void setter(String signature, BiFunction<ParticleEffect, Arguments, ParticleEffect> change) {
        type.method(signature, (system, in) -> system.setEffect(change.apply(system.getEffect(), in)));
    }

    /** Scripts divide a number by a life to get a rate, and either may be 0. */
    private static ParticleEffect withRate(ParticleEffect effect, double rate) {
        return effect.withRate(rate > 0 ? rate : 0);
    }
}
