package org.copra2d.internal.math;

import org.copra2d.math.Affine;
import org.copra2d.math.Rect;

/** An upright rectangle that changes in place. It may be empty, as it is at first, or endless, and is never NaN. */
public class Bounds {
    /** Where an endless rectangle's edges are. Unlike infinity, it can be subtracted from itself. */
    private static final float FAR = Float.MAX_VALUE;

    public float minX = FAR;
    public float minY = FAR;
    public float maxX = -FAR;
    public float maxY = -FAR;

    /** Sets the edges. If one is not finite, the rectangle is endless. */
    public void set(float left, float bottom, float right, float top) {
        boolean finite = Float.isFinite(left) && Float.isFinite(bottom) && Float.isFinite(right) && Float.isFinite(top);
        minX = finite ? left : -FAR;
        minY = finite ? bottom : -FAR;
        maxX = finite ? right : FAR;
        maxY = finite ? top : FAR;
    }

    public void set(Bounds other) {
        minX = other.minX;
        minY = other.minY;
        maxX = other.maxX;
        maxY = other.maxY;
    }

    public void set(Rect rect) {
        set(rect.x(), rect.y(), rect.maxX(), rect.maxY());
    }

    public void clear() {
        set(FAR, FAR, -FAR, -FAR);
    }

    public void setEndless() {
        set(-FAR, -FAR, FAR, FAR);
    }

    public boolean isEmpty() {
        return minX > maxX || minY > maxY;
    }

    public boolean isEndless() {
        return maxX == FAR;
    }

    /** Grows to hold a point. One that is not finite makes the rectangle endless. */
    public void add(float x, float y) {
        if (Float.isFinite(x + y)) {
            add(x, y, x, y);
        } else {
            setEndless();
        }
    }

    public void add(Bounds other) {
        add(other.minX, other.minY, other.maxX, other.maxY);
    }

    /** Grows to hold the rectangle with these finite edges. */
    public void add(float left, float bottom, float right, float top) {
        minX = left < minX ? left : minX;
        minY = bottom < minY ? bottom : minY;
        maxX = right > maxX ? right : maxX;
        maxY = top > maxY ? top : maxY;
    }

    public void intersect(Bounds other) {
        set(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY));
        if (isEmpty()) {
            clear();
        }
    }

    /** Moves each edge outwards. An empty rectangle stays empty. */
    public void grow(float margin) {
        if (!isEmpty()) {
            set(minX - margin, minY - margin, maxX + margin, maxY + margin);
        }
    }

    /** Becomes the smallest rectangle around {@code other} as it is mapped. */
    public void setMapped(Bounds other, Affine map) {
        if (other.isEmpty() || other.isEndless()) {
            set(other);
            return;
        }
        float x = (other.minX + other.maxX) / 2;
        float y = (other.minY + other.maxY) / 2;
        float across = other.maxX - x;
        float up = other.maxY - y;
        setAround(
                map.mapX(x, y),
                map.mapY(x, y),
                Math.abs(map.a()) * across + Math.abs(map.c()) * up,
                Math.abs(map.b()) * across + Math.abs(map.d()) * up);
    }

    /** Becomes the smallest rectangle around all that is mapped into {@code other}. */
    public void setUnmapped(Bounds other, Affine map) {
        if (other.isEmpty()) {
            clear();
            return;
        }
        double determinant = (double) map.a() * map.d() - (double) map.b() * map.c();
        double across = ((double) other.maxX - other.minX) / 2 / Math.abs(determinant);
        double up = ((double) other.maxY - other.minY) / 2 / Math.abs(determinant);
        double x = ((double) other.minX + other.maxX) / 2 - map.tx();
        double y = ((double) other.minY + other.maxY) / 2 - map.ty();
        setAround(
                (float) ((map.d() * x - map.c() * y) / determinant),
                (float) ((map.a() * y - map.b() * x) / determinant),
                (float) (Math.abs(map.d()) * across + Math.abs(map.c()) * up),
                (float) (Math.abs(map.b()) * across + Math.abs(map.a()) * up));
    }

    /** Takes the middle, and how far the edges are from it. */
    public void setAround(float x, float y, float across, float up) {
        set(x - across, y - up, x + across, y + up);
    }

    /** Tells whether the two overlap or touch. */
    public boolean meets(Bounds other) {
        return meets(other.minX, other.minY, other.maxX, other.maxY);
    }

    public boolean meets(float left, float bottom, float right, float top) {
        return minX <= right && left <= maxX && minY <= top && bottom <= maxY;
    }

    public boolean holds(Bounds other) {
        return minX <= other.minX && other.maxX <= maxX && minY <= other.minY && other.maxY <= maxY;
    }

    /** Returns the longer side, which is infinite if the rectangle is endless. */
    public float size() {
        return isEmpty() ? 0 : Math.max(maxX - minX, maxY - minY);
    }

    public boolean isSameAs(Bounds other) {
        return minX == other.minX && minY == other.minY && maxX == other.maxX && maxY == other.maxY;
    }

    /** Returns a rectangle of no size if this one is empty or endless. */
    public Rect toRect() {
        return isEmpty() || isEndless() ? new Rect(0, 0, 0, 0) : new Rect(minX, minY, maxX - minX, maxY - minY);
    }
}
