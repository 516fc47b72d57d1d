package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransitionTest extends Rig {
    @BeforeEach
    void start() {
        startScene();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fade            | , cc.c3b(1, 2, 3)
            SlideInT        | ''
            MoveInL         | ''
            FlipX           | , 1
            ZoomFlipAngular | ''
            RotoZoom        | ''
            JumpZoom        | ''
            ShrinkGrow      | ''
            PageTurn        | , true
            SplitRows       | ''
            ProgressInOut   | ''
            """)
    void eachTakesItsTime(String name, String more) {
        run("coming = cc.Scene:create() director:replaceScene(cc.Transition" + name + ":create(0.5, coming" + more
                + "))");
        assertThat(takeWarnings()).isEmpty();
        frames(30);
        assertThat(director.isInTransition()).isTrue();
        frames(2);
        assertThat(director.isInTransition()).isFalse();
        assertThat(lua.eval("return director:getRunningScene() == coming")).isEqualTo(true);
    }

    @Test
    void aScriptTimerThatKeepsAskingChangesTheSceneOnce() {
        run("""
                director:getScheduler():scheduleScriptFunc(function()
                  local over = cc.Scene:create()
                  over:registerScriptHandler(function(event) if event == "enter" then print("game over") end end)
                  director:replaceScene(cc.TransitionFade:create(0.5, over))
                end, 0, false)""");
        frames(70);
        assertThat(printed).containsExactly("game over");
    }

    @Test
    void aTransitionIsASceneAndMayLeadToAnother() {
        run("""
                coming = cc.Scene:create()
                local change = cc.TransitionFlipY:create(0.1, cc.TransitionFade:create(9, coming)):setTag(3)
                print(change:getInScene() == coming, change:getDuration(), change:getTag())
                director:pushScene(change)""");
        frames(10);
        run("print(director:getRunningScene() == coming)");
        assertThat(printed).containsExactly("true\t0.1\t3", "true");
    }

    @Test
    void aChildOfATransitionIsNotDroppedSilently() {
        run("cc.TransitionFade:create(1, cc.Scene:create()):addChild(cc.Node:create())");
        assertThat(takeWarnings()).singleElement().asString().contains("not shown");
    }
}
