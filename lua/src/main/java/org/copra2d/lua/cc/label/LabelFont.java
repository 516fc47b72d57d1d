package org.copra2d.lua.cc.label;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.math.Vec2;
import org.copra2d.render.Font;
import org.copra2d.text.BitmapFont;
import org.copra2d.text.Fonts;
import org.copra2d.text.Label;

/** Gives one label its font in each of cocos2d-x's four ways, and remembers how a script has named it. */
public final class LabelFont {
    /** In the order of cocos2d-x's numbers. */
    enum Kind {
        TTF,
        BMFONT,
        CHARMAP,
        SYSTEM
    }

    static final float DEFAULT_SIZE = 12;

    private static final Pattern FONT_FILE = Pattern.compile("(?i).*\\.(ttf|ttc|otf)");

    /** They tell cocos2d-x which glyphs to prepare and how, and change nothing that is drawn. */
    private static final List<String> HINTS = List.of("glyphs", "customGlyphs", "distanceFieldEnabled");

    public final Label label;
    Kind kind = Kind.SYSTEM;
    public String systemName = "Helvetica";
    float systemSize;
    String bitmapFile = "";

    private final Assets assets;
    private final Map<String, Object> config =
            new HashMap<>(Map.of("fontFilePath", "", "glyphs", 0, "customGlyphs", "", "distanceFieldEnabled", false));

    private LabelFont(Label label, Assets assets) {
        this.label = label;
        this.assets = assets;
        systemSize = label.getFontSize();
    }

    public static LabelFont of(LuaObject label, Assets assets) {
        return label.state(LabelFont.class, () -> new LabelFont((Label) label.object(), assets));
    }

    /** Takes a name that ends as a font file's does for one of the game's, and any other for the built-in font. */
    public void useSystemFont(Arguments in, String name, float size) {
        Font font = Fonts.builtIn();
        if (FONT_FILE.matcher(name).matches()) {
            try {
                font = assets.font(in.findFile(name));
            } catch (IllegalArgumentException | AssetException failed) {
                in.warn(failed.getMessage() + ", so the built-in font is used");
            }
        }
        use(Kind.SYSTEM, font, usable(in, size));
        systemName = name;
        systemSize = label.getFontSize();
    }

    void useTtf(Arguments in, String file, float size) {
        use(Kind.TTF, assets.font(in.findFile(file)), usable(in, size));
        config.put("fontFilePath", file);
    }

    void useTtfConfig(Arguments in, Map<?, ?> settings) {
        if (!(settings.get("fontFilePath") instanceof String file)) {
            throw in.mistake("a font's settings need a fontFilePath that is a string");
        }
        float outline = number(in, settings, "outlineSize", 0);
        useTtf(in, file, number(in, settings, "fontSize", DEFAULT_SIZE));
        label.enableOutline(label.getOutlineColor(), Math.max(0, outline));
        HINTS.forEach(hint -> {
            Object value = settings.get(hint);
            if (value != null) {
                config.put(hint, value);
            }
        });
    }

    Map<String, Object> ttfConfig() {
        Map<String, Object> all = new HashMap<>(config);
        all.put("fontSize", kind == Kind.TTF ? label.getFontSize() : DEFAULT_SIZE);
        all.put("outlineSize", kind == Kind.TTF ? label.getOutlineWidth() : 0);
        return all;
    }

    /** Takes the offset in points, and a size of 0 for the font's own. */
    void useBitmapFont(Arguments in, String file, Vec2 offset, float size) {
        BitmapFont font = BitmapFont.load(assets, in.findFile(file));
        float density = font.getPages().get(0).getDensity();
        use(
                Kind.BMFONT,
                font.withOffset(Math.round(offset.x() * density), Math.round(offset.y() * density)),
                size > 0 ? size : font.getSize() / density);
        bitmapFile = file;
    }

    void useGrid(BitmapFont grid) {
        use(Kind.CHARMAP, grid, grid.getSize() / grid.getPages().get(0).getDensity());
    }

    private void use(Kind newKind, Font font, float size) {
        label.setFontSize(size);
        label.setFont(font);
        label.setLineHeight(0);
        kind = newKind;
    }

    private static float usable(Arguments in, float size) {
        if (size > 0) {
            return size;
        }
        in.forgive("fontSize must be above 0, but is " + size);
        return DEFAULT_SIZE;
    }

    private static float number(Arguments in, Map<?, ?> settings, String field, float otherwise) {
        Object value = settings.get(field);
        if (value instanceof Number number) {
            return number.floatValue();
        }
        if (value != null) {
            in.forgive("a font's " + field + " must be a number, but is '" + value + "'");
        }
        return otherwise;
    }
}
