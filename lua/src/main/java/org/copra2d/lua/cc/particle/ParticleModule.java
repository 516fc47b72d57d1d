package org.copra2d.lua.cc.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.cc.director.ScreenModule;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.particle.ParticlePresets;
import org.copra2d.particle.ParticleSystem;
import org.copra2d.particle.PositionType;
import org.copra2d.particle.Trait;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** {@code cc.ParticleSystem}, {@code cc.ParticleSystemQuad} and the presets: how they are made, started and stopped. */
public final class ParticleModule implements LuaModule {
    private static final String QUAD = "cc.ParticleSystemQuad";
    private static final int USUAL_CAPACITY = 150;
    private static final ParticleEffect BLANK = blank();

    /** What a script can ask a system that the engine has no use for. */
    private static final class Origin {
        String file = "";
        boolean placesNode = true;
    }

    /** A preset and where it stands, given the window's size. */
    private record Preset(String name, ParticleEffect effect, Function<Size, Vec2> place) {
        static Preset centred(String name, ParticleEffect effect) {
            return new Preset(name, effect, window -> new Vec2(window.width() / 2, window.height() / 2));
        }
    }

    private static final List<Preset> PRESETS = List.of(
            new Preset("Fire", ParticlePresets.FIRE, window -> new Vec2(window.width() / 2, 60)),
            Preset.centred("Fireworks", ParticlePresets.FIREWORKS),
            Preset.centred("Sun", ParticlePresets.SUN),
            Preset.centred("Galaxy", ParticlePresets.GALAXY),
            Preset.centred("Flower", ParticlePresets.FLOWER),
            Preset.centred("Meteor", ParticlePresets.METEOR),
            Preset.centred("Spiral", ParticlePresets.SPIRAL),
            Preset.centred("Explosion", ParticlePresets.EXPLOSION),
            new Preset("Smoke", ParticlePresets.SMOKE, window -> new Vec2(window.width() / 2, 0)),
            new Preset("Snow", ParticlePresets.SNOW, window -> new Vec2(window.width() / 2, window.height() + 10)),
            new Preset("Rain", ParticlePresets.RAIN, window -> new Vec2(window.width() / 2, window.height())));

    @Override
    public void bind(Binder binder) {
        LuaClass<ParticleSystem> system = binder.type("cc.ParticleSystem", ParticleSystem.class);
        LuaClass<ParticleSystem> quad = binder.type(QUAD, ParticleSystem.class, "cc.ParticleSystem");
        ParticleFiles files = new ParticleFiles(binder);
        bindMakers(system, files);
        bindMakers(quad, files);
        bindInits(system, files);
        bindControl(system, binder);
        ParticleNumbers.bind(system);
        ParticleLooks.bind(system, quad, binder);
        PRESETS.forEach(preset -> bindPreset(binder, preset));
        ParticleBatchNode.bind(binder, system);
    }

    private static void bindMakers(LuaClass<ParticleSystem> type, ParticleFiles files) {
        type.maker("create()", in -> new ParticleSystem(BLANK))
                .alias("new", "create")
                .maker("create(file: string)", in -> {
                    String file = in.text();
                    ParticleSystem system = placed(files.load(file, in));
                    type.adopt(system).state(Origin.class, Origin::new).file = file;
                    return system;
                })
                .maker("create(plist: table)", in -> placed(files.take(in)))
                .maker(
                        "createWithTotalParticles(count: integer)",
                        in -> new ParticleSystem(BLANK.withCapacity(in.integer())));
    }

    private static void bindInits(LuaClass<ParticleSystem> type, ParticleFiles files) {
        type.query("initWithFile(file: string): boolean", (system, in) -> {
                    String file = in.text();
                    init(system, files.load(file, in), in);
                    origin(in).file = file;
                    return true;
                })
                .query(
                        "initWithDictionary(plist: table, folder?: string): boolean",
                        (system, in) -> init(system, files.take(in), in))
                .query("initWithTotalParticles(count: integer): boolean", (system, in) -> {
                    system.setEffect(system.getEffect().withCapacity(in.integer()));
                    system.restart();
                    return true;
                })
                .query("getResourceFile(): string", (system, in) -> origin(in).file)
                .query("isSourcePositionCompatible(): boolean", (system, in) -> origin(in).placesNode)
                .method("setSourcePositionCompatible(on: boolean)", (system, in) -> origin(in).placesNode = in.truth());
    }

