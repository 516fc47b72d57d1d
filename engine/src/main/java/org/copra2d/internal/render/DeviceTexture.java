package org.copra2d.internal.render;

import java.util.Objects;
import org.copra2d.platform.Graphics;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.jspecify.annotations.Nullable;

/**
 * The one kind of {@link Texture}. It touches its device only when it is drawn or closed, so it can be made on any
 * thread; it keeps its pixels until the first draw hands them to the device.
 */
public final class DeviceTexture implements Texture, AutoCloseable {
    private static final int MAX_DENSITY = 64;

    private final String name;
    private final Graphics graphics;
    private final int width;
    private final int height;
    private @Nullable Image pixels;
    private TextureFilter filter = TextureFilter.LINEAR;
    private boolean samplingChanged;
    private float density = 1;
    private boolean closed;
    private boolean repeatingX;
    private boolean repeatingY;
    private final SpriteFrame whole;

    /** Null until it is first measured or drawn, and after it is closed. */
    DeviceTextures.@Nullable Slot slot;

    /** Makes a texture that takes over {@code pixels}, and is called {@code name} in errors. */
    public DeviceTexture(String name, Graphics graphics, Image pixels) {
        this(name, graphics, pixels.getWidth(), pixels.getHeight());
        this.pixels = pixels;
    }

    private DeviceTexture(String name, Graphics graphics, int width, int height) {
        this.name = name;
        this.graphics = graphics;
        this.width = width;
        this.height = height;
        this.whole = new SpriteFrame(this);
    }

    /** Makes a texture on the device at once. Its pixels are undefined until they are written, so nothing is uploaded. */
    static DeviceTexture undefined(String name, DeviceTextures textures, int width, int height) {
        DeviceTexture texture = new DeviceTexture(name, textures.graphics, width, height);
        texture.slot = textures.add(texture);
        texture.slot.number = textures.graphics.createTarget(width, height);
        return texture;
    }

    /** Returns a frame of the whole of a texture: the same one each time, so that its sprites share it. */
    public static SpriteFrame wholeOf(Texture texture) {
        return texture instanceof DeviceTexture own ? own.whole : new SpriteFrame(texture);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public int getWidth() {
        return width;
    }

    @Override
    public int getHeight() {
        return height;
    }

    @Override
    public TextureFilter getFilter() {
        return filter;
    }

    @Override
    public void setFilter(TextureFilter filter) {
        if (this.filter != Objects.requireNonNull(filter, "filter")) {
            this.filter = filter;
            samplingChanged = true;
        }
    }

    @Override
    public boolean isRepeatingX() {
        return repeatingX;
    }

    @Override
    public boolean isRepeatingY() {
        return repeatingY;
    }

    @Override
    public void setRepeating(boolean x, boolean y) {
        if (x != repeatingX || y != repeatingY) {
            repeatingX = x;
            repeatingY = y;
            samplingChanged = true;
            changed();
        }
    }

    @Override
    public float getDensity() {
        return density;
    }

    @Override
    public void setDensity(float density) {
        if (checkDensity(density) != this.density) {
            this.density = density;
            changed();
        }
    }

    /** Returns a density that a texture can have, or throws. */
    public static float checkDensity(float density) {
        if (density >= 1f / MAX_DENSITY && density <= MAX_DENSITY) {
            return density;
        }
        throw new IllegalArgumentException(
                "density must be 1/" + MAX_DENSITY + " to " + MAX_DENSITY + ", but is " + density);
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    /** Returns the texture's number on a device, after bringing that up to date. */
    int numberOn(DeviceTextures textures) {
        if (closed) {
            throw new IllegalStateException(this + " is drawn after it was released");
        }
        if (textures.graphics != graphics) {
            throw new IllegalStateException(this + " belongs to another Director; load it from this one's assets");
        }
        DeviceTextures.Slot own = Objects.requireNonNull(slotOn(textures));
        if (pixels != null) {
            try {
                own.number = graphics.createTexture(pixels);
            } catch (IllegalStateException refused) {
                throw new IllegalStateException(this + " cannot be drawn: " + refused.getMessage(), refused);
            }
            pixels = null;
        }
        if (samplingChanged) {
            graphics.setSampling(own.number, filter, repeatingX, repeatingY);
            samplingChanged = false;
        }
        return own.number;
    }

    /** Returns its place on a device, without sending anything there, or null if it can never be drawn there. */
    DeviceTextures.@Nullable Slot slotOn(DeviceTextures textures) {
        if (closed || textures.graphics != graphics) {
            return null;
        }
        if (slot == null) {
            slot = textures.add(this);
        }
        return slot;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            pixels = null;
            if (slot != null) {
                slot.delete();
                slot = null;
            }
        }
    }

    private void changed() {
        if (slot != null) {
            slot.changed();
        }
    }

    @Override
    public String toString() {
        return "Texture[" + name + ", " + width + " x " + height + "]";
    }
}
