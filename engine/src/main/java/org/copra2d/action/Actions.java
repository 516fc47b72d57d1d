package org.copra2d.action;

import static java.util.Objects.requireNonNull;
import static org.copra2d.action.Primitive.ITSELF;
import static org.copra2d.action.Primitive.NO_WAY_BACK;
import static org.copra2d.action.Primitive.timed;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.action.Instant.Past;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scheduler.Ticks;

/**
 * Makes actions. The methods are named after cocos2d-x's classes, and read best when imported statically.
 *
 * <pre>{@code
 * Action hop = jumpBy(0.5, 80, 0, 40, 1);
 * node.runAction(sequence(hop, hop.reverse(), fadeOut(0.3), removeSelf()));
 * }</pre>
 *
 * <p>Durations are in seconds, from 0 to 100 years; places are in the parent's points; angles are clockwise degrees.
 * A number that is NaN, infinite or outside its range throws {@link IllegalArgumentException}, and a null throws
 * {@link NullPointerException}. The "to" actions but splines have no {@linkplain Action#reverse reverse}.
 */
public final class Actions {
    private Actions() {}

    /** Moves in a straight line to a place. Whatever else moves the node meanwhile shifts that place too. */
    public static Action moveTo(double duration, float x, float y) {
        return timed("moveTo", duration, move(true, x, y), NO_WAY_BACK, x, y);
    }

    /** The same as {@link #moveTo(double, float, float)}. */
    public static Action moveTo(double duration, Vec2 position) {
        return moveTo(duration, requireNonNull(position, "position is null").x(), position.y());
    }

    /** Moves in a straight line by an offset, on top of whatever else moves the node. */
    public static Action moveBy(double duration, float x, float y) {
        return timed("moveBy", duration, move(false, x, y), self -> moveBy(duration, -x, -y), x, y);
    }

    /** The same as {@link #moveBy(double, float, float)}. */
    public static Action moveBy(double duration, Vec2 offset) {
        return moveBy(duration, requireNonNull(offset, "offset is null").x(), offset.y());
    }

    /** Moves as {@link #moveTo} does, in {@code jumps} hops that rise {@code height} above the line. */
    public static Action jumpTo(double duration, float x, float y, float height, int jumps) {
        return timed("jumpTo", duration, jump(true, x, y, height, jumps), NO_WAY_BACK, x, y, height, jumps);
    }

    /** Moves as {@link #moveBy} does, in {@code jumps} hops that rise {@code height} above the line. */
    public static Action jumpBy(double duration, float x, float y, float height, int jumps) {
        Function<Action, Action> back = self -> jumpBy(duration, -x, -y, height, jumps);
        return timed("jumpBy", duration, jump(false, x, y, height, jumps), back, x, y, height, jumps);
    }

    /** Moves to (x, y) along a cubic Bezier curve with the control points (x1, y1) and (x2, y2). */
    public static Action bezierTo(double duration, float x1, float y1, float x2, float y2, float x, float y) {
        return timed("bezierTo", duration, bezier(true, x1, y1, x2, y2, x, y), NO_WAY_BACK, x1, y1, x2, y2, x, y);
    }

    /** Moves as {@link #bezierTo} does, with all three points given as offsets from the start. */
    public static Action bezierBy(double duration, float x1, float y1, float x2, float y2, float x, float y) {
        Function<Action, Action> back = self -> bezierBy(duration, x2 - x, y2 - y, x1 - x, y1 - y, -x, -y);
        return timed("bezierBy", duration, bezier(false, x1, y1, x2, y2, x, y), back, x1, y1, x2, y2, x, y);
    }

    /**
     * Leaps to the first of one or more places, and moves through the others along a smooth curve, with the same time
     * for each stretch. A {@code tension} of 1 gives straight lines, and 0 wide bends. The reverse takes the places in
     * the other order.
     */
    public static Action cardinalSplineTo(double duration, List<Vec2> points, float tension) {
        return Spline.of(duration, Spline.Mode.PLACES, points, tension);
    }

    /** Moves as {@link #cardinalSplineTo} does, with the points given as offsets from the start, usually from (0, 0). */
    public static Action cardinalSplineBy(double duration, List<Vec2> points, float tension) {
        return Spline.of(duration, Spline.Mode.OFFSETS, points, tension);
    }

    /** The same as {@link #cardinalSplineTo} with a tension of 0.5, as in cocos2d-x. */
    public static Action catmullRomTo(double duration, List<Vec2> points) {
        return cardinalSplineTo(duration, points, 0.5f);
    }

    /** The same as {@link #cardinalSplineBy} with a tension of 0.5, as in cocos2d-x. */
    public static Action catmullRomBy(double duration, List<Vec2> points) {
        return cardinalSplineBy(duration, points, 0.5f);
    }

