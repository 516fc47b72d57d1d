package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NineSliceTest extends Rig {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ccui.Scale9Sprite:create()                                            | 0x0 0,0,0,0
            ccui.Scale9Sprite:create("box.png")                                   | 30x60 10,20,10,20
            cc.Scale9Sprite:create("box.png", cc.rect(0, 0, 12, 6))               | 12x6 4,2,4,2
            ccui.Scale9Sprite:create("box.png", cc.rect(0, 0, 0, 0), insets)      | 30x60 1,2,3,4
            ccui.Scale9Sprite:create(insets, "box.png")                           | 30x60 1,2,3,4
            ccui.Scale9Sprite:createWithSpriteFrame(frame, insets)                | 9x9 1,2,3,4
            ccui.Scale9Sprite:createWithSpriteFrameName("small")                  | 9x9 3,3,3,3
            box:setPreferredSize(cc.size(200, 100)):setCapInsets(insets)          | 200x100 1,2,3,4
            box:setCapInsets(cc.rect(31, 50, 31, 20))                             | 30x60 0,50,1,10
            box:setInsetLeft(1):setInsetTop(2):setInsetRight(3):setInsetBottom(4) | 30x60 1,2,26,54
            box:setSpriteFrame(frame, insets)                                     | 9x9 1,2,3,4
            """)
    void aPanelHasTheSizeAndTheCapInsetsThatItWasGiven(String panel, String expected) throws IOException {
        savePicture("box.png", 30, 60);
        run("""
                local insets, box = cc.rect(1, 2, 3, 4), ccui.Scale9Sprite:create("box.png")
                local frame = cc.SpriteFrame:create("box.png", cc.rect(0, 0, 9, 9))
                cc.SpriteFrameCache:getInstance():addSpriteFrame(frame, "small")
                local panel = PANEL
                local size, cut = panel:getContentSize(), panel:getCapInsets()
                print(tolua.type(panel))
                print(("%gx%g %g,%g,%g,%g"):format(size.width, size.height, cut.x, cut.y, cut.width, cut.height))
                """.replace("PANEL", panel));

        assertThat(takePrinted()).containsExactly("ccui.Scale9Sprite", expected);
        assertThat(takeWarnings()).isEmpty();
    }
}
