package org.copra2d.lua.cc.sprite;

import static org.copra2d.lua.cc.sprite.SpriteFrameModule.takeFrame;

import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.sprite.NineSlice;

/** {@code ccui.Scale9Sprite}, which was {@code cc.Scale9Sprite} before cocos2d-x 3.3. */
public final class NineSliceModule implements LuaModule {
    /** Stands for the whole picture as a rectangle, and for its middle third as cap insets. */
    private static final Rect ZERO = new Rect(0, 0, 0, 0);

    private enum Side {
        LEFT,
        TOP,
        RIGHT,
        BOTTOM
    }

    @Override
    public void bind(Binder binder) {
        TextureCache textures = TextureCache.of(binder);
        SpriteFrameCache frames = SpriteFrameCache.of(binder);
        LuaClass<NineSlice> type = binder.type("ccui.Scale9Sprite", NineSlice.class);
        type.maker("create(capInsets: Rect, file: string)", in -> {
                    Rect insets = in.rect();
                    return slice(new NineSlice(new SpriteFrame(textures.take(in))), insets);
                })
                .maker(
                        "create(file?: string, rect?: Rect, capInsets?: Rect)",
                        in -> panel(in.has() ? takePart(textures.take(in), in) : SpriteModule.nothing(textures), in))
                .maker(
                        "createWithSpriteFrame(frame: cc.SpriteFrame|nil, capInsets?: Rect)",
                        in -> panel(takeFrame(in), in))
                .maker("createWithSpriteFrameName(name: string, capInsets?: Rect)", in -> panel(frames.take(in), in))
                .query(
                        "initWithFile(file: string, rect?: Rect, capInsets?: Rect): boolean",
                        (panel, in) -> show(panel, takePart(textures.take(in), in), in))
                .query(
                        "initWithSpriteFrame(frame: cc.SpriteFrame|nil, capInsets?: Rect): boolean",
                        (panel, in) -> show(panel, takeFrame(in), in))
                .query(
                        "initWithSpriteFrameName(name: string, capInsets?: Rect): boolean",
                        (panel, in) -> show(panel, frames.take(in), in))
                .method(
                        "setSpriteFrame(frame: cc.SpriteFrame|nil, capInsets?: Rect)",
                        (panel, in) -> show(panel, takeFrame(in), in))
                .query(
                        "resizableSpriteWithCapInsets(capInsets: Rect): ccui.Scale9Sprite",
                        (panel, in) -> panel(panel.getSpriteFrame(), in))
                .getter("getSprite(): cc.Sprite", panel -> panel)
                .getter("getOriginalSize(): Size", NineSliceModule::originalSize)
                .getter("getPreferredSize(): Size", NineSlice::getContentSize)
                .method("setPreferredSize(size: Size)", (panel, in) -> {
                    Size size = in.size();
                    panel.setContentSize(Math.max(0, size.width()), Math.max(0, size.height()));
                })
                .getter("getCapInsets(): Rect", NineSlice::getMiddle)
                .method("setCapInsets(capInsets: Rect)", (panel, in) -> slice(panel, in.rect()))
                .getter("isScale9Enabled(): boolean", NineSlice::isStretchEnabled)
                .method("setScale9Enabled(on: boolean)", (panel, in) -> panel.setStretchEnabled(in.truth()));
        bindInset(type, "Left", Side.LEFT);
        bindInset(type, "Top", Side.TOP);
        bindInset(type, "Right", Side.RIGHT);
        bindInset(type, "Bottom", Side.BOTTOM);
        binder.type("cc.Scale9Sprite", NineSlice.class, "ccui.Scale9Sprite");
    }

    private static void bindInset(LuaClass<NineSlice> type, String name, Side side) {
        type.getter("getInset" + name + "(): number", panel -> inset(panel, side))
                .method("setInset" + name + "(points: number)", (panel, in) -> setInset(panel, side, in.real()));
    }

    private static float inset(NineSlice panel, Side side) {
        Rect middle = panel.getMiddle();
        return switch (side) {
            case LEFT -> middle.x();
            case TOP -> middle.y();
            case RIGHT -> originalSize(panel).width() - middle.x() - middle.width();
            case BOTTOM -> originalSize(panel).height() - middle.y() - middle.height();
        };
    }

    private static void setInset(NineSlice panel, Side side, float points) {
        float left = side == Side.LEFT ? points : inset(panel, Side.LEFT);
        float top = side == Side.TOP ? points : inset(panel, Side.TOP);
        float right = side == Side.RIGHT ? points : inset(panel, Side.RIGHT);
        float bottom = side == Side.BOTTOM ? points : inset(panel, Side.BOTTOM);
        Size whole = originalSize(panel);
        panel.setMiddle(new Rect(
                left, top, Math.max(0, whole.width() - left - right), Math.max(0, whole.height() - top - bottom)));
    }

    private static Size originalSize(NineSlice panel) {
        return new Size(
                panel.getSpriteFrame().getWidth(), panel.getSpriteFrame().getHeight());
    }

    private static SpriteFrame takePart(Texture texture, Arguments in) {
        Rect rect = in.has() ? in.rect() : ZERO;
        return rect.equals(ZERO)
                ? new SpriteFrame(texture)
                : SpriteFrameModule.part(texture, Points.on(texture).toPixels(rect), false);
    }

    private static NineSlice panel(SpriteFrame frame, Arguments in) {
        return slice(new NineSlice(frame), in.has() ? in.rect() : ZERO);
    }

    private static boolean show(NineSlice panel, SpriteFrame frame, Arguments in) {
        SpriteModule.show(panel, frame);
        slice(panel, in.has() ? in.rect() : ZERO);
        return true;
    }

    /** As in cocos2d-x, a corner beyond the picture counts as 0, and a side that is longer than the picture's as 1. */
    private static NineSlice slice(NineSlice panel, Rect insets) {
        float width = originalSize(panel).width();
        float height = originalSize(panel).height();
        panel.setMiddle(
                insets.equals(ZERO)
                        ? new Rect(width / 3, height / 3, width / 3, height / 3)
                        : new Rect(
                                insets.x() > width ? 0 : insets.x(),
                                insets.y() > height ? 0 : insets.y(),
                                insets.width() > width ? 1 : insets.width(),
                                insets.height() > height ? 1 : insets.height()));
        return panel;
    }
}
