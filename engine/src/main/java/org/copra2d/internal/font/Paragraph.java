package org.copra2d.internal.font;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Text with no line break in it, cut into runs that each have one font, one script and one direction. Any part of it
 * can be shaped as a line, in time that is about linear in the part's length. It is filled again and again.
 */
final class Paragraph implements CharSequence {
    private static final double NARROW_SPACE = 0.25;
    private static final char EM_SPACE = 0x2003;
    private static final char IDEOGRAPHIC_SPACE = 0x3000;

    private final ShapedRun shaped;
    private Run[] runs = new Run[0];
    private int runCount;

    /** The whole text, of which this is {@code length} chars from {@code offset} on. */
    private char[] text = new char[0];

    private int offset;
    private int length;
    private double letterSpacing;

    // Each is made when a text first needs it, and is out of date unless its flag is set.
    private @Nullable Clusters clusters;
    private boolean clustered;
    private @Nullable Directions directions;
    private boolean directed;

    /** Takes the number of characters to make room for. */
    Paragraph(int capacity) {
        shaped = new ShapedRun(capacity);
    }

    /**
     * Becomes a part of a text, which must not change while it is in use.
     *
     * @param plain whether it is known to be {@linkplain TidyText#isPlain plain}
     */
    void set(char[] chars, int start, int end, boolean plain, TextStyle style) {
        text = chars;
        offset = start;
        length = end - start;
        letterSpacing = style.letterSpacing() / style.size();
        clustered = !plain;
        directed = !plain && Bidi.requiresBidi(chars, start, end);
        if (clustered) {
            clusters().find(this);
        }
        if (directed) {
            directions().find(chars, start, end);
        }
        findRuns(style.fonts());
    }

    /** Tells whether the {@code char} at an index belongs with the one before it. */
    boolean continuesClusterAt(int at) {
        return clustered && clusters().continuesAt(at);
    }

    /** Returns the index after the cluster that starts at {@code start}. */
    int endOfCluster(int start) {
        return clustered ? clusters().endOf(start) : start + 1;
    }

    /**
     * Shapes the text from {@code start} up to {@code end} as a line of its own, and returns its width in ems.
     *
     * @param advances gains, at each {@code char}'s index, how far it moves the pen
     */
    double shape(int start, int end, PlacedGlyphs out, double @Nullable [] advances) {
        if (start == end) {
            return 0;
        }
        int first = runAt(start);
        int count = runAt(end - 1) + 1 - first;
        int[] order = directed ? directions().order(runs, first, count) : null;
        double pen = 0;
        for (int i = 0; i < count; i++) {
            Run run = runs[order == null ? first + i : order[i]];
            run.face.shape(text, offset + Math.max(start, run.start), offset + Math.min(end, run.end), run, shaped);
            pen = place(run.face, pen, out, advances);
        }
        return pen;
    }

    /** Places the glyphs that were just shaped, and returns where they leave the pen. */
    private double place(Typeface face, double start, PlacedGlyphs out, double @Nullable [] advances) {
        double em = face.unitsPerEm();
        double pen = start;
        for (int i = 0, count = shaped.count(); i < count; i++) {
            int glyph = shaped.glyph(i);
            int at = shaped.cluster(i);
            char character = text[at];
            double advance = shaped.advance(i) / em;
            if (isSpace(character) && !continuesClusterAt(at - offset + 1)) {
                boolean present = character == ' ' ? glyph != Typeface.MISSING : face.hasGlyph(character);
                advance = present ? advance : widthOfAbsentSpace(character, face);
            } else {
                advance = glyph == Typeface.MISSING ? TextLayout.MISSING_WIDTH : advance;
                out.add(face, glyph, at, pen + inEms(shaped.offsetX(i), em), inEms(shaped.offsetY(i), em), advance);
            }
            // A mark takes no room of its own.
            advance += advance == 0 ? 0 : letterSpacing;
            if (advances != null) {
                advances[at - offset] += advance;
            }
            pen += advance;
        }
        return pen;
    }

    private static boolean isSpace(char character) {
        return character == ' ' || (character >= 0xA0 && Character.isSpaceChar(character));
    }

    private static double inEms(int units, double em) {
        return units == 0 ? 0 : units / em;
    }

    private static double widthOfAbsentSpace(char space, Typeface face) {
        if (space == EM_SPACE || space == IDEOGRAPHIC_SPACE) {
            return 1;
        }
        return face.hasGlyph(' ') ? face.advance(face.glyphOf(' ')) / face.unitsPerEm() : NARROW_SPACE;
    }

    private void findRuns(FontChain fonts) {
        runCount = 0;
        Run run = null;
        for (int at = 0; at < length; ) {
            int end = endOfCluster(at);
            int character = Character.codePointAt(text, offset + at, offset + length);
            CharacterInfo info = fonts.infoOf(character);
            boolean alone = end - at == Character.charCount(character);
            Typeface face = alone || info.invisible ? info.face : fonts.faceFor(this, at, end);
            if (info.invisible && run != null) {
                face = run.face;
            }
            int level = directed ? directions().levelAt(at) : 0;
            // Pictures have no rules for each script, and are kerned across a change of script.
            boolean lettered = info.script != UnicodeScript.COMMON && !(face instanceof PictureFont);
            if (run == null
                    || face != run.face
                    || level != run.level
                    || (lettered && run.letter != 0 && info.script != run.script)) {
                run = startRun(at, face, level);
            }
            if (lettered && run.letter == 0) {
                run.script = info.script;
                run.letter = character;
            }
            run.simple &= alone && info.simple;
            run.end = end;
            at = end;
        }
    }

    private Run startRun(int start, Typeface face, int level) {
        if (runCount == runs.length) {
            runs = Arrays.copyOf(runs, 2 * runCount + 1);
            for (int i = runCount; i < runs.length; i++) {
                runs[i] = new Run(face);
            }
        }
        Run run = runs[runCount++];
        run.start = start;
        run.face = face;
        run.level = level;
        run.script = UnicodeScript.COMMON;
        run.letter = 0;
        run.simple = true;
        return run;
    }

    private int runAt(int index) {
        int low = 0;
        int high = runCount - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (runs[middle].end <= index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private Clusters clusters() {
        if (clusters == null) {
            clusters = new Clusters();
        }
        return clusters;
    }

    private Directions directions() {
        if (directions == null) {
            directions = new Directions();
        }
        return directions;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return text[offset + index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return new String(text, offset, length);
    }
}
