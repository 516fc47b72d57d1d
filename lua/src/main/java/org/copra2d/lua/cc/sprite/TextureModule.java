package org.copra2d.lua.cc.sprite;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Size;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;

/** {@code cc.Texture2D}, {@code cc.TextureCache} and the content scale factor. */
public final class TextureModule implements LuaModule {
    private static final int GL_NEAREST = 0x2600;
    private static final int GL_LINEAR = 0x2601;
    private static final int GL_REPEAT = 0x2901;
    private static final int GL_CLAMP_TO_EDGE = 0x812F;

    /** The pixel format of every texture. */
    private static final int RGBA8888 = 2;

    /** The formats that have no colour: A8, I8 and AI88. */
    private static final List<Integer> GREY_FORMATS = List.of(5, 6, 7);

    @Override
    public void bind(Binder binder) {
        bindTexture(binder);
        LuaClass<Void> cacheClass = bindCache(binder);
        Assets assets = binder.director().getAssets();
        TextureCache cache = TextureCache.of(binder);
        binder.classNamed("cc.Director", Void.class)
                .function("getTextureCache(): cc.TextureCache", in -> cacheClass)
                .function("getContentScaleFactor(): number", in -> assets.getDefaultDensity())
                .command("setContentScaleFactor(pixelsPerPoint: number)", in -> {
                    float before = assets.getDefaultDensity();
                    cache.setScaleFactor(in.real());
                    binder.onClose("scale factor", () -> cache.setScaleFactor(before));
                })
                .command("purgeCachedData()", in -> {
                    SpriteFrameCache.of(binder).removeUnused();
                    cache.removeUnused();
                });
    }

    private static void bindTexture(Binder binder) {
        binder.type("cc.Texture2D", Texture.class)
                .getter("getPath(): string", TextureCache.of(binder)::keyOf)
                .integerGetter("getPixelsWide(): integer", Texture::getWidth)
                .integerGetter("getPixelsHigh(): integer", Texture::getHeight)
                .getter("getContentSize(): Size", texture -> Points.on(texture).of(sizeOf(texture)))
                .getter("getContentSizeInPixels(): Size", TextureModule::sizeOf)
                .integerGetter("getPixelFormat(): integer", texture -> RGBA8888)
                .getter("hasPremultipliedAlpha(): boolean", texture -> true)
                .getter("hasMipmaps(): boolean", texture -> texture.getFilter() == TextureFilter.MIPMAP)
                .method("generateMipmap()", (texture, in) -> smooth(texture, true))
                .method("setAliasTexParameters()", (texture, in) -> texture.setFilter(TextureFilter.NEAREST))
                .method("setAntiAliasTexParameters()", (texture, in) -> smooth(texture, false))
                .method(
                        "setTexParameters(minFilter: integer, magFilter: integer, wrapS: integer, wrapT: integer)",
                        TextureModule::setParameters)
                .function("getDefaultAlphaPixelFormat(): integer", in -> RGBA8888)
                .command("setDefaultAlphaPixelFormat(format?: integer)", in -> {
                    // The others only save memory, at the picture's cost.
                    if (GREY_FORMATS.contains(in.integer(RGBA8888))) {
                        in.warn("textures always keep their colours");
                    }
                });
    }

    private static LuaClass<Void> bindCache(Binder binder) {
        TextureCache cache = TextureCache.of(binder);
        TextureRequests requests = new TextureRequests(binder);
        return binder.service("cc.TextureCache")
                .function("addImage(file: string): cc.Texture2D", cache::take)
                .command("addImageAsync(file: string, fn: function)", in -> addLater(binder, requests, in))
                .command("unbindImageAsync(file: string)", in -> requests.unbind(cache.takeName(in)::equals))
                .command("unbindAllImageAsync()", in -> requests.unbind(name -> true))
                .function(
                        "getTextureForKey(file: string): cc.Texture2D|nil",
                        in -> cache.find(cache.takeName(in)).stream()
                                .findFirst()
                                .orElse(null))
                .command(
                        "removeTexture(texture?: cc.Texture2D)",
                        in -> cache.remove(in.has() ? List.of(in.object(Texture.class)) : List.of()))
                .command("removeTextureForKey(file: string)", in -> cache.remove(cache.find(cache.takeName(in))))
                .command("removeUnusedTextures()", in -> cache.removeUnused())
                .command("removeAllTextures()", in -> cache.remove(cache.all()))
                .function("getCachedTextureInfo(): string", in -> describe(cache));
    }

    /** As in cocos2d-x, a picture that is cached or missing is answered at once. */
    private static void addLater(Binder binder, TextureRequests requests, Arguments in) {
        String key = in.text();
        Object function = in.value();
        Texture cached = null;
        try {
            String name = in.findFile(key);
            cached = TextureCache.of(binder).find(name).stream().findFirst().orElse(null);
            if (cached == null) {
                requests.add(key, name, binder.root().hold(function));
                return;
            }
        } catch (IllegalArgumentException missing) {
            in.forgive(String.valueOf(missing.getMessage()));
        }
        TextureRequests.answer(binder.root().hold(function), cached);
    }

    private static void setParameters(Texture texture, Arguments in) {
        int shrinking = in.integer();
        int enlarging = in.integer();
        boolean mipmapped = shrinking != GL_NEAREST && shrinking != GL_LINEAR;
        if (mipmapped ? enlarging == GL_NEAREST : shrinking != enlarging) {
            in.warn("a texture has one filter, so magFilter is used for both");
        }
        TextureFilter smooth = mipmapped ? TextureFilter.MIPMAP : TextureFilter.LINEAR;
        texture.setFilter(enlarging == GL_NEAREST ? TextureFilter.NEAREST : smooth);
        texture.setRepeating(repeats(in), repeats(in));
    }

    /** A texture that has mipmaps keeps them. */
    private static void smooth(Texture texture, boolean mipmapped) {
        if (texture.getFilter() != TextureFilter.MIPMAP) {
            texture.setFilter(mipmapped ? TextureFilter.MIPMAP : TextureFilter.LINEAR);
        }
    }

    private static boolean repeats(Arguments in) {
        int wrap = in.integer();
        if (wrap != GL_REPEAT && wrap != GL_CLAMP_TO_EDGE) {
            in.warn("a wrap other than gl.CLAMP_TO_EDGE counts as gl.REPEAT");
        }
        return wrap != GL_CLAMP_TO_EDGE;
    }

    private static Size sizeOf(Texture texture) {
        return new Size(texture.getWidth(), texture.getHeight());
    }

    private static String describe(TextureCache cache) {
        List<Texture> textures = cache.all();
        double bytes = textures.stream()
                .mapToDouble(each -> 4.0 * each.getWidth() * each.getHeight())
                .sum();
        return textures.stream()
                        .map(each -> cache.keyOf(each) + ": " + each.getWidth() + " x " + each.getHeight() + "\n")
                        .collect(Collectors.joining())
                + String.format(Locale.ROOT, "%d textures, %.2f MB", textures.size(), bytes / (1 << 20));
    }
}
