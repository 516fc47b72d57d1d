package org.copra2d.debug;

import java.util.List;
import org.copra2d.debug.Snapshot.Kind;
import org.copra2d.debug.Snapshot.Obstacle;
import org.copra2d.debug.Snapshot.Reason;
import org.copra2d.debug.Snapshot.Row;

/** One line of the overlay's list: a row, or a group of like rows with their figures summed up. */
final class Line {
    /** What the rows of a group share. Actions are alike whatever their arguments. */
    record Likeness(Kind kind, Class<?> ownerType, String callback, List<Reason> reasons) {
        static Likeness of(Row row, Class<?> ownerType) {
            int arguments = row.kind() == Kind.ACTION ? row.callback().indexOf('(') : -1;
            return new Likeness(
                    row.kind(),
                    ownerType,
                    arguments < 0 ? row.callback() : row.callback().substring(0, arguments) + "(...)",
                    row.obstacles().stream().map(Obstacle::reason).toList());
        }
    }

    final Likeness likeness;
    final Row first;

    /** Breaks ties, so that lines keep their places. */
    final int found;

    int count;
    long calls;

    /** The sum of the rows' mean costs, and the soonest of their times left. NaN until a row has one. */
    double cost = Double.NaN;

    double remaining = Double.NaN;

    private boolean ownersDiffer;
    private boolean callbacksDiffer;
    private boolean intervalsDiffer;
    private boolean culpritsDiffer;

    /** Makes a line with no rows yet, not even the first. */
    Line(Likeness likeness, Row first, int found) {
        this.likeness = likeness;
        this.first = first;
        this.found = found;
    }

    void add(Row row) {
        count++;
        calls += row.calls();
        if (row.cost().calls() > 0) {
            cost = (Double.isNaN(cost) ? 0 : cost) + row.cost().meanSeconds();
        }
        if (Double.isNaN(remaining) || row.remaining() < remaining) {
            remaining = row.remaining();
        }
        ownersDiffer |= !row.owner().equals(first.owner());
        callbacksDiffer |=
                !row.callback().equals(first.callback()) || !row.key().equals(first.key());
        intervalsDiffer |= Double.compare(row.interval(), first.interval()) != 0;
        culpritsDiffer |= !row.obstacles().equals(first.obstacles());
    }

    String owner() {
        String type = likeness.ownerType().getSimpleName();
        return ownersDiffer && !type.isEmpty() ? type : first.owner();
    }

    String callback() {
        return callbacksDiffer ? likeness.callback() : Words.callback(first);
    }

    String interval() {
        return intervalsDiffer ? "various" : Words.interval(first);
    }

    String why() {
        return culpritsDiffer ? first.why() + ", and others" : first.why();
    }
}
