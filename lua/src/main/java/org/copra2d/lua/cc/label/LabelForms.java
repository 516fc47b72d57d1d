package org.copra2d.lua.cc.label;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.cc.label.LabelFont.Kind;
import org.copra2d.lua.cc.sprite.TextureCache;
import org.copra2d.lua.cc.support.Overlooked;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.text.BitmapFont;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;
import org.copra2d.text.VerticalAlignment;
import org.jspecify.annotations.Nullable;

/** The calls that make a label in one kind of font, and those that ask for its font or change it. */
public final class LabelForms {
    /** The parameters of a picture that is cut into characters. */
    public static final String GRID =
            "picture: string|cc.Texture2D, width: number, height: number, firstCharacter: integer";

    /** The parameters of a label in a font that has a name and a size. */
    static final String BOXED =
            "(text: string, font: string, fontSize: number, size?: Size, horizontal?: integer, vertical?: integer)";

    // In the order of cocos2d-x's numbers.
    static final List<TextAlignment> HORIZONTAL =
            List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT);
    static final List<VerticalAlignment> VERTICAL =
            List.of(VerticalAlignment.TOP, VerticalAlignment.CENTER, VerticalAlignment.BOTTOM);
    private static final List<Kind> KINDS = List.of(Kind.values());

    private static final Vec2 NO_OFFSET = new Vec2(0, 0);

    private final Binder binder;
    private final Assets assets;

    public LabelForms(Binder binder) {
        this.binder = binder;
        assets = binder.director().getAssets();
    }

    void bindLabel(LuaClass<Label> label) {
        label.maker("create()", in -> blank())
                .maker("create" + BOXED, making(label, LabelForms::inAnyFont))
                .maker("createWithSystemFont" + BOXED, making(label, LabelForms::inSystemFont))
                .maker("createWithTTF" + BOXED, making(label, LabelForms::inTtf))
                .maker(
                        "createWithTTF(config: table, text: string, horizontal?: integer, maxLineWidth?: number)",
                        making(label, LabelForms::inTtfConfig))
                .maker(
                        "createWithBMFont(file: string, text: string, horizontal?: integer, maxLineWidth?: number, imageOffset?: Point)",
                        making(label, LabelForms::inBitmapFont))
                .maker("createWithCharMap(plist: string) or (" + GRID + ")", making(label, this::charMap))
                .query("getLabelType(): integer", (self, in) -> KINDS.indexOf(font(in).kind))
                .numberGetter("getRenderingFontSize(): number", Label::getDrawnFontSize)
                .query("getSystemFontName(): string", (self, in) -> font(in).systemName)
                .method("setSystemFontName(name: string)", this::setSystemName)
                .query("getSystemFontSize(): number", (self, in) -> font(in).systemSize)
                .method("setSystemFontSize(fontSize: number)", this::setSystemSize)
                .query("getTTFConfig(): table", (self, in) -> font(in).ttfConfig())
                .query(
                        "setTTFConfig(config: table): boolean",
                        changing((font, in) -> font.useTtfConfig(in, fields(in))))
                .query("getBMFontFilePath(): string", (self, in) -> font(in).bitmapFile)
                .query(
                        "setBMFontFilePath(file: string, imageOffset?: Point, fontSize?: number): boolean",
                        changing((font, in) -> font.useBitmapFont(in, in.text(), offset(in), in.real(0))))
                .query("getBMFontSize(): number", (self, in) -> font(in).kind == Kind.BMFONT ? self.getFontSize() : -1)
                .method("setBMFontSize(fontSize: number)", (self, in) -> {
                    if (font(in).kind != Kind.BMFONT) {
                        throw in.mistake("the label has no bitmap font");
                    }
                    float linesPerEm = self.getLineHeight() / self.getFontSize();
                    self.setFontSize(in.real());
                    self.setLineHeight(linesPerEm * self.getFontSize());
                })
                .query("setCharMap(plist: string) or (" + GRID + "): boolean", changing(this::charMap));
    }

    /** Takes the arguments of {@code cc.LabelAtlas:create}, where a cell's size is in points, and makes one. */
    public Label atlas(Arguments in) {
        LabelFont font = make(binder.classNamed("cc.LabelAtlas", Label.class));
        font.label.setAnchorPoint(0, 0);
        font.label.setString(in.text());
        font.useGrid(grid(in, true));
        return font.label;
    }

    /** Takes a character's index, and returns the node that draws it. */
    @Nullable
    LuaObject letter(Label label, Arguments in) {
        Node letter = label.getLetter(in.integer());
        return letter == null
                ? null
                : binder.classNamed("cc.LabelLetter", Node.class).adopt(letter);
    }

    /** Makes an empty label of a class. */
    public LabelFont make(LuaClass<Label> type) {
        return LabelFont.of(type.adopt(blank()), assets);
    }

    /** Takes the two alignments, either of which may be left out. */
    static void align(Label label, Arguments in) {
        if (in.has()) {
            label.setAlignment(horizontal(in));
        }
        if (in.has()) {
            label.setVerticalAlignment(vertical(in));
        }
    }

    static TextAlignment horizontal(Arguments in) {
        return in.constant("cc.TEXT_ALIGNMENT", HORIZONTAL);
    }

    static VerticalAlignment vertical(Arguments in) {
        return in.constant("cc.VERTICAL_TEXT_ALIGNMENT", VERTICAL);
    }

    private static void inAnyFont(LabelFont font, Arguments in) {
        font.label.setString(in.text());
        String name = in.text();
        if (Overlooked.find(in, name) != null) {
            font.useTtf(in, name, in.real());
        } else {
            font.useSystemFont(in, name, in.real());
        }
        box(font.label, in);
    }

    static void inSystemFont(LabelFont font, Arguments in) {
        String text = in.text();
        font.useSystemFont(in, in.text(), in.real());
        box(font.label, in);
        font.label.setString(text);
    }

    private static void inTtf(LabelFont font, Arguments in) {
        String text = in.text();
        font.useTtf(in, in.text(), in.real());
        box(font.label, in);
        font.label.setString(text);
    }

    /** Of all the forms of {@code cc.Label}, this alone centres its lines unless it is told otherwise. */
    private static void inTtfConfig(LabelFont font, Arguments in) {
        font.useTtfConfig(in, fields(in));
        String text = in.text();
        font.label.setAlignment(in.has() ? horizontal(in) : TextAlignment.CENTER);
        font.label.setMaxLineWidth(Math.max(0, in.real(0)));
        font.label.setString(text);
    }

    private static void inBitmapFont(LabelFont font, Arguments in) {
        String file = in.text();
        String text = in.text();
        font.label.setAlignment(in.has() ? horizontal(in) : TextAlignment.LEFT);
        font.label.setMaxLineWidth(Math.max(0, in.real(0)));
        font.useBitmapFont(in, file, offset(in), 0);
        font.label.setString(text);
    }

    private void charMap(LabelFont font, Arguments in) {
        font.useGrid(grid(in, false));
    }

    /** Takes a property list, or else the parameters of {@link #GRID}. */
    private BitmapFont grid(Arguments in, boolean inPoints) {
        if (in.left() == 1) {
            return BitmapFont.loadGrid(assets, in.file());
        }
        Texture texture = in.nextIs("cc.Texture2D")
                ? in.object(Texture.class)
                : TextureCache.of(binder).take(in);
        float scale = inPoints ? texture.getDensity() : 1;
        return BitmapFont.ofGrid(
                texture, Math.round(in.integer() * scale), Math.round(in.integer() * scale), in.integer());
    }

    private static void box(Label label, Arguments in) {
        if (in.has()) {
            LabelModule.setBox(label, in.size());
        }
        align(label, in);
    }

    void setSystemName(Label label, Arguments in) {
        LabelFont font = font(in);
        String name = in.text();
        if (!name.equals(font.systemName)) {
            font.useSystemFont(in, name, font.systemSize);
        }
    }

    void setSystemSize(Label label, Arguments in) {
        LabelFont font = font(in);
        float size = in.real();
        if (font.kind == Kind.SYSTEM && size > 0) {
            // The font stays, which Java may have chosen.
            label.setFontSize(size);
            font.systemSize = size;
        } else if (size != font.systemSize) {
            font.useSystemFont(in, font.systemName, size);
        }
    }

    LabelFont font(Arguments in) {
        return LabelFont.of(in.self(), assets);
    }

    Function<Arguments, Label> making(LuaClass<Label> type, BiConsumer<LabelFont, Arguments> form) {
        return in -> {
            LabelFont font = make(type);
            form.accept(font, in);
            return font.label;
        };
    }

    private LuaClass.Query<Label> changing(BiConsumer<LabelFont, Arguments> change) {
        return (self, in) -> {
            change.accept(font(in), in);
            return true;
        };
    }

    static Label blank() {
        return new Label("", LabelFont.DEFAULT_SIZE);
    }

    static Vec2 offset(Arguments in) {
        return in.has() ? in.point() : NO_OFFSET;
    }

    private static Map<?, ?> fields(Arguments in) {
        return in.data() instanceof Map<?, ?> fields ? fields : Map.of();
    }
}
