package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The sprite is 64 wide, and the frames "one" and "two" are 16 and 20. */
class AnimationBindingTest extends SpriteRig {
    @BeforeEach
    void addSprite() {
        run("sprite, animations = cc.Sprite:create('a.png'), cc.AnimationCache:getInstance() node:addChild(sprite)");
    }

    /** Returns the sprite's width after each tenth of a second. */
    private List<Object> widths(int tenths) {
        List<Object> widths = new ArrayList<>();
        for (int i = 0; i < tenths; i++) {
            frames(6);
            widths.add(lua.eval("return ('%g'):format(sprite:getContentSize().width)"));
        }
        return widths;
    }

    @Test
    void framesAreHeldForTheirDelayUnits() {
        run("""
                sheets:addSpriteFrames("a.plist")
                local function frame(name, units) return cc.AnimationFrame:create(sheets:getSpriteFrame(name), units, {}) end
                local animation = cc.Animation:create({ frame("one", 2), frame("two", 1) }, 0.1, 2):setRestoreOriginalFrame(true)
                local action = sprite:runAction(cc.Animate:create(animation))
                print(animation:getTotalDelayUnits(), ("%g %g"):format(animation:getDuration(), action:getDuration()))
                print(action:clone():getAnimation():getLoops())""");
        assertThat(printed).containsExactly("3.0\t0.3 0.6", "2");
        assertThat(widths(6)).containsExactly("16", "20", "16", "16", "20", "64");
    }

    @Test
    void anEndlessAnimationCanBeRepeatedForEver() {
        run("""
                sheets:addSpriteFrames("a.plist")
                local animation = cc.Animation:createWithSpriteFrames({ sheets:getSpriteFrame("one"), sheets:getSpriteFrame("two") }, 0.1, -1)
                sprite:runAction(cc.RepeatForever:create(cc.Sequence:create(cc.Animate:create(animation), cc.Hide:create())))""");
        assertThat(widths(4)).containsExactly("20", "16", "20", "16");
    }

    @Test
    void aFileOfTheFirstFormatLeavesOutMissingFramesInAProject() {
        save("moves.plist", """
                <plist><dict><key>animations</key><dict><key>walk</key><dict><key>delay</key><real>0.2</real>
                <key>frames</key><array><string>one</string><string>lost</string><string>two</string></array>
                </dict></dict></dict></plist>""");
        assertThat(errorOf("sheets:addSpriteFrames('a.plist') animations:addAnimations('moves.plist')"))
                .contains("no frame 'lost' for 'walk'");
        forgive();
        run("sprite:runAction(cc.Animate:create(animations:addAnimations('moves.plist'):getAnimation('walk')))");
        assertThat(takeWarnings()).hasSize(1);
        assertThat(widths(2)).containsExactly("16", "20");
        assertThat(lua.eval("return animations:removeAnimation('walk'):getAnimation('walk')"))
                .isNull();
    }

    @Test
    void aFileOfTheSecondFormatLoadsItsSheets() {
        save("art/moves.plist", """
                <plist><dict><key>animations</key><dict><key>walk</key><dict><key>delayPerUnit</key><real>0.1</real>
                <key>loops</key><integer>2</integer><key>restoreOriginalFrame</key><true/><key>frames</key><array>
                <dict><key>spriteframe</key><string>one</string><key>delayUnits</key><integer>1</integer></dict>
                <dict><key>spriteframe</key><string>two</string><key>delayUnits</key><real>2</real></dict>
                </array></dict></dict><key>properties</key><dict><key>format</key><integer>2</integer>
                <key>spritesheets</key><array><string>../a.plist</string></array></dict></dict></plist>""");
        run("sprite:runAction(cc.Animate:create(animations:addAnimations('art/moves.plist'):getAnimation('walk')))");
        assertThat(widths(6)).containsExactly("20", "20", "16", "20", "20", "64");
        run("sprite:setDisplayFrameWithAnimationName('walk', 1)");
        assertThat(widths(1)).containsExactly("20");
        assertThat(errorOf("animations:addAnimations('a.plist')")).contains("a.plist", "no 'animations'");
    }
}
