package org.copra2d.desktop.gl;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** Makes and fills textures in the current context. They hold premultiplied colour, so filtering leaves no fringe. */
final class Textures {
    private Textures() {}

    /** Makes a texture whose pixels are undefined. */
    static int allocate(int width, int height) {
        int limit = GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE);
        if (width > limit || height > limit) {
            throw new IllegalStateException(
                    width + " x " + height + " pixels is over this graphics card's limit of " + limit + " on a side");
        }
        int texture = GL33C.glGenTextures();
        setFilter(texture, TextureFilter.LINEAR);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D,
                0,
                GL33C.GL_RGBA8,
                width,
                height,
                0,
                GL33C.GL_BGRA,
                GL33C.GL_UNSIGNED_INT_8_8_8_8_REV,
                (ByteBuffer) null);
        if (GL33C.glGetError() == GL33C.GL_OUT_OF_MEMORY) {
            GL33C.glDeleteTextures(texture);
            throw new IllegalStateException(
                    "the graphics card has no memory for " + width + " x " + height + " more pixels");
        }
        return texture;
    }

    static void write(int texture, int x, int y, Image image) {
        int[] straight = image.getPixels();
        IntBuffer premultiplied = MemoryUtil.memAllocInt(straight.length);
        try {
            for (int argb : straight) {
                premultiplied.put(premultiply(argb));
            }
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
            GL33C.glTexSubImage2D(
                    GL33C.GL_TEXTURE_2D,
                    0,
                    x,
                    y,
                    image.getWidth(),
                    image.getHeight(),
                    GL33C.GL_BGRA,
                    GL33C.GL_UNSIGNED_INT_8_8_8_8_REV,
                    premultiplied.flip());
        } finally {
            MemoryUtil.memFree(premultiplied);
        }
    }

    static void setFilter(int texture, TextureFilter filter) {
        int mode = filter == TextureFilter.LINEAR ? GL33C.GL_LINEAR : GL33C.GL_NEAREST;
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, mode);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MAG_FILTER, mode);
    }

    private static int premultiply(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb;
        }
        int red = (((argb >> 16) & 255) * alpha + 127) / 255;
        int green = (((argb >> 8) & 255) * alpha + 127) / 255;
        int blue = ((argb & 255) * alpha + 127) / 255;
        return (alpha << 24) | (red << 16) | (green << 8) | blue;
    }
}
