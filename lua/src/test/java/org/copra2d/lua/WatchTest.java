package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Scheduled;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;

class WatchTest extends Rig {
    private final List<String> errors = new ArrayList<>();

    private void watch(String script) {
        save("main.lua", script);
        lua.watch("main.lua", error -> errors.add(error.getMessage()));
    }

    @Test
    void savingTheScriptOrAModuleRestartsItInANewState() {
        lua.define("greeting", arguments -> "hello");
        save("lib/word.lua", "return 'one'");
        watch("print(greeting(), require('lib.word'), seen) seen = true");
        frames(60);
        save("lib/word.lua", "return 'two'");
        save("unused.lua", "");
        frames(20);
        save("main.lua", "print('three')");
        frames(20);
        save("lib/word.lua", "return 'no longer used'");
        frames(20);
        assertThat(printed).containsExactly("hello\tone\tnil", "hello\ttwo\tnil", "three");
    }

    @Test
    void aRestartTakesDownAllThatTheOldScriptSetGoing() throws IOException {
        Files.write(folder.resolve("tone.wav"), BindingsTest.silentWav());
        watch("""
                local director = cc.Director:getInstance()
                local function old() print("old") end
                for _, show in ipairs({ "runWithScene", "pushScene" }) do
                  local scene = cc.Scene:create():scheduleUpdate(old)
                  scene:startCoroutine(function() while true do wait(0.1) old() end end)
                  director[show](director, scene)
                end
                director:getScheduler():scheduleScriptFunc(old, 0, false)
                director:getScheduler():setTimeScale(3)
                local keys = cc.EventListenerKeyboard:create()
                keys:registerScriptHandler(function(_, event) event:stopPropagation() end, cc.Handler.EVENT_KEYBOARD_PRESSED)
                director:getEventDispatcher():addEventListenerWithFixedPriority(keys, -1)
                ccexp.AudioEngine:play2d("tone.wav", true)
                cc.SimpleAudioEngine:getInstance():playMusic("tone.wav", true)
                director:pause()""");
        frames(5);
        assertThat(director.getAudio().getPlaybacks()).hasSize(2);
        save("main.lua", "cc.Director:getInstance():runWithScene(cc.Scene:create():setName('new'))");
        frames(20);
        director.listeners(1).onKeyPressed(key -> printed.add("key"));
        inject(new KeyEvent.Pressed(Key.A));

        assertThat(printed).containsExactly("key");
        assertThat(director.getScenes()).extracting(Node::getName).containsExactly("new");
        assertThat(director.getAudio().getPlaybacks()).isEmpty();
        assertThat(director.getScheduler().getTimerCount()).isZero();
        assertThat(director.getScheduler().getTimeScale()).isEqualTo(1);
        assertThat(director.isPaused()).isFalse();
    }

    @Test
    void aRestartLeavesJavasOwnSceneAndTakesTheScriptsPartsOffIt() {
        Scene own = new Scene();
        own.addChild(new Node());
        director.runWithScene(own);
        lua.set("own", own);
        watch(
                "own:addChild(cc.Node:create()) own:runAction(cc.RotateBy:create(99, 99)) own:scheduleUpdate(function() end)");
        frames(5);
        save("main.lua", "");
        frames(20);
        List<Scheduled> entries = new ArrayList<>();
        director.getScheduler().forEachEntry(entries::add);
        assertThat(director.getRunningScene()).isSameAs(own);
        assertThat(own.getChildrenCount()).isEqualTo(1);
        assertThat(entries).isEmpty();
    }

    @Test
    void aScriptThatDoesNotLoadIsShownUntilItIsMended() {
        watch("cc.Director:getInstance():runWithScene(cc.Scene:create())");
        frames(5);
        save("main.lua", "\nif then");
        frames(120);
        assertThat(errors).singleElement().asString().startsWith("main.lua:2:");
        assertThat(director.hasEnded()).isFalse();
        assertThat(((Label) director.getNotificationNode().getChildAt(0)).getString())
                .startsWith("main.lua:2:");

        save("main.lua", "require('late')");
        frames(20);
        save("late.lua", "print('mended')");
        frames(20);
        assertThat(printed).containsExactly("mended");
        assertThat(errors).hasSize(2);
        assertThat(director.getNotificationNode()).isNull();
    }

    @Test
    void anErrorInEveryFrameIsShownOnceAndTheRestGoesOn() {
        watch("""
                local director = cc.Director:getInstance()
                director:getScheduler():scheduleScriptFunc(function() error("frame " .. director:getTotalFrames()) end, 0)
                director:getScheduler():scheduleScriptFunc(function() print("on") end, 0)""");
        frames(60);
        assertThat(errors).singleElement().asString().startsWith("main.lua:2: frame 0");
        assertThat(printed).hasSize(60);
    }

    @Test
    void aRunawayHaltsTheScriptUntilTheNextSave() {
        lua.setInstructionLimit(50_000);
        watch(
                "cc.Director:getInstance():getScheduler():scheduleScriptFunc(function() print('in') while true do end end, 0)");
        frames(60);
        save("main.lua", "print('mended')");
        frames(20);
        assertThat(printed).containsExactly("in", "mended");
        assertThat(errors).hasSize(1);
    }
}
