package org.copra2d.internal.render;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.platform.Graphics;

/**
 * The textures that are on one device. One that was never closed is deleted once the garbage collector has taken it.
 */
final class DeviceTextures {
    /** A texture's place on the device, which does not keep the texture. */
    final class Slot extends WeakReference<DeviceTexture> {
        /** It is {@link Graphics#NO_TEXTURE} until the pixels have been sent, and again once they are deleted. */
        int number;

        final int width;
        final int height;

        private Slot(DeviceTexture texture) {
            super(texture, collected);
            width = texture.getWidth();
            height = texture.getHeight();
        }

        boolean isReadyOn(DeviceTextures device) {
            return number != Graphics.NO_TEXTURE && device == DeviceTextures.this;
        }

        void changed() {
            DeviceTextures.this.changed();
        }

        void delete() {
            if (slots.remove(this) && number != Graphics.NO_TEXTURE) {
                changed();
                graphics.deleteTexture(number);
                number = Graphics.NO_TEXTURE;
            }
        }

        /** Returns the number to draw with at the end of a frame, after bringing the device up to date. */
        int current() {
            DeviceTexture texture = get();
            if (texture == null) {
                return number;
            }
            return texture.isClosed() ? Graphics.NO_TEXTURE : texture.numberOn(DeviceTextures.this);
        }
    }

    final Graphics graphics;

    private final Set<Slot> slots = new HashSet<>();
    private final ReferenceQueue<DeviceTexture> collected = new ReferenceQueue<>();
    private boolean changed;

    DeviceTextures(Graphics graphics) {
        this.graphics = graphics;
    }

    /** Has the next frame keep none of this one's quads, which may show what is no longer there. */
    void changed() {
        changed = true;
    }

    /** Tells whether that has been asked for since the last call. */
    boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    Slot add(DeviceTexture texture) {
        Slot slot = new Slot(texture);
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
