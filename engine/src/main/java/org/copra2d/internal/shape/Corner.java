package org.copra2d.internal.shape;

/** How the two edges at one point of a closed path lie. It is set again for each point. */
public final class Corner {
    /** The edges' lengths. */
    float inLength;

    float outLength;

    // The edges' directions, of length 1.
    float inX;
    float inY;
    float outX;
    float outY;

    /** The offset that is one unit to the left of both edges, or 0 where they double back. */
    public float miterX;

    public float miterY;

    /** Takes the longest that the miter may be. */
    public void set(Path path, int index, float miterLimit) {
        int before = path.previous(index);
        int after = path.next(index);
        inX = path.x(index) - path.x(before);
        inY = path.y(index) - path.y(before);
        outX = path.x(after) - path.x(index);
        outY = path.y(after) - path.y(index);
        inLength = Path.length(inX, inY);
        outLength = Path.length(outX, outY);
        inX /= inLength;
        inY /= inLength;
        outX /= outLength;
        outY /= outLength;
        float sum = Path.length(inX + outX, inY + outY);
        float reach = Math.min(miterLimit, 2 / sum);
        miterX = sum == 0 ? 0 : -(inY + outY) / sum * reach;
        miterY = sum == 0 ? 0 : (inX + outX) / sum * reach;
    }
}
