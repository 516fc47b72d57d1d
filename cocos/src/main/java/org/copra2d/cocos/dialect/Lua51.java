package org.copra2d.cocos.dialect;

import java.util.List;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;

/**
 * Lua 5.1's library and manners, with LuaJIT's {@code bit} and the JSON modules that cocos2d-x's games expect. It wraps
 * the functions that scripts have when it is bound, so the sandbox's limits go on holding.
 */
public final class Lua51 implements LuaModule {
    private static final List<String> SCRIPTS = List.of(
            "numbers.lua", "strings.lua", "tables.lua", "stack.lua", "chunks.lua", "basics.lua", "bit.lua", "json.lua");

    /** Makes the module, which may be bound to any number of states. */
    public Lua51() {}

    @Override
    public void bind(Binder binder) {
        binder.hostFunction("rewrite(source: string): string", in -> Rewriter.rewrite(in.bytes()));
        binder.hostFunction("decodeJson(text: string, lenient: boolean, null?: table): any", in -> {
            byte[] text = in.bytes();
            boolean lenient = in.truth();
            Object nothing = in.has() ? in.value() : null;
            try {
                return new Object[] {true, JsonDecoder.decode(text, lenient, nothing)};
            } catch (IllegalArgumentException malformed) {
                return new Object[] {false, malformed.getMessage()};
            }
        });
        SCRIPTS.forEach(script -> binder.runScript(Lua51.class, script));
    }
}
