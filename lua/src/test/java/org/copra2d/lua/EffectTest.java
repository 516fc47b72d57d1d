package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EffectTest extends Rig {
    @BeforeEach
    void start() {
        startScene();
        run("scene = director:getRunningScene()");
    }

    @Test
    void aStencilRunsAndKeepsItsFieldsButIsNoChild() {
        run("""
                local stencil = cc.Node:create()
                stencil.mark = "mine"
                stencil:runAction(cc.MoveBy:create(0.1, cc.p(10, 0)))
                clipper = cc.ClippingNode:create(stencil):setAlphaThreshold(0.5)
                scene:addChild(clipper:addChild(cc.Node:create()))
                clipper:removeAllChildren()""");
        run("collectgarbage()");
        frames(10);
        run("""
                local stencil = clipper:getStencil()
                print(stencil.mark, stencil:getPositionX() == 10, #clipper:getChildren(), clipper:getAlphaThreshold())
                print(clipper:addChild(stencil):getChildrenCount())""");
        assertThat(printed).containsExactly("mine\ttrue\t0\t0.5", "1");
    }

    @Test
    void aMenuItemTakesNoTapWhereItIsClippedAway() {
        run("""
                local item = cc.MenuItem:create():setContentSize(100, 100):setPosition(50, 50)
                item:registerScriptTapHandler(function() print("tapped") end)
                local clipper = cc.ClippingRectangleNode:create(cc.rect(0, 0, 50, 100))
                scene:addChild(clipper:addChild(cc.Menu:create(item):setPosition(0, 0)))""");
        tap(75, 50);
        assertThat(printed).isEmpty();
        tap(25, 50);
        assertThat(printed).containsExactly("tapped");
    }

    @Test
    void aRenderTextureIsSavedInTheWritableFolderAndTakesVisitsOnlyWhileBegun() {
        run("""
                local target = cc.RenderTexture:create(30, 20)
                scene:addChild(target)
                target:beginWithClear(1, 0, 0, 1)
                scene:visit()
                target:endToLua()
                print(target:saveToFile("shot.png", cc.IMAGE_FORMAT_PNG))
                print(cc.Sprite:create(cc.FileUtils:getWritablePath() .. "shot.png"):getTexture():getPixelsWide())""");
        assertThat(printed).containsExactly("true", "30");
        assertThatThrownBy(() -> run("scene:visit()")).hasMessageContaining("begin and endToLua");
    }

    @Test
    void anActionAnimatesAUniformAndAWrongOneIsRefusedByName() {
        save("glow.frag", "uniform float power; uniform int rays; uniform vec2 way; uniform vec4 hue;");
        run("""
                glow = cc.Shader:create("glow.frag"):set("rays", 3):set("way", 1, 0):set("hue", cc.c3b(1, 2, 3))
                scene:setTreeShader(glow):runAction(cc.UniformFromTo:create(0.1, glow, "power", 1, 0.25))""");
        frames(10);
        assertThat(lua.eval("return scene:getTreeShader():get('power')")).isEqualTo(0.25);
        assertThatThrownBy(() -> run("glow:set('rays', 0.5)")).hasMessageContaining("int rays");
        assertThatThrownBy(() -> run("cc.UniformFromTo:create(1, glow, 'pwoer', 0, 1)"))
                .hasMessageContaining("no uniform pwoer");
    }

    @Test
    void aProgramsStatesHaveTheirOwnValuesAndAnUnusualVertexShaderGetsAWarning() {
        run("""
                local fragment = "uniform float u_white; void main() {}"
                local program = cc.GLProgram:createWithByteArrays([[
                  attribute vec4 a_position; // as usual
                  void main() { gl_Position = CC_PMatrix * a_position; }]], fragment)
                local first, second = cc.Node:create():setGLProgram(program), cc.Node:create()
                second:setGLProgramState(cc.GLProgramState:create(program))
                first:getGLProgramState():setUniformFloat("u_white", 0.5)
                print(first:getShader():get("u_white"), second:getShader():get("u_white") == 0)
                print(first:setGLProgram(cc.GLProgramCache:getGLProgram("ShaderPositionTextureColor_noMVP")):getShader())""");
        assertThat(printed).containsExactly("0.5\ttrue", "nil");
        assertThat(takeWarnings()).isEmpty();

        run("cc.GLProgram:createWithByteArrays('void main() { gl_Position = sin(a_position); }', '')");
        assertThat(takeWarnings()).singleElement().asString().contains("vertex shader is not run");
    }

    private void tap(float x, float y) {
        Vec2 point = new Vec2(x, y);
        inject(new MouseEvent.Pressed(MouseButton.LEFT, point), new MouseEvent.Released(MouseButton.LEFT, point));
    }
}
