package org.copra2d.cocos.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The local variables that are in sight at the parser's place. */
final class Scopes {
    /** A variable, with the value that it was declared with and the one of its name that it hides. */
    record Local(
            String name,
            @Nullable Expression value,
            @Nullable Local hidden) {}

    private final List<Local> declared = new ArrayList<>();
    private final Map<String, @Nullable Local> byName = new HashMap<>();

    /** Begins a scope, and returns what {@link #close} needs. */
    int open() {
        return declared.size();
    }

    void close(int scope) {
        while (declared.size() > scope) {
            Local last = declared.remove(declared.size() - 1);
            byName.put(last.name(), last.hidden());
        }
    }

    void declare(String name, @Nullable Expression value) {
        Local local = new Local(name, value, byName.get(name));
        declared.add(local);
        byName.put(name, local);
    }

    @Nullable
    Local find(String name) {
        return byName.get(name);
    }
}
