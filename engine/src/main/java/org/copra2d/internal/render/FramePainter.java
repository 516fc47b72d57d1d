package org.copra2d.internal.render;

import org.copra2d.math.Rect;
import org.copra2d.platform.Quads;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/**
 * Turns a sprite frame, or a part of one, into quads without allocating. It works in pixels of the original picture,
 * from its lower left corner. Only the trimmed rectangle is on the texture, so whatever is asked for is cut to that: a
 * rectangle stays one quad, and a triangle becomes a convex polygon of at most three. A rectangle of a repeating
 * texture is one quad for each time that the picture shows.
 */
final class FramePainter {
    /** A cut adds one corner to a convex polygon, but rounding can dent a thin one, and then it may add half as many. */
    private static final int MAX_CORNERS = 16;

    private static final int MAX_TILES = 1_000_000;

    private final QuadWriter out;
    private float[] polygon = new float[2 * MAX_CORNERS];
    private float[] spare = new float[2 * MAX_CORNERS];
    private int corners;

    private int texture;
    private boolean repeatingX;
    private boolean repeatingY;

    // What was worked out from the last frame, which the next sprite often shows too.
    private @Nullable SpriteFrame known;
    private float textureWidth;
    private float textureHeight;
    private Rect rect = new Rect(0, 0, 0, 0);
    private boolean rotated;
    private float originalWidth;
    private float originalHeight;
    private int topLeft;
    private int bottomRight;
    private boolean inside;
    private boolean plain;

    // The trimmed rectangle's lower left corner.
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

    /** Stretches a frame's original picture over a rectangle, for the draw that follows. */
    FramePainter place(SpriteFrame frame, float x, float y, float width, float height) {
        texture = out.numberOf(frame.getTexture());
        if (frame != known) {
            read(frame);
        }
        repeatingX = !inside && !rotated && frame.getTexture().isRepeatingX();
        repeatingY = !inside && !rotated && frame.getTexture().isRepeatingY();
        originX = x;
        originY = y;
        scaleX = width / originalWidth;
        scaleY = height / originalHeight;
        return this;
    }

    /** Lets go of the last frame, so that its texture can be collected. */
    void forget() {
        known = null;
    }

    private void read(SpriteFrame frame) {
        known = frame;
        textureWidth = frame.getTexture().getWidth();
        textureHeight = frame.getTexture().getHeight();
        rect = frame.getRect();
        rotated = frame.isRotated();
        originalWidth = frame.getOriginalSize().width();
        originalHeight = frame.getOriginalSize().height();
        left = (originalWidth - rect.width()) / 2 + frame.getOffset().x();
        bottom = (originalHeight - rect.height()) / 2 + frame.getOffset().y();
        int x1 = (int) rect.x();
        int y1 = (int) rect.y();
        int across = (int) (rotated ? rect.height() : rect.width());
        int down = (int) (rotated ? rect.width() : rect.height());
        topLeft = y1 << 16 | x1;
        bottomRight = (y1 + down) << 16 | (x1 + across);
        inside = frame.isInside();
        plain = inside
                && isWhole(rect.x())
                && isWhole(rect.y())
                && isWhole(rect.width())
                && isWhole(rect.height())
                && across > 0
                && down > 0;
    }

    private static boolean isWhole(float pixels) {
        return pixels == (int) pixels;
    }

    /** Tells whether the frame covers whole pixels, so that its bounds say where its corners are on the texture. */
    boolean isPlain() {
        return plain;
    }

    int texture() {
        return texture;
    }

    /** With the next three, returns the trimmed rectangle as it was placed. */
    float trimmedX() {
        return originX + left * scaleX;
    }

    float trimmedY() {
        return originY + bottom * scaleY;
    }

    float trimmedWidth() {
        return rect.width() * scaleX;
    }

    float trimmedHeight() {
        return rect.height() * scaleY;
    }

    /** Writes a plain frame's bounds and form into the quad at an offset. */
    void writeBounds(int[] quads, int at) {
        quads[at + QuadWriter.BOUNDS] = topLeft;
        quads[at + QuadWriter.BOUNDS + 1] = bottomRight;
        quads[at + QuadWriter.FORM] = form();
    }

    void drawWhole() {
        if (plain) {
            out.setRect(trimmedX(), trimmedY(), trimmedWidth(), trimmedHeight());
            out.addPlain(texture, topLeft, bottomRight, form());
        } else {
            drawRect(left, bottom, left + rect.width(), bottom + rect.height());
        }
    }

    private int form() {
        return rotated ? Quads.TURNED : Quads.UPRIGHT;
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
        drawPolygon(rect.x(), rect.y());
    }

    private void drawRect(float x1, float y1, float x2, float y2) {
        if (!(x1 < x2 && y1 < y2)) {
            return;
        }
        // The rectangle's corner on the texture, as seen from the first tile.
        float u = repeatingX ? wrap(rect.x(), textureWidth) : rect.x();
        float v = repeatingY ? wrap(rect.y(), textureHeight) : rect.y();
        double columns = repeatingX ? Math.ceil((u + rect.width()) / textureWidth) : 1;
        double rows = repeatingY ? Math.ceil((v + rect.height()) / textureHeight) : 1;
        if (columns * rows > MAX_TILES) {
            throw new IllegalArgumentException(known + " repeats its picture more than " + MAX_TILES + " times");
        }
        float top = bottom + rect.height();
        for (int row = 0; row < rows; row++) {
            float tileV = v - row * textureHeight;
            float lower = repeatingY ? Math.max(y1, top + (v - (row + 1) * textureHeight)) : y1;
            float upper = repeatingY ? Math.min(y2, top + tileV) : y2;
            for (int column = 0; column < columns; column++) {
                float tileU = u - column * textureWidth;
                float from = repeatingX ? Math.max(x1, left - tileU) : x1;
                float to = repeatingX ? Math.min(x2, left - (u - (column + 1) * textureWidth)) : x2;
                if (from < to && lower < upper) {
                    corners = 0;
                    add(from, lower);
                    add(to, lower);
                    add(to, upper);
                    add(from, upper);
                    drawPolygon(tileU, tileV);
                }
            }
        }
    }

    private static float wrap(float pixels, float size) {
        return (pixels % size + size) % size;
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

    /** Takes where the trimmed rectangle's corner is on the texture. What lies past the edge reads the edge's pixels. */
    private void drawPolygon(float u, float v) {
        float across = rotated ? rect.height() : rect.width();
        float down = rotated ? rect.width() : rect.height();
        for (int second = 1; second + 1 < corners; second += 2) {
            setCorner(0, 0, u, v);
            setCorner(1, second, u, v);
            setCorner(2, second + 1, u, v);
            setCorner(3, Math.min(second + 2, corners - 1), u, v);
            out.addBounded(
                    texture,
                    Math.min(u, textureWidth - 1),
                    Math.min(v, textureHeight - 1),
                    Math.min(u + across, textureWidth),
                    Math.min(v + down, textureHeight));
        }
    }

    private void setCorner(int corner, int index, float cornerU, float cornerV) {
        float x = polygon[2 * index];
        float y = polygon[2 * index + 1];
        float u = cornerU + (rotated ? y - bottom : x - left);
        float v = cornerV + (rotated ? x - left : rect.height() - (y - bottom));
        out.setCorner(corner, originX + x * scaleX, originY + y * scaleY);
        out.setTexel(corner, u / textureWidth, v / textureHeight);
    }
}
