package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionManagerTest extends Rig {
    @BeforeEach
    void start() {
        startScene();
        lua.eval("""
                manager = director:getActionManager()
                function move() return cc.MoveBy:create(1, cc.p(60, 0)) end""");
    }

    private Object x() {
        return lua.eval("return node:getPositionX()");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "manager:resumeTarget(node)",
                "node:resume()",
                "node:removeFromParent(false) scene:addChild(node)"
            })
    void aPausedTargetHoldsItsActionsAndLaterOnesButNotItsUpdate(String resume) {
        run("""
                node:runAction(move())
                node:getActionManager():pauseTarget(node)
                node:runAction(move())
                node:scheduleUpdate(function() print("update") end)""");
        frames(10);
        assertThat(x()).isEqualTo(0.0);
        assertThat(printed).hasSize(10);
        run(resume);
        frames(10);
        assertThat(x()).isEqualTo(20.0);
    }

    @Test
    void aPauseIsForgottenOnceThereAreNoActions() {
        run("manager:addAction(move(), node, true)");
        frames(10);
        run("node:stopAllActions() manager:pauseTarget(node) node:runAction(move())");
        frames(10);
        assertThat(x()).isEqualTo(10.0);
    }

    @Test
    void pausingAllReturnsTheNodesThatWereMoving() {
        run("""
                node:runAction(move())
                manager:addAction(move(), scene, true)
                paused = manager:pauseAllRunningActions()
                print(#paused, paused[1] == node, manager:getNumberOfRunningActions())""");
        frames(10);
        run("manager:resumeTargets(paused)");
        frames(5);
        run(
                "print(node:getPositionX(), scene:getPositionX()) print(manager:removeAllActions():getNumberOfRunningActions())");
        assertThat(printed).containsExactly("1\ttrue\t2", "5.0\t0.0", "0");
    }

    @Test
    void actionsAreRemovedByTagFlagsOrThemselves() {
        run("""
                local function left() print(manager:getNumberOfRunningActionsInTarget(node)) end
                local actions = {}
                for i, tag in ipairs({ 1, 1, 1, 2, 3, 4, 5 }) do
                  actions[i] = node:runAction(move():setTag(tag):setFlags(tag == 2 and 6 or 1))
                end
                manager:removeActionByTag(1, node)
                print(manager:getActionByTag(1, node) == actions[2], node:getNumberOfRunningActionsByTag(1))
                manager:removeAllActionsByTag(1, node) left()
                manager:removeActionsByFlags(2, node) left()
                manager:removeAction(actions[5]) left()
                scene:stopAction(actions[6]) left()
                manager:removeAllActionsFromTarget(node) left()""");
        assertThat(printed).containsExactly("true\t2", "4", "3", "2", "1", "0");
    }
}