    /**
     * Scrolls the node in every step so that {@code leader}, usually its child, stays in the middle of {@code screen},
     * usually the Director's visible region. It goes on until the leader is in no running scene.
     */
    public static Action follow(ActionTarget leader, Rect screen) {
        return follow(leader, screen, new Vec2(0, 0));
    }

    /** Like {@link #follow(ActionTarget, Rect)}, with the leader kept at an offset from the middle. */
    public static Action follow(ActionTarget leader, Rect screen, Vec2 offset) {
        return new Follow(leader, screen, offset, null);
    }

    /** Like {@link #follow(ActionTarget, Rect)}, but shows nothing outside {@code world}, in the node's points. */
    public static Action follow(ActionTarget leader, Rect screen, Rect world) {
        return follow(leader, screen, new Vec2(0, 0), world);
    }

    /** Like {@link #follow(ActionTarget, Rect)}, with both an offset and a world to stay in. */
    public static Action follow(ActionTarget leader, Rect screen, Vec2 offset, Rect world) {
        return new Follow(leader, screen, offset, requireNonNull(world, "world is null"));
    }

    /** Turns the shorter way round to an angle, give or take whole turns: from 350 to 10, it ends at 370. */
    public static Action rotateTo(double duration, float degrees) {
        Arguments.finite("degrees", degrees);
        return timed("rotateTo", duration, Tweens.rotate(true, degrees, degrees), NO_WAY_BACK, degrees);
    }

    /** Turns upright lines to the angle {@code x} and level lines to {@code y}, each the shorter way round. */
    public static Action rotateTo(double duration, float x, float y) {
        Arguments.finitePoint(x, y);
        return timed("rotateTo", duration, Tweens.rotate(true, x, y), NO_WAY_BACK, x, y);
    }

    /** Turns by an angle, which may be several turns. */
    public static Action rotateBy(double duration, float degrees) {
        Arguments.finite("degrees", degrees);
        Function<Action, Action> back = self -> rotateBy(duration, -degrees);
        return timed("rotateBy", duration, Tweens.rotate(false, degrees, degrees), back, degrees);
    }

    /** Turns upright lines by the angle {@code x} and level lines by {@code y}. */
    public static Action rotateBy(double duration, float x, float y) {
        Arguments.finitePoint(x, y);
        return timed("rotateBy", duration, Tweens.rotate(false, x, y), self -> rotateBy(duration, -x, -y), x, y);
    }

    /** Changes the scale to the same value on both axes. */
    public static Action scaleTo(double duration, float scale) {
        Arguments.finite("scale", scale);
        return scaleTo(duration, scale, scale);
    }

    /** Changes the scale to (x, y). */
    public static Action scaleTo(double duration, float x, float y) {
        Arguments.finitePoint(x, y);
        return timed("scaleTo", duration, Tweens.scale(Tweens.TO, x, y), NO_WAY_BACK, x, y);
    }

    /** Multiplies the scale by the same factor on both axes. */
    public static Action scaleBy(double duration, float factor) {
        Arguments.finite("factor", factor);
        return scaleBy(duration, factor, factor);
    }

    /** Multiplies the scale by (x, y). It has no reverse if either is 0. */
    public static Action scaleBy(double duration, float x, float y) {
        Arguments.finitePoint(x, y);
        Function<Action, Action> back = x == 0 || y == 0
                ? NO_WAY_BACK
                : self -> timed("scaleBy", duration, Tweens.scale(Tweens.OVER, x, y), other -> self, 1 / x, 1 / y);
        return timed("scaleBy", duration, Tweens.scale(Tweens.TIMES, x, y), back, x, y);
    }

    /** Changes the skew to (x, y) degrees. */
    public static Action skewTo(double duration, float x, float y) {
        Arguments.finitePoint(x, y);
        return timed("skewTo", duration, Tweens.skew(Tweens.TO, x, y), NO_WAY_BACK, x, y);
    }

    /** Adds (x, y) degrees to the skew. */
    public static Action skewBy(double duration, float x, float y) {
        Arguments.finitePoint(x, y);
        return timed("skewBy", duration, Tweens.skew(Tweens.PLUS, x, y), self -> skewBy(duration, -x, -y), x, y);
    }

    /** Changes the content size, which stops at 0. */
    public static Action resizeTo(double duration, float width, float height) {
        return timed("resizeTo", duration, Tweens.resize(Tweens.TO, width, height), NO_WAY_BACK, width, height);
    }

