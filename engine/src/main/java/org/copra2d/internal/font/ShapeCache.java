package org.copra2d.internal.font;

import org.jspecify.annotations.Nullable;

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

    private final Typeface face;

    /** The empty piece of each script, under the script's ordinal. */
    private final CharacterTable<Piece> roots = new CharacterTable<>();

    private int size;

    ShapeCache(Typeface face) {
        this.face = face;
    }

    /** Fills an empty {@code out} with a part of a run, which is not empty, and tells whether that could be done. */
    boolean shape(char[] text, int start, int end, Run run, ShapedRun out) {
        if (!run.simple || run.isRightToLeft() || end - start > MAX_RUN) {
            return false;
        }
        Piece root = rootOf(run);
        Piece piece = root;
        int from = start;
        for (int at = start; at < end; at++) {
            Piece longer = piece.longer.get(text[at]);
            piece = longer != null ? longer : learn(root, piece, text, from, at + 1, run);
            if (!piece.usable) {
                return false;
            }
            Piece joint = piece.endJoint;
            if (joint != null || at == end - 1) {
                if (out.isEmpty()) {
                    piece.addGlyphs(0, from, out);
                } else if (piece.startsAtJoint) {
                    out.adjustLast(piece.jointAdvance, piece.jointX, piece.jointY);
                    piece.addGlyphs(1, from, out);
                } else {
                    return false;
                }
                if (joint != null) {
                    piece = joint;
                    from = at;
                }
            }
        }
        return true;
    }

    synchronized int size() {
        return size;
    }

    private Piece rootOf(Run run) {
        Piece root = roots.get(run.script.ordinal());
        return root != null ? root : addRoot(run.script.ordinal());
    }

    private synchronized Piece addRoot(int script) {
        Piece root = roots.get(script);
        if (root == null) {
            root = new Piece(script);
            roots.add(root);
        }
        return root;
    }

    /** Returns the piece from {@code start} up to {@code end}, which is one character longer than {@code shorter}. */
    private synchronized Piece learn(Piece root, Piece shorter, char[] text, int start, int end, Run run) {
        Piece piece = shorter.longer.get(text[end - 1]);
        if (piece != null) {
            return piece;
        }
        if (end - start > MAX_PIECE || digitsIn(text, start, end) > MAX_DIGITS) {
            // The empty piece is not usable.
            return root;
        }
        ShapedRun glyphs = new ShapedRun(end - start);
        face.shapeWhole(text, start, end, run, glyphs);
        long independent = face.findIndependent(text, start, end, run);
        boolean usable = true;
        for (int i = 0; i < glyphs.count(); i++) {
            usable &= face.isPositionedInPairs(glyphs.glyph(i));
        }
        if (end - start == 1) {
            // A glyph with no advance may be a mark, which kerning skips.
            boolean joint = (independent & 1) != 0 && glyphs.count() == 1 && glyphs.advance(0) != 0;
            piece = new Piece(text[start], glyphs, start, usable, joint);
        } else {
            Piece first = learn(root, root, text, start, start + 1, run);
            Piece last = learn(root, root, text, end - 1, end, run);
            boolean starts = (independent & 1) != 0 && first.isJointAt(glyphs, 0, start);
            boolean ends =
                    (independent >>> (end - 1 - start) & 1) != 0 && last.isJointAt(glyphs, glyphs.count() - 1, end - 1);
            piece = new Piece(text[end - 1], glyphs, start, usable, starts ? first : null, ends ? last : null);
        }
        if (size == MAX_PIECES) {
            roots.clear();
            size = 0;
        }
        size++;
        shorter.longer.add(piece);
        return piece;
    }

    private static int digitsIn(char[] text, int start, int end) {
        int digits = 0;
        for (int at = start; at < end; at++) {
            digits += Character.isDigit(text[at]) ? 1 : 0;
        }
        return digits;
    }

    /** A few characters, shaped on their own. It is filed under the last of them. */
    private static final class Piece extends CharacterTable.Entry {
        final CharacterTable<Piece> longer = new CharacterTable<>();
        final ShapedRun glyphs;

        /** The index that its first character had in the text that it was shaped in. */
        final int origin;

        /** False if a run that has it must be shaped whole. */
        final boolean usable;

        final boolean startsAtJoint;

        /** What it adds to the advance and the offset that the joint at its start has when alone. */
        final int jointAdvance;

        final int jointX;
        final int jointY;

        /** Its last character alone, if that is a joint. */
        final @Nullable Piece endJoint;

        /** Makes an empty piece. */
        Piece(int script) {
            this(script, new ShapedRun(0), 0, false, null, null);
        }

        /** Makes a piece of one character. */
        Piece(char character, ShapedRun glyphs, int origin, boolean usable, boolean joint) {
            super(character);
            this.glyphs = glyphs;
            this.origin = origin;
            this.usable = usable;
            startsAtJoint = joint;
            jointAdvance = 0;
            jointX = 0;
            jointY = 0;
            endJoint = joint ? this : null;
        }

        Piece(int last, ShapedRun glyphs, int origin, boolean usable, @Nullable Piece start, @Nullable Piece end) {
            super(last);
            this.glyphs = glyphs;
            this.origin = origin;
            this.usable = usable;
            startsAtJoint = start != null;
            jointAdvance = start == null ? 0 : glyphs.advance(0) - start.glyphs.advance(0);
            jointX = start == null ? 0 : glyphs.offsetX(0) - start.glyphs.offsetX(0);
            jointY = start == null ? 0 : glyphs.offsetY(0) - start.glyphs.offsetY(0);
            endJoint = end;
        }

        /** Tells whether this single character is a joint, and has kept its one glyph at one end of a longer piece. */
        boolean isJointAt(ShapedRun within, int index, int cluster) {
            int count = within.count();
            return startsAtJoint
                    && count > 1
                    && within.glyph(index) == glyphs.glyph(0)
                    && within.cluster(index) == cluster
                    && within.cluster(index == 0 ? 1 : index - 1) != cluster;
        }

        void addGlyphs(int first, int start, ShapedRun out) {
            out.addAll(glyphs, first, start - origin);
        }
    }
}
