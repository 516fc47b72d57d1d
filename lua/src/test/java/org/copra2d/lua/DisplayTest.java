package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.copra2d.input.TouchEvent;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The framework's display, transition, audio and methods of nodes. */
class DisplayTest extends Rig {
    @BeforeEach
    void start() throws IOException {
        savePicture("a.png", 40, 20);
        save("a.json", """
                {"meta": {"image": "a.png"}, "frames": {
                  "f1": {"frame": {"x": 0, "y": 0, "w": 1, "h": 8}},
                  "f2": {"frame": {"x": 0, "y": 0, "w": 2, "h": 8}}}}""");
        startScene();
    }

    @ParameterizedTest
    @CsvSource({"fixed_width, 300 200", "FIXED_HEIGHT, 600 400", "SHOW_ALL, 300 400", "FILL_ALL, 960 640"})
    void autoscaleFitsTheDesignToTheWindow(String mode, String size) {
        run("""
                display.setAutoScale({ width = 300, height = 100, autoscale = "NO_BORDER", callback = function(window)
                  return { height = window.height - 240, autoscale = "%s" }
                end })
                printf("%%.0f %%.0f", display.right_top.x, 2 * display.cy)""".formatted(mode));
        assertThat(printed).containsExactly(size);
    }

    @Test
    void layersTakeColoursOfEitherRange() {
        run("""
                local shade, strip = display.newLayer(cc.c4f(0, 0, 0, 0.5)), display.newLayer(cc.RED, cc.size(5, 6))
                print(shade:getOpacity(), strip:getOpacity(), strip:getContentSize().height)
                print(tolua.type(display.newLayer()), tolua.type(display.newLayer(cc.RED, cc.BLUE, cc.p(1, 0))))""");
        assertThat(printed).containsExactly("127\t255\t6.0", "cc.Layer\tcc.LayerGradient");
    }

    @Test
    void spritesComeFromFilesFramesAndTextures() {
        run("""
                display.loadSpriteFrames("a.json", "a.png")
                for _, source in ipairs({ "a.png", "#f1", display.newSpriteFrame("#f2"), display.getImage("a.png") }) do
                  local sprite = display.newSprite(source, 3, 4)
                  printf("%.0f %.0f", sprite:getContentSize().width, sprite:getPositionY())
                end
                print(display.newSprite("a.png", { size = cc.size(7, 7) }):getContentSize().width)""");
        assertThat(printed).containsExactly("40 4", "1 4", "2 4", "40 4", "7.0");
        assertThat(errorOf("display.newFrames('f%d', 1, 3)")).contains("f3");
    }

    @Test
    void aSheetLoadsInTheBackground() {
        director.getAssets().setLoadingAtOnce(true);
        run(
                "display.loadSpriteFrames('a.json', 'a.png', function(sheet) print(sheet, display.newSprite('#f2'):getContentSize().width) end)");
        assertThat(printed).isEmpty();
        frames(3);
        assertThat(printed).containsExactly("a.json\t2.0");
    }

    @Test
    void anAnimationPlaysOnceAndThenRemovesItsSprite() {
        run("""
                display.loadSpriteFrames("a.json")
                local animation, first = display.newAnimation("f%d", 1, 2, true, 0.1)
                display.setAnimationCache("walk", animation)
                sprite = first:addTo(node)
                print(sprite:getContentSize().width)
                sprite:playAnimationOnce(display.getAnimationCache("walk"), { showDelay = 0.1, removeSelf = true, onComplete = function()
                  print(director:getTotalFrames() - began, sprite:isVisible(), sprite:getContentSize().width, sprite:getParent())
                end })
                began = director:getTotalFrames() - 1""");
        frames(30);
        assertThat(printed).containsExactly("2.0", "18\ttrue\t1.0\tnil");
    }

    @Test
    void aTweenWaitsEasesAndKeepsWhatItIsNotGiven() {
        run("""
                node:move(0, 5):setScaleY(3)
                node:moveTo({ time = 1, x = 100, delay = 0.5, easing = { "in", 2 }, onComplete = function() print("done") end })
                node:scaleTo({ time = 1, scaleX = 2 }):fadeTo({ time = 1, opacity = -5 }):rotateBy({ time = 1, rotation = 30 })""");
        frames(60);
        run(
                "printf('%.0f %.0f %.0f %.0f %d %.0f', node:getPositionX(), node:getPositionY(), node:getScaleX(), node:getScaleY(), node:getOpacity(), node:getRotation())");
        run("transition.pauseTarget(node)");
        frames(60);
        assertThat(takePrinted()).containsExactly("25 5 2 3 0 30");
        run("transition.resumeTarget(node)");
        frames(30);
        assertThat(printed).containsExactly("done");
    }

    @Test
    void aMistakeThatCocosOverlooksIsAnErrorUnlessForgiven() {
        String script = "node:moveBy({ time = 0.1, x = 9, easing = 'wobble' })";
        assertThat(errorOf(script)).startsWith("main.lua:1: there is no easing 'wobble'");
        forgive();
        run(script);
        frames(6);
        assertThat(takeWarnings()).singleElement().asString().contains("main.lua:1", "wobble");
        assertThat(lua.eval("return node:getPositionX()")).isEqualTo(9.0);
    }

    @Test
    void aNodeEventCallsTheHookAndThenTheCallback() {
        run("""
                local Door = class("Door", cc.Node)
                function Door:onEnter() print("hook") end
                local door = Door:create():onNodeEvent("enter", function(self) print("callback", self.class == Door) end)
                door:addTo(node):removeSelf():disableNodeEvents():addTo(node)""");
        assertThat(printed).containsExactly("hook", "callback\ttrue");
    }

    @Test
    void aLayerHearsSeveralTouchesByTheirIds() {
        run("""
                layer = display.newLayer():addTo(node):onTouch(function(event)
                  print(event.name, event.points[0].x, event.points[0].y)
                end, true)""");
        inject(new TouchEvent(TouchEvent.Phase.BEGAN, 3, new Vec2(5, 6)));
        run("layer:removeTouch()");
        inject(new TouchEvent(TouchEvent.Phase.ENDED, 3, new Vec2(5, 6)));
        assertThat(printed).containsExactly("began\t5.0\t6.0");
    }

    @Test
    void audioLoopsItsMusicAndDropsACallbacksArguments() throws IOException {
        Files.write(folder.resolve("a.wav"), BindingsTest.silentWav());
        run("""
                audio.setSoundsVolume("0.5")
                audio.stopSound(audio.playSound("a.wav"))
                audio.playMusic("a.wav")""");
        frames(600);
        run("""
                print(AudioEngine.getEffectsVolume(), audio.isMusicPlaying(1, node))
                audio.stopMusic(node)
                print(AudioEngine.isMusicPlaying())""");
        assertThat(printed).containsExactly("0.5\ttrue", "false");
    }
}
