package org.copra2d.action;

/**
 * A move along a straight line, and the base of those along a curve.
 *
 * <p>Whatever else moves the target meanwhile shifts the whole path, so moves stack. The path is kept in doubles, and
 * what the target's floats could not hold at the end goes to the run's next move, so rounding never builds up.
 */
class MoveRunner extends TweenRunner {
    final boolean absolute;

    private final Remainder remainder;
    private final float x;
    private final float y;

    private double wayX;
    private double wayY;
    private double endX;
    private double endY;
    private float setX;
    private float setY;

    /** With {@code absolute}, x and y are a place and not an offset. */
    MoveRunner(Run run, ActionTarget target, long duration, boolean absolute, float x, float y) {
        super(run, target, duration);
        this.remainder = run.remainderOf(target);
        this.absolute = absolute;
        this.x = x;
        this.y = y;
    }

    /** Returns how far x is from the start, exactly {@code way} at a progress of 1. */
    double offsetX(double way, double progress) {
        return way * progress;
    }

    /** Returns how far y is from the start, exactly {@code way} at a progress of 1. */
    double offsetY(double way, double progress) {
        return way * progress;
    }

    /** Is told where each turn starts. */
    void startAt(double startX, double startY) {}

    @Override
    final void begin() {
        setX = target.getPositionX();
        setY = target.getPositionY();
        double startX = setX + (remainder.atX == setX ? remainder.x : 0);
        double startY = setY + (remainder.atY == setY ? remainder.y : 0);
        remainder.x = 0;
        remainder.y = 0;
        startAt(startX, startY);
        wayX = absolute ? x - startX : x;
        wayY = absolute ? y - startY : y;
        endX = absolute ? x : startX + x;
        endY = absolute ? y : startY + y;
    }

    @Override
    final void update(double progress) {
        endX += (double) target.getPositionX() - setX;
        endY += (double) target.getPositionY() - setY;
        setX = (float) (endX + (offsetX(wayX, progress) - wayX));
        setY = (float) (endY + (offsetY(wayY, progress) - wayY));
        target.setPosition(setX, setY);
    }

    /** A move that is cut short ends its run too, so what it leaves is never read. */
    @Override
    final void end() {
        remainder.x += endX - setX;
        remainder.y += endY - setY;
        remainder.atX = setX;
        remainder.atY = setY;
    }

    /** What rounding took from a run's finished moves of one target. It holds while the target stays put. */
    static final class Remainder {
        private double x;
        private double y;
        private float atX;
        private float atY;
    }

    /** A move with parabolic hops on top. */
    static final class Jump extends MoveRunner {
        private final float height;
        private final int jumps;

        Jump(Run run, ActionTarget target, long duration, boolean absolute, float x, float y, float height, int jumps) {
            super(run, target, duration, absolute, x, y);
            this.height = height;
            this.jumps = jumps;
        }

        @Override
        double offsetY(double way, double progress) {
            double hop = progress * jumps - Math.floor(progress * jumps);
            return way * progress + 4 * hop * (1 - hop) * height;
        }
    }

    /** A move whose path may depend on where it starts. */
    abstract static class Curved extends MoveRunner {
        double startX;
        double startY;

        Curved(Run run, ActionTarget target, long duration, boolean absolute, float x, float y) {
            super(run, target, duration, absolute, x, y);
        }

        @Override
        final void startAt(double fromX, double fromY) {
            startX = fromX;
            startY = fromY;
        }
    }

    /** A move along a cubic Bezier curve. */
    static final class Bezier extends Curved {
        private final float[] points;

        /** The points are x and y of the first control point, of the second, and of the end. */
        Bezier(Run run, ActionTarget target, long duration, boolean absolute, float[] points) {
            super(run, target, duration, absolute, points[4], points[5]);
            this.points = points;
        }

        @Override
        double offsetX(double way, double progress) {
            double origin = absolute ? startX : 0;
            return Curve.bezier(points[0] - origin, points[2] - origin, way, progress);
        }

        @Override
        double offsetY(double way, double progress) {
            double origin = absolute ? startY : 0;
            return Curve.bezier(points[1] - origin, points[3] - origin, way, progress);
        }
    }
}
