package org.copra2d.desktop.gl;

import org.copra2d.render.Image;
import org.lwjgl.opengl.GL33C;

/** A texture that can be drawn into. It takes no memory until it is first bound. */
final class RenderTarget {
    private int framebuffer;
    private int texture;
    private int width;
    private int height;

    /** Sends what is drawn next here. A change of size loses the pixels. */
    void bind(int newWidth, int newHeight) {
        if (newWidth == width && newHeight == height) {
            bind();
            return;
        }
        delete();
        texture = Textures.allocate(newWidth, newHeight);
        framebuffer = GL33C.glGenFramebuffers();
        bind();
        GL33C.glFramebufferTexture2D(GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_TEXTURE_2D, texture, 0);
        int status = GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER);
        if (status != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException("OpenGL cannot draw into " + newWidth + " x " + newHeight
                    + " pixels: status 0x" + Integer.toHexString(status));
        }
        width = newWidth;
        height = newHeight;
    }

    void bind() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
    }

    int texture() {
        return texture;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    Image read() {
        int[] bottomUp = new int[width * height];
        bind();
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, bottomUp);
        Image image = new Image(width, height);
        int[] pixels = image.getPixels();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = bottomUp[(height - 1 - y) * width + x] | 0xFF000000;
            }
        }
        return image;
    }

    /** OpenGL ignores the name 0, so this is harmless on an empty target. */
    void delete() {
        GL33C.glDeleteFramebuffers(framebuffer);
        GL33C.glDeleteTextures(texture);
        framebuffer = 0;
        texture = 0;
        width = 0;
        height = 0;
    }
}
