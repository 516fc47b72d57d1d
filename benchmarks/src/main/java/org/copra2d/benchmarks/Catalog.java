package org.copra2d.benchmarks;

import static org.copra2d.benchmarks.Job.Timing.FRAMES;
import static org.copra2d.benchmarks.Job.Timing.ONCE;
import static org.copra2d.benchmarks.Job.Timing.STEADY;

import java.util.List;
import java.util.function.IntFunction;
import org.copra2d.benchmarks.churn.AgronaChurn;
import org.copra2d.benchmarks.churn.CopraChurn;
import org.copra2d.benchmarks.churn.Scene2dChurn;
import org.copra2d.benchmarks.frames.Bullets;
import org.copra2d.benchmarks.frames.Entities;
import org.copra2d.benchmarks.frames.Game;
import org.copra2d.benchmarks.frames.Labels;
import org.copra2d.benchmarks.frames.Mixed;
import org.copra2d.benchmarks.frames.Tweens;
import org.copra2d.benchmarks.frames.World;
import org.copra2d.benchmarks.growth.Crowd;
import org.copra2d.benchmarks.growth.OneNode;
import org.copra2d.benchmarks.growth.Priorities;
import org.copra2d.benchmarks.maps.CopraTerrain;
import org.copra2d.benchmarks.maps.GdxTerrain;
import org.copra2d.benchmarks.particles.CopraFountain;
import org.copra2d.benchmarks.particles.GdxFountain;
import org.copra2d.benchmarks.scripts.ScriptedSprites;
import org.copra2d.benchmarks.sprites.CopraSwarm;
import org.copra2d.benchmarks.sprites.Scene2dSwarm;
import org.copra2d.benchmarks.sprites.Swarm;
import org.copra2d.benchmarks.step.Moving;
import org.copra2d.benchmarks.step.Ranked;
import org.copra2d.benchmarks.step.Updates;
import org.copra2d.benchmarks.timers.AgronaTimers;
import org.copra2d.benchmarks.timers.CopraTimers;
import org.copra2d.benchmarks.timers.FxglTimers;
import org.copra2d.benchmarks.timers.LoopTimers;
import org.copra2d.benchmarks.timers.Scene2dTimers;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.benchmarks.work.Work;

/** Every job that JMH times. */
final class Catalog {
    private Catalog() {}

    static List<Job> jobs() {
        return List.of(
                frame("entities", 2500, Entities::new),
                frame("bullets", 84, Bullets::new),
                frame("labels", 1000, Labels::new),
                frame("tweens", 10_000, Tweens::new),
                frame("world", 20_000, World::new),
                frame("mixed", 600, Mixed::new),
                new Job("map", FRAMES, 1000).by("copra", CopraTerrain::new).by("scene2d", GdxTerrain::new),
                timers("waiting", Timetable::waiting),
                timers("busy", Timetable::busy),
                new Job("updates", STEADY, 100_000)
                        .by("copra", Updates::copra)
                        .by("scene2d", Updates::scene2d)
                        .by("fxgl", Updates::fxgl)
                        .by("loop", Updates::loop),
                new Job("ranked", STEADY, 100_000)
                        .by("plain", n -> new Ranked(n, 0))
                        .by("replaced", n -> new Ranked(n, 10)),
                new Job("moving", STEADY, 10_000)
                        .by("copra", Moving::copra)
                        .by("scene2d", Moving::scene2d)
                        .by("loop", Moving::loop),
                new Job("lua", STEADY, 2000)
                        .by("update", ScriptedSprites::byUpdates)
                        .by("coroutine", ScriptedSprites::byCoroutines),
                new Job("cancel", STEADY, 100_000)
                        .by("copra", n -> new CopraChurn(n, CopraChurn.By.HANDLE))
                        .by("method", n -> new CopraChurn(n, CopraChurn.By.METHOD))
                        .by("key", n -> new CopraChurn(n, CopraChurn.By.KEY))
                        .by("scene2d", Scene2dChurn::new)
                        .by("agrona", AgronaChurn::new),
                sprites("sprites", Swarm.Scenario.MOVING),
                sprites("still", Swarm.Scenario.STILL),
                sprites("off-screen", Swarm.Scenario.OFF_SCREEN),
                new Job("particles", STEADY, 50_000)
                        .by("copra", CopraFountain::new)
                        .by("scene2d", GdxFountain::new),
                many("priorities", Priorities::allAtOnce),
                many("one-node-schedule", OneNode::schedule),
                many("one-node-find", OneNode::find),
                many("one-node-cancel", OneNode::cancel),
                many("one-instant", Crowd::oneInstant),
                many("remove-forwards", Crowd::removeForwards),
                many("remove-backwards", Crowd::removeBackwards),
                many("remove-random", Crowd::removeAtRandom),
                many("remove-frames", Crowd::removeBetweenFrames),
                many("drain", Crowd::drain),
                many("pause", Crowd::pauseAndResume));
    }

    static Job job(String name) {
        return jobs().stream().filter(job -> job.name().equals(name)).findAny().orElseThrow();
    }

    private static Job frame(String name, int size, IntFunction<Game> game) {
        return new Job(name, FRAMES, size)
                .by("copra", n -> game.apply(n).inCopra())
                .by("scene2d", n -> game.apply(n).inScene2d());
    }

    private static Job timers(String name, IntFunction<Timetable> table) {
        return new Job(name, STEADY, 100_000, 1000, 10_000, 1_000_000)
                .by("copra", n -> new CopraTimers(table.apply(n)))
                .by("scene2d", n -> new Scene2dTimers(table.apply(n)))
                .by("fxgl", n -> new FxglTimers(table.apply(n)))
                .by("agrona", n -> new AgronaTimers(table.apply(n)))
                .by("loop", n -> new LoopTimers(table.apply(n)));
    }

    private static Job many(String name, IntFunction<Work> builder) {
        return new Job(name, ONCE, 10_000, 100_000).by("copra", builder);
    }

    private static Job sprites(String name, Swarm.Scenario scenario) {
        return new Job(name, STEADY, 50_000)
                .by("copra", n -> new CopraSwarm(n, scenario))
                .by("scene2d", n -> new Scene2dSwarm(n, scenario));
    }
}