    /** Adds to the content size, which stops at 0. */
    public static Action resizeBy(double duration, float width, float height) {
        Function<Action, Action> back = self -> resizeBy(duration, -width, -height);
        return timed("resizeBy", duration, Tweens.resize(Tweens.PLUS, width, height), back, width, height);
    }

    /** Changes the opacity to a value from 0 to 255. */
    public static Action fadeTo(double duration, int opacity) {
        Arguments.channel("opacity", opacity, 0);
        return timed("fadeTo", duration, Tweens.fade(opacity), NO_WAY_BACK, opacity);
    }

    /** Changes the opacity from what it is to 255. The reverse is {@link #fadeOut}. */
    public static Action fadeIn(double duration) {
        return timed("fadeIn", duration, Tweens.fade(255), self -> fadeOut(duration));
    }

    /** Changes the opacity from what it is to 0. The reverse is {@link #fadeIn}. */
    public static Action fadeOut(double duration) {
        return timed("fadeOut", duration, Tweens.fade(0), self -> fadeIn(duration));
    }

    /** Changes the tint to a colour whose parts are from 0 to 255. */
    public static Action tintTo(double duration, int red, int green, int blue) {
        Arguments.channels(red, green, blue, 0);
        return timed("tintTo", duration, Tweens.tint(true, red, green, blue), NO_WAY_BACK, red, green, blue);
    }

    /** Changes the tint to a colour, whose alpha is ignored. */
    public static Action tintTo(double duration, Color color) {
        return tintTo(duration, requireNonNull(color, "color is null").red(), color.green(), color.blue());
    }

    /** Adds from -255 to 255 to each part of the tint, which stops at 0 and 255. */
    public static Action tintBy(double duration, int red, int green, int blue) {
        Arguments.channels(red, green, blue, -255);
        Function<Action, Action> back = self -> tintBy(duration, -red, -green, -blue);
        return timed("tintBy", duration, Tweens.tint(false, red, green, blue), back, red, green, blue);
    }

    /** Hides and shows the node {@code times} times. Finished or stopped, it leaves it as visible as it found it. */
    public static Action blink(double duration, int times) {
        Arguments.count("times", times);
        Function<Action, Action> back =
                self -> timed("reversed blink", duration, BlinkRunner.maker(times, true), other -> self, times);
        return timed("blink", duration, BlinkRunner.maker(times, false), back, times);
    }

    /** Takes a value from {@code from} to {@code to}, and hands it to {@code setter} once or more in every step. */
    public static Action actionFloat(double duration, float from, float to, FloatSetter setter) {
        Arguments.finite("from", from);
        Arguments.finite("to", to);
        requireNonNull(setter, "setter is null");
        Function<Action, Action> back = self -> actionFloat(duration, to, from, setter);
        return timed("actionFloat", duration, Tweens.value(from, to, setter), back, from, to);
    }

    /** Waits. */
    public static Action delayTime(double duration) {
        return Primitive.delay(Ticks.of(duration, "duration"));
    }

    /** Sets the position at once. It is its own reverse. */
    public static Action place(float x, float y) {
        Arguments.finitePoint(x, y);
        return new Instant("place", Past.APPLIED, target -> target.setPosition(x, y), ITSELF, new Vec2(x, y));
    }

    /** The same as {@link #place(float, float)}. */
    public static Action place(Vec2 position) {
        return place(requireNonNull(position, "position is null").x(), position.y());
    }

    /** Makes the node visible. The reverse is {@link #hide}. */
    public static Action show() {
        return new Instant("show", Past.APPLIED, target -> target.setVisible(true), self -> hide(), null);
    }

    /** Makes the node invisible. The reverse is {@link #show}. */
    public static Action hide() {
        return new Instant("hide", Past.APPLIED, target -> target.setVisible(false), self -> show(), null);
    }

    /** Hides a visible node and shows a hidden one. */
    public static Action toggleVisibility() {
        return new Instant(
                "toggleVisibility", Past.APPLIED, target -> target.setVisible(!target.isVisible()), ITSELF, null);
    }

    /** Mirrors a {@link Flippable} left to right, or not. Any other target is refused when the action is run. */
    public static Action flipX(boolean flipped) {
        return flip("flipX", picture -> picture.setFlippedX(flipped), self -> flipX(!flipped), flipped);
    }

    /** Mirrors a {@link Flippable} top to bottom, or not. Any other target is refused when the action is run. */
    public static Action flipY(boolean flipped) {
        return flip("flipY", picture -> picture.setFlippedY(flipped), self -> flipY(!flipped), flipped);
    }

    /** Takes the node out of its parent, with cleanup. */
    public static Action removeSelf() {
        return removeSelf(true);
    }

