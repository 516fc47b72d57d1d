package org.copra2d.benchmarks.frames;

/** A place on the screen, with a clockwise turn in degrees and a scale. */
record Pose(double x, double y, double degrees, double scale) {
    static Pose at(double x, double y) {
        return new Pose(x, y, 0, 1);
    }

    /** Returns the pose of a child that lies at a point of this one's coordinates. */
    Pose child(double childX, double childY) {
        double cos = scale * Math.cos(Math.toRadians(degrees));
        double sin = scale * Math.sin(Math.toRadians(degrees));
        return new Pose(x + cos * childX + sin * childY, y - sin * childX + cos * childY, degrees, scale);
    }

    Pose turned(double more) {
        return new Pose(x, y, degrees + more, scale);
    }

    Pose scaled(double factor) {
        return new Pose(x, y, degrees, scale * factor);
    }

    /** Tells whether it is on the screen, and at least so far from the edge. */
    boolean isInSight(double margin) {
        return x > margin && x < Game.WIDTH - margin && y > margin && y < Game.HEIGHT - margin;
    }
}
