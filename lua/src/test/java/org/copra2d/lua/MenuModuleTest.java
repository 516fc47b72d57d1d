package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code cc.Menu} and its items. */
class MenuModuleTest extends Rig {
    @BeforeEach
    void addHelpers() throws IOException {
        savePicture("a.png", 40, 20);
        savePicture("b.png", 60, 30);
        startScene();
        lua.eval("""
                function item(name, made)
                  made = made or cc.MenuItemImage:create("a.png", "b.png")
                  _G[name] = made:registerScriptTapHandler(function() print(name) end)
                  return made
                end
                function show(...)
                  menu = cc.Menu:create(...):alignItemsVertically()
                  scene:addChild(menu, 1)
                end
                function places(...)
                  local all = {}
                  for i, each in ipairs({ ... }) do all[i] = string.format("%g,%g", each:getPosition()) end
                  return table.concat(all, " ")
                end
                local under = cc.EventListenerTouchOneByOne:create()
                under:registerScriptHandler(function() print("game") end, cc.Handler.EVENT_TOUCH_BEGAN)
                node:getEventDispatcher():addEventListenerWithSceneGraphPriority(under, node)""");
    }

    @Test
    void aMenuIsALayerOfTheWindowsSizeThatScalesAboutItsMiddle() {
        assertThat(lua.eval("""
                        local window, menu = director:getWinSize(), cc.Menu:create()
                        function cc.Layer:isLayer() return true end
                        return menu:isLayer() and menu:getChildrenCount() == 0
                          and menu:getContentSize().width == window.width and menu:getPositionY() == window.height / 2
                          and menu:setPosition(0, 0):setScale(0.5):convertToWorldSpace(cc.p(100, 0)).x == window.width / 4 + 50""")).isEqualTo(true);
    }

    @Test
    void theHandlerIsGivenTheTagAndTheItem() {
        run("show(item('a'):setTag(7):registerScriptTapHandler(function(tag, sender) print(tag, sender == a) end))");
        tap("a");
        run("a:unregisterScriptTapHandler()");
        tap("a");
        assertThat(printed).containsExactly("7\ttrue");
    }

    @Test
    void aFingerSlidesFromItemToItemAndChoosesTheLast() {
        run("show(item('a'), item('b'))");
        touch(Phase.BEGAN, 0, "a");
        assertThat(
                        lua.eval(
                                "return a:isSelected() and a:getSelectedImage():isVisible() and not a:getNormalImage():isVisible()"))
                .isEqualTo(true);
        touch(Phase.MOVED, 0, "b");
        assertThat(lua.eval("return b:isSelected() and not a:isSelected() and a:getNormalImage():isVisible()"))
                .isEqualTo(true);
        touch(Phase.BEGAN, 1, "a");
        touch(Phase.ENDED, 1, "a");
        touch(Phase.ENDED, 0, "b");
        assertThat(printed).containsExactly("game", "b");
    }

    @Test
    void anItemThatIsRemovedUnderTheFingerIsNotChosen() {
        run("show(item('a'))");
        touch(Phase.BEGAN, 0, "a");
        run("a:removeFromParent()");
        inject(new TouchEvent(Phase.ENDED, 0, director.getVisibleRegion().center()));
        assertThat(printed).isEmpty();
    }

    @Test
    void whatIsDisabledOrHiddenLetsTheTouchThrough() {
        run("show(item('a'):setEnabled(false), item('b'):setVisible(false), item('c'))");
        tap("a");
        tap("b");
        tap("c");
        run("menu:setEnabled(false)");
        tap("c");
        assertThat(printed).containsExactly("game", "game", "c", "game");
    }

    @Test
    void theGameHearsTheKeysUnlessTheMenuIsGivenAFocus() {
        run("""
                local keys = cc.EventListenerKeyboard:create()
                keys:registerScriptHandler(function() print("key") end, cc.Handler.EVENT_KEYBOARD_PRESSED)
                node:getEventDispatcher():addEventListenerWithSceneGraphPriority(keys, node)
                show(item('a'), item('b'))""");
        press(Key.DOWN);
        press(Key.SPACE);
        assertThat(takePrinted()).containsExactly("key", "key");
        assertThat(lua.eval("return a:isSelected()")).isEqualTo(false);

        run("menu:setFocusEnabled(true)");
        press(Key.DOWN);
        press(Key.SPACE);
        assertThat(printed).containsExactly("b");
        assertThat(lua.eval("return b:getSelectedImage():isVisible()")).isEqualTo(true);
    }

    @Test
    void outsideAMenuOnlyAnItemWithAHandlerTakesTouches() {
        run("scene:addChild(item('a'):setPosition(50, 50), 1)");
        tap("a");
        run("a:unregisterScriptTapHandler()");
        tap("a");
        assertThat(printed).containsExactly("a", "game");
    }

    @Test
    void theLooksAreTheOnlyChildrenAndLieAtTheCorner() {
        run("""
                local normal, other = cc.Sprite:create("a.png"), cc.Sprite:create("b.png")
                local one = cc.MenuItemSprite:create(normal, normal)
                print(one:getChildrenCount(), one:getChildren()[1] == normal, one:selected():getNormalImage():isVisible())
                print(normal:getBoundingBox().x, one:getContentSize().width)
                one:setNormalImage(other)
                print(normal:getParent(), one:getChildrenCount(), one:getContentSize().width)
                local three = cc.MenuItemImage:create("a.png", "a.png", "b.png"):setEnabled(false)
                print(three:getChildrenCount(), three:getDisabledImage():isVisible(), three:getNormalImage():isVisible())""");
        assertThat(printed).containsExactly("1\ttrue\ttrue", "0.0\t40.0", "nil\t1\t60.0", "3\ttrue\tfalse");
    }

