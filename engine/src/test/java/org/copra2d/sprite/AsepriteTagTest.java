package org.copra2d.sprite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.copra2d.action.Action;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.render.FrameTag;
import org.copra2d.render.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each sheet has five frames of a pixel, and frame n is at x = n and shows for (n + 1) × 50 ms. */
class AsepriteTagTest extends DrawingTestBase {
    private static final String FRAME = "\"frame\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": %d";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "1, 3, forward, 0, 123, 123",
        "1, 3, reverse, 2, 321321, 321",
        "1, 3, pingpong, 0, 12321, 1232",
        "1, 3, pingpong, 1, 123, 1232",
        "1, 3, pingpong, 3, 1232123, 1232",
        "1, 3, pingpong_reverse, 2, 32123, 3212",
        "0, 1, pingpong, 2, 010, 01",
        "4, 4, pingpong, 3, 444, 4"
    })
    void aTagHasItsDirectionAndRepeatsInBothForms(int from, int to, String way, int repeat, String once, String cycle)
            throws IOException {
        String tag = tag("walk", from, to, way, repeat);
        for (SpriteSheet sheet : List.of(hash(tag), array(tag))) {
            assertThat(order(sheet.tag("walk").once())).isEqualTo(once);
            assertThat(order(sheet.tag("walk").cycle())).isEqualTo(cycle);
        }
    }

    @Test
    void aTagPlaysThoseInsideItButNotOneOverTheSameFrames() throws IOException {
        SpriteSheet sheet = hash(String.join(
                ",", tag("all", 0, 4, "pingpong", 2), tag("back", 0, 4, "reverse", 0), tag("in", 1, 3, "reverse", 2)));
        assertThat(order(sheet.tag("all").once())).isEqualTo("032132141231230");
        assertThat(order(sheet.timeline().once())).isEqualTo("01234");
        assertThat(sheet.getTagNames()).containsExactly("all", "back", "in");
    }

    @Test
    void eachFrameShowsForItsOwnDuration() throws IOException {
        FrameTag tag = hash(tag("walk", 0, 2, "pingpong", 0)).tag("walk");
        assertThat(Animation.of(tag).getDuration()).isCloseTo(0.45, within(1e-9));
        assertThat(shown(tag, Animation.of(tag))).isEqualTo("112221100000000");
        assertThat(shown(tag, Animation.loop(tag))).isEqualTo("112221101122211");
    }

    @Test
    void aTagThatCannotBePlayedSaysWhyAndLeavesTheSheetUsable() throws IOException {
        SpriteSheet sheet = hash(tag("walk", 3, 9, "forward", 0) + "," + tag("long", 0, 4, "forward", 65535));
        assertThat(sheet.getNames()).hasSize(5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sheet.tag("walk"))
                .withMessageContaining("hash.json: its tag 'walk' goes from frame 3 to 9, but it has 5 frames");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sheet.tag("long"))
                .withMessageContaining("the limit is 100000 frames");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sheet.tag("run"))
                .withMessageEndingWith("it has no tag 'run'; its tags are walk, long");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"name": "walk", "from": 0, "to": 1, "direction": "up"} | 'direction' of tag 'walk' must be forward, reverse
            {"name": "walk", "from": 0}                             | tag 'walk' has no 'to'
            {"name": "walk", "from": 0, "to": 1, "repeat": -1}      | 'repeat' of tag 'walk' must be 0 or more
            {"name": 7}                                             | 'name' of tag 1 must be text
            null                                                    | tag 1 must be a dictionary
            """)
    void aMalformedTagIsNamedOnlyWhenItIsAskedFor(String malformed, String cause) throws IOException {
        SpriteSheet sheet = hash(malformed + "," + tag("all", 0, 4, "forward", 0));
        assertThat(order(sheet.tag("all").once())).isEqualTo("01234");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sheet.tag("walk"))
                .withMessageContaining("hash.json: " + cause);
    }

    @Test
    void soAreTagsThatAreNoList() throws IOException {
        SpriteSheet sheet = sheet("odd.json", "[" + frames(i -> "{\"filename\": \"hero\", ") + "]", "{}");
        assertThat(sheet.getTagNames()).isEmpty();
        assertThat(order(sheet.timeline().once())).isEqualTo("01234");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sheet.tag("walk"))
                .withMessageContaining("'frameTags' of 'meta' of the sheet must be a list");
    }

    @Test
    void aMalformedDurationSpoilsOnlyTheTagsThatShowItsFrame() throws IOException {
        SpriteSheet sheet = sheet(
                "odd.json",
                "{" + frames(i -> "\"" + i + "\": {").replace("250", "\"long\"") + "}",
                "[" + tag("walk", 0, 3, "forward", 0) + "," + tag("fall", 3, 4, "forward", 0) + "]");
        assertThat(order(sheet.tag("walk").once())).isEqualTo("0123");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sheet.tag("fall"))
                .withMessageContaining("'duration' of frame '4' must be a number, but is 'long'");
    }

    private String shown(FrameTag tag, Action action) {
        Sprite sprite = add(new Sprite(tag.once().get(0).frame()), 0, 0);
        director.mainLoop(0);
        sprite.runAction(action);
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < 15; i++) {
            director.mainLoop(0.05);
            shown.append((int) sprite.getTextureRect().x());
        }
        return shown.toString();
    }

    private static String order(List<FrameTag.Step> steps) {
        return steps.stream().map(step -> "" + (int) step.frame().getRect().x()).collect(joining());
    }

    /** Aseprite writes a repeat as a string, and leaves out one of 0. */
    private static String tag(String name, int from, int to, String direction, int repeat) {
        return "{\"name\": \"%s\", \"from\": %d, \"to\": %d, \"direction\": \"%s\"%s}"
                .formatted(name, from, to, direction, repeat == 0 ? "" : ", \"repeat\": \"" + repeat + "\"");
    }

    /** Its names sort the other way round from its frames. */
    private SpriteSheet hash(String tags) throws IOException {
        return sheet("hash.json", "{" + frames(i -> "\"hero " + (9 - i) + "\": {") + "}", "[" + tags + "]");
    }

    /** All its frames have one name. */
    private SpriteSheet array(String tags) throws IOException {
        return sheet("array.json", "[" + frames(i -> "{\"filename\": \"hero\", ") + "]", "[" + tags + "]");
    }

    private static String frames(IntFunction<String> opening) {
        return IntStream.range(0, 5)
                .mapToObj(i -> opening.apply(i) + FRAME.formatted(i, (i + 1) * 50) + "}")
                .collect(joining(","));
    }

    private SpriteSheet sheet(String name, String frames, String tags) throws IOException {
        new Image(5, 1).savePng(folder.resolve("hero.png"));
        String json =
                "{\"frames\": %s, \"meta\": {\"image\": \"hero.png\", \"frameTags\": %s}}".formatted(frames, tags);
        return assets.spriteSheet(Files.writeString(folder.resolve(name), json).toString());
    }
}
