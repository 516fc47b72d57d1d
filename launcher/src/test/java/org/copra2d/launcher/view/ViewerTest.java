package org.copra2d.launcher.view;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewerTest {
    private static final String SHEET = """
            <plist><dict><key>frames</key><dict>
              <key>飞船.png</key><dict>
                <key>aliases</key><array><string>ship</string><string>player</string></array>
                <key>anchor</key><string>{0,1}</string>
                <key>spriteOffset</key><string>{-0.5,-0}</string>
                <key>spriteSourceSize</key><string>{9,8}</string>
                <key>textureRect</key><string>{{1,2},{4,6}}</string>
                <key>textureRotated</key><true/>
              </dict>
              <key>#1&#10;b</key><dict><key>textureRect</key><string>{{0,0},{1,1}}</string></dict>
            </dict><key>metadata</key><dict><key>format</key><integer>3</integer></dict></dict></plist>
            """;
    private static final String FONT = """
            info face="Test" size=8
            common lineHeight=10 base=7 scaleW=8 scaleH=8 pages=1
            page id=0 file="art.png"
            char id=23450 x=1 y=2 width=4 height=5 xoffset=0 yoffset=1 xadvance=6 page=0
            kerning first=23450 second=23450 amount=-1
            """;

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void aSheetIsListedWithoutItsTextureInUtf8AndOneLineToAFrame() throws IOException {
        assertThat(view(write("art.PLIST", ("\uFEFF" + SHEET).getBytes(UTF_16LE)), "--list"))
                .isZero();

        assertThat(out.toString(UTF_8).lines())
                .containsExactly(
                        "# plist format 3, 2 frames",
                        "# texture art.png",
                        "飞船.png: rect=1,2,4,6 rotated=true offset=-0.5,0 sourceSize=9,8 anchor=0,1 aliases=ship,player",
                        "\\#1\\u000Ab: rect=0,0,1,1 rotated=false offset=0,0 sourceSize=1,1");
    }

    @Test
    void aListingWarnsOfWhatWillNotLoad() throws IOException {
        String pvr = SHEET.replace("<key>format", "<key>textureFileName</key><string>a.pvr</string><key>format");
        String small = SHEET.replace("<key>format", "<key>size</key><string>{6,8}</string><key>format");
        view(write("pvr.plist", pvr.getBytes(UTF_8)), "--list");
        view(write("small.plist", small.getBytes(UTF_8)), "--list");

        assertThat(out.toString(UTF_8)).containsPattern("# warning: .*PVR").containsPattern("# warning: .*outside");
    }

    @Test
    void aBitmapFontIsListedWhateverItIsCalled() throws IOException {
        assertThat(view("--list", write("font.txt", FONT.getBytes(UTF_8)))).isZero();

        assertThat(entries())
                .containsExactly("id=23450 x=1 y=2 width=4 height=5 xoffset=0 yoffset=1 xadvance=6 page=0 letter=定");
        assertThat(out.toString(UTF_8))
                .contains("lineHeight=10 base=7", "# kerning first=23450 second=23450 amount=-1");
    }

    @Test
    void aTrueTypeFontIsListed() throws IOException {
        try (InputStream roboto = Director.class.getResourceAsStream("/org/copra2d/internal/font/Roboto-Regular.ttf")) {
            assertThat(view(write("my font.TTF", roboto.readAllBytes()), "--list"))
                    .isZero();
        }

        assertThat(entries()).hasSizeGreaterThan(500).anyMatch(line -> line.matches("id=65 xadvance=6\\d\\d letter=A"));
    }

    @Test
    void aBadFileGetsOneLineThatNamesItAndTheCause() throws IOException {
        assertFails(
                1,
                "cut.plist: the file is truncated",
                write("cut.plist", Arrays.copyOf(SHEET.getBytes(UTF_8), 99)),
                "--list");
        assertFails(1, "none.fnt: not found", "none.fnt", "--list");
        assertFails(
                1, "bad.ttf: not a TrueType", write("bad.ttf", FONT.substring(5).getBytes(UTF_8)), "--list");
        assertFails(1, "art.plist: its texture art.png: not found", write("art.plist", SHEET.getBytes(UTF_8)));
    }

    @Test
    void aWrongCommandLineIsRefused() {
        assertFails(2, "needs a map, particles, a sprite sheet or a font", "--list");
        assertFails(2, "no flag '--lsit'", "a", "--lsit");
        assertFails(2, "got a and b", "a", "b");
        assertFails(2, "--screenshot needs a file", "a", "--screenshot");
        assertFails(2, "cannot go with", "a", "--list", "--screenshot", "b");
    }

    @Test
    void aScreenshotNeverReplacesTheTexture() throws IOException {
        Path texture = folder.resolve("art.png");
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", texture.toFile());

        assertFails(
                2, "would overwrite", write("art.plist", SHEET.getBytes(UTF_8)), "--screenshot", texture.toString());
        assertThat(ImageIO.read(texture.toFile()).getWidth()).isEqualTo(8);
    }

    @Test
    @NeedsOpenGl
    void theViewShowsTheTextureAndThePicturesCutFromIt() throws IOException {
        BufferedImage art = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(i -> art.setRGB(i % 8, i / 8, 0xFF0000));
        ImageIO.write(art, "png", folder.resolve("art.png").toFile());
        Path picture = folder.resolve("view.png");
        for (String file : List.of(write("art.plist", SHEET.getBytes(UTF_8)), write("art.fnt", FONT.getBytes(UTF_8)))) {
            assertThat(view(file, "--screenshot", picture.toString())).isZero();

            BufferedImage view = ImageIO.read(picture.toFile());
            assertThat(view.getRGB(0, 0, 470, Gallery.HEIGHT, null, 0, 470)).contains(0xFFFF0000);
            assertThat(view.getRGB(480, 0, 130, 200, null, 0, 130)).contains(0xFFFF0000);
        }
    }

    @Test
    void keysTurnThePagesAndEscapeQuits() {
        List<Integer> made = new ArrayList<>();
        List<Exhibit.Item> items = IntStream.range(0, 52)
                .mapToObj(i -> new Exhibit.Item(
                        "item",
                        () -> {
                            made.add(i);
                            return new Node();
                        },
                        null))
                .toList();
        Director director = Director.headless();
        director.runWithScene(new Gallery("title", new Exhibit("items", List.of(), items), director::end));
        director.mainLoop(0);
        assertThat(made).hasSize(50);
        made.clear();
        for (Key key : List.of(Key.RIGHT, Key.ESCAPE)) {
            director.getInput().inject(new KeyEvent.Pressed(key));
            director.mainLoop(0);
        }
        director.mainLoop(0);

        assertThat(made).containsExactly(50, 51);
        assertThat(director.hasEnded()).isTrue();
    }

    private int view(String... arguments) {
        return Viewer.run(
                List.of(arguments), new PrintStream(out, true, US_ASCII), new PrintStream(err, true, US_ASCII));
    }

    private List<String> entries() {
        return out.toString(UTF_8).lines().filter(line -> !line.startsWith("#")).toList();
    }

    private String write(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes).toString();
    }

    private void assertFails(int status, String message, String... arguments) {
        err.reset();
        assertThat(view(arguments)).isEqualTo(status);
        assertThat(err.toString(UTF_8)).startsWith("run: ").contains(message).hasLineCount(status);
        assertThat(out.size()).isZero();
    }
}
