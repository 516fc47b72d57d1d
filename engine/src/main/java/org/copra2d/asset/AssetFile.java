package org.copra2d.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.file.SearchPaths;
import org.copra2d.internal.file.TextDecoder;
import org.copra2d.internal.render.DeviceTexture;
import org.copra2d.platform.Decoders;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/** The file that an {@link AssetLoader} is to load. An asset may keep it, to read it again later on any thread. */
public final class AssetFile {
    private static final int MAX_MEGABYTES = 256;
    private static final int MAX_TEXT_MEGABYTES = 16;
    private static final int MAX_DEPTH = 32;
    private static final String LFS_POINTER = "version https://git-lfs";

    private final Assets assets;
    private final Location location;
    private final int depth;

    /** What the loader has required so far, or null once it has returned. */
    private @Nullable List<AssetCache.Entry> required = new ArrayList<>();

    AssetFile(Assets assets, Location location, int depth) {
        this.assets = assets;
        this.location = location;
        this.depth = depth;
    }

    /** Returns the name under which the file was found, with its search path and with forward slashes. */
    public String name() {
        return location.toString();
    }

    /** Returns the file's folder, and its name there. */
    public Location location() {
        return location;
    }

    /**
     * Reads the whole file.
     *
     * @throws IOException if it is empty, unreadable or larger than 256 MB
     */
    public byte[] bytes() throws IOException {
        return read(MAX_MEGABYTES);
    }

    /**
     * Reads the whole file as UTF-8, or as its byte order mark or XML declaration says. Every line ends with {@code \n}.
     *
     * @throws IOException if it is empty, unreadable, larger than 16 MB or in another encoding
     */
    public String text() throws IOException {
        return text(MAX_TEXT_MEGABYTES);
    }

    /** Like {@link #text()}, for a format with a limit of its own. */
    public String text(int maxMegabytes) throws IOException {
        return TextDecoder.decodeStrictly(read(maxMegabytes));
    }

    /** Like {@link #text}, for a format with comments or unused fields: a byte of another encoding becomes U+FFFD. */
    public String lenientText() throws IOException {
        return TextDecoder.decode(read(MAX_TEXT_MEGABYTES));
    }

    /**
     * Decodes the file as a picture. With no window it has the right size, and is blank.
     *
     * @throws IOException if it is of another kind, damaged or too large
     */
    public Image image() throws IOException {
        return image(bytes());
    }

    /** Does the same with a picture that is inside this file. */
    public Image image(byte[] embedded) throws IOException {
        return assets.decodeImage(embedded);
    }

    /** Opens the file at its start, with no limit on its size. The caller closes the stream. */
    public InputStream open() throws IOException {
        return location.open();
    }

    /**
     * Loads a file that this one names, such as its texture, and keeps it for as long as this asset is kept. It is
     * looked for at {@code relativeName} from this file's folder, and then right beside this file.
     *
     * @throws IOException with that file's name and the cause, if it cannot be loaded
     * @throws IllegalStateException if the loader has returned
     */
    public <T> T require(AssetType<T> type, String relativeName) throws IOException {
        Objects.requireNonNull(type, "type is null");
        List<AssetCache.Entry> kept = stillRequiring(relativeName);
        if (depth == MAX_DEPTH) {
            throw new IOException("files require each other more than " + MAX_DEPTH + " deep");
        }
        try {
            AssetCache.Entry entry = assets.acquire(type, SearchPaths.requireBeside(location, relativeName), depth + 1);
            kept.add(entry);
            return entry.as(type);
        } catch (IOException | OutsideFolderException failed) {
            throw new IOException("its " + type + " " + relativeName + ": " + failed.getMessage(), failed);
        }
    }

    /** Makes a texture that is named after this file and takes over {@code pixels}, for the loader to return. */
    public Texture textureOf(Image pixels) {
        Texture texture = new DeviceTexture(name(), assets.graphics, pixels);
        texture.setDensity(assets.density);
        return texture;
    }

    /**
     * Makes a texture of a picture that is inside this file, which takes over {@code pixels} and is kept for as long as
     * this asset is.
     *
     * @throws IllegalStateException if the loader has returned
     */
    public Texture embeddedTexture(Image pixels) {
        Texture texture = textureOf(pixels);
        stillRequiring("a texture").add(assets.cache.add(null, texture, List.of()));
        return texture;
    }

    /** Returns the pixels to a point that {@link Assets#setDefaultDensity} has set. */
    public float density() {
        return assets.density;
    }

    /** Returns the back end's decoders. */
    public Decoders decoders() {
        return assets.decoders;
    }

    @Override
    public String toString() {
        return name();
    }

    private List<AssetCache.Entry> stillRequiring(String what) {
        if (required == null) {
            throw new IllegalStateException(name() + " is loaded, so it is too late to require " + what);
        }
        return required;
    }

    private byte[] read(int maxMegabytes) throws IOException {
        byte[] bytes = location.read(maxMegabytes);
        if (bytes.length == 0) {
            throw new IOException("the file is empty");
        }
        if (LFS_POINTER.equals(
                new String(bytes, 0, Math.min(bytes.length, LFS_POINTER.length()), StandardCharsets.ISO_8859_1))) {
            throw new IOException("a Git LFS pointer in place of the file; run 'git lfs pull'");
        }
        return bytes;
    }

    /** Ends the loader's turn, and returns what it required. */
    List<AssetCache.Entry> finish() {
        List<AssetCache.Entry> kept = Objects.requireNonNullElse(required, List.of());
        required = null;
        return kept;
    }
}
