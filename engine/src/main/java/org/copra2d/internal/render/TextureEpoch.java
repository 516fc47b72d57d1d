package org.copra2d.internal.render;

/** Lets what keeps one device's texture numbers from frame to frame learn that it must ask the textures again. */
final class TextureEpoch {
    private Object token = new Object();

    /** Returns an object that stays the same until a texture that has been drawn is closed or given another filter. */
    Object token() {
        return token;
    }

    void end() {
        token = new Object();
    }
}
