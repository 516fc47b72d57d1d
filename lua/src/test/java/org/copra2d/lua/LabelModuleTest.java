package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.text.Fonts;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;
import org.copra2d.text.VerticalAlignment;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code cc.Label} and the older label classes. */
class LabelModuleTest extends Rig {
    @BeforeEach
    void saveFonts() throws IOException {
        savePicture("page.png", 40, 20);
        save("font.fnt", """
                info size=16
                common lineHeight=20 base=16 pages=1
                page id=0 file="page.png"
                char id=65 x=0 y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=16 page=0
                """);
        try (InputStream font =
                Label.class.getModule().getResourceAsStream("org/copra2d/internal/font/Roboto-Regular.ttf")) {
            Files.copy(font, folder.resolve("own.ttf"));
        }
    }

    @Test
    void aBoxAndBothAlignmentsCount() {
        Label label = label("cc.Label:createWithSystemFont(12, 'Arial', 30, cc.size(100, 80), 2, 1)");
        assertThat(label.getString()).isEqualTo("12");
        assertThat(label.getContentSize()).isEqualTo(new Size(100, 80));
        assertThat(label.getAlignment()).isEqualTo(TextAlignment.RIGHT);
        assertThat(label.getVerticalAlignment()).isEqualTo(VerticalAlignment.CENTER);
    }

    @Test
    void eachFormHasItsOwnAlignmentAndAnchor() {
        assertThat(label("cc.LabelTTF:create('a', '', 9)").getAlignment()).isEqualTo(TextAlignment.CENTER);
        assertThat(label("cc.Label:createWithTTF({ fontFilePath = 'own.ttf' }, 'a')")
                        .getAlignment())
                .isEqualTo(TextAlignment.CENTER);
        assertThat(label("cc.Label:createWithTTF('a', 'own.ttf', 9)").getAlignment())
                .isEqualTo(TextAlignment.LEFT);
        assertThat(label("cc.LabelAtlas:_create('0', 'page.png', 10, 20, 48)").getAnchorPoint())
                .isEqualTo(new Vec2(0, 0));
        assertThat(label("cc.Label:createWithCharMap('page.png', 10, 20, 48)").getAnchorPoint())
                .isEqualTo(new Vec2(0.5f, 0.5f));
    }

    @Test
    void theTextsColourLeavesTheNodesAlone() {
        Label label = label("cc.Label:create():setTextColor(cc.c4b(1, 2, 3, 4))");
        assertThat(label.getTextColor()).isEqualTo(new Color(1, 2, 3, 4));
        assertThat(label.getDisplayedColor()).isEqualTo(Color.WHITE);
    }

    @Test
    void aConfigCanBeReadChangedAndSet() {
        run("""
                local label = cc.Label:createWithTTF({ fontFilePath = "own.ttf", fontSize = 10, outlineSize = 2 }, "Play")
                local config, width = label:getTTFConfig(), label:getContentSize().width
                config.fontSize = 20
                print(label:setTTFConfig(config), label:getContentSize().width / width, config.fontFilePath)
                print(label:enableOutline(cc.c4b(255, 0, 0, 255)):getOutlineSize(), label:getEffectColor().r)""");
        assertThat(printed).containsExactly("true\t2.0\town.ttf", "2.0\t1.0");
    }

    @Test
    void aSystemFontMayBeAFileOfTheGame() {
        assertThat(label("cc.Label:createWithSystemFont('a', 'own.ttf', 9)").getFont())
                .isNotSameAs(Fonts.builtIn());
        assertThat(label("cc.Label:create('a', 'own.ttf', 9)").getFont()).isNotSameAs(Fonts.builtIn());
        assertThat(label("cc.Label:create('a', 'Arial', 9)").getFont()).isSameAs(Fonts.builtIn());
        assertThat(label("cc.Label:createWithSystemFont('a', 'no.ttf', 9)").getFont())
                .isSameAs(Fonts.builtIn());
        assertThat(takeWarnings()).singleElement().asString().contains("no.ttf", "built-in font");
    }

