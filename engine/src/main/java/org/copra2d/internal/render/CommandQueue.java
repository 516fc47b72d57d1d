package org.copra2d.internal.render;

import java.util.Arrays;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.jspecify.annotations.Nullable;

/**
 * A frame's quads, kept as flat arrays until they are sorted, batched and handed to the device.
 *
 * <p>A <i>command</i> is a run of consecutive quads in one layer with the same global z, texture and blend mode, and a
 * <i>layer</i> is a run of commands. Each has an entry past its last that marks the end. An untextured quad goes with
 * any texture. A command's quads lie in the queue's own array or in one that was lent for the frame.
 *
 * <p>Sorting moves commands, never quads, only within their layer, and keeps ties in order. It costs O(c log c) for c
 * commands, and nothing if they came in order. The arrays only grow, so a frame no larger than an earlier one allocates
 * nothing.
 */
final class CommandQueue implements Quads {
    /** From 96 MB to 160 MB of quads and details. */
    static final int MAX_QUADS = 2_000_000;

    private static final int OPAQUE = 255;

    /** Runs that are shorter on average are copied, which costs less than a command for each. */
    private static final int SHORTEST_LENT = 8;

    private int[] quads = new int[256 * INTS];
    private int ownInts;
    private int[] details = new int[1024];
    private int detailInts;
    private int quadCount;

    /** Each command's array, or null for the queue's own, and the offset in it. */
    private int[] @Nullable [] lent = new int[64][];

    private int[] offsets = new int[64];
    private int[] firstQuad = new int[64];
    private int[] textures = new int[64];
    private BlendMode[] blends = new BlendMode[64];

    /** The commands in drawing order: global z in the high half, so that it sorts, and the command in the low. */
    private long[] order = new long[64];

    private long[] spare = new long[64];
    private int commandCount;
    private boolean inOrder = true;

    private int[] firstCommand = new int[8];
    private int[] opacities = new int[8];
    private @Nullable Rect[] clips = new Rect[8];
    private int layerCount = 1;

    /** Forgets all that is queued, and opens a plain layer. */
    void reset() {
        Arrays.fill(lent, 0, commandCount, null);
        ownInts = 0;
        detailInts = 0;
        quadCount = 0;
        commandCount = 0;
        inOrder = true;
        layerCount = 1;
    }

    /** Opens a layer, which is a picture of its own if it has a clip. */
    void beginLayer(int opacity, @Nullable Rect clip) {
        if (layerCount + 1 == firstCommand.length) {
            firstCommand = Arrays.copyOf(firstCommand, 2 * layerCount);
            opacities = Arrays.copyOf(opacities, 2 * layerCount);
            clips = Arrays.copyOf(clips, 2 * layerCount);
        }
        firstCommand[layerCount] = commandCount;
        opacities[layerCount] = opacity;
        clips[layerCount] = clip;
        layerCount++;
    }

    /** Returns how many more quads the frame can take. */
    int room() {
        return MAX_QUADS - quadCount;
    }

    /** Adds a few quads, and returns the offset in {@link #quads()} at which the caller must write them. */
    int addQuads(int count, float globalZ, int texture, BlendMode blend) {
        if (count > room()) {
            throw new IllegalStateException("a frame can draw at most " + MAX_QUADS + " quads");
        }
        int at = ownInts;
        if (at + count * INTS > quads.length) {
            quads = Arrays.copyOf(quads, Math.min(2 * quads.length, MAX_QUADS * INTS));
        }
        int z = sortable(globalZ);
        int last = commandCount - 1;
        if (commandCount == firstCommand[layerCount - 1]
                || z != (int) (order[last] >> 32)
                || !canShare(texture, textures[last])
                || blend != blends[last]
                || lent[last] != null) {
            addCommand(at, z, texture, blend);
        } else if (texture != Graphics.NO_TEXTURE) {
            textures[last] = texture;
        }
        quadCount += count;
        ownInts += count * INTS;
        return at;
    }

    /**
     * Adds those of an array's 64 quads whose bits are set. They have no details, there is {@link #room} for them, and
     * they do not change until the frame is drawn.
     */
    void addChosen(int[] source, long chosen, float globalZ, int texture, BlendMode blend) {
        int count = Long.bitCount(chosen);
        long starts = chosen & ~(chosen << 1);
        if (count < SHORTEST_LENT * Long.bitCount(starts)) {
            int at = addQuads(count, globalZ, texture, blend);
            for (long waiting = chosen; waiting != 0; waiting &= waiting - 1, at += INTS) {
                System.arraycopy(source, Long.numberOfTrailingZeros(waiting) * INTS, quads, at, INTS);
            }
            return;
        }
        for (; starts != 0; starts &= starts - 1) {
            int first = Long.numberOfTrailingZeros(starts);
            addCommand(first * INTS, sortable(globalZ), texture, blend);
            lent[commandCount - 1] = source;
            quadCount += Long.numberOfTrailingZeros(~(chosen >>> first));
        }
    }

