package org.copra2d.lua;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.action.Action;
import org.copra2d.action.Actions;
import org.copra2d.asset.Assets;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.math.Rect;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** Textures, sprites, sheets and animations. */
final class SpriteBindings {
    /** A {@code cc.Animation}, which a script fills in before {@code cc.Animate} reads it. */
    private static final class Frames {
        final List<SpriteFrame> list = new ArrayList<>();
        double delay;
        int loops = 1;
        boolean restores;

        Action toAction() {
            Animation once = new Animation(list, delay);
            Action action = restores ? once.restoringFrame() : once;
            return loops == 1 ? action : loops < 0 ? Actions.repeatForever(action) : Actions.repeat(action, loops);
        }
    }

    /** A {@code cc.SpriteBatchNode}. The renderer batches by itself, so it only remembers its texture. */
    private static final class SpriteBatchNode extends Node {
        final Texture texture;

        SpriteBatchNode(Texture texture) {
            this.texture = texture;
        }
    }

    private final Session session;
    private final Api api;
    private final Assets assets;
    private final Map<String, SpriteFrame> frames = new HashMap<>();
    private @Nullable Texture white;

    private SpriteBindings(Session session) {
        this.session = session;
        api = session.api;
        assets = session.director.getAssets();
    }

    static void declare(Session session) {
        SpriteBindings bindings = new SpriteBindings(session);
        bindings.declareFrames();
        bindings.declareSprite();
        bindings.declareAnimation();
    }

    private void declareFrames() {
        api.type("cc.Texture2D", Texture.class)
                .getter("getPixelsWide", Texture::getWidth)
                .getter("getPixelsHigh", Texture::getHeight)
                .getter("getContentSize", texture -> new SpriteFrame(texture).getOriginalSize())
                .method("setAliasTexParameters", (texture, in) -> texture.setFilter(TextureFilter.NEAREST))
                .method("setAntiAliasTexParameters", (texture, in) -> texture.setFilter(TextureFilter.LINEAR));
        api.service("cc.TextureCache").function("addImage", in -> assets.texture(in.file()));
        api.type("cc.SpriteFrame", SpriteFrame.class)
                .maker("create", in -> new SpriteFrame(assets.texture(in.file()), in.rect()))
                .maker("createWithTexture", in -> new SpriteFrame(in.object(Texture.class), in.rect()))
                .getter("getTexture", SpriteFrame::getTexture)
                .getter("getRect", SpriteFrame::getRect)
                .getter("getOriginalSize", SpriteFrame::getOriginalSize);
        api.singleton("cc.SpriteFrameCache")
                .command("addSpriteFrames", in -> {
                    SpriteSheet sheet = assets.spriteSheet(in.file());
                    sheet.getNames().forEach(name -> frames.put(name, sheet.frame(name)));
                })
                .command("addSpriteFrame", in -> {
                    SpriteFrame frame = in.object(SpriteFrame.class);
                    frames.put(in.text(), frame);
                })
                .function("getSpriteFrame", in -> frames.get(in.text()));
    }

    private void declareSprite() {
        api.type("cc.Sprite", Sprite.class)
                .maker("create", in -> in.has() ? sprite(assets.texture(in.file()), in) : emptySprite())
                .maker("createWithTexture", in -> sprite(in.object(Texture.class), in))
                .maker("createWithSpriteFrame", in -> new Sprite(in.object(SpriteFrame.class)))
                .maker("createWithSpriteFrameName", in -> new Sprite(namedFrame(in)))
                .getter("getSpriteFrame", Sprite::getSpriteFrame)
                .method(
                        "setSpriteFrame",
                        (sprite, in) -> sprite.setSpriteFrame(
                                in.nextIs(Stack.STRING) ? namedFrame(in) : in.object(SpriteFrame.class)))
                .getter("getTexture", Sprite::getTexture)
                .method(
                        "setTexture",
                        (sprite, in) -> sprite.setTexture(
                                in.nextIs(Stack.STRING) ? assets.texture(in.file()) : in.object(Texture.class)))
                .getter("getTextureRect", Sprite::getTextureRect)
                .method("setTextureRect", this::setTextureRect)
                .getter("isFlippedX", Sprite::isFlippedX)
                .method("setFlippedX", (sprite, in) -> sprite.setFlippedX(in.truth()))
                .getter("isFlippedY", Sprite::isFlippedY)
                .method("setFlippedY", (sprite, in) -> sprite.setFlippedY(in.truth()));
        api.type("cc.SpriteBatchNode", SpriteBatchNode.class)
                .maker("create", in -> new SpriteBatchNode(assets.texture(in.file())))
                .maker("createWithTexture", in -> new SpriteBatchNode(in.object(Texture.class)))
                .getter("getTexture", batch -> batch.texture);
    }

    private void declareAnimation() {
        api.type("cc.Animation", Frames.class)
                .maker("create", in -> new Frames())
                .maker("createWithSpriteFrames", in -> {
                    Frames animation = new Frames();
                    animation.list.addAll(in.table(SpriteFrame.class));
                    animation.delay = in.has() ? in.seconds() : 0;
                    animation.loops = in.integer(1);
                    return animation;
                })
                .method("addSpriteFrame", (animation, in) -> animation.list.add(in.object(SpriteFrame.class)))
                .method(
                        "addSpriteFrameWithFile",
                        (animation, in) -> animation.list.add(new SpriteFrame(assets.texture(in.file()))))
                .method("setDelayPerUnit", (animation, in) -> animation.delay = in.seconds())
                .method("setLoops", (animation, in) -> animation.loops = in.integer())
                .method("setRestoreOriginalFrame", (animation, in) -> animation.restores = in.truth());
        ActionBindings.plain(api, "Animate", in -> in.object(Frames.class).toAction());
    }

    private static Sprite sprite(Texture texture, Arguments in) {
        return in.has() ? new Sprite(texture, in.rect()) : new Sprite(texture);
    }

    private Sprite emptySprite() {
        Sprite sprite = new Sprite(white());
        sprite.setContentSize(0, 0);
        return sprite;
    }

    /** A sprite with no picture becomes a plain rectangle, as in cocos2d-x. */
    private void setTextureRect(Sprite sprite, Arguments in) {
        Rect rect = in.rect();
        if (sprite.getTexture().equals(white)) {
            sprite.setContentSize(rect.width(), rect.height());
        } else {
            sprite.setTextureRect(rect);
        }
    }

    private Texture white() {
        if (white == null) {
            Image pixel = new Image(1, 1);
            Arrays.fill(pixel.getPixels(), -1);
            Texture made = assets.createTexture(pixel);
            session.onClose("white texture", () -> assets.release(made));
            white = made;
        }
        return white;
    }

    private SpriteFrame namedFrame(Arguments in) {
        String name = in.text();
        SpriteFrame frame = frames.get(name);
        if (frame == null) {
            throw in.bad("cc.SpriteFrameCache has no frame '" + name + "'");
        }
        return frame;
    }
}
