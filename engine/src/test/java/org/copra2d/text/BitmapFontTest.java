package org.copra2d.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.copra2d.format.bmfont.SampleBmFont.TEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.copra2d.asset.AssetException;
import org.copra2d.internal.image.SampleImages;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Font;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BitmapFontTest extends DrawingTestBase {
    @TempDir
    Path folder;

    @BeforeEach
    void savePages() throws IOException {
        Files.write(folder.resolve("page 0.png"), SampleImages.of("png", 32, 16));
        Files.write(folder.resolve("page 1.png"), SampleImages.of("png", 32, 16));
    }

    @Test
    void aLabelMeasuresInTheFontsWholePixelsWithKerning() throws IOException {
        BitmapFont font = load(TEXT);

        assertThat(new Label("AV定", font).getContentSize()).isEqualTo(new Size(9 - 2 + 8 + 1 + 13, 14));
        assertThat(new Label("VA\nA", font).getContentSize()).isEqualTo(new Size(17, 28));
        assertThat(new Label("VA", font, 22).getContentSize()).isEqualTo(new Size(34, 28));
        assertThat(font.codePoints().toArray()).containsExactly(' ', '"', 'A', 'V', '定');
    }

    @Test
    void glyphsAreWrappedAlignedAndPlacedByTheirOffsets() throws IOException {
        Label label = add(new Label("AV 定", load(TEXT)), 100, 50);
        label.setAnchorPoint(0, 0);
        label.setMaxLineWidth(20);
        label.setAlignment(TextAlignment.RIGHT);
        label.enableOutline(Color.BLACK, 2);
        frame();

        assertThat(device.drawn)
                .map(quad -> quad.corners().get(0))
                .containsExactly(new Vec2(100, 69), new Vec2(106, 67), new Vec2(103, 53));
        assertThat(device.calls).containsExactly("draw 2", "draw 1");
    }

    @Test
    void whatItLacksComesFromItsFallbacksInOrderAndThenTheBuiltInFont() throws IOException {
        BitmapFont font = load(TEXT);
        Font latinFirst = Fonts.withFallbacks(Fonts.builtIn(), font);
        Size roboto = new Label("A", 11).getContentSize();

        assertThat(new Label("z", font).getContentSize())
                .isEqualTo(new Size(new Label("z", 11).getContentSize().width(), 14));
        assertThat(new Label("A", latinFirst, 11).getContentSize()).isEqualTo(roboto);
        assertThat(new Label("定", latinFirst, 11).getContentSize()).isEqualTo(new Size(13, roboto.height()));
        assertThat(latinFirst.hasGlyph('定')).isTrue();
        assertThat(new Label("A\u00A0A\u3000", font).getContentSize().width()).isEqualTo(9 + 4 + 9 + 11);
    }

    @Test
    void pagesAreFoundHoweverTheirNamesWereSaved() throws IOException {
        Path art = Files.createDirectory(folder.resolve("图 片"));
        Files.move(folder.resolve("page 0.png"), art.resolve("第一.PNG"));
        String text = TEXT.replace("page 0.png", "图 片\\第一.png").replace("page 1.png", "C:\\Users\\me\\page 1.png");

        assertThat(load(text).getPages()).map(Texture::getWidth).containsExactly(32, 32);
    }

    @Test
    void whatCannotBeDrawnIsRefusedWhenItIsLoaded() {
        assertRefused(TEXT.replace("page 1.png", "lost.png"), "lost.png: not found");
        assertRefused(
                TEXT.replace("x=20 y=4", "x=21 y=4"),
                "glyph 23450 is outside its page: it is 12 x 12 at (21, 4), but page 1.png is 32 x 16");
        assertRefused(TEXT.replace("x=20 y=4", "x=20 y=5"), "outside its page");
        assertRefused(TEXT.replace("packed=0", "packed=1"), "colour channels");
        assertThatThrownBy(() -> assets.font(save(TEXT))).hasMessageContainingAll("sample.fnt", "BitmapFont.load");
    }

    @Test
    void releasingItFreesItsPages() throws IOException {
        BitmapFont font = load(TEXT);
        assertThat(load(TEXT)).isSameAs(font);
        add(new Label("A定", font), 50, 50);
        assets.release(font);
        frame();

        assertThat(device.drawn).hasSize(2);
        assertThat(device.liveTextures).isEmpty();
        assertThat(Fonts.withFallbacks(Fonts.builtIn(), font).isClosed()).isTrue();
        assertThatThrownBy(this::frame).hasMessageContainingAll("sample.fnt", "released");
    }

    @Test
    void aSteadyFrameOfMixedWrappedAndOutlinedTextAllocatesNothing() throws IOException {
        Director headless = Director.headless();
        Label label = new Label("AV 定 and more", BitmapFont.load(headless.getAssets(), save(TEXT)));
        label.setMaxLineWidth(40);
        label.enableOutline(Color.BLACK, 1);
        Scene steady = new Scene();
        steady.addChild(label);
        headless.runWithScene(steady);
        Allocations.assertNoneInSteady(5, frame -> {
            label.setPosition(100 + frame * 0.37f, 100);
            headless.mainLoop(1 / 60.0);
        });
        assertThat(headless.getStats().quads()).isEqualTo(3 + 2 * 7);
    }

    private String save(String text) throws IOException {
        return Files.writeString(folder.resolve("sample.fnt"), text).toString();
    }

    private BitmapFont load(String text) throws IOException {
        return BitmapFont.load(assets, save(text));
    }

    private void assertRefused(String text, String cause) {
        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> load(text))
                .withMessageContainingAll("sample.fnt: ", cause);
    }
}
