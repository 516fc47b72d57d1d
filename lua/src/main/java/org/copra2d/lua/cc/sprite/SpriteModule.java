package org.copra2d.lua.cc.sprite;

import static org.copra2d.lua.cc.sprite.SpriteFrameModule.takeFrame;

import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** {@code cc.Sprite} and {@code cc.SpriteBatchNode}. */
public final class SpriteModule implements LuaModule {
    /** The rectangle in points that a sprite still reports, while it shows the frame that a new texture gave it. */
    private static final class KeptRect {
        @Nullable
        SpriteFrame frame;

        Rect rect = new Rect(0, 0, 0, 0);
    }

    @Override
    public void bind(Binder binder) {
        TextureCache textures = TextureCache.of(binder);
        LuaClass<Sprite> sprite = BlendFunc.bind(binder.type("cc.Sprite", Sprite.class));
        bindMakers(sprite, textures, SpriteFrameCache.of(binder));
        bindPicture(sprite, binder);
        bindLooks(sprite);
        bindBatch(BlendFunc.bind(binder.type("cc.SpriteBatchNode", SpriteBatchNode.class)), textures);
    }

    /** As in cocos2d-x, another texture puts an end to a blend function. */
    static void show(Sprite sprite, SpriteFrame frame) {
        if (!frame.getTexture().equals(sprite.getTexture())) {
            resetBlend(sprite);
        }
        sprite.setSpriteFrame(frame);
    }

    private static void bindMakers(LuaClass<Sprite> type, TextureCache textures, SpriteFrameCache frames) {
        type.maker(
                        "create(file?: string, rect?: Rect)",
                        in -> in.has() ? sprite(textures.take(in), in) : new Sprite(nothing(textures)))
                .alias("new", "create")
                .maker(
                        "createWithTexture(texture: cc.Texture2D|nil, rect?: Rect, rotated?: boolean)",
                        in -> sprite(takeTexture(textures, in), in))
                .maker("createWithSpriteFrame(frame: cc.SpriteFrame|nil)", in -> new Sprite(takeFrame(in)))
                .maker("createWithSpriteFrameName(name: string)", in -> new Sprite(frames.take(in)))
                .query(
                        "initWithFile(file: string, rect?: Rect): boolean",
                        (sprite, in) -> start(sprite, takePart(textures.take(in), in)))
                .query(
                        "initWithTexture(texture: cc.Texture2D|nil, rect?: Rect, rotated?: boolean): boolean",
                        (sprite, in) -> start(sprite, takePart(takeTexture(textures, in), in)))
                .query(
                        "initWithSpriteFrame(frame: cc.SpriteFrame|nil): boolean",
                        (sprite, in) -> start(sprite, takeFrame(in)))
                .query(
                        "initWithSpriteFrameName(name: string): boolean",
                        (sprite, in) -> start(sprite, frames.take(in)));
    }

    private static void bindPicture(LuaClass<Sprite> type, Binder binder) {
        TextureCache textures = TextureCache.of(binder);
        SpriteFrameCache frames = SpriteFrameCache.of(binder);
        type.getter("getSpriteFrame(): cc.SpriteFrame", Sprite::getSpriteFrame)
                .alias("getDisplayFrame", "getSpriteFrame")
                .method("setSpriteFrame(frame: cc.SpriteFrame|nil)", (sprite, in) -> show(sprite, takeFrame(in)))
                .method("setSpriteFrame(name: string)", (sprite, in) -> show(sprite, frames.take(in)))
                .alias("setDisplayFrame", "setSpriteFrame")
                .query(
                        "isFrameDisplayed(frame: cc.SpriteFrame): boolean",
                        (sprite, in) -> areAlike(sprite.getSpriteFrame(), in.object(SpriteFrame.class)))
                .getter("getTexture(): cc.Texture2D", Sprite::getTexture)
                .method(
                        "setTexture(texture: cc.Texture2D|nil)",
                        (sprite, in) -> swapTexture(sprite, in.has() ? in.object(Texture.class) : textures.white(), in))
                .method("setTexture(file: string)", (sprite, in) -> showFile(binder, sprite, in))
                .query("getTextureRect(): Rect", SpriteModule::textureRect)
                .method(
                        "setTextureRect(rect: Rect, rotated?: boolean, untrimmedSize?: Size)",
                        SpriteModule::setTextureRect)
                .getter(
                        "isTextureRectRotated(): boolean",
                        sprite -> sprite.getSpriteFrame().isRotated())
                .getter("getOffsetPosition(): Point", SpriteModule::offsetPosition);
    }

