package org.copra2d.internal.render;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.shape.ConvexPolygon;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * Turns a sprite frame, or a part of one, into quads without allocating. It works in pixels of the original picture,
 * from its lower left corner. Only the trimmed rectangle is on the texture, so whatever is asked for is cut to that: a
 * rectangle stays one quad, and a triangle becomes a convex polygon of at most three. Of a polygon frame, each triangle
 * is cut to what is asked for.
 */
final class FramePainter {
    private final QuadWriter out;
    private final ConvexPolygon piece = new ConvexPolygon();

    /** The colours at the original picture's corners, anticlockwise from the lower left, if it is {@link #shaded}. */
    private final int[] shades = new int[4];

    private boolean shaded;

    // The frame that was placed.
    private @Nullable DeviceTexture texture;
    private Rect rect = new Rect(0, 0, 0, 0);
    private List<Vec2> triangles = List.of();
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
        if (!frame.isPlain()) {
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
        triangles = frame.getTriangles();
        shaded = false;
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

    /** Draws all of it, with a colour for each corner. */
    void drawShaded(int lowerLeft, int lowerRight, int upperRight, int upperLeft) {
        shades[0] = lowerLeft;
        shades[1] = lowerRight;
        shades[2] = upperRight;
        shades[3] = upperLeft;
        shaded = true;
        drawRect(left, bottom, left + rect.width(), bottom + rect.height());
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
    void drawTriangle(float u1, float v1, float u2, float v2, float u3, float v3) {
        float x1 = u1 * originalWidth;
        float y1 = v1 * originalHeight;
        float x2 = u2 * originalWidth;
        float y2 = v2 * originalHeight;
        float x3 = u3 * originalWidth;
        float y3 = v3 * originalHeight;
        if (triangles.isEmpty()) {
            piece.setTriangle(x1, y1, x2, y2, x3, y3);
            drawPieceIn(left, bottom, left + rect.width(), bottom + rect.height());
        }
        for (int first = 0; first < triangles.size(); first += 3) {
            takeTriangle(first);
            piece.cutToTriangle(x1, y1, x2, y2, x3, y3);
            drawPieceIn(left, bottom, left + rect.width(), bottom + rect.height());
        }
    }

    private void drawRect(float x1, float y1, float x2, float y2) {
        if (!(x1 < x2 && y1 < y2)) {
            return;
        }
        if (triangles.isEmpty()) {
            piece.setRect(x1, y1, x2, y2);
            drawPiece();
        }
        for (int first = 0; first < triangles.size(); first += 3) {
            takeTriangle(first);
            drawPieceIn(x1, y1, x2, y2);
        }
    }

    private void takeTriangle(int first) {
        Vec2 a = triangles.get(first);
        Vec2 b = triangles.get(first + 1);
        Vec2 c = triangles.get(first + 2);
        piece.setTriangle(a.x(), a.y(), b.x(), b.y(), c.x(), c.y());
    }

    private void drawPieceIn(float x1, float y1, float x2, float y2) {
        piece.cutToRect(x1, y1, x2, y2);
        if (piece.size() > 2) {
            drawPiece();
        }
    }

    /** What lies past the texture's edge reads the edge's pixels, unless the texture repeats along that axis. */
    private void drawPiece() {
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
        for (int second = 1; second + 1 < piece.size(); second += 2) {
            int last = Math.min(second + 2, piece.size() - 1);
            setCorner(0, 0, u, v);
            setCorner(1, second, u, v);
            setCorner(2, second + 1, u, v);
            setCorner(3, last, u, v);
            out.add(picture, tintAt(0), tintAt(second), tintAt(second + 1), tintAt(last), topLeft, bottomRight);
        }
    }

    private int tintAt(int index) {
        if (!shaded) {
            return out.tint;
        }
        float across = piece.x(index) / originalWidth;
        int lower = Argb.mix(shades[0], shades[1], across);
        int upper = Argb.mix(shades[3], shades[2], across);
        return Argb.multiply(Argb.mix(lower, upper, piece.y(index) / originalHeight), out.tint);
    }

    private void setCorner(int corner, int index, float cornerU, float cornerV) {
        float x = piece.x(index);
        float y = piece.y(index);
        out.setCorner(corner, originX + x * scaleX, originY + y * scaleY);
        out.setTexel(
                corner,
                cornerU + (rotated ? y - bottom : x - left),
                cornerV + (rotated ? x - left : rect.height() - (y - bottom)));
    }
}
