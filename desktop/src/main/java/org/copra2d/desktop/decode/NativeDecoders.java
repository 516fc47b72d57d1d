package org.copra2d.desktop.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.copra2d.format.image.ImageFile;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.render.Image;
import org.lwjgl.stb.STBIEOFCallback;
import org.lwjgl.stb.STBIIOCallbacks;
import org.lwjgl.stb.STBIReadCallback;
import org.lwjgl.stb.STBISkipCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Decodes images with stb_image and glyphs with FreeType. It needs no window and holds nothing. */
public final class NativeDecoders implements Decoders {
    /** Makes the decoders. Each native library is loaded when it is first needed. */
    public NativeDecoders() {}

    @Override
    public Image decodeImage(byte[] file) throws IOException {
        ImageFile checked = ImageFile.check(file);
        ByteBuffer in = ByteBuffer.wrap(StbInput.of(checked));
        try (MemoryStack stack = MemoryStack.stackPush();
                STBIReadCallback read = STBIReadCallback.create((user, to, most) -> read(in, to, most));
                STBISkipCallback skip = STBISkipCallback.create((user, count) -> skip(in, count));
                STBIEOFCallback atEnd = STBIEOFCallback.create(user -> in.hasRemaining() ? 0 : 1)) {
            STBIIOCallbacks source = STBIIOCallbacks.malloc(stack).set(read, skip, atEnd);
            IntBuffer width = stack.mallocInt(1);
            IntBuffer height = stack.mallocInt(1);
            ByteBuffer rgba = STBImage.stbi_load_from_callbacks(source, 0, width, height, stack.mallocInt(1), 4);
            if (rgba == null) {
                throw new IOException(
                        "the image is damaged: the decoder says '" + STBImage.stbi_failure_reason() + "'");
            }
            try {
                // stb reports success when it gives up on a JPEG after the header.
                if (checked.getKind() == ImageFile.Kind.JPEG && in.hasRemaining()) {
                    throw new IOException("the JPEG is damaged: the decoder stops before its end");
                }
                return checked.upright(toImage(rgba, width.get(0), height.get(0)));
            } finally {
                STBImage.stbi_image_free(rgba);
            }
        }
    }

    @Override
    public GlyphRasterizer openFont(byte[] file) throws IOException {
        return FreeTypeRasterizer.open(file);
    }

    private static int read(ByteBuffer in, long to, int most) {
        int count = Math.min(most, in.remaining());
        if (count > 0) {
            MemoryUtil.memByteBuffer(to, count).put(in.slice(in.position(), count));
            skip(in, count);
        }
        return count;
    }

    private static void skip(ByteBuffer in, int count) {
        in.position(in.position() + Math.max(0, Math.min(count, in.remaining())));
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