    private static void bindLooks(LuaClass<Sprite> type) {
        type.getter("isFlippedX(): boolean", Sprite::isFlippedX)
                .method("setFlippedX(on: boolean)", (sprite, in) -> sprite.setFlippedX(in.truth()))
                .getter("isFlippedY(): boolean", Sprite::isFlippedY)
                .method("setFlippedY(on: boolean)", (sprite, in) -> sprite.setFlippedY(in.truth()))
                .alias("isFlipX", "isFlippedX")
                .alias("setFlipX", "setFlippedX")
                .alias("isFlipY", "isFlippedY")
                .alias("setFlipY", "setFlippedY")
                .getter("isStretchEnabled(): boolean", Sprite::isStretchEnabled)
                .method("setStretchEnabled(on: boolean)", (sprite, in) -> sprite.setStretchEnabled(in.truth()))
                .method("setCenterRect(rect: Rect)", (sprite, in) -> {
                    in.skip(1);
                    in.warn("a sprite is stretched as a whole, not in nine slices");
                })
                .alias("setCenterRectNormalized", "setCenterRect")
                .getter("getBatchNode(): cc.SpriteBatchNode|nil", SpriteBatchNode::around);
    }

    private static void bindBatch(LuaClass<SpriteBatchNode> type, TextureCache textures) {
        type.maker("create(file: string, capacity?: integer)", in -> batch(textures.take(in), in))
                .maker(
                        "createWithTexture(texture: cc.Texture2D, capacity?: integer)",
                        in -> batch(in.object(Texture.class), in))
                .getter("getTexture(): cc.Texture2D", SpriteBatchNode::getTexture)
                .method("setTexture(texture: cc.Texture2D)", (batch, in) -> {
                    batch.setTexture(in.object(Texture.class));
                    batch.descendants().forEach(sprite -> retexture(sprite, batch.getTexture()));
                })
                .method("reserveCapacity(capacity: integer)", (batch, in) -> in.skip(1))
                .getter("getDescendants(): cc.Sprite[]", SpriteBatchNode::descendants);
    }

    private static SpriteBatchNode batch(Texture texture, Arguments in) {
        in.skip(1);
        return new SpriteBatchNode(texture);
    }

    private static Sprite sprite(Texture texture, Arguments in) {
        return in.left() == 0 ? new Sprite(texture) : new Sprite(takePart(texture, in));
    }

    static SpriteFrame nothing(TextureCache textures) {
        return SpriteFrameModule.part(textures.white(), new Rect(0, 0, 0, 0), false);
    }

    private static SpriteFrame takePart(Texture texture, Arguments in) {
        return in.has()
                ? SpriteFrameModule.part(texture, SpriteFrameModule.takePixels(texture, in), in.truth(false))
                : new SpriteFrame(texture);
    }

    /** With no texture, a rectangle is a plain one. */
    private static Texture takeTexture(TextureCache textures, Arguments in) {
        if (in.has()) {
            return in.object(Texture.class);
        }
        if (!in.nextIs("Rect")) {
            throw in.mistake("the texture is nil");
        }
        return textures.white();
    }

    private static boolean start(Sprite sprite, SpriteFrame frame) {
        resetBlend(sprite);
        sprite.setFlippedX(false);
        sprite.setFlippedY(false);
        sprite.setAnchorPoint(0.5f, 0.5f);
        sprite.setSpriteFrame(frame);
        return true;
    }

