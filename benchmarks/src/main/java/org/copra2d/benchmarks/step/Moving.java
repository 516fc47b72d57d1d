package org.copra2d.benchmarks.step;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import org.copra2d.action.Action;
import org.copra2d.action.Actions;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;

/** Nodes that move from the origin to a point and back for ever, each leg in 0.5 to 2 s. */
public abstract class Moving implements Work {
    static final float ACROSS = 100;
    static final float UP = 50;

    /** Each node's seconds for one leg. */
    final double[] legs;

    Moving(int count) {
        legs = new SplittableRandom(1).doubles(count, 0.5, 2).toArray();
    }

    /** Nodes in a running scene, each with {@code repeatForever(sequence(moveBy, moveBy))}. */
    public static Work copra(int count) {
        return new ByActions(count);
    }

    /** Actors in a group, each with {@code forever(sequence(moveBy, moveBy))}. */
    public static Work scene2d(int count) {
        return new Scene2dMoving(count);
    }

    /** A bare loop that works out each node's position and sets it. */
    public static Work loop(int count) {
        return new ByLoop(count);
    }

    /** Returns how far out a node is, from 0 to 1, after so many legs. */
    static double out(double legsDone) {
        return 1 - Math.abs(legsDone - 2 * (long) (legsDone / 2) - 1);
    }

    /** A step moves a node by at least 0.8 points across, and the drift of summed floats is allowed for. */
    static void checkPosition(float x, float y, double legsDone, long steps) {
        double distance = 0.05 + steps * 4e-6;
        Expect.near("a node's x", x, ACROSS * out(legsDone), distance);
        Expect.near("a node's y", y, UP * out(legsDone), distance);
    }

    private abstract static class OfNodes extends Moving {
        final Node[] nodes;

        OfNodes(int count) {
            super(count);
            nodes = new Node[count];
        }

        @Override
        public Map<String, Double> check(long steps) {
            for (int i = 0; i < nodes.length; i++) {
                double legsDone = steps / (legs[i] * STEPS_PER_SECOND);
                checkPosition(nodes[i].getPositionX(), nodes[i].getPositionY(), legsDone, steps);
            }
            return Map.of();
        }
    }

    private static final class ByActions extends OfNodes {
        private final Scheduler scheduler;

        ByActions(int count) {
            super(count);
            for (int i = 0; i < count; i++) {
                Action out = Actions.moveBy(legs[i], ACROSS, UP);
                nodes[i] = new Node();
                nodes[i].runAction(Actions.repeatForever(Actions.sequence(out, out.reverse())));
            }
            scheduler = Scenes.run(nodes).getScheduler();
        }

        @Override
        public void step() {
            scheduler.update(DT);
        }
    }

    private static final class ByLoop extends OfNodes {
        private long steps;

        ByLoop(int count) {
            super(count);
            Arrays.setAll(nodes, i -> new Node());
        }

        @Override
        public void step() {
            double seconds = ++steps / (double) STEPS_PER_SECOND;
            for (int i = 0; i < nodes.length; i++) {
                float out = (float) out(seconds / legs[i]);
                nodes[i].setPosition(ACROSS * out, UP * out);
            }
        }
    }
}
