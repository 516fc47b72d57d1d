package org.copra2d.asset;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.file.SearchPaths;
import org.copra2d.internal.director.DirectorHooks;
import org.copra2d.internal.file.FileNames;
import org.copra2d.internal.render.DeviceTexture;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Outside;
import org.copra2d.platform.Platform;
import org.copra2d.render.Font;
import org.copra2d.render.Image;
import org.copra2d.render.ReleasePool;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/**
 * One Director's textures, fonts and other files, loaded by name and kept until they are released or the Director ends.
 * A plain name is a resource on the class path or a file's path, and {@link #nameOf} names a file of any folder.
 * Any thread may load, also before the first frame.
 */
public final class Assets {
    /** Keeps a generated texture's name apart from the names of files. */
    private record Generated(String name) {}

    final Graphics graphics;
    final Decoders decoders;
    final AssetCache cache;
    final Loadings loadings;
    volatile float density = 1;
    private final SearchPaths paths;
    private final Mounts mounts = new Mounts();

    /** Only a Director can call this, since only it has the hooks. */
    public Assets(Platform platform, ReleasePool pool, Outside outside, DirectorHooks hooks) {
        this.graphics = platform.graphics();
        this.decoders = platform.decoders();
        this.paths = new SearchPaths(platform.assetFolder());
        this.cache = new AssetCache(pool);
        this.loadings = new Loadings(platform.background(), outside, cache, hooks);
    }

    /**
     * Adds a folder, on disk or on the class path, in which names are looked for. Folders are tried in the order in
     * which they were added, and then the name as it stands. A name that is loaded keeps its asset.
     */
    public void addSearchPath(String folder) {
        paths.add(paths.getBase().at(requireNonNull(folder, "folder is null")));
    }

    /** Returns the search paths by which plain names are found, to read or change. */
    public SearchPaths getSearchPaths() {
        return paths;
    }

    /**
     * Sets the {@linkplain Texture#getDensity() density} of the textures that are loaded from now on, unless a sheet
     * states its own. It starts as 1.
     *
     * @throws IllegalArgumentException unless it is 1/64 to 64
     */
    public void setDefaultDensity(float density) {
        this.density = DeviceTexture.checkDensity(density);
    }

    /** Returns the density that textures get as they are loaded. */
    public float getDefaultDensity() {
        return density;
    }

    /**
     * Returns the asset of a file, the same one each time.
     *
     * @throws AssetException if the file is missing, damaged or too large
     * @throws IllegalStateException if the Director has ended
     */
    public <T> T load(AssetType<T> type, String name) {
        requireNonNull(type, "type is null");
        try {
            Location mounted = mounts.find(requireNonNull(name, "name is null"));
            AssetCache.Key request = new AssetCache.Key(type, mounted != null ? mounted : FileNames.normalize(name));
            AssetCache.Entry entry = cache.requested(request);
            if (entry == null) {
                entry = acquire(type, mounted != null ? mounted : paths.require(name), 0);
                cache.giveToGame(entry, request);
            }
            return entry.as(type);
        } catch (IOException | OutsideFolderException failed) {
            throw new AssetException(name, failed);
        }
    }

    /**
     * Returns a name by which a file of any folder is loaded, here and by all else that takes an asset's name. What the
     * file names in turn, such as a sheet's picture, is found in the same folder and cannot be outside it.
     */
    public String nameOf(Location file) {
        return mounts.nameOf(requireNonNull(file, "file is null"));
    }

    /** Returns the asset of a file if it is loaded, for the game or for another asset, and otherwise null. */
    public <T> @Nullable T getIfLoaded(AssetType<T> type, Location file) {
        AssetCache.Entry entry = cache.peek(keyOf(type, file));
        return entry == null ? null : entry.as(type);
    }

    /**
     * Returns the texture of a PNG, JPEG or TGA file, the same one each time.
     *
     * @throws AssetException if the file is missing, damaged or larger than {@link Texture#MAX_SIZE} on a side
     */
    public Texture texture(String name) {
        return load(AssetType.TEXTURE, name);
    }

    /**
     * Returns the sheet of a {@code .plist} or TexturePacker JSON file, the same one each time.
     *
     * @throws AssetException if it or its texture is missing or damaged, or a frame is outside the texture
     */
    public SpriteSheet spriteSheet(String name) {
        return load(AssetType.SPRITE_SHEET, name);
    }

