package org.copra2d.examples.towers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.math.Vec2;

/** The lie of the land: the road from the left edge to the keep's gate, and the plots beside it. */
final class Meadow {
    static final List<Vec2> PLOTS = List.of(
            new Vec2(108, 345),
            new Vec2(110, 205),
            new Vec2(272, 400),
            new Vec2(270, 228),
            new Vec2(345, 312),
            new Vec2(305, 72),
            new Vec2(500, 360),
            new Vec2(500, 205),
            new Vec2(582, 290),
            new Vec2(742, 372),
            new Vec2(760, 248),
            new Vec2(770, 92));

    private static final float BEND = 70;
    private static final int STEPS_A_BEND = 10;
    private static final List<Vec2> ROAD = rounded(List.of(
            new Vec2(-40, 430),
            new Vec2(190, 430),
            new Vec2(190, 150),
            new Vec2(425, 150),
            new Vec2(425, 445),
            new Vec2(662, 445),
            new Vec2(662, 170),
            new Vec2(868, 170),
            new Vec2(868, 345)));

    static final float ROAD_LENGTH = (float) IntStream.range(1, ROAD.size())
            .mapToDouble(i -> ROAD.get(i).distanceTo(ROAD.get(i - 1)))
            .sum();

    private Meadow() {}

    /** Returns the middle of the road, so many points from its start. */
    static Vec2 along(float distance) {
        float left = distance;
        for (int i = 1; i < ROAD.size(); i++) {
            float stretch = ROAD.get(i).distanceTo(ROAD.get(i - 1));
            if (left < stretch) {
                return ROAD.get(i - 1).lerp(ROAD.get(i), left / stretch);
            }
            left -= stretch;
        }
        return ROAD.get(ROAD.size() - 1);
    }

    /** Replaces each corner by a parabola. */
    private static List<Vec2> rounded(List<Vec2> corners) {
        List<Vec2> points = new ArrayList<>(List.of(corners.get(0)));
        for (int i = 1; i < corners.size() - 1; i++) {
            Vec2 corner = corners.get(i);
            Vec2 in = corner.plus(corners.get(i - 1).minus(corner).normalized().times(BEND));
            Vec2 out = corner.plus(corners.get(i + 1).minus(corner).normalized().times(BEND));
            for (int step = 0; step <= STEPS_A_BEND; step++) {
                float share = (float) step / STEPS_A_BEND;
                points.add(in.lerp(corner, share).lerp(corner.lerp(out, share), share));
            }
        }
        points.add(corners.get(corners.size() - 1));
        return List.copyOf(points);
    }
}
