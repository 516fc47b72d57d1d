package org.copra2d.lua.cc.label;

import java.util.function.BiConsumer;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;

/** {@code cc.LabelTTF}, {@code cc.LabelBMFont} and {@code cc.LabelAtlas}, which are labels under older names. */
final class OlderLabels {
    private OlderLabels() {}

    static void bind(Binder binder, LabelForms forms) {
        LuaClass<Label> ttf = binder.type("cc.LabelTTF", Label.class);
        ttf.maker("create()", in -> LabelForms.blank())
                .maker("create" + LabelForms.BOXED, forms.making(ttf, (font, in) -> {
                    font.label.setAlignment(TextAlignment.CENTER);
                    LabelForms.inSystemFont(font, in);
                }))
                .query("getFontName(): string", (self, in) -> forms.font(in).systemName)
                .method("setFontName(name: string)", forms::setSystemName)
                .query("getFontSize(): number", (self, in) -> forms.font(in).systemSize)
                .method("setFontSize(fontSize: number)", forms::setSystemSize)
                // The last argument of each says when cocos2d-x is to redraw.
                .method(
                        "setFontFillColor(color: Color, now?: boolean)",
                        redrawing((self, in) -> self.setTextColor(in.color())))
                .method("enableStroke(color: Color, width: number, now?: boolean)", redrawing(LabelModule::outline))
                .method("disableStroke(now?: boolean)", redrawing((self, in) -> self.disableOutline()))
                .method(
                        "enableShadow(offset: Size, opacity: number, blur: number, now?: boolean)",
                        redrawing(OlderLabels::shadow))
                .method("disableShadow(now?: boolean)", redrawing((self, in) -> self.disableShadow()));
        LabelModule.bindFlips(ttf);

        LuaClass<Label> bitmap = binder.type("cc.LabelBMFont", Label.class);
        bitmap.maker("create()", in -> LabelForms.blank())
                .maker(
                        "create(text: string, file: string, maxLineWidth?: number, horizontal?: integer, imageOffset?: Point)",
                        forms.making(bitmap, OlderLabels::inBitmapFont))
                .query("getFntFile(): string", (self, in) -> forms.font(in).bitmapFile)
                .method(
                        "setFntFile(file: string, imageOffset?: Point)",
                        (self, in) -> forms.font(in).useBitmapFont(in, in.text(), LabelForms.offset(in), 0))
                .method("setWidth(maxLineWidth: number)", (self, in) -> self.setMaxLineWidth(Math.max(0, in.real())))
                .query("getChildByTag(index: integer): cc.LabelLetter|nil", forms::letter);

        LuaClass<Label> atlas = binder.type("cc.LabelAtlas", Label.class);
        atlas.maker("create(text: string, " + LabelForms.GRID + ") or (text: string, plist: string)", forms::atlas)
                .alias("_create", "create");
    }

    private static void inBitmapFont(LabelFont font, Arguments in) {
        String text = in.text();
        String file = in.text();
        font.label.setMaxLineWidth(Math.max(0, in.real(0)));
        font.label.setAlignment(in.has() ? LabelForms.horizontal(in) : TextAlignment.LEFT);
        font.useBitmapFont(in, file, LabelForms.offset(in), 0);
        font.label.setString(text);
    }

    private static void shadow(Label label, Arguments in) {
        Size offset = in.size();
        LabelModule.shadow(label, new Color(0, 0, 0, (int) (255 * Math.max(0, Math.min(1, in.real())))), offset);
    }

    private static BiConsumer<Label, Arguments> redrawing(BiConsumer<Label, Arguments> change) {
        return change.andThen((self, in) -> in.skip(in.left()));
    }
}
