package org.copra2d.format.sheet;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.copra2d.format.sheet.SheetFile.Frame;
import org.copra2d.math.Rect;
import org.copra2d.render.Texture;

/** Finds a frame that a packer has nested in the rectangle of a polygon frame, by marking the pixels of each. */
final class PolygonOverlap {
    /** Frames of equal pictures share one. */
    private record Place(Rect rect, String outline) {}

    private PolygonOverlap() {}

    static void check(List<Frame> frames) throws IOException {
        Map<Integer, BitSet> rows = new HashMap<>();
        Set<Place> seen = new HashSet<>();
        for (boolean polygons : new boolean[] {true, false}) {
            for (Frame frame : frames) {
                boolean due = (frame.vertices() > 0) == polygons && (polygons || !rows.isEmpty());
                if (due && seen.add(new Place(frame.covered(), frame.outline()))) {
                    visit(frame, rows, polygons);
                }
            }
        }
    }

    private static void visit(Frame frame, Map<Integer, BitSet> rows, boolean mark) throws IOException {
        Rect rect = frame.covered();
        int left = pixel(rect.x());
        int right = pixel(rect.maxX());
        for (int y = pixel(rect.y()); y < pixel(rect.maxY()); y++) {
            BitSet row = rows.computeIfAbsent(y, unused -> new BitSet());
            int taken = row.nextSetBit(left);
            if (taken >= 0 && taken < right) {
                throw new IOException("frame '" + frame.name() + "' is packed into the rectangle of a polygon frame,"
                        + " which is drawn whole and would show it; export the sheet with rectangles, not polygons");
            }
            row.set(left, mark ? right : left);
        }
    }

    private static int pixel(float at) {
        return Math.max(0, Math.min(Texture.MAX_SIZE, Math.round(at)));
    }
}