    @Test
    void aMissingFontIsNilOnlyWhereScriptsAreForgiven() {
        assertThat(errorOf("cc.Label:createWithTTF('a', 'no.ttf', 9)")).contains("no.ttf");
        forgive();
        run("print(cc.Label:createWithTTF('a', 'no.ttf', 9))\nprint(cc.Label:createWithBMFont('no.fnt', 'a'))");
        assertThat(printed).containsExactly("nil", "nil");
        assertThat(takeWarnings()).hasSize(2);
    }

    @Test
    void theContentScaleFactorAppliesToBitmapFonts() {
        director.getAssets().setDefaultDensity(2);
        assertThat(label("cc.Label:createWithBMFont('font.fnt', 'A')").getContentSize())
                .isEqualTo(new Size(8, 10));
        assertThat(label("cc.LabelBMFont:create('AA', 'font.fnt', 9)").getContentSize())
                .isEqualTo(new Size(8, 20));
        assertThat(label("cc.Label:createWithCharMap('page.png', 10, 20, 48):setString('01')")
                        .getContentSize())
                .isEqualTo(new Size(10, 10));
        assertThat(label("cc.LabelAtlas:create('0 1', 'page.png', 5, 10, 48)").getContentSize())
                .isEqualTo(new Size(15, 10));
    }

    @Test
    void aPropertyListMayDescribeAGrid() {
        save("grid.plist", """
                <plist><dict><key>textureFilename</key><string>page.png</string><key>firstChar</key><integer>48</integer>
                <key>itemWidth</key><integer>10</integer><key>itemHeight</key><integer>20</integer></dict></plist>""");
        save("empty.plist", "<plist><dict/></plist>");
        assertThat(label("cc.LabelAtlas:_create('012', 'grid.plist')").getContentSize())
                .isEqualTo(new Size(30, 20));
        assertThat(errorOf("cc.Label:createWithCharMap('empty.plist')")).contains("empty.plist", "itemWidth");
        assertThat(errorOf("cc.Label:createWithCharMap('page.png', 0, 20, 48)")).contains("cells of 0 x 20");
    }

    @Test
    void anImageOffsetMustKeepTheGlyphsOnTheirPage() {
        assertThat(label("cc.Label:createWithBMFont('font.fnt', 'A', 0, 0, cc.p(24, 4))")
                        .getWidth())
                .isEqualTo(16);
        assertThat(errorOf("cc.Label:createWithBMFont('font.fnt', 'A', 0, 0, cc.p(25, 4))"))
                .contains("outside its page");
    }

    @Test
    void aSizeThatIsReadAfterAChangeIsTheNewOne() {
        run("""
                local label = cc.Label:createWithBMFont("font.fnt", "AAAA")
                local function show(changed)
                  print(string.format("%g x %g", changed:getContentSize().width, changed:getContentSize().height))
                end
                show(label:setAdditionalKerning(4))
                show(label:setMaxLineWidth(45))
                show(label:setLineHeight(30):setLineSpacing(1))
                show(label:setWidth(25):setMaxLineWidth(500))
                show(label:setHeight(10))
                show(label:setOverflow(3))
                show(label:setDimensions(0, 0):setBMFontSize(8))""");
        assertThat(printed)
                .containsExactly("80 x 20", "40 x 40", "40 x 61", "25 x 123", "25 x 10", "25 x 123", "48 x 15");
    }

    @Test
    void aLetterIsANodeOfItsOwn() {
        run("""
                local label = cc.LabelBMFont:create("A A", "font.fnt")
                print(label:getLetter(2):setFlippedY(true):getScaleY(), label:getChildByTag(2) == label:getLetter(2), label:getLetter(1))""");
        assertThat(printed).containsExactly("-1.0\ttrue\tnil");
    }

    @Test
    void anEffectThatIsNotDrawnSaysSo() {
        run("cc.Label:create():enableShadow():enableGlow(cc.c4b(1, 2, 3, 4))");
        assertThat(takeWarnings()).singleElement().asString().contains("does not draw a glow");
    }

    private Label label(String expression) {
        return (Label) lua.eval("return " + expression);
    }
}
