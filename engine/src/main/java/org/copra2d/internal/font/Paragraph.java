package org.copra2d.internal.font;

import java.text.Bidi;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Text with no line break in it, cut into runs that each have one font, one script and one direction. Any part of it
 * can be shaped as a line, in time that is about linear in the part's length. It is filled again and again.
 */
final class Paragraph implements CharSequence {
    /** The whole text, of which this is {@code length} chars from {@code offset} on. */
    char[] text = new char[0];

    int offset;
    private int length;

    final Pen pen;
    private final PlacedGlyphs out;
    private Run[] runs = new Run[0];
    private int runCount;

    // Each is made when a text first needs it, and is out of date unless its flag is set.
    private @Nullable Clusters clusters;
    private boolean clustered;
    private @Nullable Directions directions;
    private boolean directed;

    /** Takes what gets the glyphs, and has the style. */
    Paragraph(PlacedGlyphs out) {
        this.out = out;
        pen = new Pen(this, out);
    }

    /** Becomes a part of a {@link TidyText}, which must not change while it is in use. */
    void set(char[] chars, int start, int end) {
        if (setIfSimple(chars, start, end)) {
            return;
        }
        clustered = true;
        clusters().find(this);
        directed = Bidi.requiresBidi(chars, start, end);
        if (directed) {
            directions().find(chars, start, end);
        }
        findRuns(out.style().fonts());
    }

    /** Does the same with any text, and tells whether it could: all its characters must be simple. */
    boolean setIfSimple(char[] chars, int start, int end) {
        TextStyle style = out.style();
        FontChain fonts = style.fonts();
        if (text != chars) {
            text = chars;
        }
        offset = start;
        length = end - start;
        pen.letterSpacing = style.letterSpacing();
        clustered = false;
        directed = false;
        runCount = 0;
        for (int at = start; at < end; ) {
            CharacterInfo info = fonts.infoOf(chars[at]);
            if (!info.simple || info.face == null) {
                return false;
            }
            Run run = runFor(at - start, info, info.face, 0);
            at = fonts.skipKnown(chars, at + 1, end, info.face, run.script);
            run.end = at - start;
        }
        return true;
    }

    /** Tells whether the {@code char} at an index of the whole text is a space of any kind. */
    boolean isSpace(int at) {
        char character = text[at];
        return character == ' ' || (character >= 0xA0 && Character.isSpaceChar(character));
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
     * @param advances see {@link Pen#advances}
     */
    double shape(int start, int end, double @Nullable [] advances) {
        if (start == end) {
            return 0;
        }
        int first = runAt(start);
        int count = runAt(end - 1) + 1 - first;
        int[] order = directed ? directions().order(runs, first, count) : null;
        pen.x = 0;
        pen.advances = advances;
        for (int i = 0; i < count; i++) {
            Run run = runs[order == null ? first + i : order[i]];
            pen.write(text, offset + Math.max(start, run.start), offset + Math.min(end, run.end), run);
        }
        return pen.x;
    }

    private void findRuns(FontChain fonts) {
        runCount = 0;
        Typeface face = fonts.first();
        for (int at = 0; at < length; ) {
            int end = endOfCluster(at);
            int character = Character.codePointAt(this, at);
            CharacterInfo info = fonts.infoOf(character);
            boolean alone = end - at == Character.charCount(character);
            if (!info.invisible) {
                face = alone && info.face != null ? info.face : fonts.faceFor(this, at, end);
            }
            Run run = runFor(at, info, face, directed ? directions().levelAt(at) : 0);
            run.simple &= alone && info.simple;
            run.end = end;
            at = end;
        }
    }

    /** Returns the last run if a character can join it, or else a new one. */
    private Run runFor(int at, CharacterInfo info, Typeface face, int level) {
        boolean lettered = info.script != CharacterInfo.COMMON && !(face instanceof PictureFont);
        Run run = runCount == 0 ? null : runs[runCount - 1];
        if (run == null
                || face != run.face
                || level != run.level
                || (lettered && run.letter != 0 && info.script != run.script)) {
            run = startRun(at, face, level);
        }
        if (lettered && run.letter == 0) {
            run.script = info.script;
            run.letter = info.key;
        }
        return run;
    }

    private Run startRun(int start, Typeface face, int level) {
        if (runCount == runs.length) {
            runs = Arrays.copyOf(runs, 2 * runCount + 1);
            for (int i = runCount; i < runs.length; i++) {
                runs[i] = new Run(face);
            }
        }
        Run run = runs[runCount++];
        if (run.face != face) {
            run.face = face;
        }
        run.start = start;
        run.level = level;
        run.script = CharacterInfo.COMMON;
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
