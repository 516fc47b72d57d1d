package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeModuleTest extends Rig {
    @BeforeEach
    void start() {
        startScene();
        lua.eval("function named(name) return cc.Node:create():setName(name) end");
    }

    @Test
    void aScriptHearsOfCleanupParentFirstAndOfTheRestChildFirst() {
        run("""
                local parent, child = named("parent"), named("child")
                for _, each in ipairs({ parent, child }) do
                  each:registerScriptHandler(function(event)
                    print(("%s %s %s %s"):format(event, each:getName(), each:isRunning(), parent:isRunning()))
                    assert(not tolua.isnull(each) and not tolua.isnull(parent))
                  end)
                end
                scene:addChild(parent:addChild(child))
                parent:removeFromParent()
                assert(tolua.isnull(child))""");
        assertThat(printed)
                .containsExactly(
                        "enter child true false",
                        "enter parent true true",
                        "enterTransitionFinish child true true",
                        "enterTransitionFinish parent true true",
                        "exitTransitionStart child true true",
                        "exitTransitionStart parent true true",
                        "exit child false false",
                        "exit parent false false",
                        "cleanup parent false false",
                        "cleanup child false false");
    }

    @Test
    void aHandlerCanBeReplacedAndRemovedAndMayRemoveItsNodeAsThatExits() {
        run("""
                node:registerScriptHandler(error):unregisterScriptHandler():removeFromParent(false)
                scene:addChild(node)
                node:registerScriptHandler(error):registerScriptHandler(function(event)
                  print(event)
                  if event == "exit" then node:removeFromParent() end
                end)
                node:removeFromParent()""");
        assertThat(printed).containsExactly("exitTransitionStart", "exit", "cleanup");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            node:addChild(a):removeAllChildren(false)          | 1 0
            node:addChild(a):removeAllChildren()               | 0 0
            node:addChild(a):removeAllChildrenWithCleanup(true)| 0 0
            node:addChild(a) a:removeFromParentAndCleanup(false) | 1 0
            node:addChild(a):cleanup()                         | 0 1
            node:removeChild(a):removeChild(nil)               | 1 0
            """)
    void cleanupIsAsAskedFor(String calls, String actionsAndChildren) {
        run("a = named('a') a:runAction(cc.DelayTime:create(9)) " + calls);
        assertThat(lua.eval("return a:getNumberOfRunningActions() .. ' ' .. node:getChildrenCount()"))
                .isEqualTo(actionsAndChildren);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            node:setPosition(1, 2):setPosition(0 / 0, 5)     | node:getPositionY() == 2
            node:setScale(1 / 0)                             | node:getScale() == 1
            node:setContentSize(-3, 4)                       | node:getBoundingBox().width == 0 and node:getContentSize().height == 4
            node:setLocalZOrder(math.huge)                   | node:getLocalZOrder() == 2147483647
            cc.Node:create():removeChild(node)               | node:getParent() == scene
            node:reorderChild(scene, 1)                      | scene:getLocalZOrder() == 0
            other = cc.Node:create():addChild(node)          | node:getParent() == other
            found = scene:getChildByTag(-1)                  | found == node
            found = scene:getChildByName("")                 | found == node
            """)
    void whatCocosOverlooksIsAnErrorInAScriptAndAWarningInAProject(String call, String outcome) {
        assertThat(errorOf(call)).startsWith("main.lua:1: cc.Node:");
        forgive();
        run(call);
        assertThat(takeWarnings()).hasSize(1);
        assertThat(lua.eval("return " + outcome)).isEqualTo(true);
    }

    @Test
    void anOpacityOutOfRangeIsClampedButWrapsInAProject() {
        assertThat(lua.eval("return node:setOpacity(300):getOpacity()")).isEqualTo(255L);
        forgive();
        assertThat(lua.eval("return node:setOpacity(300):getOpacity()")).isEqualTo(44L);
        assertThat(takeWarnings()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a1                | a1
            a[[:digit:]]      | a1 a2
            a1/b              | b
            //b               | b b
            //[ab].*          | a1 a2 b b
            b/..              | b b
            //stop.*          | stop1
            """)
    void childrenAreEnumeratedByPath(String path, String names) {
        run("""
                node:addChild(named("a1"):addChild(named("b"))):addChild(named("a2"):addChild(named("b")))
                node:addChild(named("stop1")):addChild(named("stop2"))
                node:enumerateChildren("%s", function(found) print(found:getName()) return found:getName():find("stop") end)""".formatted(path));
        assertThat(String.join(" ", printed)).isEqualTo(names);
    }

    @Test
    void aPathThatTakesTooLongToMatchIsRefused() {
        assertThat(errorOf("node:addChild(named(('a'):rep(60))):enumerateChildren('(.*a){20}b', print)"))
                .contains("over 1,000,000 steps");
    }

    @Test
    void pointsAndTransformsGoThroughTheAnchorAndTheAncestors() {
        run("""
                local child = cc.Node:create():setContentSize(10, 10):setAnchorPoint(0.5, 0.5):setPosition(3, 4)
                node:setPosition(100, 0):setScale(2):addChild(child)
                local world, back = child:getNodeToWorldTransform(), child:getWorldToNodeAffineTransform()
                print(child:convertToWorldSpaceAR(cc.p(1, 0)).x, child:convertToNodeSpaceAR(cc.p(108, 8)).x)
                print(world[1], world[13], back.a, back.tx, child:getNodeToParentAffineTransform().tx)
                print(child:getScene() == scene, scene:getScene())""");
        assertThat(printed).containsExactly("108.0\t1.0", "2.0\t96.0\t0.5\t-48.0\t-2.0", "true\tnil");
    }

    @Test
    void aThirdDimensionReadsBackAndWarnsThatItDoesNotShow() {
        run("node:setPosition3D({ x = 1, y = 2, z = 0 }):setRotation3D({ x = 0, y = 0, z = 30 })");
        assertThat(warnings).isEmpty();
        run("print(node:setPositionZ(5):getPosition3D().z, node:getPositionY(), node:getRotation())");
        assertThat(printed).containsExactly("5.0\t2.0\t30.0");
        assertThat(takeWarnings()).singleElement().asString().contains("does not show");
    }

    @Test
    void scenesAndLayersHaveTheWindowsSizeFromTheStart() {
        run("""
                for _, made in ipairs({ cc.Scene:create(), cc.Layer:create(), cc.LayerColor:create(cc.c4b(0, 0, 0, 9)) }) do
                  print(made:getBoundingBox().width, made:addChild(named("n"):setNormalizedPosition(cc.p(0.5, 0))):getChildByName("n"):getPositionX())
                end""");
        assertThat(printed).hasSize(3).containsOnly("960.0\t480.0");
    }

    @Test
    void aGradientsColorIsItsStartAndLeavesTheOpacities() {
        run("""
                local layer = cc.LayerGradient:create(cc.c4b(1, 0, 0, 10), cc.c4b(2, 0, 0, 20), cc.p(1, 1))
                layer:setColor(cc.c3b(3, 0, 0)):setEndOpacity(30)
                print(layer:getStartColor().r, layer:getStartOpacity(), layer:getEndColor().r, layer:getEndOpacity())
                print(layer:getOpacity(), layer:getVector().x, layer:getContentSize().width)""");
        assertThat(printed).containsExactly("3\t10\t2\t30", "255\t1.0\t960.0");
    }

    @Test
    void aCoroutineEndsWithACleanupInPlaceButNotWhenAHandlerPutsItsNodeBack() {
        run("""
                local routine = node:startCoroutine(function() wait(9) end)
                node:registerScriptHandler(function(event)
                  if event == "cleanup" then scene:addChild(node:unregisterScriptHandler()) end
                end)
                print(node:removeFromParent() and routine:isActive(), scene:cleanup() and routine:isActive())""");
        assertThat(printed).containsExactly("true\tfalse");
    }

    @Test
    void aMultiplexShowsOneLayerAndKeepsTheOthersWhole() {
        run("""
                local second = cc.Layer:create()
                second.word = "kept"
                pages = cc.LayerMultiplex:create(cc.Layer:create():setTag(1), second)
                print(pages:getChildren()[1]:getTag())""");
        run("collectgarbage() print(pages:switchToAndReleaseMe(1):getChildren()[1].word, pages:getChildrenCount())");
        assertThat(printed).containsExactly("1", "kept\t1");
        assertThat(errorOf("pages:switchTo(0)")).contains("no layer with the index 0");
    }

    @Test
    void anUpdateThatIsScheduledAgainReplacesTheOldAndGoesLast() {
        run("""
                node:scheduleUpdateWithPriorityLua(error, 0)
                scene:scheduleUpdateWithPriorityLua(function() print("scene") end, 0)
                node:scheduleUpdateWithPriorityLua(function() print("node") end, 0)""");
        frames(1);
        assertThat(printed).containsExactly("scene", "node");
    }

    @Test
    void aRetainedFrameIsNotUnusedUntilItIsReleased() throws IOException {
        savePicture("a.png", 4, 4);
        run("""
                cache = cc.SpriteFrameCache:getInstance()
                cache:addSpriteFrame(cc.SpriteFrame:create("a.png", cc.rect(0, 0, 4, 4)):retain(), "a")""");
        run("cache:removeUnusedSpriteFrames():getSpriteFrame('a'):release()");
        forgive();
        assertThat(lua.eval("return cache:removeUnusedSpriteFrames():getSpriteFrame('a')"))
                .isNull();
        warnings.clear();
    }

    @Test
    void everyObjectCountsItsRetains() {
        run("""
                local action = cc.DelayTime:create(1):retain():retain()
                print(action:getReferenceCount(), action:release():autorelease():release():getReferenceCount())
                node:setUserObject(action):retain():removeFromParent()
                print(tolua.isnull(node), tolua.isnull(node:release()), node:getUserObject() == action)""");
        assertThat(printed).containsExactly("3\t1", "false\ttrue\ttrue");
    }
}
