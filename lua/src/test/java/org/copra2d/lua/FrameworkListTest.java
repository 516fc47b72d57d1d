package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the values, the constants and the framework to their page of the manual. */
class FrameworkListTest extends Rig {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([\\w.]+)` \\| (.*?) \\|.*\\|$");
    private static final Pattern NAME = Pattern.compile("`([\\w*]+)[^`]*`");

    /** The tables that have rows of their own, and the methods that only pass an event on to its hook. */
    private static final String UNLISTED = "_G (display|transition|audio|device)|cc.Node on\\w+_";

    @Test
    void thePageListsExactlyWhatScriptsHave() throws IOException {
        lua.install(binder -> binder.runScript(FrameworkListTest.class, "list-framework.lua"));
        List<String> present = new ArrayList<>(List.of("device writablePath"));
        ((List<?>) lua.eval("return names")).forEach(name -> present.add((String) name));
        present.removeIf(name -> name.matches(UNLISTED));
        List<String> listed = ROW.matcher(Files.readString(Path.of("../docs/lua-framework.md")))
                .results()
                .flatMap(row -> NAME.matcher(row.group(2))
                        .results()
                        .map(name -> row.group(1) + " " + name.group(1).replace("*", ".+")))
                .toList();

        assertThat(present).hasSizeGreaterThan(400);
        assertThat(present.stream().filter(name -> listed.stream().noneMatch(name::matches)))
                .as("names that the page lacks")
                .isEmpty();
        assertThat(listed.stream().filter(pattern -> present.stream().noneMatch(name -> name.matches(pattern))))
                .as("names that scripts lack")
                .isEmpty();
    }
}
