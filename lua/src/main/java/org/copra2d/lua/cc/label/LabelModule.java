package org.copra2d.lua.cc.label;

import java.util.List;
import java.util.Map;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.cc.sprite.BlendFunc;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.text.Label;
import org.copra2d.text.Overflow;

/** {@code cc.Label}, and the three older classes that are each one form of it. */
public final class LabelModule implements LuaModule {
    /** In the order of cocos2d-x's numbers. */
    private enum Effect {
        NORMAL,
        OUTLINE,
        SHADOW,
        GLOW,
        ITALICS,
        BOLD,
        UNDERLINE,
        STRIKETHROUGH,
        ALL
    }

    /** In the order of cocos2d-x's numbers. */
    private enum Fit {
        NONE,
        CLAMP,
        SHRINK,
        RESIZE_HEIGHT
    }

    /** What a script has set that the label itself does not tell. */
    private static final class Asked {
        Fit fit = Fit.NONE;
        boolean italics;
    }

    private static final List<Effect> EFFECTS = List.of(Effect.values());
    private static final List<Fit> FITS = List.of(Fit.values());
    private static final Size SHADOW_OFFSET = new Size(2, -2);
    private static final float ITALIC_DEGREES = 12;

    @Override
    public void bind(Binder binder) {
        LabelForms forms = new LabelForms(binder);
        bindFlips(binder.type("cc.LabelLetter", Node.class));
        LuaClass<Label> label = binder.type("cc.Label", Label.class)
                .getter("getString(): string", Label::getString)
                .method("setString(text: string)", (self, in) -> self.setString(in.text()))
                .integerGetter("getStringLength(): integer", Label::getStringLength)
                .integerGetter("getStringNumLines(): integer", Label::getLineCount)
                .query("getLetter(index: integer): cc.LabelLetter|nil", forms::letter)
                .getter("getTextColor(): Color", Label::getTextColor)
                .method("setTextColor(color: Color)", (self, in) -> self.setTextColor(in.color()))
                // A label is always up to date.
                .method("updateContent()", (self, in) -> {})
                .alias("requestSystemFontRefresh", "updateContent");
        forms.bindLabel(label);
        bindBox(label);
        bindSpacing(label, binder.director().getAssets());
        bindEffects(label);
        BlendFunc.bind(label);
        OlderLabels.bind(binder, forms);
    }

    private static void bindBox(LuaClass<Label> label) {
        label.getter("getDimensions(): Size", Label::getDimensions)
                .method(
                        "setDimensions(width: number, height: number) or (size: Size)",
                        (self, in) -> resize(self, in, in.size()))
                .numberGetter("getWidth(): number", self -> self.getDimensions().width())
                .method(
                        "setWidth(width: number)",
                        (self, in) -> resize(
                                self,
                                in,
                                new Size(in.real(), self.getDimensions().height())))
                .numberGetter(
                        "getHeight(): number", self -> self.getDimensions().height())
                .method(
                        "setHeight(height: number)",
                        (self, in) ->
                                resize(self, in, new Size(self.getDimensions().width(), in.real())))
                .numberGetter("getMaxLineWidth(): number", Label::getMaxLineWidth)
                .method("setMaxLineWidth(width: number)", (self, in) -> {
                    float width = Math.max(0, in.real());
                    if (self.getDimensions().width() == 0) {
                        self.setMaxLineWidth(width);
                    }
                })
                .method("setAlignment(horizontal: integer, vertical?: integer)", LabelForms::align)
                .integerGetter(
                        "getHorizontalAlignment(): integer", self -> LabelForms.HORIZONTAL.indexOf(self.getAlignment()))
                .alias("getTextAlignment", "getHorizontalAlignment")
                .method(
                        "setHorizontalAlignment(alignment: integer)",
                        (self, in) -> self.setAlignment(LabelForms.horizontal(in)))
                .integerGetter(
                        "getVerticalAlignment(): integer",
                        self -> LabelForms.VERTICAL.indexOf(self.getVerticalAlignment()))
                .method(
                        "setVerticalAlignment(alignment: integer)",
                        (self, in) -> self.setVerticalAlignment(LabelForms.vertical(in)))
                .method("setLineBreakWithoutSpace(on: boolean)", (self, in) -> self.setBreakingWords(in.truth()))
                .getter("isWrapEnabled(): boolean", Label::isWrapEnabled)
                .method("enableWrap(on: boolean)", (self, in) -> fit(self, asked(in).fit, in.truth()))
                .query("getOverflow(): integer", (self, in) -> FITS.indexOf(asked(in).fit))
                .method("setOverflow(overflow: integer)", (self, in) -> {
                    asked(in).fit = in.constant("cc.LabelOverflow", FITS);
                    resize(self, in, self.getDimensions());
                });
    }

    /** cocos2d-x counts a line's height and the kerning in pixels, and the spacing of lines in points. */
    private static void bindSpacing(LuaClass<Label> label, Assets assets) {
        label.numberGetter("getLineHeight(): number", self -> self.getLineHeight() * assets.getDefaultDensity())
                .method(
                        "setLineHeight(pixels: number)",
                        (self, in) -> self.setLineHeight(in.real() / assets.getDefaultDensity()))
                .numberGetter(
                        "getAdditionalKerning(): number", self -> self.getLetterSpacing() * assets.getDefaultDensity())
                .method(
                        "setAdditionalKerning(pixels: number)",
                        (self, in) -> self.setLetterSpacing(in.real() / assets.getDefaultDensity()))
                .numberGetter("getLineSpacing(): number", Label::getLineSpacing)
                .method("setLineSpacing(points: number)", (self, in) -> self.setLineSpacing(in.real()));
    }

