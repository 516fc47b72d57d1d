package org.copra2d.debug;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.copra2d.debug.Snapshot.Kind;
import org.copra2d.debug.Snapshot.Row;

/** Writes a row's figures for people, the same in the table and in the overlay, and in every locale. */
final class Words {
    private static final String NOTHING = "-";

    private Words() {}

    static String callback(Row row) {
        return row.key().isEmpty() ? row.callback() : '"' + row.key() + "\" " + row.callback();
    }

    static String interval(Row row) {
        if (Double.isNaN(row.interval()) && (row.kind() == Kind.TIMER || row.kind() == Kind.SCRIPT_TIMER)) {
            return "once";
        }
        return row.interval() == 0 ? "frame" : seconds(row.interval());
    }

    static String remaining(double interval, double remaining) {
        return interval == 0 && remaining == 0 ? NOTHING : seconds(remaining);
    }

    /** Gives game time to the millisecond. */
    private static String seconds(double seconds) {
        if (!Double.isFinite(seconds)) {
            return Double.isNaN(seconds) ? NOTHING : "endless";
        }
        return String.format(Locale.ROOT, seconds < 100 ? "%.3f s" : "%,.0f s", seconds);
    }

    static String cost(double seconds) {
        return Double.isNaN(seconds) ? NOTHING : String.format(Locale.ROOT, "%,.3f ms", seconds * 1000);
    }

    static String speed(double factor) {
        return BigDecimal.valueOf(factor)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString() + "×";
    }

    /** Gives minutes, seconds and hundredths, as in 12:03.25. */
    static String clock(double seconds) {
        long hundredths = Math.round(seconds * 100);
        return String.format(Locale.ROOT, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
    }

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Keeps a name that a game chose to one line of at most {@code limit} characters, free of control codes. */
    static String oneLine(String text, int limit) {
        boolean cut = text.codePointCount(0, text.length()) > limit;
        StringBuilder line = new StringBuilder();
        text.codePoints()
                .limit(cut ? limit - 3 : limit)
                .forEach(character -> line.appendCodePoint(Character.isISOControl(character) ? ' ' : character));
        return cut ? line + "..." : line.toString();
    }
}
