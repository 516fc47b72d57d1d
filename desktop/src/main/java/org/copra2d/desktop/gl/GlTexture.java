package org.copra2d.desktop.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/**
 * A texture in the current context. It holds premultiplied colour, so filtering leaves no fringe. It gets a framebuffer
 * when it is first drawn into, and a stencil when that is first needed.
 */
final class GlTexture {
    final int width;
    final int height;

    private final int name;
    private int framebuffer;
    private int stencil;
    private boolean mipmapped;
    private boolean mipmapsOutdated = true;

    /** Makes a texture whose pixels are undefined. */
    GlTexture(int width, int height) {
        int limit = GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE);
        if (width > limit || height > limit) {
            throw new IllegalStateException(
                    width + " x " + height + " pixels is over this graphics card's limit of " + limit + " on a side");
        }
        this.width = width;
        this.height = height;
        name = GL33C.glGenTextures();
        setSampling(TextureFilter.LINEAR, false, false);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D,
                0,
                GL33C.GL_RGBA8,
                width,
                height,
                0,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_BYTE,
                (ByteBuffer) null);
        if (GL33C.glGetError() == GL33C.GL_OUT_OF_MEMORY) {
            GL33C.glDeleteTextures(name);
            throw new IllegalStateException(
                    "the graphics card has no memory for " + width + " x " + height + " more pixels");
        }
    }

    void write(int x, int y, Image image) {
        ByteBuffer bytes = MemoryUtil.memAlloc(Integer.BYTES * image.getPixels().length);
        try {
            bytes.order(ByteOrder.BIG_ENDIAN);
            for (int argb : image.getPixels()) {
                bytes.putInt(Integer.rotateLeft(premultiply(argb), 8));
            }
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
            GL33C.glTexSubImage2D(
                    GL33C.GL_TEXTURE_2D,
                    0,
                    x,
                    y,
                    image.getWidth(),
                    image.getHeight(),
                    GL33C.GL_RGBA,
                    GL33C.GL_UNSIGNED_BYTE,
                    bytes.flip());
        } finally {
            MemoryUtil.memFree(bytes);
        }
        mipmapsOutdated = true;
    }

    void setSampling(TextureFilter filter, boolean repeatingX, boolean repeatingY) {
        mipmapped = filter == TextureFilter.MIPMAP;
        int enlarging = filter == TextureFilter.NEAREST ? GL33C.GL_NEAREST : GL33C.GL_LINEAR;
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
        set(GL33C.GL_TEXTURE_MAG_FILTER, enlarging);
        set(GL33C.GL_TEXTURE_MIN_FILTER, mipmapped ? GL33C.GL_LINEAR_MIPMAP_LINEAR : enlarging);
        set(GL33C.GL_TEXTURE_WRAP_S, repeatingX ? GL33C.GL_REPEAT : GL33C.GL_CLAMP_TO_EDGE);
        set(GL33C.GL_TEXTURE_WRAP_T, repeatingY ? GL33C.GL_REPEAT : GL33C.GL_CLAMP_TO_EDGE);
    }

    boolean isMipmapped() {
        return mipmapped;
    }

    /** Has the active unit read it. */
    void bind() {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
        if (mipmapped && mipmapsOutdated) {
            GL33C.glGenerateMipmap(GL33C.GL_TEXTURE_2D);
            mipmapsOutdated = false;
        }
    }

    /** Sends what is drawn next here. It may turn the scissor off. */
    void bindAsTarget(boolean withStencil) {
        mipmapsOutdated = true;
        if (framebuffer == 0) {
            framebuffer = GL33C.glGenFramebuffers();
            GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
            GL33C.glFramebufferTexture2D(
                    GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_TEXTURE_2D, name, 0);
            checkComplete();
        }
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        if (withStencil && stencil == 0) {
            // Not every driver has a stencil with no depth.
            stencil = GL33C.glGenRenderbuffers();
            GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, stencil);
            GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, GL33C.GL_DEPTH24_STENCIL8, width, height);
            GL33C.glFramebufferRenderbuffer(
                    GL33C.GL_FRAMEBUFFER, GL33C.GL_DEPTH_STENCIL_ATTACHMENT, GL33C.GL_RENDERBUFFER, stencil);
            checkComplete();
            GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
            GL33C.glClear(GL33C.GL_STENCIL_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
        }
    }

    /** Copies its premultiplied pixels. A frame's first row is its lowest, and its alpha means nothing. */
    void read(Image image, boolean frame) {
        ByteBuffer bytes = MemoryUtil.memAlloc(Integer.BYTES * width * height).order(ByteOrder.BIG_ENDIAN);
        try {
            bindAsTarget(false);
            GL33C.glReadPixels(0, 0, width, height, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, bytes);
            int[] pixels = image.getPixels();
            for (int row = 0; row < height; row++) {
                int y = frame ? height - 1 - row : row;
                for (int x = 0; x < width; x++) {
                    pixels[y * width + x] = Integer.rotateRight(bytes.getInt(), 8) | (frame ? 0xFF000000 : 0);
                }
            }
        } finally {
            MemoryUtil.memFree(bytes.rewind());
        }
    }

    /** OpenGL ignores the name 0. */
    void delete() {
        GL33C.glDeleteFramebuffers(framebuffer);
        GL33C.glDeleteRenderbuffers(stencil);
        GL33C.glDeleteTextures(name);
    }

    static int premultiply(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb;
        }
        int red = (((argb >> 16) & 255) * alpha + 127) / 255;
        int green = (((argb >> 8) & 255) * alpha + 127) / 255;
        int blue = ((argb & 255) * alpha + 127) / 255;
        return (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    private static void set(int parameter, int value) {
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, parameter, value);
    }

    private void checkComplete() {
        int status = GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER);
        if (status != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException("OpenGL cannot draw into " + width + " x " + height + " pixels: status 0x"
                    + Integer.toHexString(status));
        }
    }
}
