package org.copra2d.asset;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Orders names as a person would, and finds the one that was meant. */
final class FrameNames {
    /** Only the ends of longer names are compared, which bounds the cost for each name. */
    private static final int MAX_COMPARED = 100;

    private FrameNames() {}

    /** Orders runs of digits by their value, so that "walk2" comes before "walk10". */
    static int compareNaturally(String one, String other) {
        int i = 0;
        int j = 0;
        while (i < one.length() && j < other.length()) {
            int oneEnd = endOfDigits(one, i);
            int otherEnd = endOfDigits(other, j);
            int order;
            if (oneEnd > i && otherEnd > j) {
                String oneNumber = withoutZeros(one, i, oneEnd);
                String otherNumber = withoutZeros(other, j, otherEnd);
                order = oneNumber.length() == otherNumber.length()
                        ? oneNumber.compareTo(otherNumber)
                        : oneNumber.length() - otherNumber.length();
                i = oneEnd;
                j = otherEnd;
            } else {
                order = one.charAt(i++) - other.charAt(j++);
            }
            if (order != 0) {
                return order;
            }
        }
        int left = (one.length() - i) - (other.length() - j);
        return left != 0 ? left : one.compareTo(other);
    }

    /** Returns the first of the names that the fewest edits make of {@code wanted}, a folder or extension apart. */
    static Optional<String> nearest(String wanted, Collection<String> names) {
        return names.stream()
                .min(Comparator.<String>comparingInt(name -> distance(stem(wanted), stem(name)))
                        .thenComparingInt(name -> distance(tail(wanted), tail(name))));
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private static String withoutZeros(String text, int start, int end) {
        int first = start;
        while (first < end && text.charAt(first) == '0') {
            first++;
        }
        return text.substring(first, end);
    }

    private static String tail(String name) {
        return name.substring(Math.max(0, name.length() - MAX_COMPARED));
    }

    private static String stem(String name) {
        String file = tail(name).replace('\\', '/').toLowerCase(Locale.ROOT);
        int start = file.lastIndexOf('/') + 1;
        int dot = file.lastIndexOf('.');
        return file.substring(start, dot > start ? dot : file.length());
    }

    /** Counts the characters to add, drop or change. */
    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int changed = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(changed, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[to.length()];
    }
}