    private static void bindEffects(LuaClass<Label> label) {
        label.method("enableOutline(color: Color, width?: number)", LabelModule::outline)
                .numberGetter("getOutlineSize(): number", Label::getOutlineWidth)
                .getter("getEffectColor(): Color4F", self -> fractions(self.getOutlineColor()))
                .integerGetter(
                        "getLabelEffectType(): integer",
                        self -> EFFECTS.indexOf(self.getOutlineWidth() > 0 ? Effect.OUTLINE : Effect.NORMAL))
                .method("enableShadow(color?: Color, offset?: Size, blur?: number)", (self, in) -> {
                    Color color = in.has() ? in.color() : Color.BLACK;
                    shadow(self, color, in.has() ? in.size() : SHADOW_OFFSET);
                    // cocos2d-x blurs no shadow either.
                    in.skip(1);
                })
                .getter("isShadowEnabled(): boolean", self -> self.getShadowColor() != null)
                .getter("getShadowColor(): Color4F", self -> {
                    Color color = self.getShadowColor();
                    return fractions(color == null ? new Color(0, 0, 0, 0) : color);
                })
                .getter(
                        "getShadowOffset(): Size",
                        self -> new Size(
                                self.getShadowOffset().x(),
                                self.getShadowOffset().y()))
                .getter("getShadowBlurRadius(): number", self -> 0)
                .method("enableItalics()", (self, in) -> italics(self, in, true))
                .method("enableGlow(color: Color)", (self, in) -> notDrawn(in, "a glow"))
                .method("enableBold()", (self, in) -> notDrawn(in, "bold text"))
                .method("enableUnderline()", (self, in) -> notDrawn(in, "an underline"))
                .method("enableStrikethrough()", (self, in) -> notDrawn(in, "a line through the text"))
                .method("disableEffect(effect?: integer)", LabelModule::disableEffect);
    }

    /** Text has no flips of its own, so they are the signs of its scales. */
    static <T extends Node> void bindFlips(LuaClass<T> type) {
        type.method(
                        "setFlippedX(on: boolean)",
                        (self, in) -> self.setScale(flipped(self.getScaleX(), in), self.getScaleY()))
                .method(
                        "setFlippedY(on: boolean)",
                        (self, in) -> self.setScale(self.getScaleX(), flipped(self.getScaleY(), in)));
    }

    private static float flipped(float scale, Arguments in) {
        return Math.copySign(scale, in.truth() ? -1 : 1);
    }

    static void shadow(Label label, Color color, Size offset) {
        label.enableShadow(color, new Vec2(offset.width(), offset.height()));
    }

    /** With no width, it only recolours the outline that there is. */
    static void outline(Label label, Arguments in) {
        Color color = in.color();
        boolean hasWidth = in.nextIs("number");
        float width = in.real(0);
        if (width > 0 || label.getOutlineWidth() > 0) {
            label.enableOutline(color, width > 0 ? width : label.getOutlineWidth());
        } else if (!hasWidth) {
            in.warn("the label has no outline to colour: give a width too");
        }
    }

    /** Gives a new label its box. A side that is not above 0 is the text's own. */
    static void setBox(Label label, Size size) {
        label.setDimensions(Math.max(0, size.width()), Math.max(0, size.height()));
        label.setMaxLineWidth(label.getDimensions().width());
        fit(label, Fit.NONE, label.isWrapEnabled());
    }

    private static void resize(Label label, Arguments in, Size size) {
        Fit fit = asked(in).fit;
        Size box = fit == Fit.RESIZE_HEIGHT ? new Size(size.width(), 0) : size;
        if (!box.equals(label.getDimensions())) {
            setBox(label, box);
        }
        fit(label, fit, label.isWrapEnabled());
    }

    /** cocos2d-x cuts off the lines below a box even when it is asked to do nothing about an overflow. */
    private static void fit(Label label, Fit fit, boolean wrap) {
        label.setWrapEnabled(wrap || fit == Fit.RESIZE_HEIGHT);
        label.setOverflow(
                switch (fit) {
                    case NONE -> wrap && label.getDimensions().height() > 0 ? Overflow.CLAMP : Overflow.VISIBLE;
                    case CLAMP -> Overflow.CLAMP;
                    case SHRINK -> Overflow.SHRINK;
                    case RESIZE_HEIGHT -> Overflow.VISIBLE;
                });
    }

    private static void disableEffect(Label label, Arguments in) {
        Effect effect = in.has() ? in.constant("cc.LabelEffect", EFFECTS) : Effect.ALL;
        if (effect == Effect.ALL || effect == Effect.OUTLINE) {
            label.disableOutline();
        }
        if (effect == Effect.ALL || effect == Effect.SHADOW) {
            label.disableShadow();
        }
        if ((effect == Effect.ALL || effect == Effect.ITALICS) && asked(in).italics) {
            italics(label, in, false);
        }
    }

    private static void italics(Label label, Arguments in, boolean on) {
        asked(in).italics = on;
        label.setSkew(on ? ITALIC_DEGREES : 0, label.getSkewY());
    }

    private static void notDrawn(Arguments in, String effect) {
        in.skip(in.left());
        in.warn("Copra does not draw " + effect);
    }

    private static Asked asked(Arguments in) {
        return in.self().state(Asked.class, Asked::new);
    }

    private static Map<String, Double> fractions(Color color) {
        return Map.of(
                "r", color.red() / 255.0,
                "g", color.green() / 255.0,
                "b", color.blue() / 255.0,
                "a", color.alpha() / 255.0);
    }
}
