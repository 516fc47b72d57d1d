package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/** Scrolls its target so that another node stays at one place on the screen. */
final class Follow extends Action {
    /** One axis: where the leader is shown, and how far the target may scroll. */
    private record Axis(float focus, float lowest, float highest) {
        static Axis free(float focus) {
            return new Axis(focus, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
        }

        /** A world that is narrower than the screen stays in its middle. */
        static Axis within(float focus, float lowest, float highest) {
            float middle = (lowest + highest) / 2;
            return new Axis(focus, Math.min(lowest, middle), Math.max(highest, middle));
        }

        float scroll(float leaderAt) {
            return Math.max(lowest, Math.min(highest, focus - leaderAt));
        }
    }

    private final ActionTarget leader;
    private final Axis x;
    private final Axis y;

    Follow(ActionTarget leader, Rect screen, Vec2 offset, @Nullable Rect world) {
        super(ENDLESS);
        this.leader = requireNonNull(leader, "leader is null");
        Vec2 middle = finite("screen", screen).center();
        Arguments.finitePoint(requireNonNull(offset, "offset is null").x(), offset.y());
        float focusX = middle.x() + offset.x();
        float focusY = middle.y() + offset.y();
        if (world == null) {
            x = Axis.free(focusX);
            y = Axis.free(focusY);
        } else {
            finite("world", world);
            x = Axis.within(focusX, screen.maxX() - world.maxX(), screen.x() - world.x());
            y = Axis.within(focusY, screen.maxY() - world.maxY(), screen.y() - world.y());
        }
    }

    @Override
    public Action reverse() {
        return this;
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        return new Following(run, target);
    }

    @Override
    void describe(StringBuilder text) {
        text.append("follow(").append(leader).append(')');
    }

    private static Rect finite(String name, Rect rect) {
        Arguments.finite(
                name + "'s right", requireNonNull(rect, name + " is null").maxX());
        Arguments.finite(name + "'s top", rect.maxY());
        return rect;
    }

    private final class Following extends Runner {
        private final Run run;
        private final ActionTarget target;
        private final DrawnPosition targetDrawn;
        private final DrawnPosition leaderDrawn = leader.drawnPosition();

        Following(Run run, ActionTarget target) {
            this.run = run;
            this.target = target;
            targetDrawn = target.drawnPosition();
        }

        @Override
        void reset(long time) {
            due = NEVER;
        }

        @Override
        void fire() {
            throw new AssertionError("following has no events");
        }

        @Override
        void show(double time) {
            try {
                target.setPosition(x.scroll(leader.getPositionX()), y.scroll(leader.getPositionY()));
                // A leader that is interpolated is drawn behind its position, and so must the target be.
                targetDrawn.set(x.scroll(leaderDrawn.x()), y.scroll(leaderDrawn.y()));
            } catch (Throwable thrown) {
                run.fail(thrown);
            }
            // A game that is being loaded has not entered its scene yet.
            if (!leader.isRunning() && !run.isSeeking()) {
                due = DONE;
                run.stop();
            }
        }

        @Override
        boolean onlyReadsNext() {
            return false;
        }

        @Override
        void abort() {
            targetDrawn.set(target.getPositionX(), target.getPositionY());
        }
    }
}
