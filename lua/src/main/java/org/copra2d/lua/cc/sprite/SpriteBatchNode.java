package org.copra2d.lua.cc.sprite;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** The renderer batches by itself, so this only remembers a texture, and hands its blend mode to its sprites. */
final class SpriteBatchNode extends Node {
    private Texture texture;

    SpriteBatchNode(Texture texture) {
        this.texture = texture;
    }

    /** Returns the batch that a node is in, or null. */
    static @Nullable SpriteBatchNode around(Node node) {
        Node above = FoundNodes.parentOf(node);
        while (above instanceof Sprite) {
            above = FoundNodes.parentOf(above);
        }
        return above instanceof SpriteBatchNode batch ? batch : null;
    }

    Texture getTexture() {
        return texture;
    }

    void setTexture(Texture newTexture) {
        texture = newTexture;
    }

    List<Sprite> descendants() {
        return spritesUnder(this, new ArrayList<>());
    }

    @Override
    public void addChild(Node child, int z) {
        super.addChild(child, z);
        if (getBlendMode() != BlendMode.NORMAL) {
            child.setBlendMode(getBlendMode());
            spritesUnder(child, new ArrayList<>()).forEach(sprite -> sprite.setBlendMode(getBlendMode()));
        }
    }

    @Override
    public void setBlendMode(BlendMode mode) {
        super.setBlendMode(mode);
        descendants().forEach(sprite -> sprite.setBlendMode(mode));
    }

    private static List<Sprite> spritesUnder(Node parent, List<Sprite> found) {
        for (Sprite child : parent.getChildren(Sprite.class)) {
            found.add(child);
            spritesUnder(child, found);
        }
        return found;
    }
}
