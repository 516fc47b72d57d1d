package org.copra2d.benchmarks.probes;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Selector;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.sprite.Sprite;

/**
 * The heap that things take: what is in use after a full collection, before and after many are made, divided by their
 * number. So arrays, maps and wheels are counted in their share, spare room included.
 */
public final class Sizes {
    /** How many of each thing a run makes. */
    public static final int COUNT = 100_000;

    private Sizes() {}

    /** Returns the bytes of each kind of thing, by name. */
    public static Map<String, Double> measure(int count) {
        Map<String, Double> bytes = new LinkedHashMap<>();
        Counter owner = new Counter();
        bytes.put("callback", ofEach(new Selector[count], i -> owner::count));
        bytes.put(
                "handle",
                ofTimer(count, 0, (node, callback, seconds) -> node.timers().every(seconds, callback)));
        bytes.put("method", ofTimer(count, 0, Node::schedule));
        bytes.put("key", ofTimer(count, 0, (node, callback, seconds) -> node.schedule(callback, seconds, "count")));
        bytes.put(
                "second",
                ofTimer(count, 1, (node, callback, seconds) -> node.timers().every(seconds, callback)));
        Director director = Director.headless();
        Texture texture = director.getAssets().createTexture(new Image(1, 1));
        bytes.put("node", ofChild(count, Director.headless(), Node::new));
        bytes.put("sprite", ofChild(count, director, () -> new Sprite(texture)));
        bytes.put("actor", ofEach(new Actor[count], i -> new Actor()));
        return bytes;
    }

    private interface Scheduling {
        TimerHandle schedule(Node node, Selector callback, double seconds);
    }

    /** The nodes are running and the callbacks are made before, and a step that calls nothing comes after. */
    private static double ofTimer(int count, int timersBefore, Scheduling scheduling) {
        Counter[] nodes = Scenes.counters(count);
        Selector[] callbacks = Scenes.fill(new Selector[count], i -> nodes[i]::count);
        Timetable table = Timetable.waiting(count);
        Scheduler scheduler = Scenes.run(nodes).getScheduler();
        Runnable oneEach = () -> {
            for (int i = 0; i < count; i++) {
                scheduling.schedule(nodes[i], callbacks[i], Timetable.seconds(table.interval(i)));
            }
            scheduler.update(Work.DT);
        };
        for (int i = 0; i < timersBefore; i++) {
            oneEach.run();
        }
        double bytes = growth(oneEach) / count;
        scheduler.update(Timetable.seconds(table.longest()));
        Expect.calls(nodes, timersBefore + 1);
        return bytes;
    }

    /** With its place among the children of a running scene and its bounds, but off the screen, so with no quad. */
    private static double ofChild(int count, Director director, Supplier<Node> maker) {
        Node parent = new Node();
        parent.setPosition(-1000, -1000);
        Scenes.run(director, parent);
        return growth(() -> {
                    for (int i = 0; i < count; i++) {
                        parent.addChild(maker.get());
                    }
                    director.mainLoop(0);
                })
                / count;
    }

    static <T> double ofEach(T[] holder, IntFunction<T> maker) {
        return growth(() -> Arrays.setAll(holder, maker)) / holder.length;
    }

    /** What {@code making} refers to is kept alive throughout. */
    private static double growth(Runnable making) {
        long before = inUse();
        try {
            making.run();
            return (double) (inUse() - before);
        } finally {
            Reference.reachabilityFence(making);
        }
    }

    /** The pools' readings at the collection leave out the space that this thread has claimed since. */
    private static long inUse() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .map(pool -> pool.getCollectionUsage())
                .filter(Objects::nonNull)
                .mapToLong(usage -> usage.getUsed())
                .sum();
    }
}
