package org.copra2d.format.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.copra2d.format.sheet.SampleSheets.ALL;
import static org.copra2d.format.sheet.SampleSheets.FORMAT_0;
import static org.copra2d.format.sheet.SampleSheets.FORMAT_1;
import static org.copra2d.format.sheet.SampleSheets.FORMAT_2;
import static org.copra2d.format.sheet.SampleSheets.FORMAT_3;
import static org.copra2d.format.sheet.SampleSheets.JSON_ARRAY;
import static org.copra2d.format.sheet.SampleSheets.JSON_HASH;
import static org.copra2d.format.sheet.SampleSheets.plist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.internal.file.TextDecoder;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetFileTest {
    @Test
    void everyFormatDescribesTheSameFrame() throws IOException {
        for (String text : ALL) {
            SheetFile sheet = SheetFile.parse(text);
            SheetFile.Frame ship = sheet.frames().get(0);

            assertThat(List.of(ship.name(), ship.rect(), ship.offset(), ship.sourceSize()))
                    .as(sheet.format())
                    .containsExactly("ship.png", new Rect(2, 3, 10, 20), new Vec2(1.5f, 1), new Size(17, 24));
            assertThat(ship.rotated()).isEqualTo(!text.equals(FORMAT_0) && !text.equals(FORMAT_1));
        }
    }

    @Test
    void innerPaddingDoesNotMoveThePicture() throws IOException {
        String padded = JSON_HASH.replace(
                "\"x\": 2, \"y\": 3, \"w\": 10, \"h\": 20", "\"x\": 1, \"y\": 2, \"w\": 12, \"h\": 22");

        assertThat(padded).isNotEqualTo(JSON_HASH);
        assertThat(SheetFile.parse(padded)).isEqualTo(SheetFile.parse(JSON_HASH));
    }

    @Test
    void anchorsPointUpInEveryFormat() throws IOException {
        for (String text : List.of(FORMAT_3, JSON_HASH, JSON_ARRAY, JSON_HASH.replace("pivot", "anchor"))) {
            assertThat(SheetFile.parse(text).frames().get(0).anchor()).isEqualTo(new Vec2(0.25f, 1));
        }
        assertThat(SheetFile.parse(FORMAT_2).frames().get(0).anchor()).isNull();
    }

    @Test
    void aliasesPolygonsAndOddNamesAreRead() throws IOException {
        SheetFile.Frame polygon = SheetFile.parse(FORMAT_3).frames().get(0);
        List<SheetFile.Frame> frames = SheetFile.parse(FORMAT_2).frames();

        assertThat(List.of(
                        polygon.aliases(),
                        polygon.vertices(),
                        polygon.triangles().size() / 3))
                .containsExactly(List.of("player"), 4, 2);
        assertThat(frames.get(0).aliases()).containsExactly("player");
        assertThat(frames.get(1).name()).isEqualTo("ui\\按钮 & é.png");
    }

    @Test
    void whatASheetLeavesOutHasADefault() throws IOException {
        SheetFile sheet = SheetFile.parse("\n  " + FORMAT_0);

        assertThat(sheet.textureFor("art/my.sheet.PLIST")).isEqualTo("my.sheet.png");
        assertThat(sheet.size()).isEqualTo(new Size(64, 32));
        assertThat(sheet.frames().get(1).offset()).isEqualTo(Vec2.ZERO);
        assertThat(sheet.frames().get(1).sourceSize()).isEqualTo(new Size(4, 4));
    }

    @Test
    void anotherKindOfFileIsToldForWhatItIs() {
        assertRefused(plist("<key>maxParticles</key><real>50</real>"), "a particle system");
        assertRefused(plist("<key>animations</key><dict/>"), "a list of animations");
        assertRefused(plist(""), "an empty property list");
        assertRefused("<plist version=\"1.0\"/>", "an empty property list");
        assertRefused("<plist><array/></plist>", "no 'frames'");
        assertRefused("{\n  frames = { };\n}", "OpenStep");
        assertRefused("// !$*UTF8*$!\n{ \"a\" = 1; }", "OpenStep");
        assertRefused("bplist00", "a binary property list");
        assertRefused("info face=\"Arial\"", "a bitmap font");
        assertRefused("<TextureAtlas/>", "<TextureAtlas>");
        assertRefused("\u0089PNG\n", "an image");
        assertRefused("{\"textures\": []}", "several textures");
        assertRefused("[1]", "no 'frames'");
        assertRefused(" \n", "empty");
    }

    @Test
    void aBadValueIsNamedWithItsFrame() {
        assertRefused(FORMAT_2.replace("{{2,3},", "{{2;3},"), "'frame' of frame 'ship.png'", "{{2;3},{10,20}}");
        assertRefused(FORMAT_2.replace("{1.5,1}", "{1,5,1}"), "'offset' of frame 'ship.png'", "2 numbers");
        assertRefused(FORMAT_2.replace("{1.5,1}", "{NaN,1}"), "'offset' of frame 'ship.png'", "NaN");
        assertRefused(FORMAT_2.replace("{10,20}", "{1e30,20}"), "ship.png", "limit of 1000000");
        assertRefused(FORMAT_2.replace("{10,20}", "{-10,20}"), "ship.png", "negative size: -10 x 20");
        assertRefused(FORMAT_2.replace("<true/>", "<string>maybe</string>"), "'rotated'", "maybe");
        assertRefused(FORMAT_2.replace("<integer>2<", "<integer>4<"), "format 4");
        assertRefused(FORMAT_2.replace("&amp;", "&"), "damaged in line 14");
        assertRefused(FORMAT_3.replace("textureRect", "rect"), "frame 'ship.png' has no 'textureRect'");
        assertRefused(JSON_HASH.replace("\"w\": 10, \"h\": 20}, \"r", "\"h\": 20}, \"r"), "ship.png", "no 'w'");
        assertRefused(JSON_ARRAY.replace("filename", "name"), "frame 1 has no 'filename'");
        assertRefused(JSON_HASH.replace("\"pivot\":", "\"pivot\""), "damaged in line 3");
    }

    @Test
    void aFileThatIsCutAnywhereIsCalledTruncated() {
        for (String text : List.of(FORMAT_3, JSON_ARRAY)) {
            for (int length = 1; length < text.length(); length++) {
                assertRefused(text.substring(0, length), "truncated");
            }
        }
    }

    @Test
    void deepNestingIsRefused() {
        assertRefused("<plist>" + "<array>".repeat(100_000), "nested too deeply: the limit is 64");
        assertRefused("{\"frames\": " + "[".repeat(100_000), "nested too deeply: the limit is 64");
    }

    @Test
    void aDtdIsNeverReadAndAnEntityNeverExpanded(@TempDir Path folder) throws IOException {
        String broken = Files.writeString(folder.resolve("broken.dtd"), "<!no DTD")
                .toUri()
                .toString();
        String naming = Files.writeString(folder.resolve("naming.dtd"), "<!ENTITY name 'ship'>")
                .toUri()
                .toString();
        String withEntity = FORMAT_2.replace("ship.png", "&name;");

        assertThat(SheetFile.parse(FORMAT_2.replace("PropertyList-1.0.dtd", broken)))
                .isEqualTo(SheetFile.parse(FORMAT_2));
        assertRefused(withEntity.replace("PropertyList-1.0.dtd", naming), "damaged in line 5", "name");
        assertRefused(withEntity.replace(".dtd\">", ".dtd\" [<!ENTITY name 'ship'>]>"), "entities");
        assertRefused(withEntity.replace(".dtd\">", ".dtd\"><!DOCTYPE plist [<!ENTITY name 'ship'>]>"), "DOCTYPE");
    }

    @Test
    void damagedFilesAreReadOrRefusedButNeverCrash() {
        // Swapping whole values leaves the syntax sound, so that the damage gets past the libraries.
        Pattern value = Pattern.compile("<(key|string|integer|real)>[^<]*</\\1>|<true/>|\\{\"[xw][^}]*}|(?<=: )\\w+");
        List<String> inXml = List.of(
                "",
                "<dict/>",
                "<array><true/></array>",
                "<key>frame</key>",
                "<data>=</data>",
                "<date>1</date>",
                "<real>nan</real>",
                "<x/>",
                "<string>{-1,1e39}</string>",
                "<string/>",
                "<true/>",
                "<integer>7</integer>",
                "<string>{{0,0},{0,0}}</string>");
        List<String> inJson = List.of("null", "[]", "[null]", "{}", "1e999", "\"\"", "-1", "true", "7");
        int read = 0;
        for (int seed = 0; seed < 2000; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(ALL.get(seed % ALL.size()));
            List<String> choices = text.charAt(0) == '<' ? inXml : inJson;
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                Matcher found = value.matcher(text);
                if (found.find(random.nextInt(text.length()))) {
                    text.replace(found.start(), found.end(), choices.get(random.nextInt(choices.size())));
                }
            }
            byte[] bytes = text.toString().getBytes(UTF_8);
            if (random.nextInt(4) == 0) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            try {
                for (SheetFile.Frame frame :
                        SheetFile.parse(TextDecoder.decode(bytes)).frames()) {
                    assertThat(frame.rect().width() + frame.sourceSize().height())
                            .isFinite()
                            .isNotNegative();
                }
                read++;
            } catch (IOException refused) {
                assertThat(refused.getMessage()).as("seed %d", seed).isNotBlank();
            } catch (RuntimeException crash) {
                throw new AssertionError("seed " + seed, crash);
            }
        }
        assertThat(read).isBetween(200, 1800);
    }

    private static void assertRefused(String text, String... cause) {
        assertThatIOException().as(text).isThrownBy(() -> SheetFile.parse(text)).withMessageContainingAll(cause);
    }

    @Test
    void jsonWithALineAboveItIsDamagedThereAndNotCalledSomethingElse() {
        assertThatIOException()
                .isThrownBy(() -> SheetFile.parse("// the hero\n{\"frames\": {}}"))
                .withMessageStartingWith("the JSON is damaged in line 1");
    }
}
