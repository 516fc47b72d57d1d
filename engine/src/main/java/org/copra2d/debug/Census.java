package org.copra2d.debug;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.copra2d.debug.Line.Likeness;
import org.copra2d.debug.Snapshot.Kind;
import org.copra2d.debug.Snapshot.Row;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduled;
import org.jspecify.annotations.Nullable;

/**
 * The overlay's list: what it is to show, and the work of keeping that up to date.
 *
 * <p>A pass copies the references to all entries, which is the only work of a frame that grows with their number. It
 * then reads {@link #ROWS_PER_FRAME} of them in each frame, into groups or into a heap of the first {@link #MAX_LINES},
 * so nothing long is ever sorted. The lines of the pass before stay on show meanwhile.
 */
final class Census {
    static final int ROWS_PER_FRAME = 2_000;
    static final int MAX_LINES = 1_000;

    /** Figures that changed in every frame could not be read. */
    private static final int FRAMES_BETWEEN_PASSES = 6;

    enum Order {
        NAME,
        COST,
        LEFT,
        CALLS;

        Comparator<Line> comparator() {
            Comparator<Line> wanted = switch (this) {
                case NAME ->
                    Comparator.comparing((Line line) -> !line.first.isStandingStill())
                            .thenComparing(line -> line.likeness.callback())
                            .thenComparing(Line::owner);
                // NaN, for what is unknown, sorts last.
                case COST -> Comparator.comparingDouble(line -> -line.cost);
                case LEFT -> Comparator.comparingDouble(line -> line.remaining);
                case CALLS -> Comparator.comparingLong(line -> -line.calls);
            };
            return wanted.thenComparingInt(line -> line.found);
        }
    }

    enum Filter {
        ALL,
        STILL,
        TIMERS,
        UPDATES,
        ACTIONS;

        boolean passes(Row row) {
            return switch (this) {
                case ALL -> true;
                case STILL -> row.isStandingStill();
                case TIMERS -> row.kind() == Kind.TIMER || row.kind() == Kind.SCRIPT_TIMER;
                case UPDATES -> row.kind() == Kind.UPDATE || row.kind() == Kind.FIXED_UPDATE;
                case ACTIONS -> row.kind() == Kind.ACTION;
            };
        }
    }

    /** What a pass found. Of the lines that matched, only the first are kept. */
    record Result(List<Line> lines, int matching, int scheduled, int still) {}

    private final InspectorTool tool;
    private Order order = Order.NAME;
    private Filter filter = Filter.ALL;
    private boolean grouped = true;
    private @Nullable Likeness opened;
    private @Nullable Pass pass;
    private Result result = new Result(List.of(), 0, 0, 0);
    private int framesToWait;
    private double scrolled;

    Census(InspectorTool tool) {
        this.tool = tool;
    }

    Order order() {
        return order;
    }

    Filter filter() {
        return filter;
    }

    boolean isGrouped() {
        return grouped && opened == null;
    }

    Result result() {
        return result;
    }

    void cycleOrder() {
        order = after(order);
        restart();
    }

    void cycleFilter() {
        filter = after(filter);
        restart();
    }

    /** Goes back from an opened group, if there is one. */
    void toggleGrouping() {
        grouped = !isGrouped();
        opened = null;
        restart();
    }

    /** Lists the members of a group, or goes back from them to the groups. */
    void click(Line line) {
        if (opened != null || line.count > 1) {
            opened = opened == null ? line.likeness : null;
            restart();
        }
    }

    void scroll(double lines) {
        scrolled += Double.isFinite(lines) ? lines : 0;
    }

    /** Returns the first line on show, and keeps the scrolling within the list. */
    int firstOnPage(int pageSize) {
        scrolled = Math.max(0, Math.min(scrolled, result.lines().size() - pageSize));
        return (int) scrolled;
    }

    /** Lets go of the entries, and has the next frame begin a pass. */
    void refresh() {
        pass = null;
        framesToWait = 0;
    }

    /** Does the same, and scrolls to the top. */
    void restart() {
        refresh();
        scrolled = 0;
    }

    /** Does one frame's share. */
    void work() {
        if (pass == null && framesToWait-- > 0) {
            return;
        }
        Pass current = pass == null ? new Pass() : pass;
        pass = current;
        if (current.readSome()) {
            result = current.finish();
            pass = null;
            framesToWait = FRAMES_BETWEEN_PASSES - 1;
        }
    }

    private static <E extends Enum<E>> E after(E value) {
        List<E> all = List.of(value.getDeclaringClass().getEnumConstants());
        return all.get((all.indexOf(value) + 1) % all.size());
    }

    private final class Pass {
        private final Probe probe = tool.probe();
        private final List<Scheduled> entries = probe.entries();
        private final Map<Likeness, Line> groups = new HashMap<>();
        private final Comparator<Line> comparator = order.comparator();
        private final PriorityQueue<Line> lastFirst = new PriorityQueue<>(comparator.reversed());
        private int next;
        private int matching;
        private int scheduled;
        private int still;

        /** Tells whether all have been read. */
        boolean readSome() {
            for (int end = Math.min(entries.size(), next + ROWS_PER_FRAME); next < end; next++) {
                Scheduled entry = entries.get(next);
                Agenda agenda = entry.agenda();
                if (agenda != null) {
                    read(
                            Rows.of(entry, probe.director, probe.costOf(entry)),
                            agenda.getOwner().getClass());
                }
            }
            return next == entries.size();
        }

        private void read(Row row, Class<?> ownerType) {
            scheduled++;
            still += row.isStandingStill() ? 1 : 0;
            if (!filter.passes(row)) {
                return;
            }
            Likeness likeness = Likeness.of(row, ownerType);
            if (isGrouped()) {
                groups.computeIfAbsent(likeness, key -> new Line(key, row, next))
                        .add(row);
            } else if (opened == null || opened.equals(likeness)) {
                Line line = new Line(likeness, row, next);
                line.add(row);
                offer(line);
            }
        }

        private void offer(Line line) {
            matching++;
            if (lastFirst.size() < MAX_LINES) {
                lastFirst.add(line);
            } else if (comparator.compare(line, lastFirst.element()) < 0) {
                lastFirst.remove();
                lastFirst.add(line);
            }
        }

        Result finish() {
            groups.values().forEach(this::offer);
            return new Result(lastFirst.stream().sorted(comparator).toList(), matching, scheduled, still);
        }
    }
}
