package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.copra2d.lua.bind.Binder;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A module of a game's own, through the exported API alone. */
class ModuleTest extends Rig {
    static final class Door extends Node {
        float width;
    }

    @BeforeEach
    void install() {
        lua.install(ModuleTest::bind);
    }

    private static void bind(Binder binder) {
        binder.type("game.Door", Door.class)
                .maker("create()", in -> new Door())
                .maker("create(file: string)", in -> in.file().isEmpty() ? null : new Door())
                .method(
                        "resize(size: Size) or (width: number, height: number)",
                        (door, in) -> door.width = in.size().width())
                .getter("getWidth(): number", door -> door.width)
                .method("onKnock(fn: function|nil)", (door, in) -> in.self().put("knock", in.has() ? in.value() : null))
                .query("knock(times?: integer): boolean", (door, in) -> {
                    int times = in.integer(1);
                    var listener = in.self().get("knock");
                    return listener != null && listener.callWith(door, times);
                })
                .alias("bang", "knock");
        binder.function(
                "game.util.count(...: cc.Node): integer",
                in -> in.objects(Node.class).size());
    }

    @Test
    void itsClassInheritsFromThatOfTheJavaSuperclass() {
        assertThat(lua.eval("""
                        local door = game.Door:create():resize(3, 4):setTag(7)
                        return tolua.type(door) .. door:getTag() .. " " .. door:resize(cc.size(5, 6)):getWidth()""")).isEqualTo("game.Door7 5.0");
    }

    @Test
    void anObjectHoldsItsCallbackUntilThatIsReplaced() {
        lua.eval("door = game.Door:create():onKnock(function(self, times) return self == door and times == 2 end)");
        lua.eval("collectgarbage()");
        assertThat(lua.eval("return door:bang(2) and not door:knock()")).isEqualTo(true);
        assertThat(lua.eval("return door:onKnock(nil):knock(2)")).isEqualTo(false);
    }

    @Test
    void aCallThatFitsNoFormIsRefusedWithWhatEachWouldTake() {
        assertThat(errorOf("game.Door:create():resize(true)"))
                .startsWith(
                        "main.lua:1: bad argument #1 to 'game.Door:resize' (cc.size or number expected, got boolean)");
        assertThat(errorOf("game.Door:create():resize(1)"))
                .startsWith("main.lua:1: bad argument #2 to 'game.Door:resize' (number expected, got no value)");
        assertThat(errorOf("game.Door.getWidth(cc.Node:create())"))
                .contains("bad self", "game.Door expected, got cc.Node");
        assertThat(errorOf("game.util.count(cc.Node:create(), nil, 1)")).contains("#2", "cc.Node expected, got nil");
    }

    @Test
    void theRestMayBeNothingOrEndWithNil() {
        assertThat(lua.eval("return game.util.count() .. game.util.count(cc.Node:create(), game.Door:create(), nil)"))
                .isEqualTo("02");
    }

    @Test
    void aStringThatReadsAsANumberIsOne() {
        assertThat(lua.eval("return game.Door:create():resize('12', 1):getWidth()"))
                .isEqualTo(12.0);
    }

    @Test
    void anArgumentTooManyGetsOneWarningForItsLine() {
        run("for i = 1, 3 do game.Door:create():getWidth(i) end\ngame.Door:create():getWidth(nil)");
        assertThat(takeWarnings()).containsExactly("main.lua:1: warning: game.Door:getWidth: argument #1 is not used");
    }

    @Test
    void aMistakeIsAnErrorUnlessScriptsAreForgiven() {
        assertThat(errorOf("game.Door:create('no.png')"))
                .startsWith("main.lua:1: game.Door:create: ")
                .contains("no.png");
        forgive();
        run("for i = 1, 3 do assert(game.Door:create(i .. '.png') == nil) end");
        assertThat(takeWarnings())
                .singleElement()
                .asString()
                .startsWith("main.lua:1: warning: ")
                .contains("1.png");
    }

    @Test
    void theSignaturesAreListed() {
        assertThat(lua.getSignatures())
                .containsSubsequence(
                        "game.util.count(...: cc.Node): integer",
                        "game.Door:create(): game.Door",
                        "game.Door:resize(size: Size): self",
                        "game.Door:resize(width: number, height: number): self",
                        "game.Door:bang(times?: integer): boolean");
    }

    @Test
    void aMalformedSignatureIsRefused() {
        lua.eval("");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> lua.install(binder -> binder.function("twice(x)", in -> null)))
                .withMessageContaining("'twice(x)'");
    }
}
