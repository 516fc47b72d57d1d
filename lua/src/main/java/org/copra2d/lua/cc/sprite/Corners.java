package org.copra2d.lua.cc.sprite;

import java.util.Arrays;
import java.util.List;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.math.PointSink;
import org.copra2d.math.Vec2;
import org.copra2d.render.Shapes;
import org.copra2d.sprite.Outlines;

/**
 * The points of one call of {@code cc.DrawNode}. They wait here until the other arguments have been read, so that a bad
 * one leaves the node as it was. It allocates only to grow.
 */
final class Corners implements PointSink {
    private float[] coordinates = new float[16];
    private int size;

    @Override
    public void add(float x, float y) {
        if (2 * size == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 4 * size);
        }
        coordinates[2 * size] = x;
        coordinates[2 * size + 1] = y;
        size++;
    }

    int size() {
        return size;
    }

    float x(int index) {
        return coordinates[2 * index];
    }

    float y(int index) {
        return coordinates[2 * index + 1];
    }

    /** Takes so many points. */
    void take(int count, Arguments in) {
        size = 0;
        for (int i = 0; i < count; i++) {
            add(in.pointX(), in.pointY());
        }
    }

    /** Takes two opposite corners of a rectangle. */
    void takeRect(Arguments in) {
        take(1, in);
        float x = in.pointX();
        float y = in.pointY();
        add(x, y(0));
        add(x, y);
        add(x(0), y);
    }

    /** Takes a list of points, and how many of them count. */
    void takeCounted(Arguments in) {
        size = 0;
        in.points(this);
        int count = in.integer();
        if (count < 0 || count > size) {
            throw in.bad("a count from 0 to " + size + " expected, got " + count);
        }
        size = count;
    }

    void set(List<Vec2> points) {
        size = 0;
        points.forEach(point -> add(point.x(), point.y()));
    }

    void setEllipse(float x, float y, float radiusX, float radiusY, double startRadians, int segments) {
        size = 0;
        Outlines.ellipse(x, y, radiusX, radiusY, startRadians, segments, this);
    }

    /** Makes them the path of the next shape. */
    Shapes into(Shapes shapes) {
        for (int i = 0; i < size; i++) {
            shapes.addPoint(x(i), y(i));
        }
        return shapes;
    }
}
