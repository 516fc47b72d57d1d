package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Callbacks that would do the same thing again and again. */
class RunawayTest extends Rig {
    @Test
    void hooksThatBranchAreStoppedAtOnceAndTheScriptWorksAfterwards() {
        startScene();
        run("""
                calls = 0
                local function split()
                  scene:addChild(cc.Node:create():registerScriptHandler(function(event)
                    if event == "enter" then calls = calls + 1 split() split() end
                  end))
                end
                split()""");
        assertThat(takeFaults()).first().asString().containsPattern("too deeply|200 deep");
        assertThat(lua.eval("return calls <= 200")).isEqualTo(true);
    }

    @Test
    void anUpdateOfTheOutgoingSceneChangesTheStackNoFurther() {
        startScene();
        run("""
                node:scheduleUpdateWithPriorityLua(function()
                  local asked = cc.Scene:create()
                  director:replaceScene(cc.TransitionFade:create(0.5, asked))
                  if first then director:popToSceneStackLevel(0) else first = asked end
                end, 0)""");
        frames(32);
        assertThat(director.isInTransition()).isFalse();
        assertThat(lua.eval("return director:getRunningScene() == first")).isEqualTo(true);
    }
}
