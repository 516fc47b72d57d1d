package org.copra2d.transition;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.copra2d.action.Easing;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Transition;
import org.copra2d.scheduler.Ticks;

/**
 * Transitions for {@code replaceScene}, {@code pushScene} and {@code popScene}. Each can be used any number of times.
 * Durations are seconds; a negative or NaN one is refused with {@link IllegalArgumentException}.
 */
public final class Transitions {
    private static final int OPAQUE = 255;

    private interface Painter {
        void draw(Transition.Stage stage, float progress);
    }

    private interface Cutter {
        /** Draws what is left of the old scene. */
        void draw(Pieces old, float progress);
    }

    private interface Placer {
        /** Places a scene that is {@code away} from 0, filling the screen, to 1, gone. */
        Affine place(Rect region, float away, boolean incoming);
    }

    private record Named(String name, double duration, Painter painter) implements Transition {
        Named {
            Ticks.of(duration, "duration");
        }

        @Override
        public double getDuration() {
            return duration;
        }

        @Override
        public void draw(Stage stage, float progress) {
            painter.draw(stage, progress);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private Transitions() {}

    /** Fades the old scene to black in the first half, and the new one in from black in the second. */
    public static Transition fade(double duration) {
        return fade(duration, Color.BLACK);
    }

    /** Like {@link #fade(double)}, through another colour. */
    public static Transition fade(double duration, Color through) {
        requireNonNull(through, "through is null");
        return new Named(call("fade", duration, through), duration, (stage, progress) -> {
            if (progress < 0.5f) {
                stage.drawOutgoing(new Affine(), OPAQUE);
            } else {
                stage.drawIncoming(new Affine(), OPAQUE);
            }
            stage.fill(through.withAlpha(opacity(1 - Math.abs(2 * progress - 1))));
        });
    }

    /** Blends the old scene straight into the new one. */
    public static Transition crossFade(double duration) {
        return new Named(call("crossFade", duration), duration, (stage, progress) -> {
            stage.drawOutgoing(new Affine(), OPAQUE);
            stage.drawIncoming(new Affine(), opacity(progress));
        });
    }

    /** Has the new scene push the old one off the screen, both moving in {@code direction}. */
    public static Transition slide(double duration, Direction direction) {
        return slide(duration, direction, Easing.CUBIC_IN_OUT);
    }

    /** Like {@link #slide(double, Direction)}, at another pace. */
    public static Transition slide(double duration, Direction direction, Easing easing) {
        return sliding("slide", duration, direction, easing, true);
    }

    /** Has the new scene move in {@code direction} over the old one, which stays where it is. */
    public static Transition moveIn(double duration, Direction direction) {
        return moveIn(duration, direction, Easing.CUBIC_IN_OUT);
    }

    /** Like {@link #moveIn(double, Direction)}, at another pace. */
    public static Transition moveIn(double duration, Direction direction, Easing easing) {
        return sliding("moveIn", duration, direction, easing, false);
    }

    /** Has the new scene grow out of the middle of the screen as it fades in, while the old one looms past. */
    public static Transition zoomIn(double duration) {
        return new Named(call("zoomIn", duration), duration, (stage, progress) -> zoom(stage, eased(progress), true));
    }

    /** Plays {@link #zoomIn} backwards, which suits a pop: the old scene shrinks into the middle of the new one. */
    public static Transition zoomOut(double duration) {
        return new Named(
                call("zoomOut", duration), duration, (stage, progress) -> zoom(stage, 1 - eased(progress), false));
    }

    /** Turns the old scene over like a card, which has the new one on its back. There is no perspective. */
    public static Transition flip(double duration, Axis axis) {
        return flipping("flip", duration, axis, 1);
    }

    /** Like {@link #flip}, while the card shrinks to half its size and grows again. */
    public static Transition zoomFlip(double duration, Axis axis) {
        return flipping("zoomFlip", duration, axis, 0.5f);
    }

    /** Spins the old scene twice as it shrinks to a point, and has the new one spin back out of that. */
    public static Transition rotoZoom(double duration) {
        return inHalves(call("rotoZoom", duration), duration, (region, away, incoming) -> {
            float cos = (1 - away) * (float) Math.cos(4 * Math.PI * away);
            float sin = (1 - away) * (float) Math.sin(4 * Math.PI * away);
            return about(region.center(), cos, -sin, sin, cos);
        });
    }

    /** Has the old scene shrink to half its size and hop off to the left, and the new one hop in and grow. */
    public static Transition jumpZoom(double duration) {
        return inHalves(call("jumpZoom", duration), duration, (region, away, incoming) -> {
            float screens = Math.max(0, 2 * away - 1);
            float hop = 2 * screens % 1;
            float width = region.width();
            Affine jump =
                    new Affine().set(1, 0, 0, 1, (incoming ? screens : -screens) * width, hop * (1 - hop) * width);
            return jump.setProduct(jump, scaled(region.center(), Math.max(0.5f, 1 - away)));
        });
    }

    /** Has the old scene shrink to a point left of the middle, while the new one grows from a point right of it. */
    public static Transition shrinkGrow(double duration) {
        return new Named(call("shrinkGrow", duration), duration, (stage, progress) -> {
            float grown = (float) Math.sqrt(progress);
            Vec2 middle = stage.visibleRegion().center();
            float aside = stage.visibleRegion().width() / 6;
            stage.drawOutgoing(scaled(new Vec2(middle.x() - aside, middle.y()), 1 - grown), OPAQUE);
            stage.drawIncoming(scaled(new Vec2(middle.x() + aside, middle.y()), grown), OPAQUE);
        });
    }

    /** Has the old scene's tiles vanish one by one, in no order. */
    public static Transition turnOffTiles(double duration) {
        return uncovering(call("turnOffTiles", duration), duration, Pieces::turnOff);
    }

    /** Has the old scene's tiles shrink away, in a wave that runs towards a corner. */
    public static Transition fadeTiles(double duration, Corner towards) {
        requireNonNull(towards, "towards is null");
        return uncovering(
                call("fadeTiles", duration, towards),
                duration,
                (old, progress) -> old.shrink(progress, towards.x, towards.y));
    }

    /** Has strips of the old scene get thinner, like a blind's, in a wave that runs in {@code direction}. */
    public static Transition blinds(double duration, Direction direction) {
        requireNonNull(direction, "direction is null");
        return uncovering(
                call("blinds", duration, direction),
                duration,
                (old, progress) -> old.shrink(progress, direction.x, direction.y));
    }

    /** Has three columns of the old scene slide off, down and up by turns, and those of the new one slide on. */
    public static Transition splitColumns(double duration) {
        return new Named(
                call("splitColumns", duration), duration, (stage, progress) -> Pieces.split(stage, progress, true));
    }

    /** Like {@link #splitColumns}, with rows that slide left and right. */
    public static Transition splitRows(double duration) {
        return new Named(
                call("splitRows", duration), duration, (stage, progress) -> Pieces.split(stage, progress, false));
    }

    /** Uncovers the new scene behind an edge that moves in {@code direction}. */
    public static Transition wipe(double duration, Direction direction) {
        requireNonNull(direction, "direction is null");
        return uncovering(
                call("wipe", duration, direction), duration, (old, progress) -> old.wipe(progress, direction));
    }

    /** Uncovers the new scene behind a clock's hand, which goes round once from twelve. */
    public static Transition clockWipe(double duration, boolean clockwise) {
        return uncovering(
                call("clockWipe", duration, clockwise), duration, (old, progress) -> old.sweep(progress, clockwise));
    }

    /** Shows the new scene in a box that grows from the middle. */
    public static Transition openBox(double duration) {
        return new Named(
                call("openBox", duration),
                duration,
                (stage, progress) -> Pieces.ofNewOverOld(stage).box(progress));
    }

    /** Shows the old scene in a box that shrinks to the middle. */
    public static Transition closeBox(double duration) {
        return uncovering(call("closeBox", duration), duration, (old, progress) -> old.box(1 - progress));
    }

    /** Turns the old scene over like a page, from its lower right corner. */
    public static Transition pageTurn(double duration) {
        return uncovering(call("pageTurn", duration), duration, (old, progress) -> new Page(old).draw(progress));
    }

    /** Plays {@link #pageTurn} backwards, which suits a pop: the new scene is laid over the old one. */
    public static Transition pageTurnBack(double duration) {
        return new Named(
                call("pageTurnBack", duration),
                duration,
                (stage, progress) -> new Page(Pieces.ofNewOverOld(stage)).draw(1 - progress));
    }

    private static Transition uncovering(String name, double duration, Cutter cutter) {
        return new Named(name, duration, (stage, progress) -> cutter.draw(Pieces.ofOldOverNew(stage), progress));
    }

    private static Transition flipping(String name, double duration, Axis axis, float smallest) {
        float x = requireNonNull(axis, "axis is null").acrossX;
        float y = axis.acrossY;
        return inHalves(call(name, duration, axis), duration, (region, away, incoming) -> {
            float scale = 1 - (1 - smallest) * away;
            float lost = scale * (1 - (float) Math.cos(away * Math.PI / 2));
            return about(region.center(), scale - lost * x * x, -lost * x * y, -lost * x * y, scale - lost * y * y);
        });
    }

    /** Shows the old scene going away in the first half, and the new one coming in the second. */
    private static Transition inHalves(String name, double duration, Placer placer) {
        return new Named(name, duration, (stage, progress) -> {
            if (progress < 0.5f) {
                stage.drawOutgoing(placer.place(stage.visibleRegion(), 2 * progress, false), OPAQUE);
            } else {
                stage.drawIncoming(placer.place(stage.visibleRegion(), 2 - 2 * progress, true), OPAQUE);
            }
        });
    }

    private static Transition sliding(
            String name, double duration, Direction direction, Easing easing, boolean pushes) {
        requireNonNull(direction, "direction is null");
        requireNonNull(easing, "easing is null");
        return new Named(call(name, duration, direction), duration, (stage, progress) -> {
            float eased = (float) easing.apply(progress);
            Rect region = stage.visibleRegion();
            stage.drawOutgoing(shifted(region, direction, pushes ? eased : 0), OPAQUE);
            stage.drawIncoming(shifted(region, direction, eased - 1), OPAQUE);
        });
    }

    /** Draws the front scene at a {@code nearness} from 0, a point, to 1, the whole screen. */
    private static void zoom(Transition.Stage stage, float nearness, boolean incomingInFront) {
        Vec2 middle = stage.visibleRegion().center();
        Affine back = scaled(middle, 1 + nearness / 2);
        Affine front = scaled(middle, nearness);
        if (incomingInFront) {
            stage.drawOutgoing(back, OPAQUE);
            stage.drawIncoming(front, opacity(nearness));
        } else {
            stage.drawIncoming(back, OPAQUE);
            stage.drawOutgoing(front, opacity(nearness));
        }
    }

    private static Affine shifted(Rect region, Direction direction, float screens) {
        return new Affine()
                .set(1, 0, 0, 1, direction.x * screens * region.width(), direction.y * screens * region.height());
    }

    private static Affine scaled(Vec2 pivot, float scale) {
        return about(pivot, scale, 0, 0, scale);
    }

    /** Returns the placement with these four parts that leaves {@code pivot} where it is. */
    private static Affine about(Vec2 pivot, float a, float b, float c, float d) {
        return new Affine().set(a, b, c, d, pivot.x() * (1 - a) - pivot.y() * c, pivot.y() * (1 - d) - pivot.x() * b);
    }

    private static String call(String name, Object... arguments) {
        return Arrays.stream(arguments).map(String::valueOf).collect(Collectors.joining(", ", name + "(", ")"));
    }

    private static float eased(float progress) {
        return (float) Easing.CUBIC_IN_OUT.apply(progress);
    }

    private static int opacity(float fraction) {
        return Math.round(fraction * OPAQUE);
    }
}
