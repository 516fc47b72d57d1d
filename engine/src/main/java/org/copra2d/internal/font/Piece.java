package org.copra2d.internal.font;

import java.util.List;
import org.copra2d.platform.TextShaper;
import org.jspecify.annotations.Nullable;

/** A few characters of a {@link ShapeCache}, shaped on their own. It is filed under the last of them. */
final class Piece extends IntTable.Entry {
    /** What a shaper gives, with the cluster counted from the piece's start. */
    record Glyph(int number, int cluster, int advance, int x, int y) {}

    private static final Glyph NO_GLYPH = new Glyph(Typeface.MISSING, 0, 0, 0, 0);

    /** The pieces that one more character makes of this one or, if it ends at a joint, of that joint. */
    final IntTable<Piece> next;

    /** False if a run that has it must be shaped whole. */
    final boolean usable;

    /** See {@link TabularDigits}. */
    final boolean tabular;

    final boolean startsAtJoint;

    /** Its last character alone, if that is a joint and not its only one. */
    final @Nullable Piece endJoint;

    /** What it adds to the advance and the offset that this joint has when alone. */
    final int endAdvance;

    final int endX;
    final int endY;

    /** Those of a joint at its end are left out, for the next piece to give. */
    private final Glyph[] glyphs;

    private final Glyph first;

    Piece(
            int key,
            List<Glyph> shaped,
            boolean usable,
            boolean tabular,
            boolean startsAtJoint,
            @Nullable Piece endJoint) {
        super(key);
        this.usable = usable && !shaped.isEmpty();
        this.tabular = tabular;
        this.startsAtJoint = startsAtJoint;
        this.endJoint = endJoint;
        boolean busy = shaped.size() <= 1 && key < Characters.ASCII;
        next = endJoint == null ? new IntTable<>(busy ? Characters.ASCII : 0) : endJoint.next;
        Glyph alone = endJoint == null ? NO_GLYPH : endJoint.first;
        Glyph last = endJoint == null ? NO_GLYPH : shaped.get(shaped.size() - 1);
        endAdvance = last.advance - alone.advance;
        endX = last.x - alone.x;
        endY = last.y - alone.y;
        glyphs = shaped.subList(0, shaped.size() - (endJoint == null ? 0 : 1)).toArray(Glyph[]::new);
        first = shaped.isEmpty() ? NO_GLYPH : shaped.get(0);
    }

    /** Tells whether this single character is a joint, and has kept its one glyph at one end of a longer piece. */
    boolean isJointIn(List<Glyph> longer, int index, int cluster) {
        return startsAtJoint
                && longer.size() > 1
                && longer.get(index).number == first.number
                && longer.get(index).cluster == cluster
                && longer.get(index == 0 ? 1 : index - 1).cluster != cluster;
    }

    /** Gives its glyphs for the place where it starts in a text, with what the piece before adds to the first. */
    void giveTo(TextShaper.Sink sink, int start, int advance, int x, int y) {
        sink.add(first.number, start + first.cluster, first.advance + advance, first.x + x, first.y + y);
        for (int i = 1; i < glyphs.length; i++) {
            Glyph glyph = glyphs[i];
            sink.add(glyph.number, start + glyph.cluster, glyph.advance, glyph.x, glyph.y);
        }
    }
}