    /**
     * Returns the font of a TrueType or OpenType file, or the first of a collection, the same one each time.
     *
     * @throws AssetException if the file is missing or damaged
     */
    public Font font(String name) {
        return load(AssetType.FONT, name);
    }

    /**
     * Returns a new shader each time, with values of its own. The file is read once, and compiled when it is first drawn with.
     *
     * @throws AssetException if the file is missing or empty
     */
    public Shader shader(String name) {
        return load(AssetType.SHADER, name).copy();
    }

    /**
     * Makes a new texture from a copy of {@code image}.
     *
     * @throws IllegalArgumentException if it is larger than {@link Texture#MAX_SIZE} on a side
     */
    public Texture createTexture(Image image) {
        if (Math.max(image.getWidth(), image.getHeight()) > Texture.MAX_SIZE) {
            throw new IllegalArgumentException(
                    "image must be at most " + Texture.MAX_SIZE + " pixels on a side, but is " + image);
        }
        Image copy = new Image(image.getWidth(), image.getHeight());
        System.arraycopy(image.getPixels(), 0, copy.getPixels(), 0, copy.getPixels().length);
        Texture texture = new DeviceTexture("from pixels", graphics, copy);
        cache.giveToGame(cache.add(null, texture, List.of()), null);
        return texture;
    }

    /**
     * Decodes the bytes of a PNG, JPEG or TGA file. With no window the picture has the right size, and is blank.
     *
     * @throws IOException if it is of another kind, damaged or too large
     */
    public Image decodeImage(byte[] file) throws IOException {
        try {
            return decoders.decodeImage(requireNonNull(file, "file is null"));
        } catch (OutOfMemoryError full) {
            throw new IOException("the image is too large for the memory that Java has left", full);
        }
    }

    /** Returns the texture of a picture that code makes, the same one each time for a name until it is released. */
    public Texture generatedTexture(String name, Supplier<Image> maker) {
        AssetCache.Key key = new AssetCache.Key(AssetType.TEXTURE, new Generated(requireNonNull(name, "name is null")));
        AssetCache.Entry entry = cache.requested(key);
        if (entry == null) {
            entry = cache.add(key, new DeviceTexture(name, graphics, maker.get()), List.of());
            cache.giveToGame(entry, key);
        }
        return entry.as(AssetType.TEXTURE);
    }

    /**
     * Has a {@link Loading} read all its files inside {@code start}, so that its callbacks come in the next step however
     * slow the disk is. The test kit, runs with no window and recording to a file turn this on.
     */
    public void setLoadingAtOnce(boolean atOnce) {
        loadings.atOnce = atOnce;
    }

    /** Returns an empty list of files to load in the background, to fill and start. */
    public Loading loadInBackground() {
        return new Loading(this);
    }

    /**
     * Lets go of an asset, however often it was asked for. Unless another asset requires it, it is closed at the end of
     * this frame together with all that only it required, and its name loads anew. Releasing it again does nothing,
     * and so does releasing what did not come from here.
     */
    public void release(Object asset) {
        cache.release(requireNonNull(asset, "asset is null"));
    }

    /**
     * Lets go of an asset without closing it or what it requires, so it goes on working for whatever has it, and its
     * name loads anew. A texture is then freed once the garbage collector has taken it.
     */
    public void forget(Object asset) {
        cache.forget(requireNonNull(asset, "asset is null"));
    }

    /** Returns a file's entry, loaded if need be, with the caller as one more user. */
    AssetCache.Entry acquire(AssetType<?> type, Location location, int depth) throws IOException {
        AssetCache.Key key = keyOf(type, location);
        AssetCache.Entry entry = cache.acquire(key);
        if (entry != null) {
            return entry;
        }
        AssetFile file = new AssetFile(this, location, depth);
        try {
            Object asset = requireNonNull(type.loader.load(file), () -> "the loader of " + type + " returned null");
            return cache.add(key, asset, file.finish());
        } finally {
            // Empty unless the loader threw.
            cache.letGo(file.finish());
        }
    }

    private static AssetCache.Key keyOf(AssetType<?> type, Location file) {
        return new AssetCache.Key(type, file.folder().key(file.name()));
    }
}
