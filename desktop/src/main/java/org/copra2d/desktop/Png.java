package org.copra2d.desktop;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.copra2d.render.Image;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Saves opaque images as PNG files, whole or not at all. */
final class Png {
    private Png() {}

    static void save(Image image, Path file) {
        try {
            write(encode(image), file);
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot save the screenshot " + file + ": " + reason(failure), failure);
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

    private static void write(byte[] bytes, Path file) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not a plain file");
        }
        // The move must replace what a link points to, not the link.
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path folder = target.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new IOException("there is no folder " + folder);
        }
        Path part = folder.resolve("." + UUID.randomUUID() + ".part");
        try {
            Files.write(part, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof FileSystemException refusal) {
            return refusal.getReason() != null ? refusal.getReason() : "its folder takes no new files";
        }
        return String.valueOf(failure.getMessage());
    }
}
