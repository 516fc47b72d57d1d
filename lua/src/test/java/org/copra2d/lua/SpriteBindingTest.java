package org.copra2d.lua;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Rect;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;

class SpriteBindingTest extends SpriteRig {
    private Sprite sprite() {
        return (Sprite) requireNonNull(lua.eval("return sprite"));
    }

    private int quads() {
        frames(1);
        return director.getStats().quads();
    }

    @Test
    void anEmptySpriteDrawsNothingUntilItIsGivenARectangle() {
        run("sprite = cc.Sprite:create():setContentSize(300, 200) scene:addChild(sprite)");
        assertThat(quads()).isZero();
        run("print(show(sprite:setTextureRect(cc.rect(0, 0, 90, 40)):getContentSize()))");
        assertThat(quads()).isEqualTo(1);
        assertThat(printed).containsExactly("0 0 90 40");
    }

    @Test
    void aRectangleMayPassTheEdgeAndRepeatThePicture() {
        run("""
                sprite = cc.Sprite:create("a.png", cc.rect(1, 0, 128, 32)):setPosition(200, 200)
                scene:addChild(sprite)""");
        assertThat(quads()).isEqualTo(1);
        run("sprite:getTexture():setTexParameters(gl.LINEAR, gl.LINEAR, gl.REPEAT, gl.CLAMP_TO_EDGE)");
        assertThat(sprite().getTexture().isRepeatingX()).isTrue();
        assertThat(sprite().getTexture().isRepeatingY()).isFalse();
        assertThat(quads()).isEqualTo(1);
    }

    @Test
    void aNegativeRectangleIsEmptyInAProject() {
        String script = "print(show(cc.Sprite:create('a.png'):setTextureRect(cc.rect(0, 0, -3, 8)):getContentSize()))";
        assertThat(errorOf(script)).contains("-3");
        forgive();
        run(script);
        assertThat(printed).containsExactly("0 0 0 8");
        assertThat(takeWarnings()).hasSize(1);
    }

    @Test
    void aTextureKeepsTheSizeAndTheShareThatIsShownButAFileDoesNot() {
        run("""
                sprite = cc.Sprite:create("a.png", cc.rect(0, 0, 16, 16)):setTexture(textures:addImage("b.png"))
                print(show(sprite:getContentSize()), show(sprite:getTextureRect()))""");
        assertThat(sprite().getTextureRect()).isEqualTo(new Rect(0, 0, 32, 64));
        run("print(show(sprite:setTexture('a.png'):getContentSize()), show(sprite:getTextureRect()))");
        assertThat(printed).containsExactly("0 0 16 16\t0 0 16 16", "0 0 64 32\t0 0 64 32");
    }

    @Test
    void aMissingFileEmptiesTheSpriteOnlyInAProject() {
        assertThat(errorOf("sprite = cc.Sprite:create('a.png') sprite:setTexture('')"))
                .contains("no file");
        assertThat(sprite().getWidth()).isEqualTo(64);
        forgive();
        run("sprite:setTexture('')");
        assertThat(sprite().getWidth()).isZero();
        assertThat(takeWarnings()).hasSize(1);
    }

    @Test
    void aTrimmedFrameTellsWhereItsPictureIs() {
        run("""
                local frame = cc.SpriteFrame:create("a.png", cc.rect(0, 0, 16, 8), false, cc.p(2, 4), cc.size(40, 40))
                sprite = cc.Sprite:create():setDisplayFrame(frame)
                print(show(sprite:getOffsetPosition()), show(sprite:setFlipX(true):getOffsetPosition()), sprite:isFrameDisplayed(frame:clone()))
                sprite:setTextureRect(cc.rect(0, 0, 4, 2), true, cc.size(9, 9))
                print(show(sprite:getContentSize()), sprite:isTextureRectRotated(), sprite:isFrameDisplayed(frame))""");
        assertThat(printed).containsExactly("14 20 0 0\t10 20 0 0\ttrue", "0 0 9 9\ttrue\tfalse");
    }

    @Test
    void blendFactorsChooseAModeUntilTheTextureChanges() {
        run(
                "sprite = cc.Sprite:create('a.png'):setBlendFunc({ src = gl.ONE, dst = gl.ONE }) print(sprite:getBlendFunc().src)");
        assertThat(sprite().getBlendMode()).isEqualTo(BlendMode.ADDITIVE);
        run("sprite:setBlendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA)");
        assertThat(sprite().getBlendMode()).isEqualTo(BlendMode.MULTIPLY);
        run("print(sprite:setTexture('b.png'):getBlendFunc().src, sprite:getBlendFunc().dst)");
        assertThat(printed).containsExactly("1", "1\t771");
        run("sprite:setBlendFunc(gl.ZERO, gl.SRC_ALPHA)");
        assertThat(sprite().getBlendMode()).isSameAs(BlendMode.of(BlendFactor.ZERO, BlendFactor.SOURCE_ALPHA));
        run("print(select(2, pcall(sprite.setBlendFunc, sprite, gl.ONE, 7)))");
        assertThat(printed).last().asString().contains("7 is no blend factor");
    }

    @Test
    void aBatchHandsItsBlendModeToItsSprites() {
        run("""
                batch = cc.SpriteBatchNode:create("a.png", 50):setBlendFunc(gl.SRC_ALPHA, gl.ONE)
                sprite = cc.Sprite:createWithTexture(batch:getTexture())
                batch:addChild(cc.Sprite:create("a.png"):addChild(sprite))
                print(#batch:getDescendants(), sprite:getBatchNode() == batch)""");
        assertThat(sprite().getBlendMode()).isEqualTo(BlendMode.ADDITIVE);
        assertThat(printed).containsExactly("2\ttrue");
    }

    @Test
    void aProgressTimerKeepsItsSpriteAndFollowsItsActions() {
        run("""
                timer = cc.ProgressTimer:create(cc.Sprite:create("a.png"))
                timer:getSprite().mine = 7
                node:addChild(timer:setOpacity(99))
                timer:runAction(cc.Sequence:create(cc.ProgressFromTo:create(0.5, 80, 0):reverse(), cc.ProgressTo:create(1, 20)))
                collectgarbage()""");
        frames(60);
        run("""
                print(timer:getPercentage(), timer:getChildrenCount(), timer:getSprite().mine, timer:getSprite():getOpacity())
                print(timer:getType(), show(timer:getMidpoint()), show(timer:getBarChangeRate()))""");
        assertThat(printed).containsExactly("50.0\t0\t7\t99", "0\t0.5 0.5 0 0\t1 1 0 0");
        assertThat(errorOf("node:runAction(cc.ProgressTo:create(1, 5))")).contains("needs a ProgressTimer");
    }
}
