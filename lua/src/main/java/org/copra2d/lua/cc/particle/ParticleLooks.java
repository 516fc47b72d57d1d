package org.copra2d.lua.cc.particle;

import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.cc.sprite.BlendFunc;
import org.copra2d.lua.cc.sprite.SpriteFrameModule;
import org.copra2d.lua.cc.sprite.TextureCache;
import org.copra2d.particle.AlphaMode;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.particle.ParticlePresets;
import org.copra2d.particle.ParticleSystem;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;

/**
 * A system's picture and its blend. As in cocos2d-x, a new texture or blend function decides anew what is
 * multiplied by its alpha.
 */
final class ParticleLooks {
    private static final BlendMode ADDITIVE = BlendMode.of(BlendFactor.SOURCE_ALPHA, BlendFactor.ONE);
    private static final BlendMode STRAIGHT =
            BlendMode.of(BlendFactor.SOURCE_ALPHA, BlendFactor.ONE_MINUS_SOURCE_ALPHA);

    private ParticleLooks() {}

    static void bind(LuaClass<ParticleSystem> type, LuaClass<ParticleSystem> quad, Binder binder) {
        type.getter("getTexture(): cc.Texture2D", system -> textureOf(system.getEffect(), binder))
                .method("setTexture(texture: cc.Texture2D|nil)", (system, in) -> {
                    if (!in.has()) {
                        throw in.mistake("the texture is nil");
                    }
                    show(system, new SpriteFrame(in.object(Texture.class)), binder);
                })
                .getter("getBlendFunc(): table", system -> BlendFunc.tableOf(system.getBlendMode()))
                .method(BlendFunc.SETTER, (system, in) -> setBlendFunc(system, BlendFunc.take(in)))
                .getter("isBlendAdditive(): boolean", system -> system.getBlendMode() == ADDITIVE)
                .method("setBlendAdditive(on: boolean)", (system, in) -> {
                    boolean straight = system.getEffect().getAlphaMode() == AlphaMode.STRAIGHT;
                    blend(system, in.truth() ? ADDITIVE : straight ? STRAIGHT : BlendMode.NORMAL);
                });
        quad.method(
                        "setDisplayFrame(frame: cc.SpriteFrame|nil)",
                        (system, in) -> show(system, SpriteFrameModule.takeFrame(in), binder))
                .method(
                        "setTextureWithRect(texture: cc.Texture2D, rect: Rect)",
                        (system, in) -> show(system, SpriteFrameModule.takePart(in.object(Texture.class), in), binder));
    }

    static void blend(ParticleSystem system, BlendMode mode) {
        system.setEffect(
                system.getEffect().withBlendMode(mode, system.getEffect().getAlphaMode()));
    }

    private static void setBlendFunc(ParticleSystem system, BlendMode mode) {
        if (mode != system.getBlendMode()) {
            ParticleEffect effect = system.getEffect();
            AlphaMode picture =
                    effect.getAlphaMode() == AlphaMode.STRAIGHT ? AlphaMode.STRAIGHT : AlphaMode.STRAIGHT_COLOR;
            system.setEffect(effect.withBlendMode(mode).blendedAsInCocos(picture));
        }
    }

    /** Returns an effect with another picture, which is stretched over a square. */
    static ParticleEffect showing(ParticleEffect effect, SpriteFrame frame, Binder binder) {
        SpriteFrame old = effect.getFrame();
        ParticleEffect changed = effect.withFrame(frame).withAspect(1);
        if (old != null && old.getTexture().equals(frame.getTexture())) {
            return changed;
        }
        String file = TextureCache.of(binder).nameOf(frame.getTexture());
        return changed.blendedAsInCocos(
                file == null
                        ? AlphaMode.STRAIGHT_COLOR
                        : binder.director().getAssets().load(AlphaMode.OF_PICTURE, file));
    }

    private static void show(ParticleSystem system, SpriteFrame frame, Binder binder) {
        system.setEffect(showing(system.getEffect(), frame, binder));
    }

    private static Texture textureOf(ParticleEffect effect, Binder binder) {
        SpriteFrame frame = effect.getFrame();
        return frame == null ? ParticlePresets.dot(binder.director().getAssets()) : frame.getTexture();
    }
}
