package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.lua.bind.LuaRef;
import org.junit.jupiter.api.Test;

/** What one call of a bound function leaves behind must not show in the next. */
class CallTest extends Rig {
    @Test
    void eachCallGetsTheFormThatItsOwnArgumentsFit() {
        lua.install(binder -> {
            binder.function("kind(x: number, y?: number)", in -> "numbers " + in.integer() + in.integer(0));
            binder.function("kind(text: string)", in -> "text " + in.text());
            binder.function("kind(p: Point)", in -> "point " + in.pointX() + " " + in.pointY());
            binder.function("kind(size: Size)", in -> "size " + in.size().width());
        });
        run("""
                print(kind(1, 2), kind(3), kind("4"), kind(5), kind("6", 7), kind("8"))
                print(kind(cc.p(1, 2)), kind(cc.size(3, 4)), kind(cc.p(5, 6)))""");
        assertThat(printed)
                .containsExactly(
                        "numbers 12\tnumbers 30\ttext 4\tnumbers 50\tnumbers 67\ttext 8",
                        "point 1.0 2.0\tsize 3.0\tpoint 5.0 6.0");
        assertThat(errorOf("kind(1, 2) kind(1, true)")).contains("bad argument #2 to 'kind' (number expected");
    }

    @Test
    void aLongListOfArgumentsIsCheckedToItsEnd() {
        lua.install(binder -> binder.function("sum(...: number): integer", in -> {
            long sum = 0;
            while (in.left() > 0) {
                sum += in.integer();
            }
            return in.result(sum);
        }));
        run("ones = {} for i = 1, 40 do ones[i] = 1 assert(sum(table.unpack(ones)) == i) end");
        for (int wrong : new int[] {15, 16, 17, 40}) {
            assertThat(errorOf("local list = { table.unpack(ones) } list[%d] = true sum(table.unpack(list, 1, %d))"
                            .formatted(wrong, wrong)))
                    .contains("bad argument #" + wrong + " to 'sum' (number expected, got boolean)");
        }
    }

    @Test
    void aFunctionThatIsCalledInsideItselfKeepsItsArguments() {
        lua.install(binder -> binder.function("around(fn: function, x: number, y: number): number, number", in -> {
            LuaRef inner = binder.root().hold(in.value());
            double x = in.number();
            inner.call(0.5f);
            return in.results(x, in.number());
        }));
        run("print(around(function(dt) print(around(function() end, dt, 4)) end, 1, 2))");
        assertThat(printed).containsExactly("0.5\t4.0", "1.0\t2.0");
    }
}
