package org.copra2d.internal.font;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text with no line break in it, cut into runs that each have one font, one script and one direction. Any part of it
 * can be shaped as a line, in time that is linear in the part's length.
 */
final class Paragraph {
    private static final double NARROW_SPACE = 0.25;
    private static final char EM_SPACE = 0x2003;
    private static final char IDEOGRAPHIC_SPACE = 0x3000;

    /** An odd level runs from right to left. */
    private record Run(int start, int end, Typeface face, byte level) {}

    final String text;
    final Clusters clusters;
    private final double letterSpacing;
    private final List<Run> runs = new ArrayList<>();

    /** The index of each {@code char}'s run. */
    private final int[] runOf;

    /** Takes the ems to add after each character. */
    Paragraph(String text, FontChain fonts, double letterSpacing) {
        this.text = text;
        this.letterSpacing = letterSpacing;
        clusters = new Clusters(text);
        runOf = new int[text.length()];
        Bidi bidi = Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                ? new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT)
                : null;
        int start = 0;
        Typeface face = fonts.first();
        byte level = 0;
        UnicodeScript script = null;
        for (int at = 0; at < text.length(); ) {
            int end = clusters.endOf(at);
            int character = text.codePointAt(at);
            Typeface nextFace = Characters.isInvisible(character) ? face : fonts.faceFor(text, at, end);
            byte nextLevel = (byte) (bidi == null ? 0 : bidi.getLevelAt(at));
            // Pictures have no rules for each script, and are kerned across a change of script.
            UnicodeScript own = nextFace instanceof PictureFont ? null : scriptOf(character);
            if (nextFace != face || nextLevel != level || (own != null && script != null && own != script)) {
                addRun(start, at, face, level);
                start = at;
                face = nextFace;
                level = nextLevel;
                script = null;
            }
            script = own == null ? script : own;
            at = end;
        }
        addRun(start, text.length(), face, level);
    }

    /** Shapes the text from {@code start} up to {@code end} as a line of its own. */
    GlyphLine shape(int start, int end) {
        GlyphLine line = new GlyphLine(end - start);
        if (start < end) {
            Run[] parts = runs.subList(runOf[start], runOf[end - 1] + 1).toArray(Run[]::new);
            byte[] levels = new byte[parts.length];
            for (int i = 0; i < parts.length; i++) {
                levels[i] = parts[i].level;
            }
            Bidi.reorderVisually(levels, 0, parts, 0, parts.length);
            for (Run run : parts) {
                int from = Math.max(start, run.start);
                append(run, from, Math.min(end, run.end), line, start);
            }
        }
        return line;
    }

    private void append(Run run, int from, int to, GlyphLine line, int lineStart) {
        String part = text.substring(from, to);
        Typeface face = run.face;
        face.shape(part, run.level % 2 != 0, (glyph, cluster, stated, x, y) -> {
            char character = part.charAt(cluster);
            double advance;
            if (Character.isSpaceChar(character) && !clusters.continuesAt(from + cluster + 1)) {
                advance = face.hasGlyph(character) ? stated : widthOfAbsentSpace(character, face);
            } else {
                advance = glyph == Typeface.MISSING ? TextLayout.MISSING_WIDTH : stated;
                line.glyphs.add(new GlyphLine.Placed(face, glyph, from + cluster, line.width + x, y, advance));
            }
            // A mark takes no room of its own.
            advance += advance == 0 ? 0 : letterSpacing;
            line.advances[from - lineStart + cluster] += advance;
            line.width += advance;
        });
    }

    private static double widthOfAbsentSpace(char space, Typeface face) {
        if (space == EM_SPACE || space == IDEOGRAPHIC_SPACE) {
            return 1;
        }
        return face.hasGlyph(' ') ? face.advance(face.glyphOf(' ')) : NARROW_SPACE;
    }

    private void addRun(int start, int end, Typeface face, byte level) {
        if (start < end) {
            Arrays.fill(runOf, start, end, runs.size());
            runs.add(new Run(start, end, face, level));
        }
    }

    /** Returns null for digits, punctuation and the like, which go with the script round them. */
    private static @Nullable UnicodeScript scriptOf(int character) {
        UnicodeScript script = UnicodeScript.of(character);
        return script == UnicodeScript.COMMON || script == UnicodeScript.INHERITED ? null : script;
    }
}
