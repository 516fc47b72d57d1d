package org.copra2d.asset;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.image.ImageFile;
import org.copra2d.internal.render.DeviceTexture;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.render.Font;
import org.copra2d.render.Image;
import org.copra2d.render.ReleasePool;
import org.copra2d.render.Texture;

/**
 * One Director's textures and fonts, loaded by name and kept until they are released or the Director ends. A name is a
 * file's path or, if there is no such file, a resource on the class path. Any thread may load, also before the first
 * frame.
 */
public final class Assets implements AutoCloseable {
    private final Graphics graphics;
    private final Decoders decoders;
    private final ReleasePool pool;
    private final AssetFiles files = new AssetFiles();
    private final Map<String, DeviceTexture> textures = new HashMap<>();
    private final Map<String, TrueTypeFont> fonts = new HashMap<>();
    private final Set<AutoCloseable> owned = new LinkedHashSet<>();
    private boolean closed;

    /** Makes an empty cache that frees through {@code pool}. A game uses the one that its Director has made. */
    public Assets(Platform platform, ReleasePool pool) {
        this.graphics = platform.graphics();
        this.decoders = platform.decoders();
        this.pool = Objects.requireNonNull(pool, "pool");
    }

    /**
     * Returns the texture of a PNG or JPEG file, the same one each time.
     *
     * @throws AssetException if the file is missing, damaged or larger than {@link Texture#MAX_SIZE} on a side
     */
    public synchronized Texture texture(String name) {
        return cached(textures, name, file -> {
            ImageFile.check(file);
            return new DeviceTexture(name, graphics, decoders.decodeImage(file));
        });
    }

    /**
     * Makes a new texture from a copy of {@code image}.
     *
     * @throws IllegalArgumentException if it is larger than {@link Texture#MAX_SIZE} on a side
     */
    public synchronized Texture createTexture(Image image) {
        checkOpen();
        if (Math.max(image.getWidth(), image.getHeight()) > Texture.MAX_SIZE) {
            throw new IllegalArgumentException(
                    "image must be at most " + Texture.MAX_SIZE + " pixels on a side, but is " + image);
        }
        Image copy = new Image(image.getWidth(), image.getHeight());
        System.arraycopy(image.getPixels(), 0, copy.getPixels(), 0, copy.getPixels().length);
        DeviceTexture texture = new DeviceTexture("from pixels", graphics, copy);
        owned.add(texture);
        return texture;
    }

    /**
     * Returns the font of a TrueType or OpenType file, or the first of a collection, the same one each time.
     *
     * @throws AssetException if the file is missing or damaged
     */
    public synchronized Font font(String name) {
        return cached(fonts, name, file -> {
            TrueTypeFont font = new TrueTypeFont(name, file);
            // What the back end objects to is better heard now than at the first draw.
            font.openWith(decoders).close();
            return font;
        });
    }

    /**
     * Lets go of a texture. It can be drawn until the end of this frame, and its name loads anew. Releasing it again
     * does nothing.
     */
    public synchronized void release(Texture texture) {
        release(textures, Objects.requireNonNull(texture, "texture"));
    }

    /** Lets go of a font, as {@link #release(Texture)} does of a texture. The built-in font stays. */
    public synchronized void release(Font font) {
        release(fonts, Objects.requireNonNull(font, "font"));
    }

    /** Releases everything into the pool, and refuses to load more. The Director does this when it ends. */
    @Override
    public synchronized void close() {
        closed = true;
        owned.forEach(pool::add);
        owned.clear();
        textures.clear();
        fonts.clear();
    }

    private <T extends AutoCloseable> T cached(Map<String, T> cache, String name, Reader<T> reader) {
        checkOpen();
        String key = AssetFiles.normalize(name);
        T asset = cache.get(key);
        if (asset == null) {
            try {
                asset = reader.read(files.read(key));
            } catch (IOException failed) {
                throw new AssetException(name, Objects.requireNonNullElse(failed.getMessage(), failed.toString()));
            }
            cache.put(key, asset);
            owned.add(asset);
        }
        return asset;
    }

    private void release(Map<String, ?> cache, Object asset) {
        if (asset instanceof AutoCloseable resource && owned.remove(resource)) {
            cache.values().remove(asset);
            pool.add(resource);
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("these assets are closed, because their Director has ended");
        }
    }

    private interface Reader<T> {
        T read(byte[] file) throws IOException;
    }
}
