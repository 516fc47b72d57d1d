package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The constants, and the functions on points, rectangles, colours, tables, strings and numbers. */
class ValueHelpersTest extends Rig {
    private static final String SHOW = """
            local p, rect = cc.p, cc.rect
            local function show(...)
              local parts = {}
              for index = 1, select("#", ...) do
                local value = select(index, ...)
                if type(value) == "table" then
                  for key, field in sortedPairs(value) do
                    parts[#parts + 1] = key .. "=" .. show(field)
                  end
                else
                  parts[#parts + 1] = type(value) == "number" and ("%.4g"):format(value) or tostring(value)
                end
              end
              return table.concat(parts, " ")
            end
            local function after(change, subject, ...)
              change(subject, ...)
              return subject
            end
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cc.KeyCode.KEY_W, cc.KeyCode.KEY_LEFT_ARROW, cc.KeyCode.KEY_SPACE, cc.KeyCode.KEY_ENTER | 146 26 59 164
            cc.KeyCode.KEY_BACK, cc.KeyCodeKey[7], cc.KeyCodeKey[77], #cc.KeyCodeKey | 6 KEY_ESCAPE KEY_0 166
            cc.Handler.EVENT_KEYBOARD_PRESSED, cc.Handler.EVENT_TOUCH_BEGAN, cc.Handler.EVENT_MOUSE_SCROLL | 38 40 51
            gl.ONE_MINUS_SRC_ALPHA, GL_LINEAR, cc.ResolutionPolicy.FIXED_WIDTH, cc.LANGUAGE_KOREAN | 771 9729 4 8
            cc.c4b(255, 0, 0), cc.size(3), p(), p(p(1, 2))                   | b=0 g=0 r=255 width=3 x=1 y=2
            cc.convertColor(cc.c4f(1, 0.5, 0, 0.5), "4b")                    | a=127.5 b=0 g=128 r=255
            cc.convertColor(cc.c3b(255, 51, 0), "4f"), cc.convertColor(cc.c4b(1, 1, 1, 9), "3b") | a=1 b=0 g=0.2 r=1 b=1 g=1 r=1
            cc.pProject(p(2, 3), p(4, 0)), cc.pPerp(p(1, 2)), cc.RPerp(p(1, 2)) | x=2 y=0 x=-2 y=1 x=2 y=-1
            cc.pUnrotate(cc.pRotate(p(2, 3), p(0, 1)), p(0, 1))              | x=2 y=3
            cc.pGetDistance(p(1, 1), p(4, 5)), cc.pDistanceSQ(p(1, 1), p(4, 5)), cc.pNormalize(p(0, 0)) | 5 25 x=1 y=0
            cc.pGetClampPoint(p(9, -9), p(5, 5), p(0, 0)), cc.pFuzzyEqual(p(0, 0), p(1, 1), 1) | x=5 y=0 true
            cc.pIsLineIntersect(p(0, 0), p(4, 0), p(1, -1), p(1, 1))         | true 0.25 0.5
            cc.pIsSegmentIntersect(p(0, 0), p(4, 0), p(5, -1), p(5, 1)), cc.pGetIntersectPoint(p(0, 0), p(4, 4), p(0, 2), p(1, 2)) | false x=2 y=2
            cc.rectIntersection(rect(0, 0, 4, 4), rect(1, 2, 9, 9))          | height=2 width=3 x=1 y=2
            cc.rectEqualToRect(rect(0, 0, 4, 4), rect(0, 0, 4, 4)), cc.rectContainsPoint(rect(0, 0, 4, 4), p(4, 4)) | true true
            cc.vec3normalize(cc.vec3add(cc.vec3(0, 1, 4), cc.vec3(0, 2, 0))) | x=0 y=0.6 z=0.8
            checknumber("x"), checknumber("ff", 16), checkint("2.5"), checkbool(0), isset({ a = false }, "a") | 0 255 3 true true
            table.unique({ 5, 5, 6 }), table.unique({ 5, 5, 6 }, true), table.keyof({ a = 1 }, 1) | 1=5 3=6 1=5 2=6 a
            after(table.insertto, { 1 }, { 7, 8 }), after(table.insertto, { 1, 2 }, { 7 }, 1) | 1=1 2=7 3=8 1=7 2=2
            after(table.filter, { 1, 2 }, function(n) return n > 1 end), after(table.map, { 4 }, math.sqrt) | 2=2 1=2
            (" a b\\n"):trim(), (" \\t"):trim() == "", ("élan"):utf8len(), ("hi"):ucfirst(), ("a"):split("") | a b true 4 Hi false
            string.formatnumberthousands(-1234567.5), string.formatnumberthousands(2e5 / 2) | -1,234,567.5 100,000
            ("a b&é"):urlencode(), ("a+b%26%C3%A9"):urldecode()              | a+b%26%C3%A9 a b&é
            ("<&lt;>"):htmlspecialchars(), ("&amp;lt;"):restorehtmlspecialchars() | &lt;&amp;lt;&gt; &lt;
            io.pathinfo("a.b/c.pvr.ccz")                                     | basename=c dirname=a.b/ extname=.pvr.ccz filename=c.pvr.ccz
            io.exists("a.txt"), io.readfile("a.txt"), io.filesize("a.txt"), io.exists("b"), io.filesize("b") | true abc 3 false false
            """)
    void givesCocosResult(String expression, String expected) {
        save("a.txt", "abc");
        run(SHOW + "print(show(" + expression + "))");
        assertThat(printed).containsExactly(expected);
    }
}
