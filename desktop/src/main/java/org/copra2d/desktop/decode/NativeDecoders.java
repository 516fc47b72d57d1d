package org.copra2d.desktop.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.render.Image;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Decodes images with stb_image and glyphs with FreeType. It needs no window and holds nothing. */
public final class NativeDecoders implements Decoders {
    /** Makes the decoders. Each native library is loaded when it is first needed. */
    public NativeDecoders() {}

    @Override
    public Image decodeImage(byte[] file) throws IOException {
        ByteBuffer encoded = MemoryUtil.memAlloc(file.length).put(file).flip();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.mallocInt(1);
            IntBuffer height = stack.mallocInt(1);
            ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, width, height, stack.mallocInt(1), 4);
            if (rgba == null) {
                throw new IOException(
                        "the image is damaged: the decoder says '" + STBImage.stbi_failure_reason() + "'");
            }
            try {
                return toImage(rgba, width.get(0), height.get(0));
            } finally {
                STBImage.stbi_image_free(rgba);
            }
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    @Override
    public GlyphRasterizer openFont(byte[] file) throws IOException {
        return FreeTypeRasterizer.open(file);
    }

    private static Image toImage(ByteBuffer rgba, int width, int height) {
        Image image = new Image(width, height);
        int[] pixels = image.getPixels();
        rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.rotateRight(pixels[i], 8);
        }
        return image;
    }
}