    private static void resetBlend(Sprite sprite) {
        if (SpriteBatchNode.around(sprite) == null) {
            sprite.setBlendMode(BlendMode.NORMAL);
        }
    }

    /** A missing file empties the sprite in cocos2d-x, and old games give an empty name for that. */
    private static void showFile(Binder binder, Sprite sprite, Arguments in) {
        TextureCache textures = TextureCache.of(binder);
        if (binder.isForgiving()) {
            sprite.setSpriteFrame(nothing(textures));
        }
        sprite.setTexture(textures.take(in));
        resetBlend(sprite);
    }

    private static void swapTexture(Sprite sprite, Texture texture, Arguments in) {
        Rect rect = textureRect(sprite, in);
        retexture(sprite, texture);
        resetBlend(sprite);
        KeptRect kept = in.self().state(KeptRect.class, KeptRect::new);
        kept.frame = sprite.getSpriteFrame();
        kept.rect = rect;
    }

    /** cocos2d-x keeps the size and the texture coordinates, so the same share of the new picture is shown. */
    private static void retexture(Sprite sprite, Texture texture) {
        SpriteFrame old = sprite.getSpriteFrame();
        float x = (float) texture.getWidth() / old.getTexture().getWidth();
        float y = (float) texture.getHeight() / old.getTexture().getHeight();
        float across = old.isRotated() ? y : x;
        float up = old.isRotated() ? x : y;
        Rect rect = old.getRect();
        Size size = sprite.getContentSize();
        sprite.setSpriteFrame(SpriteFrame.overhanging(
                        texture,
                        new Rect(rect.x() * x, rect.y() * y, rect.width() * across, rect.height() * up),
                        old.isRotated(),
                        new Vec2(old.getOffset().x() * across, old.getOffset().y() * up),
                        new Size(
                                old.getOriginalSize().width() * across,
                                old.getOriginalSize().height() * up))
                .withTriangles(old.getTriangles().stream()
                        .map(corner -> new Vec2(corner.x() * across, corner.y() * up))
                        .toList()));
        sprite.setContentSize(size.width(), size.height());
    }

    private static Rect textureRect(Sprite sprite, Arguments in) {
        KeptRect kept = in.self().state(KeptRect.class, KeptRect::new);
        return sprite.getSpriteFrame().equals(kept.frame)
                ? kept.rect
                : Points.on(sprite.getTexture()).of(sprite.getTextureRect());
    }

    /** The offset of a trimmed frame stays, as in cocos2d-x. */
    private static void setTextureRect(Sprite sprite, Arguments in) {
        Texture texture = sprite.getTexture();
        Rect rect = SpriteFrameModule.takePixels(texture, in);
        boolean rotated = in.truth(false);
        Size size = in.has() ? Points.on(texture).toPixels(in.size()) : new Size(rect.width(), rect.height());
        sprite.setSpriteFrame(SpriteFrame.overhanging(
                texture, rect, rotated, sprite.getSpriteFrame().getOffset(), size));
    }

    /** Returns the lower left corner of the trimmed picture, in the sprite's points. */
    private static Vec2 offsetPosition(Sprite sprite) {
        SpriteFrame frame = sprite.getSpriteFrame();
        Size whole = frame.getOriginalSize();
        float x = (whole.width() - frame.getRect().width()) / 2
                + (sprite.isFlippedX() ? -1 : 1) * frame.getOffset().x();
        float y = (whole.height() - frame.getRect().height()) / 2
                + (sprite.isFlippedY() ? -1 : 1) * frame.getOffset().y();
        return new Vec2(
                x == 0 ? 0 : x * sprite.getWidth() / whole.width(),
                y == 0 ? 0 : y * sprite.getHeight() / whole.height());
    }

    private static boolean areAlike(SpriteFrame one, SpriteFrame other) {
        return one.getTexture().equals(other.getTexture())
                && one.getRect().equals(other.getRect())
                && one.getOffset().equals(other.getOffset());
    }
}
