package org.copra2d.internal.render;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.platform.Graphics;

/**
 * The textures that are on one device. One that was never closed is deleted once the garbage collector has taken it.
 * What keeps their numbers from frame to frame learns from the {@link #token()} that it must ask for them again.
 */
final class DeviceTextures {
    /** A texture's place on the device, which does not keep the texture. */
    final class Slot extends WeakReference<DeviceTexture> {
        final int number;

        private Slot(DeviceTexture texture, int number) {
            super(texture, collected);
            this.number = number;
        }

        void changed() {
            token = new Object();
        }

        void delete() {
            if (slots.remove(this)) {
                changed();
                graphics.deleteTexture(number);
            }
        }
    }

    private final Graphics graphics;
    private final Set<Slot> slots = new HashSet<>();
    private final ReferenceQueue<DeviceTexture> collected = new ReferenceQueue<>();
    private Object token = new Object();

    DeviceTextures(Graphics graphics) {
        this.graphics = graphics;
    }

    /** Returns an object that stays the same until a texture that has been drawn is deleted or given another filter. */
    Object token() {
        return token;
    }

    Slot add(DeviceTexture texture, int number) {
        Slot slot = new Slot(texture, number);
        slots.add(slot);
        return slot;
    }

    /** Must be called between frames, when no queued quad has a texture's number. */
    void deleteCollected() {
        while (collected.poll() instanceof Slot slot) {
            slot.delete();
        }
    }

    void deleteAll() {
        List.copyOf(slots).forEach(Slot::delete);
    }
}