    /** Returns the offset in {@link #details()} at which the caller must write a few ints, a multiple of 4. */
    int addDetails(int ints) {
        if (detailInts + ints > details.length) {
            details = Arrays.copyOf(details, 2 * details.length);
        }
        detailInts += ints;
        return detailInts - ints;
    }

    int[] quads() {
        return quads;
    }

    int[] details() {
        return details;
    }

    @Override
    public int count() {
        return quadCount;
    }

    @Override
    public int size() {
        return quadCount * INTS + detailInts;
    }

    @Override
    public void copyTo(Sink sink) {
        for (int i = 0; i < commandCount; ) {
            int command = (int) order[i];
            int[] source = lent[command];
            // Commands that still follow one another in the queue's own array are one copy.
            int after = command;
            do {
                after++;
                i++;
            } while (source == null && i < commandCount && (int) order[i] == after && lent[after] == null);
            int ints = (firstQuad[after] - firstQuad[command]) * INTS;
            sink.put(source == null ? quads : source, offsets[command], ints);
        }
        sink.put(details, 0, detailInts);
    }

    /** Draws all that is queued, and returns the number of draw calls. */
    int submit(Graphics graphics, Rect visible) {
        firstQuad[commandCount] = quadCount;
        firstCommand[layerCount] = commandCount;
        for (int layer = 0; layer < layerCount && !inOrder; layer++) {
            mergeSort(firstCommand[layer], firstCommand[layer + 1]);
        }
        graphics.setQuads(this, visible);
        int calls = 0;
        for (int layer = 0; layer < layerCount; layer++) {
            Rect clip = clips[layer];
            if (clip != null) {
                graphics.beginLayer(opacities[layer], clip);
            }
            calls += drawBatches(graphics, firstCommand[layer], firstCommand[layer + 1]);
            if (clip != null) {
                graphics.endLayer();
                calls += opacities[layer] < OPAQUE ? 1 : 0;
            }
        }
        return calls;
    }

    private void addCommand(int offset, int z, int texture, BlendMode blend) {
        if (commandCount + 1 == firstQuad.length) {
            int capacity = 2 * firstQuad.length;
            firstQuad = Arrays.copyOf(firstQuad, capacity);
            lent = Arrays.copyOf(lent, capacity);
            offsets = Arrays.copyOf(offsets, capacity);
            textures = Arrays.copyOf(textures, capacity);
            blends = Arrays.copyOf(blends, capacity);
            order = Arrays.copyOf(order, capacity);
            spare = new long[capacity];
        }
        inOrder &= commandCount == firstCommand[layerCount - 1] || z >= (int) (order[commandCount - 1] >> 32);
        offsets[commandCount] = offset;
        firstQuad[commandCount] = quadCount;
        textures[commandCount] = texture;
        blends[commandCount] = blend;
        order[commandCount] = ((long) z << 32) | commandCount;
        commandCount++;
    }

    private int drawBatches(Graphics graphics, int from, int to) {
        int calls = 0;
        int first = firstQuad[from];
        int count = 0;
        int texture = Graphics.NO_TEXTURE;
        for (int i = from; i < to; i++) {
            int command = (int) order[i];
            count += firstQuad[command + 1] - firstQuad[command];
            if (textures[command] != Graphics.NO_TEXTURE) {
                texture = textures[command];
            }
            int next = (int) order[i + 1];
            if (i + 1 == to || blends[next] != blends[command] || !canShare(texture, textures[next])) {
                graphics.drawQuads(first, count, texture, blends[command]);
                calls++;
                first += count;
                count = 0;
                texture = Graphics.NO_TEXTURE;
            }
        }
        return calls;
    }

    private static boolean canShare(int texture, int other) {
        return texture == other || texture == Graphics.NO_TEXTURE || other == Graphics.NO_TEXTURE;
    }

    /** {@code Arrays.sort} allocates when its input is a few ordered runs, which is the usual case here. */
    private void mergeSort(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        mergeSort(from, middle);
        mergeSort(middle, to);
        if (order[middle - 1] < order[middle]) {
            return;
        }
        System.arraycopy(order, from, spare, from, middle - from);
        int left = from;
        int right = middle;
        for (int out = from; left < middle; out++) {
            order[out] = right < to && order[right] < spare[left] ? order[right++] : spare[left++];
        }
    }

    /** Returns an int that orders as the float does. Adding zero makes -0 the same as 0. */
    private static int sortable(float value) {
        int bits = Float.floatToIntBits(value + 0f);
        return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
    }
}
