package org.copra2d.internal.font;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.copra2d.internal.math.Bounds;
import org.copra2d.math.Rect;
import org.copra2d.render.ShapedText;

/**
 * Glyphs to draw and their places, in points, with the spaces left out. They are added line by line, and are kept in
 * arrays that the next text reuses. Here and in the rest of layout a reference is stored only if it has changed, since
 * each store into an old object is work for the garbage collector.
 */
public final class PlacedGlyphs implements ShapedText {
    private static final int NUMBER = 0;
    private static final int AT = 1;
    private static final int FACE = 2;
    private static final int LINE = 3;
    private static final int X = 4;
    private static final int Y = 5;
    private static final int ADVANCE = 6;
    private static final int STRIDE = 7;

    /** For each glyph; the lengths are the bits of floats, measured from the origin. */
    private int[] values;

    /** Each font that has been used, once. */
    private Typeface[] faces;

    /** The bounds of those fonts together. */
    private Rect reach;

    private int count;
    private int version;
    private float originX;
    private float originY;

    private final Bounds ink = new Bounds();
    private int inkedCount;
    private int extentVersion;

    private TextStyle style;
    private float size;
    private float alignX;
    private int face;
    private int lineCount;
    private int lineStart;
    private float lineY;
    private double widest;

    /** Makes an empty list with room for some glyphs. */
    public PlacedGlyphs(TextStyle style, int capacity) {
        this.style = style;
        values = new int[capacity * STRIDE];
        faces = new Typeface[] {style.fonts().first()};
        reach = faces[0].bounds();
    }

    /** Returns the style that they were laid out in. */
    public TextStyle style() {
        return style;
    }

    /** Returns a number that changes whenever the glyphs are replaced. */
    public int version() {
        return version;
    }

    /** Returns the number of glyphs. */
    public int count() {
        return count;
    }

    /** Returns a glyph's font. */
    public Typeface face(int index) {
        return faces[values[index * STRIDE + FACE]];
    }

    /** Returns a glyph's index in its font, or {@link Typeface#MISSING}. */
    public int number(int index) {
        return values[index * STRIDE + NUMBER];
    }

    /** Returns the {@linkplain TextLayout#indexAfter index} of the first character that a glyph stands for. */
    public int at(int index) {
        return values[index * STRIDE + AT];
    }

    /** Returns the pen's x for a glyph. */
    public float x(int index) {
        return originX + length(index, X);
    }

    /** Returns the y of a glyph's baseline. */
    public float y(int index) {
        return originY + length(index, Y);
    }

    /** Returns how far a glyph moves the pen. */
    public float advance(int index) {
        return length(index, ADVANCE);
    }

    /** Returns the middle of the room that a glyph takes in its line. */
    public float middleX(int index) {
        return x(index) + advance(index) / 2;
    }

    /** Returns the middle of a glyph's line. */
    public float middleY(int index) {
        double top = originY + style.ascent() - values[index * STRIDE + LINE] * style.pitch();
        return (float) (top - style.heightOfLine() / 2);
    }

    /** Returns a box that holds the ink of all the glyphs, if there are any. It must not be changed. */
    public Bounds ink() {
        return ink;
    }

    /** Returns a number that changes whenever that box or the number of glyphs does. */
    public int extentVersion() {
        return extentVersion;
    }

    /** Returns the index after the glyphs that have one font from the {@code first} on. */
    public int endOfFace(int first) {
        int end = faces.length == 1 ? count : first + 1;
        while (end < count && values[end * STRIDE + FACE] == values[first * STRIDE + FACE]) {
            end++;
        }
        return end;
    }

    /** Becomes those of another's glyphs whose indexes are wanted. The other may be this one. */
    public void select(PlacedGlyphs from, IntPredicate wanted) {
        int total = from.count;
        style = from.style;
        faces = from.faces;
        reach = from.reach;
        originX = from.originX;
        originY = from.originY;
        count = 0;
        version++;
        for (int i = 0; i < total; i++) {
            if (wanted.test(i)) {
                makeRoom();
                System.arraycopy(from.values, i * STRIDE, values, count * STRIDE, STRIDE);
                count++;
            }
        }
        findInk();
    }

    /** Moves all the glyphs. */
    public void moveBy(float dx, float dy) {
        originX += dx;
        originY += dy;
        findInk();
    }

