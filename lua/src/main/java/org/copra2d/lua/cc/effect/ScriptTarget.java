package org.copra2d.lua.cc.effect;

import org.copra2d.effect.RenderTexture;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Visit;
import org.copra2d.sprite.Sprite;

/**
 * {@code cc.RenderTexture}: a node with no size, in whose middle a sprite shows the texture. As in cocos2d-x the texture is
 * upside down and that sprite flipped, since scripts flip the sprites that they make of it.
 */
final class ScriptTarget extends Node {
    final Sprite sprite;

    /** Whether its children are drawn into the texture in every frame. Otherwise they are not drawn at all. */
    boolean autoDraw;

    boolean clearsFirst;
    Color clearColor = Color.BLACK.withAlpha(0);

    private final RenderTexture target;
    private final Rect region;
    private final Affine flip = new Affine();
    private boolean painting;

    ScriptTarget(Director director, float width, float height) {
        target = new RenderTexture(director, width, height);
        region = new Rect(0, 0, target.getWidth(), target.getHeight());
        flip.set(1, 0, 0, -1, 0, region.height());
        sprite = new Sprite(target.getTexture());
        sprite.setFlippedY(true);
    }

    void clear(Color color) {
        target.clear(color);
    }

    void paint(Node node) {
        painting = true;
        try {
            target.paint(node, flip);
        } finally {
            painting = false;
        }
    }

    /** Returns its pixels the right way up. */
    Image toImage(boolean withAlpha) {
        Image stored = target.toImage();
        Image upright = new Image(stored.getWidth(), stored.getHeight());
        for (int y = 0; y < stored.getHeight(); y++) {
            for (int x = 0; x < stored.getWidth(); x++) {
                upright.setPixel(x, y, stored.getPixel(x, stored.getHeight() - 1 - y) | (withAlpha ? 0 : 0xFF000000));
            }
        }
        return upright;
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        // A script may paint the very scene that this is in.
        if (painting) {
            return;
        }
        if (autoDraw) {
            canvas.beginTarget(target.getTexture(), region, clearsFirst ? clearColor : null);
            canvas.beginTransform(flip);
            visit.drawContents();
            canvas.end();
            canvas.end();
        }
        visit.drawTree(sprite);
    }

    @Override
    public String toString() {
        return getName().isEmpty() ? "RenderTexture" : "RenderTexture \"" + getName() + "\"";
    }
}