    private static void bindControl(LuaClass<ParticleSystem> type, Binder binder) {
        type.method("stopSystem()", (system, in) -> system.stop())
                .alias("stop", "stopSystem")
                .method("resetSystem()", (system, in) -> system.restart())
                .alias("start", "resetSystem")
                .getter("isActive(): boolean", ParticleSystem::isEmitting)
                .method("pauseEmissions()", (system, in) -> system.setEmissionPaused(true))
                .method("resumeEmissions()", (system, in) -> system.setEmissionPaused(false))
                .getter("isPaused(): boolean", ParticleSystem::isEmissionPaused)
                .method("addParticles(count: integer)", (system, in) -> system.emit(in.integer()))
                .method("fastForward(seconds: number)", (system, in) -> system.fastForward(in.seconds()))
                .method("updateWithNoTime()", (system, in) -> system.fastForward(0))
                .integerGetter("getParticleCount(): integer", ParticleSystem::getParticleCount)
                .getter(
                        "isFull(): boolean",
                        system ->
                                system.getParticleCount() == system.getEffect().getCapacity())
                .getter("isAutoRemoveOnFinish(): boolean", ParticleSystem::isAutoRemoveOnFinish)
                .method("setAutoRemoveOnFinish(on: boolean)", (system, in) -> system.setAutoRemoveOnFinish(in.truth()))
                .method("scheduleUpdateWithPriorityLua(fn: function, priority?: integer)", (system, in) -> {
                    in.skip(1);
                    in.warn("a particle system's update moves its particles and calls no function; use another node's");
                    system.scheduleUpdateWithPriority(in.integer(0));
                })
                .alias("scheduleUpdate", "scheduleUpdateWithPriorityLua")
                .function(
                        "getAllParticleSystems(): cc.ParticleSystem[]",
                        in -> systemsIn(binder.director().getRunningScene(), new ArrayList<>()));
    }

    private static void bindPreset(Binder binder, Preset preset) {
        binder.type("cc.Particle" + preset.name(), ParticleSystem.class, QUAD)
                .maker("create()", in -> make(binder, preset, preset.effect().getCapacity()))
                .alias("new", "create")
                .maker("createWithTotalParticles(count: integer)", in -> make(binder, preset, in.integer()));
    }

    /** The weather is as wide as the window and keeps its rate. The others' rates go with their number. */
    private static ParticleSystem make(Binder binder, Preset preset, int count) {
        Size window = ScreenModule.winSizeOf(binder.director().getScreen());
        ParticleEffect effect = preset.effect();
        boolean weather = effect.equals(ParticlePresets.SNOW) || effect.equals(ParticlePresets.RAIN);
        ParticleSystem system = new ParticleSystem(
                weather
                        ? effect.withCapacity(count).withArea(window.width(), 0)
                        : effect.withCapacity(count).withRate(effect.getRate() * count / effect.getCapacity()));
        system.setPosition(preset.place().apply(window));
        return system;
    }

    private static ParticleSystem placed(ParticleEffect effect) {
        ParticleSystem system = new ParticleSystem(effect);
        system.setPosition(effect.getEditorPosition());
        return system;
    }

    private static boolean init(ParticleSystem system, ParticleEffect effect, Arguments in) {
        Vec2 position = effect.getEditorPosition();
        if (origin(in).placesNode) {
            system.setPosition(position);
            system.setEffect(effect);
        } else {
            system.setEffect(effect.with(Trait.X, position.x()).with(Trait.Y, position.y()));
        }
        system.restart();
        return true;
    }

    private static Origin origin(Arguments in) {
        return in.self().state(Origin.class, Origin::new);
    }

    private static List<ParticleSystem> systemsIn(@Nullable Node node, List<ParticleSystem> found) {
        if (node instanceof ParticleSystem system) {
            found.add(system);
        }
        if (node != null) {
            node.getChildren().forEach(child -> systemsIn(child, found));
        }
        return found;
    }

    /** In cocos2d-x, every number of a new system is 0. */
    private static ParticleEffect blank() {
        ParticleEffect effect =
                ParticleEffect.burst(0).withCapacity(USUAL_CAPACITY).withPositionType(PositionType.FREE);
        for (Trait trait : Trait.values()) {
            effect = effect.with(trait, 0, 0);
        }
        return effect;
    }
}
