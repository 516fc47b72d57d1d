package org.copra2d.action;

import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.bezierTo;
import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.catmullRomBy;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.place;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.resizeBy;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.rotateTo;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.skewBy;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.action.Actions.tintBy;
import static org.copra2d.action.Actions.toggleVisibility;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** Makes random nested actions of every kind. */
final class RandomActions {
    private static final List<Easing> EASINGS = List.of(
            Easing.SINE_IN,
            Easing.EXPONENTIAL_OUT,
            Easing.CIRCLE_IN_OUT,
            Easing.BACK_IN_OUT,
            Easing.BOUNCE_OUT,
            Easing.ELASTIC_IN_OUT,
            Easing.out(3),
            t -> t + Math.sin(6 * Math.PI * t) / 2);

    private final Random random;
    private final Node node;
    private final Node other;
    private final IntFunction<Action> calls;

    /** {@code calls} makes a call, and is told how often it will be made. */
    RandomActions(int seed, Node node, Node other, IntFunction<Action> calls) {
        random = new Random(seed * 7919L);
        this.node = node;
        this.other = other;
        this.calls = calls;
    }

    Action next(int depth) {
        return composite(depth, 1, false);
    }

    private Action any(int depth, int turns, boolean reversible) {
        return depth == 0 || random.nextInt(5) == 0 ? leaf(turns, reversible) : composite(depth - 1, turns, reversible);
    }

    private Action composite(int depth, int turns, boolean reversible) {
        int times = random.nextInt(4);
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> sequence(several(depth, turns, reversible));
            case 3, 4 -> spawn(several(depth, turns, reversible));
            case 5 -> repeat(any(depth, turns * times, reversible), times);
            case 6 -> speed(any(depth, turns, reversible), 0.3 + 3 * random.nextDouble());
            case 7 -> any(depth, turns, reversible).ease(EASINGS.get(random.nextInt(EASINGS.size())));
            case 8 -> targetedAction(random.nextBoolean() ? other : node, any(depth, turns, reversible));
            default -> any(depth, turns, true).reverse();
        };
    }

    private List<Action> several(int depth, int turns, boolean reversible) {
        return Stream.generate(() -> any(depth, turns, reversible))
                .limit(2 + random.nextInt(3))
                .toList();
    }

    private Action leaf(int turns, boolean reversible) {
        // Few distinct durations, so that branches often tie.
        double time = random.nextInt(5) * 0.05;
        float a = random.nextFloat() * 40 - 20;
        float b = random.nextFloat() * 40 - 20;
        return switch (random.nextInt(reversible ? 22 : 27)) {
            case 0 -> moveBy(time, a, b);
            case 1 -> jumpBy(time, a, b, 10, 2);
            case 2 -> bezierBy(time, b, a, -a, b, a, b);
            case 3 -> rotateBy(time, a);
            case 4 -> scaleBy(time, 1 + a / 100, 1 + b / 100);
            case 5 -> skewBy(time, a, b);
            case 6 -> fadeOut(time);
            case 7 -> tintBy(time, (int) a, (int) b, -9);
            case 8 -> blink(time, 2);
            case 9 -> delayTime(time);
            case 10 -> place(a, b);
            case 11 -> toggleVisibility();
            case 12 -> catmullRomBy(time, List.of(Vec2.ZERO, new Vec2(b, a), new Vec2(a, b)));
            case 13 -> rotateBy(time, a, b);
            case 14 -> resizeBy(time, a, b);
            case 15 -> moveBy(time, a, b).withDuration(random.nextInt(3) * 0.07);
            case 22 -> moveTo(time, a, b);
            case 23 -> rotateTo(time, 30 * a);
            case 24 -> scaleTo(time, a / 10);
            case 25 -> fadeTo(time, 120 + (int) a);
            case 26 -> bezierTo(time, b, a, -a, b, a, b);
            default -> calls.apply(turns);
        };
    }
}
