package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawNodeBindingTest extends Rig {
    @BeforeEach
    void addNode() {
        startScene();
        lua.eval("""
                a, b, c, d, red = cc.p(110, 110), cc.p(150, 110), cc.p(150, 160), cc.p(110, 160), cc.c4f(1, 0, 0, 1)
                drawing = cc.DrawNode:create(3)
                scene:addChild(drawing)""");
    }

    /** A line has three quads for each piece and each open end. A fill has one for each edge and each triangle. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drawLine(a, b, red)                              | 9
            drawRect(a, b, c, d, red)                        | 12
            drawCircle(a, 50, 0, 6, false, red)              | 18
            drawCircle(a, 50, 0, 6, true, red)               | 27
            drawSolidCircle(a, 50, 0, 5, red)                | 8
            drawSolidCircle(cc.p(-99, 99), 9, 0, 4, 1, 2, red) | 0
            drawSolidCircle(cc.p(-99, 99), 9, 0, 4, 20, 1, red) | 4
            drawQuadBezier(a, b, c, 8, red)                  | 30
            drawCubicBezier(a, b, c, d, 8, red)              | 30
            drawCardinalSpline({ a, b, c }, 0, 8, red)       | 30
            drawCatmullRom({ a, b, c }, 1, red)              | 9
            drawPoint(a, 4, red)                             | 6
            drawPoints({ a, b, c }, 2, red)                  | 12
            drawPoints({ a, b, c }, 3, 4, red)               | 18
            drawSolidPoly({ a, c, b, d }, 4, red)            | 8
            """)
    void eachArgumentShapesWhatIsDrawn(String call, int quads) {
        run("drawing:" + call);
        frames(1);
        assertThat(director.getStats().quads()).isEqualTo(quads);
    }

    @Test
    void clearingPutsTheLineWidthBack() {
        run(
                "print(drawing:setLineWidth(9):getLineWidth(), drawing:clear():getLineWidth(), cc.DrawNode:create():getLineWidth())");
        assertThat(printed).containsExactly("9.0\t3.0\t2.0");
    }

    @Test
    void aBadCallLeavesNoPointsForTheNext() {
        assertThat(errorOf("drawing:drawPoly({ a, b, c }, 3, true, { r = 1 })")).contains("cc.c4f");
        assertThat(errorOf("drawing:drawSolidPoly({ a, b, cc.p(0 / 0, 1) }, 3, red)"))
                .contains("must be finite");
        run("drawing:drawLine(c, d, red)");
        frames(1);
        assertThat(director.getStats().quads()).isEqualTo(9);
    }

    @Test
    void aCurveWithTooManySegmentsIsRefused() {
        assertThat(errorOf("drawing:drawSolidCircle(a, 9, 0, 2e9, red)")).contains("segments must be 1 to 9999");
    }
}
