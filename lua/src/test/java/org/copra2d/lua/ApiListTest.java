package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ApiListTest extends Rig {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| (`.*?`) \\| (.*?) \\|");
    private static final Pattern NAME = Pattern.compile("`([\\w.]+)[^`]*`");

    @Test
    void theManualListsExactlyWhatScriptsHave() throws IOException {
        String page = Files.readString(Path.of("../docs/lua-api.md"));
        List<String> listed = new ArrayList<>();
        ROW.matcher(page.substring(0, page.indexOf("## Differences"))).results().forEach(row -> {
            for (String owner : names(row.group(1))) {
                names(row.group(2)).forEach(member -> listed.add(owner + " " + member));
            }
        });

        // A table with a name such as Sprite is a class, and one such as WHITE a value.
        List<?> present = (List<?>) lua.eval("""
                local all = {}
                local function list(owner, members)
                  for name, value in pairs(members) do
                    if type(name) ~= "string" or name:find("^__") or value == _G or members == package.loaded then
                    elseif type(value) == "table" and (owner == "_G" or name:find("^%u%l")) then
                      list(owner == "_G" and name or owner .. "." .. name, value)
                    else
                      all[#all + 1] = owner .. " " .. name
                    end
                  end
                end
                list("_G", _G)
                return all""");
        Set<String> standard = Set.of("coroutine", "math", "string", "table", "utf8");
        List<String> own = present.stream()
                .map(String.class::cast)
                .filter(name -> !standard.contains(name.split(" ", 2)[0]))
                .toList();

        assertThat(own).hasSizeGreaterThan(400).containsExactlyInAnyOrderElementsOf(listed);
    }

    private static List<String> names(String cell) {
        return NAME.matcher(cell).results().map(name -> name.group(1)).toList();
    }
}
