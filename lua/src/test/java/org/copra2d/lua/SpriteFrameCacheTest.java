package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SpriteFrameCacheTest extends SpriteRig {
    @Test
    void theFirstSheetWinsButAFrameAddedByHandReplaces() {
        run("""
                sheets:addSpriteFrames("a.plist"):addSpriteFrames("b.plist")
                print(show(sheets:getSpriteFrame("one"):getRect()), sheets:getSpriteFrame("first") == sheets:getSpriteFrame("one"))
                print(show(sheets:addSpriteFrame(sheets:getSpriteFrame("third"), "one"):getSpriteFrame("one"):getRect()))""");
        assertThat(printed).containsExactly("0 0 16 8\ttrue", "0 0 100 8");
    }

    @Test
    void aSecondFileOrTextureStandsForTheSheetsOwn() {
        run("""
                local own = cc.FileUtils:getInstance():getStringFromFile("a.plist")
                local b = textures:addImage("b.png")
                print(sheets:addSpriteFrames("a.plist", "b.png"):getSpriteFrame("one"):getTexture() == b)
                print(sheets:removeSpriteFrames():addSpriteFrames("a.plist", b):getSpriteFrame("one"):getTexture() == b)
                print(sheets:removeSpriteFrames():addSpriteFramesWithFileContent(own, b):getSpriteFrame("one"):getTexture() == b)
                print(sheets:removeSpriteFramesFromFileContent(own):getSpriteFrame("one"), textures:getTextureForKey("a.png"))""");
        assertThat(printed).containsExactly("true", "true", "true", "nil\tnil");
    }

    @Test
    void aSheetThatHasLostAFrameLoadsAgain() {
        run("""
                local function state()
                  print(sheets:isSpriteFramesWithFileLoaded("a.plist"), sheets:getSpriteFrame("first") ~= nil, sheets:getSpriteFrame("two") ~= nil)
                end
                sheets:addSpriteFrames("a.plist"):removeSpriteFrameByName("one") state()
                sheets:addSpriteFrames("a.plist") state()
                sheets:removeSpriteFramesFromFile("a.plist") state()
                sheets:addSpriteFrames("a.plist"):removeSpriteFramesFromTexture(textures:addImage("a.png")) state()""");
        assertThat(printed)
                .containsExactly(
                        "false\tfalse\ttrue", "true\ttrue\ttrue", "false\tfalse\tfalse", "false\tfalse\tfalse");
    }

    @Test
    void aFrameOutsideItsPictureIsRefusedUnlessForgiven() {
        assertThat(errorOf("sheets:addSpriteFrames('b.plist', 'a.png')")).contains("frame 'three' is outside");
        assertThat(lua.eval("return sheets:getSpriteFrame('one')")).isNull();
        forgive();
        run("assert(sheets:addSpriteFrames('b.plist', 'a.png'):getSpriteFrame('three'))");
        assertThat(takeWarnings()).hasSize(1);
    }

    @Test
    void inAProjectWhatIsMissingGivesNilAndOneWarning() {
        save("lost.plist", sheet("lost.png", ""));
        forgive();
        run("""
                for _ = 1, 2 do
                  sheets:addSpriteFrames("none.plist")
                  sheets:addSpriteFrames("lost.plist")
                  assert(cc.Sprite:create("none.png") == nil)
                  assert(cc.Sprite:createWithSpriteFrameName("none") == nil)
                  assert(cc.Sprite:createWithSpriteFrame(sheets:getSpriteFrame("none")) == nil)
                  assert(textures:addImage("none.png") == nil)
                end""");
        assertThat(takeWarnings()).hasSize(6).anyMatch(warning -> warning.contains("lost.png"));
    }
}
