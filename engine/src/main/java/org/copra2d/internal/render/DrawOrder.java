package org.copra2d.internal.render;

import org.copra2d.internal.render.Command.Kind;

/**
 * Puts a frame's commands in the order in which they are carried out: by global z within each pass, with ties as they
 * came, and with a pass staying together at the place of its first command. It costs O(c log c) for c commands, and O(c)
 * if they came in order.
 */
final class DrawOrder {
    /** The members of the passes that are being sorted: global z in the high half, and the command in the low. */
    private long[] keys = {};

    private long[] spare = {};
    private int[] order = {};
    private int count;
    private int cursor;

    /** Returns the indices of all the commands. Each pass still ends with its own end. */
    int[] of(CommandQueue queue) {
        if (order.length < queue.count()) {
            order = new int[2 * queue.count()];
            keys = new long[order.length];
            spare = new long[order.length];
        }
        count = 0;
        cursor = 0;
        link(queue);
        arrange(queue, 0, queue.count(), 0);
        return order;
    }

    /** Sets each command's next, up to the end of the pass that the cursor is in. */
    private void link(CommandQueue queue) {
        while (cursor < queue.count()) {
            Command command = queue.get(cursor++);
            if (command.kind == Kind.END) {
                return;
            }
            if (command.kind != Kind.DRAW && command.kind != Kind.MESH) {
                link(queue);
            }
            command.next = cursor;
        }
    }

    private void arrange(CommandQueue queue, int from, int to, int firstKey) {
        int endKey = firstKey;
        boolean sorted = true;
        for (int i = from; i < to; i = queue.get(i).next) {
            keys[endKey] = ((long) sortable(queue.get(i).globalZ) << 32) | i;
            sorted &= endKey == firstKey || keys[endKey - 1] < keys[endKey];
            endKey++;
        }
        if (!sorted) {
            mergeSort(firstKey, endKey);
        }
        for (int key = firstKey; key < endKey; key++) {
            int index = (int) keys[key];
            int next = queue.get(index).next;
            order[count++] = index;
            if (next > index + 1) {
                arrange(queue, index + 1, next - 1, endKey);
                order[count++] = next - 1;
            }
        }
    }

    /** {@code Arrays.sort} allocates when its input is a few ordered runs, which is the usual case here. */
    private void mergeSort(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        mergeSort(from, middle);
        mergeSort(middle, to);
        if (keys[middle - 1] < keys[middle]) {
            return;
        }
        System.arraycopy(keys, from, spare, from, middle - from);
        int left = from;
        int right = middle;
        for (int out = from; left < middle; out++) {
            keys[out] = right < to && keys[right] < spare[left] ? keys[right++] : spare[left++];
        }
    }

    /** Returns an int that orders as the float does. Adding zero makes -0 the same as 0. */
    private static int sortable(float value) {
        int bits = Float.floatToIntBits(value + 0f);
        return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
    }
}
