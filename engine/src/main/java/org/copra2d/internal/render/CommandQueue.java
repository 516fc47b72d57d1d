package org.copra2d.internal.render;

import static org.copra2d.platform.Graphics.QUAD_INTS;

import java.util.Arrays;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.render.BlendMode;
import org.jspecify.annotations.Nullable;

/**
 * A frame's quads, kept as flat arrays until they are sorted, batched and handed to the device.
 *
 * <p>A <i>command</i> is a run of consecutive quads in one layer with the same global z, texture and blend mode, and a
 * <i>layer</i> is a run of commands. Each has an entry past its last that marks the end. An untextured quad goes
 * with any texture. Sorting moves commands only
 * within their layer and keeps ties in order. It costs O(c log c) for c commands and one copy of the quads, and nothing
 * if they came in order. The arrays only grow, so a frame no larger than an earlier one allocates nothing.
 */
final class CommandQueue {
    /** About 220 MB of vertices. */
    static final int MAX_QUADS = 2_000_000;

    private static final int OPAQUE = 255;

    private int[] quads = new int[256 * QUAD_INTS];
    private int[] sortedQuads = new int[0];
    private int quadCount;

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

    /** Adds a quad, and returns the offset in {@link #quads()} at which the caller must write it. */
    int addQuad(float globalZ, int texture, BlendMode blend) {
        if (quadCount * QUAD_INTS == quads.length) {
            if (quadCount == MAX_QUADS) {
                throw new IllegalStateException("a frame can draw at most " + MAX_QUADS + " quads");
            }
            quads = Arrays.copyOf(quads, Math.min(2 * quadCount, MAX_QUADS) * QUAD_INTS);
        }
        int z = sortable(globalZ);
        int last = commandCount - 1;
        if (commandCount == firstCommand[layerCount - 1]) {
            addCommand(z, texture, blend);
        } else {
            int lastZ = (int) (order[last] >> 32);
            if (z != lastZ || !canShare(texture, textures[last]) || blend != blends[last]) {
                inOrder &= z >= lastZ;
                addCommand(z, texture, blend);
            } else if (texture != Graphics.NO_TEXTURE) {
                textures[last] = texture;
            }
        }
        return quadCount++ * QUAD_INTS;
    }

    int[] quads() {
        return quads;
    }

    int quadCount() {
        return quadCount;
    }

    /** Draws all that is queued, and returns the number of draw calls. */
    int submit(Graphics graphics, Rect visible) {
        firstQuad[commandCount] = quadCount;
        firstCommand[layerCount] = commandCount;
        graphics.setQuads(inOrder ? quads : sort(), quadCount, visible);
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

    private void addCommand(int z, int texture, BlendMode blend) {
        if (commandCount + 1 == firstQuad.length) {
            int capacity = 2 * firstQuad.length;
            firstQuad = Arrays.copyOf(firstQuad, capacity);
            textures = Arrays.copyOf(textures, capacity);
            blends = Arrays.copyOf(blends, capacity);
            order = Arrays.copyOf(order, capacity);
            spare = new long[capacity];
        }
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

    private int[] sort() {
        for (int layer = 0; layer < layerCount; layer++) {
            mergeSort(firstCommand[layer], firstCommand[layer + 1]);
        }
        if (sortedQuads.length < quads.length) {
            sortedQuads = new int[quads.length];
        }
        int filled = 0;
        for (int i = 0; i < commandCount; i++) {
            int command = (int) order[i];
            int length = (firstQuad[command + 1] - firstQuad[command]) * QUAD_INTS;
            System.arraycopy(quads, firstQuad[command] * QUAD_INTS, sortedQuads, filled, length);
            filled += length;
        }
        return sortedQuads;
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