    @Test
    void aForgivenItemGoesWithoutAPictureThatIsMissing() {
        assertThat(errorOf("cc.MenuItemImage:create('a.png', 'no.png')")).contains("no.png");
        forgive();
        run(
                "local one = cc.MenuItemImage:create('a.png', 'no.png') print(one:getChildrenCount(), one:getSelectedImage())");
        assertThat(printed).containsExactly("1\tnil");
        assertThat(takeWarnings()).singleElement().asString().contains("no.png");
    }

    @Test
    void eachKindOfItemIsOfItsOwnClass() {
        run("""
                function cc.MenuItemFont:hello() return tolua.type(self) end
                print(cc.MenuItemFont:create("x"):hello(), tolua.type(cc.MenuItemImage:create()),
                  tolua.type(cc.MenuItemAtlasFont:create("01", "a.png", 10, 20, 48)))""");
        assertThat(printed).containsExactly("cc.MenuItemFont\tcc.MenuItemImage\tcc.MenuItemAtlasFont");
    }

    @Test
    void aLabelItemZoomsWhileItIsHeldAndIsGreyWhileDisabled() {
        run("show(item('a', cc.MenuItemFont:create('Play'):setScale(2):setColor(cc.c3b(9, 9, 9))))");
        Node item = (Node) lua.eval("return a");
        touch(Phase.BEGAN, 0, "a");
        frames(6);
        assertThat(item.getScaleX()).isEqualTo(2.4f);
        touch(Phase.ENDED, 0, "a");
        assertThat(item.getScaleX()).isEqualTo(2);
        run("a:setEnabled(false):setEnabled(false)");
        assertThat(item.getChildAt(0).getDisplayedColor().red()).isEqualTo(126);
        run("a:setEnabled(true)");
        assertThat(item.getColor().red()).isEqualTo(9);
    }

    @Test
    void aFontItemTakesTheSizeOfItsText() {
        run("""
                local small = cc.MenuItemFont:setFontSize(10):create("Play")
                local width = small:getContentSize().width
                print(small:setFontSizeObj(20):getContentSize().width / width, cc.MenuItemFont:getFontSize())
                print(small:setString(""):getContentSize().width)""");
        assertThat(printed).containsExactly("2.0\t10", "0.0");
    }

    @Test
    void anItemAndItsToggleFollowTheSizeOfWhatTheyShow() {
        run("""
                local text = cc.Label:createWithSystemFont("On", "Arial", 20)
                local choice = cc.MenuItemLabel:create(text)
                local toggle = cc.MenuItemToggle:create(choice)
                local wide = text:setString("Much longer"):getContentSize().width
                print(choice:getContentSize().width == wide, toggle:getContentSize().width == wide)
                local picture = cc.MenuItemImage:create("b.png")
                picture:getNormalImage():setTextureRect(cc.rect(0, 0, 1, 1))
                print(picture:getContentSize().width)""");
        assertThat(printed).containsExactly("true\ttrue", "1.0");
    }

    @Test
    void aToggleShowsOneItemAndKeepsTheOthersFields() {
        run("""
                local on, off = item("never"), cc.MenuItemImage:create("b.png")
                off.word = "off"
                show(item("toggle", cc.MenuItemToggle:create(on):addSubItem(off)))""");
        for (int round = 0; round < 5; round++) {
            lua.eval("collectgarbage()");
            frames(10);
        }
        tap("toggle");
        run("""
                local shown = toggle:getSelectedItem()
                print(toggle:getSelectedIndex(), shown.word, places(shown), toggle:getChildrenCount(), never:getParent())
                print(toggle:setEnabled(false):activate():getSelectedIndex(), never:isEnabled())""");
        assertThat(printed).containsExactly("toggle", "1\toff\t30,15\t1\tnil", "1\tfalse");
        assertThat(errorOf("toggle:setSelectedIndex(2)")).contains("index must be 0 to 1, but is 2");
    }

    @Test
    void itemsAreLinedUpInTheOrderInWhichTheyWereAdded() {
        run("""
                menu = cc.Menu:create(item("a"), item("b"):setScale(2)):addChild(item("c"))
                menu:alignItemsVertically() print(places(a, b, c))
                menu:alignItemsHorizontallyWithPadding(10) print(places(a, b, c))
                menu:setContentSize(300, 200)
                menu:alignItemsInColumns(2, 1) print(places(a, b, c))
                menu:alignItemsInRows(2, 1) print(places(a, b, c))""");
        assertThat(printed)
                .containsExactly("0,35 0,0 0,-35", "-70,0 0,0 70,0", "-50,12 50,12 0,-13", "-25,-55 -25,-85 20,-80");
        assertThat(errorOf("menu:alignItemsInColumns(2)")).contains("add up to the menu's 3 items");
    }

    private void tap(String item) {
        touch(Phase.BEGAN, 0, item);
        touch(Phase.ENDED, 0, item);
    }

    private void touch(Phase phase, int finger, String name) {
        Node item = (Node) lua.eval("return " + name);
        inject(new TouchEvent(phase, finger, item.convertToWorldSpace(new Vec2(5, 5))));
    }

    private void press(Key key) {
        inject(new KeyEvent.Pressed(key), new KeyEvent.Released(key));
    }
}
