package org.copra2d.desktop;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.copra2d.internal.file.WholeFile;
import org.copra2d.render.Image;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Saves opaque images as PNG files, whole or not at all. */
final class Png {
    private Png() {}

    static void save(Image image, Path file) {
        try {
            WholeFile.write(file, out -> out.write(encode(image)));
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot save the screenshot " + file + ": " + failure.getMessage(), failure);
        }
    }

    private static byte[] encode(Image image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer rgb = MemoryUtil.memAlloc(3 * image.getPixels().length);
        try (STBIWriteCallback output = STBIWriteCallback.create((unused, data, size) -> {
            byte[] chunk = new byte[size];
            MemoryUtil.memByteBuffer(data, size).get(chunk);
            png.writeBytes(chunk);
        })) {
            for (int argb : image.getPixels()) {
                rgb.put((byte) (argb >> 16)).put((byte) (argb >> 8)).put((byte) argb);
            }
            rgb.flip();
            if (!STBImageWrite.stbi_write_png_to_func(output, 0, image.getWidth(), image.getHeight(), 3, rgb, 0)) {
                throw new IOException("there is not enough memory");
            }
        } finally {
            MemoryUtil.memFree(rgb);
        }
        return png.toByteArray();
    }
}
