package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;

/** Holds the bindings to the manual's list. */
class ApiListTest extends Rig {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| (`.*?`) \\| (.*?) \\|");
    private static final Pattern NAME = Pattern.compile("`([\\w.]+)(?:\\(([^`]*)\\))?`");

    /** A name of the manual. Its parameters are null unless it is a function. */
    private record Member(String owner, String name, String parameters) {}

    @Test
    void theManualListsExactlyWhatScriptsHave() throws IOException {
        List<String> listed = new ArrayList<>();
        for (Member member : rows().stream().flatMap(List::stream).toList()) {
            listed.add(member.owner() + " " + member.name());
            if (member.owner().equals("cc.SimpleAudioEngine") && !member.name().equals("getInstance")) {
                listed.add("AudioEngine " + member.name());
            }
        }
        // A table with a name such as Sprite is a class, and one such as WHITE a value.
        List<?> present = (List<?>) lua.eval("""
                local all = {}
                local function list(owner, members)
                  for name, value in pairs(members) do
                    if type(name) ~= "string" or name:find("^__%l") or name == "_G" then
                    elseif type(value) == "table" and (owner == "_G" or name:find("^%u%l")) then
                      list(owner == "_G" and name or owner .. "." .. name, value)
                    else
                      all[#all + 1] = owner .. " " .. name
                    end
                  end
                end
                list("_G", _G)
                return all""");
        List<String> own =
                new ArrayList<>(present.stream().map(String.class::cast).toList());
        own.removeIf(name -> name.matches("(coroutine|math|string|table|utf8) .*") && isStandard(name.split(" ", 2)));
        assertThat(own).hasSizeGreaterThan(400).containsExactlyInAnyOrderElementsOf(listed);
    }

    @Test
    void everyFunctionTakesTheArgumentsThatTheManualGivesIt() throws IOException {
        savePicture("a.png", 40, 20);
        Files.write(folder.resolve("a.wav"), BindingsTest.silentWav());
        save("a.lua", "return 1");
        save("a.json", """
                {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": "a.png"}}""");
        save("a.fnt", """
                info size=16
                common lineHeight=16 base=14 pages=1
                page id=0 file="a.png"
                char id=97 x=0 y=0 width=10 height=14 xoffset=0 yoffset=0 xadvance=11 page=0
                """);
        Files.copy(
                Path.of("../engine/src/main/resources/org/copra2d/internal/font/Roboto-Regular.ttf"),
                folder.resolve("a.ttf"));
        Files.copy(Path.of("src/test/lua/samples.lua"), folder.resolve("samples.lua"));
        int calls = 0;
        for (List<Member> row : rows()) {
            Director own = Director.headless();
            LuaScripts scripts = LuaScripts.inFolder(own, folder);
            scripts.setOutput(printed::add);
            scripts.run("samples.lua");
            for (Member member : row) {
                if (member.parameters() != null) {
                    scripts.call("try", member.owner(), member.name(), member.parameters());
                    calls++;
                }
            }
            own.mainLoop(0.1);
            own.end();
            own.mainLoop(0);
        }
        assertThat(calls).isGreaterThan(400);
    }

    private boolean isStandard(String[] libraryAndName) {
        Stack stack = lua.session().stack;
        stack.pushGlobal(libraryAndName[0]);
        boolean there = stack.pushField(-1, libraryAndName[1]) != Stack.NIL;
        stack.pop(2);
        return there;
    }

    private static List<List<Member>> rows() throws IOException {
        String page = Files.readString(Path.of("../docs/lua-api.md"));
        return ROW.matcher(page.substring(0, page.indexOf("## Differences")))
                .results()
                .map(row -> NAME.matcher(row.group(1))
                        .results()
                        .flatMap(owner -> NAME.matcher(row.group(2))
                                .results()
                                .map(name -> new Member(owner.group(1), name.group(1), name.group(2))))
                        .toList())
                .toList();
    }
}
