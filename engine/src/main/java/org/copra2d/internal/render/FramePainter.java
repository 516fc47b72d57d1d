package org.copra2d.internal.render;

import static java.util.Objects.requireNonNull;

import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * Turns a sprite frame, or a part of one, into quads without allocating. It works in pixels of the original picture,
 * from its lower left corner. Only the trimmed rectangle is on the texture, so whatever is asked for is cut to that: a
 * rectangle stays one quad, and a triangle becomes a convex polygon of at most three.
 */
final class FramePainter {
    /** A cut adds one corner to a convex polygon, but rounding can dent a thin one, and then it may add half as many. */
    private static final int MAX_CORNERS = 16;

    private final QuadWriter out;
    private float[] polygon = new float[2 * MAX_CORNERS];
    private float[] spare = new float[2 * MAX_CORNERS];
    private int corners;

    // The frame that was placed.
    private @Nullable DeviceTexture texture;
    private Rect rect = new Rect(0, 0, 0, 0);
    private boolean rotated;
    private float originalWidth;
    private float originalHeight;

    // Its trimmed rectangle's lower left corner.
    private float left;
    private float bottom;

    // From pixels to the node's points.
    private float originX;
    private float originY;
    private float scaleX;
    private float scaleY;

    FramePainter(QuadWriter out) {
        this.out = out;
    }

    /** Stretches a frame's original picture over a rectangle. */
    void drawWhole(SpriteFrame frame, float x, float y, float width, float height) {
        Rect part = frame.getRect();
        if (!frame.isInside() || part.width() == 0 || part.height() == 0) {
            place(frame, x, y, width, height).drawRect(left, bottom, left + part.width(), bottom + part.height());
            return;
        }
        Size size = frame.getOriginalSize();
        float across = width / size.width();
        float up = height / size.height();
        boolean turned = frame.isRotated();
        out.addRect(
                QuadWriter.own(frame.getTexture()),
                x + ((size.width() - part.width()) / 2 + frame.getOffset().x()) * across,
                y + ((size.height() - part.height()) / 2 + frame.getOffset().y()) * up,
                part.width() * across,
                part.height() * up,
                part.x(),
                part.y(),
                part.x() + (turned ? part.height() : part.width()),
                part.y() + (turned ? part.width() : part.height()),
                turned);
    }

    /** Does the same, for the draw of a piece that follows. */
    FramePainter place(SpriteFrame frame, float x, float y, float width, float height) {
        texture = QuadWriter.own(frame.getTexture());
        rect = frame.getRect();
        rotated = frame.isRotated();
        originalWidth = frame.getOriginalSize().width();
        originalHeight = frame.getOriginalSize().height();
        left = (originalWidth - rect.width()) / 2 + frame.getOffset().x();
        bottom = (originalHeight - rect.height()) / 2 + frame.getOffset().y();
        originX = x;
        originY = y;
        scaleX = width / originalWidth;
        scaleY = height / originalHeight;
        return this;
    }

    /** Lets go of the last texture, so that it can be collected. */
    void forget() {
        texture = null;
    }

    /** Takes shares of the original size. */
    void drawPart(float x1, float y1, float x2, float y2) {
        drawRect(
                Math.max(left, x1 * originalWidth),
                Math.max(bottom, y1 * originalHeight),
                Math.min(left + rect.width(), x2 * originalWidth),
                Math.min(bottom + rect.height(), y2 * originalHeight));
    }

    /** Takes shares of the original size. */
    void drawTriangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        corners = 0;
        add(x1 * originalWidth, y1 * originalHeight);
        add(x2 * originalWidth, y2 * originalHeight);
        add(x3 * originalWidth, y3 * originalHeight);
        cut(0, left, 1);
        cut(0, left + rect.width(), -1);
        cut(1, bottom, 1);
        cut(1, bottom + rect.height(), -1);
        drawPolygon();
    }

    private void drawRect(float x1, float y1, float x2, float y2) {
        if (x1 < x2 && y1 < y2) {
            corners = 0;
            add(x1, y1);
            add(x2, y1);
            add(x2, y2);
            add(x1, y2);
            drawPolygon();
        }
    }

    private void add(float x, float y) {
        polygon[2 * corners] = x;
        polygon[2 * corners + 1] = y;
        corners++;
    }

    /** Keeps what is on one side of the line on which coordinate {@code axis} is {@code limit}. */
    private void cut(int axis, float limit, int side) {
        float[] old = polygon;
        int end = 2 * corners;
        polygon = spare;
        spare = old;
        corners = 0;
        for (int from = 0; from < end; from += 2) {
            int to = (from + 2) % end;
            boolean kept = side * (old[from + axis] - limit) >= 0;
            if (kept) {
                add(old[from], old[from + 1]);
            }
            if (kept != (side * (old[to + axis] - limit) >= 0)) {
                // From the kept end, so that two triangles cut the edge that they share at the very same point.
                int in = kept ? from : to;
                int out = kept ? to : from;
                float share = (limit - old[in + axis]) / (old[out + axis] - old[in + axis]);
                float along = old[in + 1 - axis] + share * (old[out + 1 - axis] - old[in + 1 - axis]);
                add(axis == 0 ? limit : along, axis == 0 ? along : limit);
            }
        }
    }

    /** What lies past the texture's edge reads the edge's pixels, unless the texture repeats along that axis. */
    private void drawPolygon() {
        DeviceTexture picture = requireNonNull(texture);
        float width = picture.getWidth();
        float height = picture.getHeight();
        float right = rect.x() + (rotated ? rect.height() : rect.width());
        float lowest = rect.y() + (rotated ? rect.width() : rect.height());
        boolean wrapsX = picture.isRepeatingX() && (rect.x() < 0 || right > width);
        boolean wrapsY = picture.isRepeatingY() && (rect.y() < 0 || lowest > height);
        int topLeft = Vertices.topLeft(Math.min(rect.x(), width - 1), Math.min(rect.y(), height - 1));
        int bottomRight = Vertices.bottomRight(
                wrapsX ? Vertices.OPEN : Math.min(right, width), wrapsY ? Vertices.OPEN : Math.min(lowest, height));
        // A background that scrolls for ever would otherwise run out of precision.
        float u = wrapsX ? rect.x() % width : rect.x();
        float v = wrapsY ? rect.y() % height : rect.y();
        for (int second = 1; second + 1 < corners; second += 2) {
            setCorner(0, 0, u, v);
            setCorner(1, second, u, v);
            setCorner(2, second + 1, u, v);
            setCorner(3, Math.min(second + 2, corners - 1), u, v);
            out.addTextured(picture, topLeft, bottomRight);
        }
    }

    private void setCorner(int corner, int index, float cornerU, float cornerV) {
        float x = polygon[2 * index];
        float y = polygon[2 * index + 1];
        out.setCorner(corner, originX + x * scaleX, originY + y * scaleY);
        out.setTexel(
                corner,
                cornerU + (rotated ? y - bottom : x - left),
                cornerV + (rotated ? x - left : rect.height() - (y - bottom)));
    }
}
