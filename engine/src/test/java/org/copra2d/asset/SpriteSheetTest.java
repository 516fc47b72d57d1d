package org.copra2d.asset;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.copra2d.format.sheet.SampleSheets.FORMAT_0;
import static org.copra2d.format.sheet.SampleSheets.FORMAT_2;
import static org.copra2d.format.sheet.SampleSheets.FORMAT_3;
import static org.copra2d.format.sheet.SampleSheets.JSON_HASH;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.copra2d.internal.image.SampleImages;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpriteSheetTest extends DrawingTestBase {
    @TempDir
    Path folder;

    @BeforeEach
    void saveTheTexture() throws IOException {
        Files.write(folder.resolve("art.png"), SampleImages.of("png", 64, 32));
        assets.addSearchPath(folder.toString());
    }

    @Test
    void aSpriteHasTheUntrimmedSizeAndTheAnchorOfItsFrame() throws IOException {
        SpriteSheet sheet = load(FORMAT_3);
        Sprite ship = new Sprite(sheet.frame("ship.png"));

        assertThat(ship.getContentSize()).isEqualTo(new Size(17, 24));
        assertThat(ship.getAnchorPoint()).isEqualTo(new Vec2(0.25f, 1));
        assertThat(sheet.frame("player")).isSameAs(ship.getSpriteFrame());
        assertThat(assets.spriteSheet(folder + "/no/../sheet.plist")).isSameAs(sheet);
    }

    @Test
    void denseArtIsSmallerInPoints() throws IOException {
        assets.setDefaultDensity(2);
        SpriteSheet sheet = load(FORMAT_2);
        assertThat(new Sprite(sheet.frame("ship.png")).getContentSize()).isEqualTo(new Size(8.5f, 12));

        sheet.getTexture().setDensity(4);
        assertThat(new Sprite(sheet.getTexture()).getContentSize()).isEqualTo(new Size(16, 8));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assets.setDefaultDensity(0))
                .withMessageContaining("0.0");
        assertThatIllegalArgumentException().isThrownBy(() -> sheet.getTexture().setDensity(Float.NaN));
    }

    @Test
    void aPropertyListsOwnDensityOverrulesTheDefault() throws IOException {
        assets.setDefaultDensity(4);
        SpriteSheet sheet =
                load(FORMAT_2.replace("<key>format</key>", "<key>density</key><real>2</real><key>format</key>"));
        assertThat(new Sprite(sheet.frame("ship.png")).getContentSize()).isEqualTo(new Size(8.5f, 12));
    }

    @Test
    void jsonStatesItsDensityAndNotThroughItsScale() throws IOException {
        assertThat(withMeta("a", "'scale': '0.5'").getTexture().getDensity()).isEqualTo(1);
        assertThat(withMeta("b", "'density': 3").getTexture().getDensity()).isEqualTo(3);
    }

    @Test
    void aBadDensityIsRefusedAndLeavesTheTextureAlone() {
        Texture texture = assets.texture("art.png");
        assertThatThrownBy(() -> withMeta("a", "'density': 0"))
                .hasMessage("a.json: its density must be 1/64 to 64, but is 0.0");
        assertThatThrownBy(() -> withMeta("b", "'density': 'high'"))
                .hasMessageContainingAll("b.json", "density", "high");
        assertThat(texture.getDensity()).isEqualTo(1);
    }

    private SpriteSheet withMeta(String name, String entry) throws IOException {
        String json = "{'frames': {}, 'meta': {'image': 'art.png', " + entry + "}}";
        Files.writeString(folder.resolve(name + ".json"), json.replace('\'', '"'));
        return assets.spriteSheet(name + ".json");
    }

    @Test
    void aSheetSavedOnWindowsLoadsFromInsideAJar() throws IOException {
        Path jar = folder.resolve("game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("res/sheets/飞船 1.PLIST"));
            out.write(FORMAT_2.replace("art.png", "..\\贴图\\my art.png")
                    .replace("\n", "\r\n")
                    .getBytes(UTF_16));
            out.putNextEntry(new ZipEntry("res/贴图/my art.PNG"));
            out.write(SampleImages.of("png", 64, 32));
        }
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            Assets inJar = Director.headless().getAssets();
            inJar.addSearchPath("res");
            SpriteSheet sheet = inJar.spriteSheet("sheets\\飞船 1.plist");

            assertThat(sheet.frame("ui/按钮 & é.png")).isSameAs(sheet.frame("ui\\按钮 & é.png"));
            assertThat(inJar.texture("/res/贴图/my art.PNG")).isSameAs(sheet.getTexture());
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Test
    void aTextureIsFoundBesideItsSheetWhereverItWasPacked() throws IOException {
        Files.writeString(folder.resolve("art.PLIST"), FORMAT_0);

        assertThat(load(FORMAT_2.replace("art.png", "C:\\Users\\me\\art.png")).getTexture())
                .isSameAs(assets.spriteSheet("art.PLIST").getTexture());
    }

    @Test
    void framesByPrefixComeInNaturalOrder() throws IOException {
        SpriteSheet sheet =
                sheetOf("walk10.png", "walk2.png", "jump1.png", "walk01.png", "walk99999999999999999999.png");

        assertThat(sheet.frames("walk"))
                .extracting(frame -> (int) frame.getRect().x())
                .containsExactly(3, 1, 0, 4);
        assertThat(sheet.getNames()).startsWith("jump1.png", "walk01.png");
    }

    @Test
    void aNameIsFoundWithItsAccentsComposedOrNot() throws IOException {
        SpriteSheet sheet = sheetOf("cafe\u0301.png", "th\u00E9.png");

        assertThat(sheet.frames("caf\u00E9")).containsExactly(sheet.frame("caf\u00E9.png"));
        assertThat(sheet.frame("the\u0301.png").getRect().x()).isEqualTo(1);
    }

    @Test
    void spacesThatWereCopiedIntoANameDoNotHideIt() throws IOException {
        SpriteSheet sheet = sheetOf(" walk\u00A01.png ", "walker.png");

        assertThat(sheet.frames("walk ")).containsExactly(sheet.frame("walk 1.png"));
    }

    @Test
    void aNameInGbkIsRefusedAndACommentInItIsNot() throws IOException {
        Charset gbk = Charset.forName("GBK");
        Files.writeString(folder.resolve("a.plist"), FORMAT_3.replace("<dict>", "<dict><!-- 飞船 -->"), gbk);
        Files.writeString(folder.resolve("b.plist"), FORMAT_3.replace("ship", "飞船"), gbk);

        assertThat(assets.spriteSheet("a.plist").hasFrame("ship.png")).isTrue();
        assertThatThrownBy(() -> assets.spriteSheet("b.plist")).hasMessageContainingAll("b.plist", "not UTF-8");
    }

    @Test
    void polygonsThatShareARectangleAreDrawnAsTheirTriangles() throws IOException {
        SpriteSheet sheet = load(polygons("[[0, 0], [8, 0], [0, 6]]", "[[0, 1, 2]]"));
        add(new Sprite(sheet.frame("a")), 50, 50);
        add(new Sprite(sheet.frame("b")), 50, 50);
        frame();

        assertThat(device.drawn).hasSize(2);
        assertThat(device.drawn.get(0).corners()).containsOnly(new Vec2(46, 54), new Vec2(54, 54), new Vec2(46, 48));
        assertThat(device.drawn.get(1).corners()).containsOnly(new Vec2(54, 46), new Vec2(54, 52), new Vec2(46, 46));
    }

    @Test
    void aDamagedPolygonIsRefused() throws IOException {
        assertRefused(polygons("[[0, 0], [8, 0], [0, 6]]", "[[0, 1, 3]]"), "frame 'a' names vertex 3, but it has 3");
        assertRefused(polygons("[[0, 0], [8, 0], [0, 6]]", "[[0, 1]]"), "must be numbers in groups of 3");
        assertRefused(polygons("[[0, 0], [8, 0], [0]]", "[[0, 1, 2]]"), "must be numbers in groups of 2");
        assertRefused(polygons("[[0, 0], [8, 0], [0, 6]]", "[]"), "frame 'a' has 'vertices' but no 'triangles'");
    }

    private static String polygons(String vertices, String triangles) {
        String frame = "{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'vertices': %s, 'triangles': %s}";
        return ("{'meta': {'image': 'art.png'}, 'frames': {'a': " + frame + ", 'b': " + frame + "}}")
                .formatted(vertices, triangles, "[[8, 8], [8, 2], [0, 8]]", "[[0, 1, 2]]")
                .replace('\'', '"');
    }

    @Test
    void anUnknownNameSuggestsTheNearest() throws IOException {
        SpriteSheet sheet = sheetOf("shop.png", "enemies/Boss.png", "ship.png", "bolt.png", "walk_1.png");

        assertThat(sheet.hasFrame("ship")).isFalse();
        for (List<String> pair : List.of(
                List.of("ship", "ship.png"),
                List.of("boss.png", "enemies/Boss.png"),
                List.of("blot.png", "bolt.png"))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> sheet.frame(pair.get(0)))
                    .withMessageEndingWith(
                            "sheet.plist has no frame named '%s'; the nearest is '%s'", pair.get(0), pair.get(1));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sheet.frames("wlak_"))
                .withMessageContaining("walk_1.png");
    }

    @Test
    void whatCannotBeLoadedNamesTheFileAndTheCause() throws IOException {
        assertRefused(FORMAT_2.replace("art.png", "art.pvr.ccz"), "art.pvr.ccz is a PVR image");
        assertRefused(FORMAT_2.replace("art.png", "gone.png"), "its texture gone.png: not found at");
        assertRefused(FORMAT_2.substring(0, 500), "truncated");
        // Upright, this frame would fit.
        assertRefused(
                FORMAT_2.replace("{{2,3},", "{{45,3},"),
                "frame 'ship.png' is outside its texture: it covers (45, 3) to (65, 13), and the texture is 64 x 32");
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("huge.json").toFile(), "rw")) {
            sparse.setLength((16 << 20) + 1);
        }
        assertThatThrownBy(() -> assets.spriteSheet("huge.json")).hasMessageContainingAll("huge.json", "16 MB");
    }

    @Test
    void aSharedTextureGoesWithItsLastUser() throws IOException {
        SpriteSheet one = load(FORMAT_2);
        Files.writeString(folder.resolve("other.json"), JSON_HASH);
        SpriteSheet other = assets.spriteSheet("other.json");
        Texture texture = assets.texture("art.png");
        assertRefused(FORMAT_2.replace("{{2,3},", "{{45,3},"), "outside");

        for (Object user : List.of(texture, texture, one, one)) {
            assets.release(user);
            frame();
            assertThat(texture.isClosed()).isFalse();
        }
        assets.release(other);
        assertThat(texture.isClosed()).isFalse();
        frame();
        assertThat(texture.isClosed()).isTrue();
        assertThat(assets.spriteSheet("other.json").getTexture().isClosed()).isFalse();
    }

    private SpriteSheet sheetOf(String... names) throws IOException {
        StringJoiner json = new StringJoiner(",", "{\"meta\": {\"image\": \"art.png\"}, \"frames\": {", "}}");
        for (int i = 0; i < names.length; i++) {
            json.add("\"" + names[i] + "\": {\"frame\": {\"x\": " + i + ", \"y\": 0, \"w\": 1, \"h\": 1}}");
        }
        return load(json.toString());
    }

    private SpriteSheet load(String text) throws IOException {
        Files.writeString(folder.resolve("sheet.plist"), text);
        return assets.spriteSheet("sheet.plist");
    }

    private void assertRefused(String text, String cause) throws IOException {
        Files.writeString(folder.resolve("bad.plist"), text);
        assertThatThrownBy(() -> assets.spriteSheet("bad.plist"))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("bad.plist: ")
                .hasMessageContaining(cause);
    }
}
