package org.copra2d.internal.font;

import java.text.Bidi;

/** The levels of a paragraph that has right-to-left text in it, and the order in which they put its runs. */
final class Directions {
    private final Skeleton skeleton = new Skeleton();
    private Bidi bidi = new Bidi("", Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    private byte[] levels = new byte[0];
    private int[] order = new int[0];

    /** Works out the levels of the paragraph from {@code start} up to {@code end}. */
    void find(char[] text, int start, int end) {
        if (skeleton.set(text, start, end)) {
            bidi = new Bidi(skeleton.toString(), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        }
        if (levels.length < end - start) {
            levels = new byte[2 * (end - start)];
        }
        int inSkeleton = -1;
        for (int at = start; at < end; at++) {
            inSkeleton += at > start && Skeleton.continuesNumber(text, at) ? 0 : 1;
            levels[at - start] = (byte) bidi.getLevelAt(inSkeleton);
        }
    }

    /** Returns the level at an index in the paragraph. An odd one runs from right to left. */
    int levelAt(int index) {
        return levels[index];
    }

    /** Returns an array that starts with the indexes of {@code count} runs from the {@code first} on, from left to right. */
    int[] order(Run[] runs, int first, int count) {
        if (order.length < count) {
            order = new int[2 * count];
        }
        int highest = 0;
        for (int i = 0; i < count; i++) {
            order[i] = first + i;
            highest = Math.max(highest, runs[first + i].level);
        }
        // Each level turns round every stretch that is at least as deep.
        for (int level = highest; level > 0; level--) {
            int from = 0;
            for (int i = 0; i <= count; i++) {
                if (i == count || runs[order[i]].level < level) {
                    reverse(from, i - 1);
                    from = i + 1;
                }
            }
        }
        return order;
    }

    private void reverse(int first, int last) {
        for (int left = first, right = last; left < right; left++, right--) {
            int kept = order[left];
            order[left] = order[right];
            order[right] = kept;
        }
    }
}
