package org.copra2d.lua.cc.particle;

import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.cc.sprite.BlendFunc;
import org.copra2d.lua.cc.sprite.TextureCache;
import org.copra2d.particle.ParticleSystem;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** The renderer batches by itself, so this only remembers a texture, and hands a new one or a blend to its systems. */
final class ParticleBatchNode extends Node {
    private @Nullable Texture texture;

    private ParticleBatchNode(@Nullable Texture texture, Arguments capacity) {
        this.texture = texture;
        capacity.skip(1);
    }

    static void bind(Binder binder, LuaClass<ParticleSystem> systems) {
        TextureCache textures = TextureCache.of(binder);
        binder.type("cc.ParticleBatchNode", ParticleBatchNode.class)
                .maker("create(file: string, capacity?: integer)", in -> new ParticleBatchNode(textures.take(in), in))
                .maker(
                        "createWithTexture(texture: cc.Texture2D|nil, capacity?: integer)",
                        in -> new ParticleBatchNode(in.has() ? in.object(Texture.class) : null, in))
                .getter("getTexture(): cc.Texture2D|nil", batch -> batch.texture)
                .method(
                        "setTexture(texture: cc.Texture2D)",
                        (batch, in) -> batch.show(in.object(Texture.class), binder))
                .getter("getBlendFunc(): table", batch -> BlendFunc.tableOf(batch.getBlendMode()))
                .method(BlendFunc.SETTER, (batch, in) -> batch.blend(BlendFunc.take(in)))
                .method("removeChildAtIndex(index: integer, cleanup?: boolean)", ParticleBatchNode::removeAt)
                .method(
                        "removeAllChildrenWithCleanup(cleanup: boolean)",
                        (batch, in) -> batch.removeAllChildren(in.truth()));
        systems.getter(
                "getBatchNode(): cc.ParticleBatchNode|nil",
                system -> system.getParent() instanceof ParticleBatchNode batch ? batch : null);
    }

    /** As in cocos2d-x, it reports the blend of its first system. */
    @Override
    public void addChild(Node child, int z) {
        super.addChild(child, z);
        if (getChildrenCount() == 1) {
            setBlendMode(child.getBlendMode());
        }
    }

    private void removeAt(Arguments in) {
        int index = in.integer();
        if (index < 0 || index >= getChildrenCount()) {
            throw in.mistake("it has no child " + index + ", counted from 0");
        }
        removeChild(getChildAt(index), in.truth(true));
    }

    private void show(Texture newTexture, Binder binder) {
        texture = newTexture;
        for (ParticleSystem system : getChildren(ParticleSystem.class)) {
            system.setEffect(ParticleLooks.showing(system.getEffect(), new SpriteFrame(newTexture), binder));
        }
    }

    private void blend(BlendMode mode) {
        setBlendMode(mode);
        getChildren(ParticleSystem.class).forEach(system -> ParticleLooks.blend(system, mode));
    }
}