    /** Takes the node out of its parent. Without {@code cleanup}, its actions go on when it is added again. */
    public static Action removeSelf(boolean cleanup) {
        Past past = cleanup ? Past.REMOVAL : Past.SKIPPED;
        return new Instant("removeSelf", past, target -> target.removeFromParent(cleanup), ITSELF, cleanup);
    }

    /**
     * Calls {@code function}, once. If that stops, pauses or removes the node, the action halts there. What it throws
     * is reported as a timer's fault is, and the action goes on.
     */
    public static Action callFunc(Runnable function) {
        requireNonNull(function, "function is null");
        return new Instant("callFunc", Past.SKIPPED, target -> function.run(), ITSELF, null);
    }

    /** Calls {@code function} as {@link #callFunc} does, with the node that the action is changing. */
    public static Action callFuncN(Consumer<? super ActionTarget> function) {
        requireNonNull(function, "function is null");
        return new Instant("callFuncN", Past.SKIPPED, function, ITSELF, null);
    }

    /**
     * Runs actions one after another. The time that one leaves over in a step goes to the next.
     *
     * @throws IllegalArgumentException if one of them never ends
     */
    public static Action sequence(Action... actions) {
        return new Sequence(Arguments.copy(actions));
    }

    /** The same as {@link #sequence(Action...)}. */
    public static Action sequence(List<? extends Action> actions) {
        return sequence(requireNonNull(actions, "actions is null").toArray(new Action[0]));
    }

    /**
     * Starts actions together, and ends with the longest. What happens at the same moment goes in the order given.
     *
     * @throws IllegalArgumentException if one of them never ends
     */
    public static Action spawn(Action... actions) {
        return new Spawn(Arguments.copy(actions));
    }

    /** The same as {@link #spawn(Action...)}. */
    public static Action spawn(List<? extends Action> actions) {
        return spawn(requireNonNull(actions, "actions is null").toArray(new Action[0]));
    }

    /**
     * Runs an action {@code times} times in all, which may be 0.
     *
     * @throws IllegalArgumentException if the action never ends
     */
    public static Action repeat(Action action, int times) {
        Arguments.count("times", times);
        return new Repeat(requireNonNull(action, "action is null"), times);
    }

    /**
     * Runs an action again and again: as often as fits in each step, or once a step if it takes no time.
     *
     * @throws IllegalArgumentException if the action never ends
     */
    public static Action repeatForever(Action action) {
        return new Repeat(requireNonNull(action, "action is null"), Repeat.FOREVER);
    }

    /**
     * Runs an action {@code factor} times as fast, from 0 to 1,000,000. At 0, one that takes time never ends.
     * {@link ActionHandle#setSpeed} changes the speed of one that is running.
     */
    public static Action speed(Action action, double factor) {
        requireNonNull(action, "action is null");
        return new Speed(action, Ticks.toSeconds(Ticks.ofScale(factor, "factor")));
    }

    /** Has an action change {@code target}. It still runs, pauses and stops with the node that runs it. */
    public static Action targetedAction(ActionTarget target, Action action) {
        return new Targeted(requireNonNull(target, "target is null"), requireNonNull(action, "action is null"));
    }

    private static Primitive.Maker move(boolean absolute, float x, float y) {
        Arguments.finitePoint(x, y);
        return (run, target, ticks) -> new MoveRunner(run, target, ticks, absolute, x, y);
    }

    private static Primitive.Maker jump(boolean absolute, float x, float y, float height, int jumps) {
        Arguments.finitePoint(x, y);
        Arguments.finite("height", height);
        Arguments.count("jumps", jumps);
        return (run, target, ticks) -> new MoveRunner.Jump(run, target, ticks, absolute, x, y, height, jumps);
    }

    private static Primitive.Maker bezier(boolean absolute, float x1, float y1, float x2, float y2, float x, float y) {
        Arguments.finite("x1", x1);
        Arguments.finite("y1", y1);
        Arguments.finite("x2", x2);
        Arguments.finite("y2", y2);
        Arguments.finitePoint(x, y);
        float[] points = {x1, y1, x2, y2, x, y};
        return (run, target, ticks) -> new MoveRunner.Bezier(run, target, ticks, absolute, points);
    }

    private static Action flip(
            String name, Consumer<Flippable> change, Function<Action, Action> back, boolean flipped) {
        return new Instant(name, Past.APPLIED, target -> change.accept((Flippable) target), back, flipped) {
            @Override
            Runner newRunner(Run run, ActionTarget target) {
                if (!(target instanceof Flippable)) {
                    throw new IllegalArgumentException(
                            name + " needs a Flippable such as a sprite, but " + target + " has no picture to mirror");
                }
                return super.newRunner(run, target);
            }
        };
    }
}
