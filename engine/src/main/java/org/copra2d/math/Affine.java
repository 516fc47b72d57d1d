package org.copra2d.math;

/**
 * A 2D transform that maps (x, y) to (a·x + c·y + tx, b·x + d·y + ty). It is mutable so that a frame can be drawn
 * without allocating, and starts as the identity.
 */
public final class Affine {
    private float a = 1;
    private float b;
    private float c;
    private float d = 1;
    private float tx;
    private float ty;

    /** Makes the identity. */
    public Affine() {}

    /** Sets all six parts and returns this. */
    public Affine set(float a, float b, float c, float d, float tx, float ty) {
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
        this.tx = tx;
        this.ty = ty;
        return this;
    }

    /** Copies {@code other} and returns this. */
    public Affine set(Affine other) {
        return set(other.a, other.b, other.c, other.d, other.tx, other.ty);
    }

    /** Becomes {@code inner} followed by {@code outer}, either of which may be this, and returns this. */
    public Affine setProduct(Affine outer, Affine inner) {
        return set(
                outer.a * inner.a + outer.c * inner.b,
                outer.b * inner.a + outer.d * inner.b,
                outer.a * inner.c + outer.c * inner.d,
                outer.b * inner.c + outer.d * inner.d,
                outer.mapX(inner.tx, inner.ty),
                outer.mapY(inner.tx, inner.ty));
    }

    /** Returns the x of the x axis. */
    public float a() {
        return a;
    }

    /** Returns the y of the x axis. */
    public float b() {
        return b;
    }

    /** Returns the x of the y axis. */
    public float c() {
        return c;
    }

    /** Returns the y of the y axis. */
    public float d() {
        return d;
    }

    /** Returns the x of the origin. */
    public float tx() {
        return tx;
    }

    /** Returns the y of the origin. */
    public float ty() {
        return ty;
    }

    /** Returns a, b, c, d, tx and ty in a new array. */
    public float[] toArray() {
        return new float[] {a, b, c, d, tx, ty};
    }

    /** Becomes the map that undoes this one, and returns this. It is not finite if this one flattens the plane. */
    public Affine invert() {
        float determinant = a * d - b * c;
        double exact = (double) a * d - (double) b * c;
        float x = (float) (((double) c * ty - (double) d * tx) / exact);
        float y = (float) (((double) b * tx - (double) a * ty) / exact);
        return set(d / determinant, -b / determinant, -c / determinant, a / determinant, x, y);
    }

    /** Returns the x to which the point is mapped. */
    public float mapX(float x, float y) {
        return a * x + c * y + tx;
    }

    /** Returns the y to which the point is mapped. */
    public float mapY(float x, float y) {
        return b * x + d * y + ty;
    }

    /** Returns where the point is mapped to. */
    public Vec2 map(Vec2 point) {
        return new Vec2(mapX(point.x(), point.y()), mapY(point.x(), point.y()));
    }

    /** Returns the point that is mapped to {@code point}. It is not finite if this transform flattens the plane. */
    public Vec2 unmap(Vec2 point) {
        double determinant = (double) a * d - (double) b * c;
        double x = (double) point.x() - tx;
        double y = (double) point.y() - ty;
        return new Vec2((float) ((d * x - c * y) / determinant), (float) ((a * y - b * x) / determinant));
    }

    /** Returns the smallest upright rectangle around the mapped one. */
    public Rect mapBounds(Rect rect) {
        float width = rect.width();
        float height = rect.height();
        return new Rect(
                mapX(rect.x(), rect.y()) + Math.min(0, a * width) + Math.min(0, c * height),
                mapY(rect.x(), rect.y()) + Math.min(0, b * width) + Math.min(0, d * height),
                Math.abs(a * width) + Math.abs(c * height),
                Math.abs(b * width) + Math.abs(d * height));
    }

    @Override
    public String toString() {
        return "Affine[" + a + ", " + b + ", " + c + ", " + d + ", " + tx + ", " + ty + "]";
    }
}
