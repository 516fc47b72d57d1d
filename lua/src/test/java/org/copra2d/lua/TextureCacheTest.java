package org.copra2d.lua;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import org.copra2d.render.Texture;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;

class TextureCacheTest extends SpriteRig {
    private Texture pictureOf(String sprite) {
        return ((Sprite) requireNonNull(lua.eval("return " + sprite))).getTexture();
    }

    @Test
    void aKeyFindsOnlyWhatIsLoaded() {
        run("""
                print(textures:getTextureForKey("a.png"), textures:getTextureForKey("none.png"))
                local texture = cc.Sprite:create("a.png"):getTexture()
                print(textures:getTextureForKey("./a.png") == texture, textures:addImage(texture:getPath()) == texture)""");
        assertThat(printed).containsExactly("nil\tnil", "true\ttrue");
    }

    @Test
    void aRemovedTextureGoesOnWorkingAndItsFileIsReadAgain() throws IOException {
        run("sprite = cc.Sprite:create('a.png') scene:addChild(sprite)");
        Files.delete(folder.resolve("a.png"));
        run("textures:removeTextureForKey('a.png')");
        savePicture("a.png", 5, 5);
        frames(2);
        run("""
                print(textures:getTextureForKey("a.png"), sprite:getTexture():getPixelsWide(), textures:addImage("a.png"):getPixelsWide())
                textures:removeTexture(textures:addImage("b.png")):removeTexture(nil)
                print(textures:getTextureForKey("b.png"), textures:removeAllTextures():getTextureForKey("a.png"))""");
        assertThat(printed).containsExactly("nil\t64\t5", "nil\tnil");
        assertThat(director.getStats().drawCalls()).isEqualTo(1);
    }

    @Test
    void whatNothingUsesIsFreedAndAllElseStays() throws IOException {
        savePicture("c.png", 1, 1);
        run("""
                sheets:addSpriteFrames("a.plist")
                node:addChild(cc.Sprite:create("b.png"))
                kept = cc.Sprite:create("c.png")""");
        frames(1);
        WeakReference<Object> unused = new WeakReference<>(pictureOf("node:getChildren()[1]"));
        run("textures:removeUnusedTextures() node:removeAllChildren()");
        assertThat(unused.get()).isNotNull();
        run("""
                textures:removeUnusedTextures()
                for _, key in ipairs({ "a.png", "b.png", "c.png" }) do print(textures:getTextureForKey(key) ~= nil) end""");
        assertThat(printed).containsExactly("true", "false", "true");
        assertThat(unused.get()).isNull();
    }

    @Test
    void purgingDropsUnusedFramesAndThenTheirTextures() {
        run("""
                sheets:addSpriteFrames("a.plist"):addSpriteFrames("b.plist")
                node:addChild(cc.Sprite:createWithSpriteFrameName("two"))
                sheets:getSpriteFrame("three")
                director:purgeCachedData()
                print(sheets:getSpriteFrame("two") ~= nil, sheets:getSpriteFrame("one"), textures:getTextureForKey("b.png"))""");
        assertThat(printed).containsExactly("true\tnil\tnil");
    }

    @Test
    void backgroundLoadsAnswerInOrderUnlessUnbound() throws IOException {
        savePicture("c.png", 3, 3);
        director.getAssets().setLoadingAtOnce(true);
        run("""
                local function loaded(texture) print(texture:getPixelsWide()) end
                for _, file in ipairs({ "b.png", "c.png", "a.png" }) do textures:addImageAsync(file, loaded) end
                textures:unbindImageAsync("c.png")""");
        assertThat(printed).isEmpty();
        frames(2);
        assertThat(takePrinted()).containsExactly("128", "64");
        run("textures:addImageAsync('c.png', function() print('cached') end) print('after')");
        assertThat(printed).containsExactly("cached", "after");
    }

    @Test
    void aBackgroundLoadThatFailsHoldsUpNoOther() {
        save("bad.png", "no picture");
        director.getAssets().setLoadingAtOnce(true);
        String script = "textures:addImageAsync('bad.png', print):addImageAsync('%s', function() print('ok') end)";
        run(script.formatted("a.png"));
        frames(2);
        assertThat(takeFaults()).singleElement().asString().contains("bad.png");
        assertThat(takePrinted()).containsExactly("ok");

        forgive();
        run(script.formatted("b.png") + ":addImageAsync('none.png', print)");
        frames(2);
        assertThat(printed).containsExactly("nil", "nil", "ok");
        assertThat(takeWarnings()).hasSize(2);
    }

    @Test
    void theScaleFactorPutsRectanglesAndSizesInPoints() {
        run("""
                local early = textures:addImage("a.png")
                director:setContentScaleFactor(2)
                local part = cc.Sprite:create("b.png", cc.rect(1, 2, 16, 8))
                print(director:getContentScaleFactor(), show(early:getContentSize()), show(early:getContentSizeInPixels()))
                print(show(part:getTextureRect()), show(part:getContentSize()), show(part:getSpriteFrame():getRectInPixels()))
                local packed = cc.SpriteFrame:create("a.png", cc.rect(0, 0, 16, 8), true, cc.p(2, 4), cc.size(40, 40))
                print(show(packed:getRect()), show(packed:getOffset()), show(packed:getOriginalSize()), packed:isRotated())""");
        assertThat(printed)
                .containsExactly(
                        "2.0\t0 0 32 16\t0 0 64 32",
                        "1 2 16 8\t0 0 16 8\t2 4 32 16",
                        "0 0 8 4\t1 2 0 0\t0 0 20 20\ttrue");
        lua.close();
        assertThat(director.getAssets().getDefaultDensity()).isEqualTo(1);
    }
}
