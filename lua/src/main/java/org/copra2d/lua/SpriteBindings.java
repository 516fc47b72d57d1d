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
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** Textures, sprites, sheets, animations and {@code cc.DrawNode}. */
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

    private static final float LINE_WIDTH = 2;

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
        bindings.declareDrawNode();
    }

    private void declareFrames() {
        api.type("cc.Texture2D", Texture.class)
                .getter("getPixelsWide", Texture::getWidth)
                .getter("getPixelsHigh", Texture::getHeight)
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
                    session.folder.checkInside(sheet.getTexture());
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

    private void declareDrawNode() {
        api.type("cc.DrawNode", DrawNode.class)
                .maker("create", in -> new DrawNode())
                .method("clear", (node, in) -> node.clear())
                .method("drawDot", (node, in) -> node.drawSolidCircle(in.point(), in.real(), in.fractionColor()))
                .method("drawLine", (node, in) -> node.drawLine(in.point(), in.point(), LINE_WIDTH, in.fractionColor()))
                .method(
                        "drawSegment",
                        (node, in) -> node.drawLine(in.point(), in.point(), 2 * in.real(), in.fractionColor()))
                .method("drawRect", (node, in) -> node.drawRect(corners(in), LINE_WIDTH, in.fractionColor()))
                .method("drawSolidRect", (node, in) -> node.drawSolidRect(corners(in), in.fractionColor()))
                .method("drawCircle", (node, in) -> node.drawCircle(in.point(), in.real(), LINE_WIDTH, lastColor(in)))
                .method("drawSolidCircle", (node, in) -> node.drawSolidCircle(in.point(), in.real(), lastColor(in)))
                .method(
                        "drawTriangle",
                        (node, in) ->
                                node.drawSolidPolygon(List.of(in.point(), in.point(), in.point()), in.fractionColor()))
                .method("drawSolidPoly", (node, in) -> node.drawSolidPolygon(counted(in), in.fractionColor()))
                .method("drawPoly", (node, in) -> {
                    List<Vec2> points = counted(in);
                    if (in.truth()) {
                        node.drawPolygon(points, LINE_WIDTH, in.fractionColor());
                    } else {
                        node.drawPolyline(points, LINE_WIDTH, in.fractionColor());
                    }
                })
                .method("drawPolygon", (node, in) -> {
                    List<Vec2> points = counted(in);
                    Color fill = in.fractionColor();
                    float border = in.real();
                    Color borderColor = in.fractionColor();
                    node.drawSolidPolygon(points, fill);
                    if (border > 0) {
                        node.drawPolygon(points, 2 * border, borderColor);
                    }
                });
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

    private static Rect corners(Arguments in) {
        Vec2 from = in.point();
        Vec2 to = in.point();
        return new Rect(
                Math.min(from.x(), to.x()),
                Math.min(from.y(), to.y()),
                Math.abs(to.x() - from.x()),
                Math.abs(to.y() - from.y()));
    }

    /** Steps over the angle, the segments and the scales: a circle is always round. */
    private static Color lastColor(Arguments in) {
        in.skip(Math.max(0, in.left() - 1));
        return in.fractionColor();
    }

    private static List<Vec2> counted(Arguments in) {
        List<Vec2> points = in.points();
        int count = in.integer();
        if (count < 0 || count > points.size()) {
            throw in.bad("a count from 0 to " + points.size() + " expected, got " + count);
        }
        return points.subList(0, count);
    }
}
