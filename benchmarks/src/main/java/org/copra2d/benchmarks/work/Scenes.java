package org.copra2d.benchmarks.work;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;

/** Builds the flat scenes that the jobs run in. */
public final class Scenes {
    private Scenes() {}

    /** Fills an array with new nodes or actors, first to last. */
    public static <T> T[] fill(T[] array, IntFunction<T> maker) {
        Arrays.setAll(array, maker);
        return array;
    }

    /** Makes counters that have nothing scheduled. */
    public static Counter[] counters(int count) {
        return fill(new Counter[count], i -> new Counter());
    }

    /** Returns a headless Director whose running scene has these children, and whose clock reads 0. */
    public static Director run(Node... children) {
        return run(Director.headless(), children);
    }

    /** Has a new Director run a scene with these children. Its clock still reads 0. */
    public static Director run(Director director, Node... children) {
        Scene scene = new Scene();
        for (Node child : children) {
            scene.addChild(child);
        }
        director.runWithScene(scene);
        director.mainLoop(0);
        return director;
    }

    /** Returns a scene2d group with these children. */
    public static Group group(Actor[] children) {
        Group group = new Group();
        for (Actor child : children) {
            group.addActor(child);
        }
        return group;
    }

    /** Returns the numbers from 0 to {@code count - 1}, in a random order that is the same every time. */
    public static int[] shuffled(int count) {
        SplittableRandom random = new SplittableRandom(2);
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }
}
