package org.copra2d.lua.cc.particle;

import java.io.IOException;
import java.util.Map;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.cc.sprite.TextureCache;
import org.copra2d.lua.cc.support.Overlooked;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.render.SpriteFrame;

/** Loads effects for scripts. cocos2d-x goes on without a texture that it cannot load, so that is forgiven. */
final class ParticleFiles {
    private final Binder binder;
    private final Assets assets;

    ParticleFiles(Binder binder) {
        this.binder = binder;
        assets = binder.director().getAssets();
    }

    ParticleEffect load(String file, Arguments in) {
        String name = in.findFile(file);
        try {
            return assets.load(ParticleEffect.TYPE, name);
        } catch (AssetException failed) {
            ParticleEffect plain = assets.load(ParticleEffect.TYPE_WITHOUT_TEXTURE, name);
            in.forgive(String.valueOf(failed.getMessage()));
            return plain;
        }
    }

    /** Takes a file's contents as a table, and perhaps the folder of the texture that it names. */
    ParticleEffect take(Arguments in) {
        Map<?, ?> plist = in.data() instanceof Map<?, ?> map ? map : Map.of();
        String folder = in.has() ? in.text() : "";
        ParticleEffect effect;
        try {
            effect = ParticleEffect.fromPlist(plist, assets);
        } catch (IOException bad) {
            throw in.mistake(String.valueOf(bad.getMessage()));
        }
        if (!(plist.get("textureFileName") instanceof String texture) || texture.isEmpty()) {
            return effect;
        }
        String key = folder.isEmpty() ? texture : folder + texture.substring(texture.lastIndexOf('/') + 1);
        String name = Overlooked.find(in, key);
        if (name != null) {
            return ParticleLooks.showing(
                    effect, new SpriteFrame(TextureCache.of(binder).load(key, name)), binder);
        }
        if (effect.getFrame() == null) {
            in.forgive("the game has no file " + key + ", which the table names as its texture");
        }
        return effect;
    }
}