    /** Starts again. The first baseline goes through the origin, with {@code shareLeft} of each line to the left of it. */
    void clear(TextStyle newStyle, float shareLeft) {
        if (style != newStyle) {
            style = newStyle;
        }
        size = newStyle.size();
        alignX = shareLeft;
        count = 0;
        version++;
        originX = 0;
        originY = 0;
        lineCount = 0;
        lineStart = 0;
        lineY = 0;
        widest = 0;
    }

    /** Sets the font of the glyphs that are added next. */
    void useFace(Typeface next) {
        face = 0;
        while (faces[face] != next) {
            if (++face == faces.length) {
                faces = Arrays.copyOf(faces, face + 1);
                faces[face] = next;
                reach = around(reach, next.bounds());
            }
        }
    }

    /** Adds a glyph to the open line, measured from where its baseline starts. */
    void add(int number, int at, float x, float y, float advance) {
        makeRoom();
        int[] into = values;
        int start = count++ * STRIDE;
        into[start + NUMBER] = number;
        into[start + AT] = at;
        into[start + FACE] = face;
        into[start + LINE] = lineCount;
        into[start + X] = Float.floatToRawIntBits(x);
        into[start + Y] = Float.floatToRawIntBits(lineY + y);
        into[start + ADVANCE] = Float.floatToRawIntBits(advance);
    }

    /** Gives each digit the glyph of the one now at its place in the text, and tells whether all are in the same fonts. */
    boolean replaceDigits(char[] text) {
        version++;
        FontChain fonts = style.fonts();
        for (int i = 0; i < count; i++) {
            char character = text[at(i)];
            if (Characters.isDigit(character)) {
                CharacterInfo digit = fonts.infoOf(character);
                if (digit.face != face(i)) {
                    return false;
                }
                values[i * STRIDE + NUMBER] = digit.glyph;
            }
        }
        return true;
    }

    /** Takes back all but so many glyphs. */
    void truncate(int kept) {
        count = kept;
    }

    /** Takes back the glyphs of the open line. */
    void restartLine() {
        count = lineStart;
    }

    /** Ends the open line, which is this many ems wide. */
    void endLine(double ems) {
        double width = ems * size;
        if (alignX != 0) {
            for (int i = lineStart; i < count; i++) {
                values[i * STRIDE + X] = Float.floatToRawIntBits((float) (length(i, X) - alignX * width));
            }
        }
        widest = width > widest ? width : widest;
        lineStart = count;
        lineCount++;
        lineY = (float) (-lineCount * style.pitch());
    }

    int lineCount() {
        return lineCount;
    }

    /** Returns the width of the longest line. */
    double widest() {
        return widest;
    }

    private void findInk() {
        // Pens mostly move right, so starting from the two ends leaves nothing to do in between.
        float left = count == 0 ? 0 : length(0, X);
        float right = count == 0 ? 0 : length(count - 1, X);
        float top = count == 0 ? 0 : length(0, Y);
        float bottom = top;
        for (int i = 0; i < count; i++) {
            float x = length(i, X);
            float y = length(i, Y);
            if (x < left || x > right || y < bottom || y > top) {
                left = Math.min(left, x);
                right = Math.max(right, x);
                bottom = Math.min(bottom, y);
                top = Math.max(top, y);
            }
        }
        float em = style.size();
        left += originX + reach.x() * em;
        bottom += originY + reach.y() * em;
        right += originX + reach.maxX() * em;
        top += originY + reach.maxY() * em;
        if (count != inkedCount || left != ink.minX || bottom != ink.minY || right != ink.maxX || top != ink.maxY) {
            ink.set(left, bottom, right, top);
            inkedCount = count;
            extentVersion++;
        }
    }

    private static Rect around(Rect one, Rect other) {
        return Typeface.boundsAround(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.max(one.maxX(), other.maxX()),
                Math.max(one.maxY(), other.maxY()));
    }

    private float length(int index, int field) {
        return Float.intBitsToFloat(values[index * STRIDE + field]);
    }

    private void makeRoom() {
        if (count * STRIDE == values.length) {
            values = Arrays.copyOf(values, (count + count / 2 + 4) * STRIDE);
        }
    }
}
