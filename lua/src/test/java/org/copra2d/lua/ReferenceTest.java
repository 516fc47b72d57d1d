package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.file.WritableFolder;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;

/** Holds the manual's list of classes to the signatures, and the signatures to what the bodies do. */
class ReferenceTest extends Rig {
    private static final Path PAGE = Path.of("../docs/lua-classes.md");
    private static final String END_OF_INTRODUCTION =
            "<!-- The rest is made from the bindings: see CONTRIBUTING.md. -->\n";

    @Test
    void theManualListsExactlyWhatIsBound() throws IOException {
        String page = Files.readString(PAGE).replace("\r", "");
        String made = page.substring(0, page.indexOf(END_OF_INTRODUCTION)) + END_OF_INTRODUCTION + listing();
        if (Boolean.getBoolean("copra.rewrite")) {
            Files.writeString(PAGE, made);
        } else {
            assertThat(page).as("run this test with -Dcopra.rewrite=true").isEqualTo(made);
        }
    }

    @Test
    void everyBodyTakesAndReturnsWhatItsSignatureSays() throws IOException {
        saveSamples();
        List<String> signatures = lua.getSignatures();
        List<String> wrong = new ArrayList<>();
        List<String> untried = new ArrayList<>();
        Director own = Director.headless();
        own.getScheduler().setErrorHandler(fault -> {});
        LuaScripts scripts = LuaScripts.inFolder(own, folder);
        scripts.setWritableFolder(WritableFolder.inMemory());
        scripts.setWarnings(line -> {
            if (line.contains("is not used")) {
                wrong.add(line);
            }
        });
        scripts.run("signatures.lua");
        scripts.call("learn", signatures);
        for (String signature : signatures) {
            Object verdict = scripts.call("try", signature);
            if (verdict == null) {
                untried.add(signature);
            } else if (!verdict.equals("")) {
                wrong.add(signature + ": " + verdict);
            }
        }
        own.end();
        own.mainLoop(0);
        assertThat(wrong).isEmpty();
        // Those need a real touch, a child of the very node, or the like.
        assertThat(untried).hasSizeLessThan(signatures.size() / 8);
    }

    /** Classes that differ only in name share a section. */
    private String listing() {
        Map<String, List<String>> sections = new LinkedHashMap<>();
        List<String> signatures = lua.getSignatures();
        sections.put(block(signatures, ""), List.of("Functions"));
        for (BoundClass<?> type : lua.session().bindings.classes.values()) {
            String parent = type.parent == null ? "" : "\nInherits from `" + type.parent.name + "`.\n";
            sections.computeIfAbsent(parent + block(signatures, type.name), key -> new ArrayList<>())
                    .add(type.name);
        }
        StringBuilder text = new StringBuilder();
        sections.forEach((body, names) -> text.append("\n## " + String.join(", ", names) + "\n" + body));
        return text.toString();
    }

    private static String block(List<String> signatures, String owner) {
        List<String> lines = signatures.stream()
                .filter(line -> owner.isEmpty() ? line.matches("[\\w.]+\\(.*") : line.startsWith(owner + ":"))
                .map(line -> line.substring(owner.isEmpty() ? 0 : owner.length() + 1))
                .map(line -> line.replaceFirst("\\): self$", ")"))
                .map(line -> line.startsWith("create") ? line.replace("): " + owner, ")") : line)
                .toList();
        return lines.isEmpty() ? "" : "\n```text\n" + String.join("\n", lines) + "\n```\n";
    }

    private void saveSamples() throws IOException {
        savePicture("a.png", 40, 20);
        Files.write(folder.resolve("a.wav"), BindingsTest.silentWav());
        save("a.json", """
                {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": "a.png"}}""");
        save("a.tmx", """
                <map width="2" height="3" tilewidth="8" tileheight="8">
                  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>
                  <layer name="a"><data encoding="csv">1,1,1,1,1,1</data></layer>
                  <objectgroup name="a"><object name="a"/></objectgroup>
                </map>""");
        save("a.fnt", """
                info size=16
                common lineHeight=16 base=14 pages=1
                page id=0 file="a.png"
                char id=97 x=0 y=0 width=10 height=14 xoffset=0 yoffset=0 xadvance=11 page=0
                """);
        Files.copy(
                Path.of("../engine/src/main/resources/org/copra2d/internal/font/Roboto-Regular.ttf"),
                folder.resolve("a.ttf"));
        Files.copy(Path.of("src/test/lua/signatures.lua"), folder.resolve("signatures.lua"));
    }
}
