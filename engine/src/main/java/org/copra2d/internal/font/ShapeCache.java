package org.copra2d.internal.font;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.font.Piece.Glyph;
import org.copra2d.platform.TextShaper;

/**
 * Shapes a short run out of pieces that were shaped before, with exactly the result of shaping it whole. So a number
 * that never repeats still costs only a lookup for each digit.
 *
 * <p>A run is cut at <em>joints</em>. A joint is a character with one glyph that no substitution rule looks past, as the
 * shaper reports for the pieces on both sides of it. Each piece reaches from one joint to the next and includes both, so
 * most are two characters long: "Life 12" is "Li", "ife ", " 1" and "12". If the font positions those glyphs only singly
 * and in pairs, nothing crosses a joint but kerning, which adds up: the joint gets what each of its two pieces gives it.
 * A run for which any of this cannot be shown is left to the caller to shape whole.
 *
 * <p>The pieces form a trie for each script. Any thread may use it, and only a new piece takes a lock or makes garbage.
 * When it is full it starts again.
 */
final class ShapeCache {
    static final int MAX_PIECES = 16_384;

    /** A longer text seldom changes, and is shaped sooner whole than in new pieces. */
    private static final int MAX_RUN = 100;

    private static final int MAX_PIECE = 12;

    /** In a font whose digits depend on each other, each new number would otherwise be a new piece. */
    private static final int MAX_DIGITS = 2;

    /** What became of a run. */
    enum Outcome {
        /** What the sink was given must be taken back, and the run shaped whole. */
        REFUSED,
        SHAPED,
        /** Shaped, and other digits would change nothing but their own glyphs. */
        TABULAR
    }

    private final Typeface face;
    private final TabularDigits digits;

    /** The empty piece of each script, under its {@link CharacterInfo#script}. */
    private final IntTable<Piece> roots = new IntTable<>(0);

    private int size;

    ShapeCache(Typeface face) {
        this.face = face;
        digits = new TabularDigits(face);
    }

    /** Gives a sink a part of a run, which is not empty. */
    Outcome shape(char[] text, int start, int end, Run run, TextShaper.Sink sink) {
        if (!run.simple || run.isRightToLeft() || end - start > MAX_RUN) {
            return Outcome.REFUSED;
        }
        Piece root = rootOf(run);
        Piece piece = root;
        int from = start;
        boolean tabular = true;
        // What the last piece adds to the joint that this one starts at.
        int advance = 0;
        int x = 0;
        int y = 0;
        for (int at = start; at < end; at++) {
            Piece next = piece.next.get(text[at]);
            piece = next != null ? next : learn(root, piece, text, from, at + 1, run);
            if (!piece.usable || !(piece.startsAtJoint || from == start)) {
                return Outcome.REFUSED;
            }
            tabular &= piece.tabular;
            if (piece.endJoint != null) {
                piece.giveTo(sink, from, advance, x, y);
                advance = piece.endAdvance;
                x = piece.endX;
                y = piece.endY;
                from = at;
            }
        }
        (piece.endJoint != null ? piece.endJoint : piece).giveTo(sink, from, advance, x, y);
        return tabular ? Outcome.TABULAR : Outcome.SHAPED;
    }

    synchronized int size() {
        return size;
    }

    private Piece rootOf(Run run) {
        Piece root = roots.get(run.script);
        return root != null ? root : addRoot(run.script);
    }

    private synchronized Piece addRoot(int script) {
        Piece root = roots.get(script);
        if (root == null) {
            root = new Piece(script, List.of(), false, false, false, null);
            roots.add(root);
        }
        return root;
    }

    /** Returns the piece from {@code start} up to {@code end}, which comes next after {@code before}. */
    private synchronized Piece learn(Piece root, Piece before, char[] text, int start, int end, Run run) {
        int last = end - 1 - start;
        Piece piece = before.next.get(text[end - 1]);
        if (piece != null) {
            return piece;
        }
        if (last >= MAX_PIECE || Characters.countDigits(text, start, end) > MAX_DIGITS) {
            // The empty piece is not usable.
            return root;
        }
        List<Glyph> glyphs = new ArrayList<>();
        face.shape(text, start, end, run, (glyph, at, advance, x, y) -> {
            glyphs.add(new Glyph(glyph, at - start, advance, x, y));
        });
        boolean usable = glyphs.stream().allMatch(glyph -> face.isPositionedInPairs(glyph.number()));
        long independent = face.findIndependent(text, start, end, run);
        boolean starts = (independent & 1) != 0;
        Piece endJoint = null;
        if (last == 0) {
            // A glyph with no advance may be a mark, which kerning skips.
            starts &= glyphs.size() == 1 && glyphs.get(0).advance() != 0;
        } else {
            starts &= learn(root, root, text, start, start + 1, run).isJointIn(glyphs, 0, 0);
            Piece alone = learn(root, root, text, end - 1, end, run);
            boolean ends = ((independent >>> last) & 1) != 0 && alone.isJointIn(glyphs, glyphs.size() - 1, last);
            endJoint = ends ? alone : null;
        }
        boolean tabular = (endJoint == null || endJoint.tabular) && digits.holdFor(text, start, end, run);
        if (size == MAX_PIECES) {
            roots.clear();
            digits.clear();
            size = 0;
        }
        size++;
        piece = new Piece(text[end - 1], glyphs, usable, tabular, starts, endJoint);
        before.next.add(piece);
        return piece;
    }
}
