package org.copra2d.internal.render;

import java.util.Arrays;
import org.copra2d.internal.render.Command.Kind;
import org.copra2d.internal.render.DeviceTextures.Slot;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Shader;
import org.jspecify.annotations.Nullable;

/**
 * A frame's quads and the {@link Command}s that say how to draw them, in the order in which they were made. The last
 * frame's are here too, and a run of them can be {@linkplain #keep kept} in place of being drawn again. A frame that is
 * no larger than an earlier one allocates nothing.
 */
public final class CommandQueue {
    final QuadBuffer quads = new QuadBuffer();

    private Command[] commands = {};
    private int count;

    private Command[] old = {};
    private int oldCount;

    /** The old command that the last kept quad belonged to. */
    private int oldCursor;

    private final Command none = new Command();
    private Command last = none;

    CommandQueue() {
        none.kind = Kind.END;
    }

    /** Returns the number of quads so far, which is also the place of the next. */
    public int size() {
        return quads.size();
    }

    /** Tells whether the last frame's quads from a place on are still there. */
    public boolean canKeep(int oldQuad) {
        return quads.canKeep(oldQuad);
    }

    /** Says that none of the last frame's quads before a place will be kept. That saves setting them aside. */
    public void release(int oldQuad) {
        quads.release(oldQuad);
    }

    /** Adds a run of the last frame's quads, in which every pass that begins also ends, and releases them. */
    public void keep(int from, int length) {
        if (length == 0) {
            return;
        }
        int shift = quads.size() - from;
        quads.keep(from, length);
        while (oldCursor + 1 < oldCount && old[oldCursor + 1].first <= from) {
            oldCursor++;
        }
        for (int i = oldCursor; i < oldCount && old[i].first < from + length; i++) {
            Command kept = old[i];
            int first = Math.max(from, kept.first) + shift;
            if (kept.kind != Kind.DRAW) {
                append(kept.kind, first, kept.texture, kept.shader, kept.blend, kept.globalZ)
                        .copyDetails(kept);
            } else if (!last.draws(kept.texture, kept.shader, kept.blend, kept.globalZ)) {
                append(Kind.DRAW, first, kept.texture, kept.shader, kept.blend, kept.globalZ);
            }
            oldCursor = i;
        }
    }

    /** Starts a frame, in which what is here now is the last frame's. */
    void restart() {
        Command[] free = old;
        old = commands;
        oldCount = count;
        oldCursor = 0;
        commands = free;
        count = 0;
        last = none;
        quads.restart();
    }

    /** Lets go of the last frame's commands, once no more will be kept. */
    void forgetOld() {
        for (int i = 0; i < oldCount; i++) {
            old[i].forget();
        }
    }

    int count() {
        return count;
    }

    Command get(int index) {
        return commands[index];
    }

    /** Returns the place after a command's last quad. */
    int endOf(int index) {
        return index + 1 < count ? commands[index + 1].first : quads.size();
    }

    /** Returns the command that the next quad would join. */
    Command last() {
        return last;
    }

    /** Adds a command for quads that have just been added, from {@code first} on. */
    Command append(Kind kind, int first, @Nullable Slot texture, @Nullable Shader shader, BlendMode blend, float z) {
        if (count == commands.length) {
            commands = Arrays.copyOf(commands, 16 + 2 * count);
            Arrays.setAll(commands, i -> i < count ? commands[i] : new Command());
        }
        last = commands[count++];
        last.kind = kind;
        last.first = first;
        last.texture = texture;
        last.shader = shader;
        last.blend = blend;
        last.globalZ = z;
        return last;
    }
}
