package org.copra2d.launcher.input;

import static org.copra2d.input.Key.A;
import static org.copra2d.input.Key.D;
import static org.copra2d.input.Key.DOWN;
import static org.copra2d.input.Key.ENTER;
import static org.copra2d.input.Key.J;
import static org.copra2d.input.Key.K;
import static org.copra2d.input.Key.LEFT;
import static org.copra2d.input.Key.RIGHT;
import static org.copra2d.input.Key.S;
import static org.copra2d.input.Key.SPACE;
import static org.copra2d.input.Key.UP;
import static org.copra2d.input.Key.W;
import static org.copra2d.input.Key.X;
import static org.copra2d.input.Key.Z;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.copra2d.desktop.FixedRun;
import org.copra2d.input.Key;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;

/**
 * Plays random taps, drags and keys. To get past a title and stay in the game, it aims many taps at what it can see,
 * favours the keys that games steer with, and keeps away from what is labelled as the way out.
 *
 * <p>It has a generator of its own, so the game draws the same numbers as it would for a person.
 */
public final class Monkey {
    private static final List<Key> STEERING = List.of(LEFT, RIGHT, UP, DOWN, W, A, S, D);
    private static final List<Key> BUTTONS = List.of(SPACE, SPACE, ENTER, J, K, Z, X);

    /** Leaves out Escape, which often quits, and the function keys, one of which is the inspector's. */
    private static final List<Key> OTHERS = List.copyOf(EnumSet.range(A, Key.DIGIT_9));

    /** Sets its numbers apart from those of a game that has the same seed. */
    private static final long SALT = 0x9E3779B97F4A7C15L;

    private static final int LONGEST_HOLD = 40;
    private static final int LONGEST_REST = 12;

    private final FixedRun run;
    private final Random random;

    /** Makes a monkey that does the same to the same game, for the same seed. */
    public Monkey(FixedRun run, long seed) {
        this.run = run;
        this.random = new Random(seed * SALT + SALT);
    }

    /** Plays exactly this many frames, unless the game ends. */
    public void play(long frames) {
        Hand hand = new Hand(run, frames);
        hand.awaitScene();
        while (!hand.isDone()) {
            Targets targets = Targets.in(run.getDirector());
            int roll = random.nextInt(10);
            if (roll < 5) {
                tap(hand, targets);
            } else if (roll < 7) {
                drag(hand, targets);
            } else {
                holdKeys(hand, targets);
            }
            hand.rest(1 + random.nextInt(LONGEST_REST));
        }
    }

    private void tap(Hand hand, Targets targets) {
        Vec2 point = aim(targets);
        if (!targets.isOnExit(point)) {
            hand.tap(point);
        }
    }

    /** Half are swipes along an axis, which is what a game that reads a direction needs. */
    private void drag(Hand hand, Targets targets) {
        Vec2 from = aim(targets);
        Vec2 to = anywhere();
        if (random.nextBoolean()) {
            to = random.nextBoolean() ? new Vec2(to.x(), from.y()) : new Vec2(from.x(), to.y());
        }
        if (!targets.isOnExit(from) && !targets.isOnExit(to)) {
            hand.drag(from, to);
        }
    }

    private void holdKeys(Hand hand, Targets targets) {
        int roll = random.nextInt(10);
        List<Key> keys;
        if (roll < 4) {
            keys = List.of(pick(STEERING));
        } else if (roll < 7) {
            keys = List.of(pick(BUTTONS), pick(STEERING));
        } else {
            keys = List.of(pick(roll < 9 ? BUTTONS : OTHERS));
        }
        boolean chooses = keys.contains(ENTER) || keys.contains(SPACE);
        if (!chooses || !targets.isExitFocused()) {
            hand.hold(keys, 1 + random.nextInt(LONGEST_HOLD));
        }
    }

    private Vec2 aim(Targets targets) {
        int roll = random.nextInt(10);
        if (roll < 3 && !targets.menuItems().isEmpty()) {
            return pick(targets.menuItems());
        }
        return roll < 7 && !targets.others().isEmpty() ? pick(targets.others()) : anywhere();
    }

    private Vec2 anywhere() {
        Rect screen = run.getDirector().getVisibleRegion();
        return new Vec2(
                screen.x() + random.nextFloat() * screen.width(), screen.y() + random.nextFloat() * screen.height());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
