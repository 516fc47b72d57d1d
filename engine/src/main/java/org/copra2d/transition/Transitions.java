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
        return sliding("slide", duration, direction, true);
    }

    /** Has the new scene move in {@code direction} over the old one, which stays where it is. */
    public static Transition moveIn(double duration, Direction direction) {
        return sliding("moveIn", duration, direction, false);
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

    private static Transition sliding(String name, double duration, Direction direction, boolean pushes) {
        requireNonNull(direction, "direction is null");
        return new Named(call(name, duration, direction), duration, (stage, progress) -> {
            float eased = eased(progress);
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

    private static Affine scaled(Vec2 about, float scale) {
        return new Affine().set(scale, 0, 0, scale, about.x() * (1 - scale), about.y() * (1 - scale));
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
