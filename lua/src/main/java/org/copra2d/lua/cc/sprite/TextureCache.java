package org.copra2d.lua.cc.sprite;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/**
 * The textures that scripts have loaded. One that is removed is never closed: it goes on working for whatever has it,
 * and is freed when nothing does. A <em>name</em> is the assets' for a file, and a <em>key</em> is a script's.
 */
public final class TextureCache {
    private record File(AssetType<Texture> type, String name) {}

    private final Binder binder;
    private final Assets assets;
    private final Map<File, Texture> textures = new LinkedHashMap<>();

    /** A script may delete a file before it removes the texture. */
    private final Map<String, String> namesByKey = new HashMap<>();

    private final Map<Texture, String> keys = new WeakHashMap<>();
    private @Nullable Texture white;

    private TextureCache(Binder binder) {
        this.binder = binder;
        assets = binder.director().getAssets();
    }

    /** Returns a state's cache. */
    public static TextureCache of(Binder binder) {
        return binder.shared(TextureCache.class, () -> new TextureCache(binder));
    }

    /** Takes a file's key, and returns its texture. */
    public Texture take(Arguments in) {
        return take(AssetType.TEXTURE, in);
    }

    Texture take(AssetType<Texture> type, Arguments in) {
        String key = in.text();
        return load(type, key, in.findFile(key));
    }

    /** Returns the texture of a file, given its key and the name that {@link Arguments#findFile} has for that. */
    public Texture load(String key, String name) {
        return load(AssetType.TEXTURE, key, name);
    }

    Texture load(AssetType<Texture> type, String key, String name) {
        Texture texture = textures.compute(
                new File(type, name), (file, had) -> had == null || had.isClosed() ? assets.load(type, name) : had);
        namesByKey.put(key, name);
        keys.putIfAbsent(texture, key);
        return texture;
    }

    /** Returns the key by which a texture was first asked for, which is empty if it came from no script's file. */
    String keyOf(Texture texture) {
        return keys.getOrDefault(texture, "");
    }

    /** Returns the name of a cached texture's file, or null. */
    public @Nullable String nameOf(Texture texture) {
        return namesByKey.get(keys.get(texture));
    }

    /** Returns the picture of a sprite that has none. */
    Texture white() {
        if (white == null) {
            Image pixels = new Image(2, 2);
            Arrays.fill(pixels.getPixels(), -1);
            white = assets.createTexture(pixels);
            assets.forget(white);
        }
        return white;
    }

    /** Takes a key, and returns its name, or the key itself if there never was such a file. */
    String takeName(Arguments in) {
        String key = in.text();
        try {
            return in.findFile(key);
        } catch (IllegalArgumentException missing) {
            return namesByKey.getOrDefault(key, key);
        }
    }

    /** Returns what is cached of a file, which is two textures if it was also loaded for a premultiplied sheet. */
    List<Texture> find(String name) {
        return Stream.of(AssetType.TEXTURE, AssetType.PREMULTIPLIED_TEXTURE)
                .map(type -> textures.get(new File(type, name)))
                .filter(Objects::nonNull)
                .toList();
    }

    List<Texture> all() {
        return textures.values().stream().distinct().toList();
    }

    void remove(List<Texture> removed) {
        textures.values().removeAll(removed);
        removed.forEach(assets::forget);
    }

    void removeUnused() {
        textures.values().forEach(assets::forget);
        Unused.removeFrom(textures, binder);
    }

    /** Sets the pixels to a point of every texture, but for those whose sheet states its own. */
    void setScaleFactor(float factor) {
        float before = assets.getDefaultDensity();
        assets.setDefaultDensity(factor);
        all().stream().filter(each -> each.getDensity() == before).forEach(each -> each.setDensity(factor));
    }
}
