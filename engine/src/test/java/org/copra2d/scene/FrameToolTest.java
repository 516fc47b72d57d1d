package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.DoubleUnaryOperator;
import org.copra2d.input.InputEvent;
import org.copra2d.input.TextEvent;
import org.junit.jupiter.api.Test;

class FrameToolTest extends DirectorFixture {
    private final class Tool implements FrameTool {
        final String name;
        DoubleUnaryOperator adjust = seconds -> seconds;
        int extraFrames;

        Tool(String name, int order) {
            this.name = name;
            director.addTool(this, order);
        }

        @Override
        public boolean intercept(InputEvent event) {
            String text = ((TextEvent) event).text();
            log.add(name + ":" + text);
            return text.equals(name);
        }

        @Override
        public double adjustDelta(double seconds) {
            return adjust.applyAsDouble(seconds);
        }

        @Override
        public boolean wantsAnotherFrame() {
            return extraFrames-- > 0;
        }

        @Override
        public void close() {
            log.add(name + ".close");
        }
    }

    private final Tool late = new Tool("late", 1);
    private final Tool early = new Tool("early", 0);

    FrameToolTest() {
        scene.listeners().on(TextEvent.class, event -> log.add("game:" + event.text()));
    }

    @Test
    void toolsSeeWhatComesFromOutsideAndNotWhatTheGameInjects() {
        director.getInput().inject(new TextEvent("early"));
        platform.events.add(new TextEvent("window"));
        scene.scheduleOnce(dt -> director.getInput().inject(new TextEvent("own")), 0);
        frame("early:early early:window late:window game:window");
        frame("game:own");
    }

    @Test
    void eachToolAdjustsTheDeltaOfTheOneBefore() {
        early.adjust = seconds -> seconds / 2;
        late.adjust = seconds -> seconds + 1;
        director.mainLoop(4);
        assertThat(director.getScheduler().getTime()).isEqualTo(3);
    }

    @Test
    void aSkippedFrameIsOnlyDrawn() {
        quiet.clear();
        scene.busy().listeners().on(FrameEvent.AFTER_DRAW, () -> log.add("event"));
        platform.events.add(new TextEvent("x"));
        early.adjust = seconds -> FrameTool.SKIP;
        frame("early:x late:x S.draw");
        assertThat(director.getTotalFrames()).isEqualTo(1);
        director.removeTool(early);
        frame("early.close game:x S.action S.update S.timer S.draw event");
    }

    @Test
    void extraFramesRunInOneLoopAndOnlyTheLastIsShown() {
        platform.calls = log::add;
        late.extraFrames = 2;
        frame("poll poll poll swap");
        assertThat(director.getTotalFrames()).isEqualTo(4);
    }

    @Test
    void aBadDeltaIsReportedAndIgnored() {
        early.adjust = seconds -> Double.NaN;
        assertThatThrownBy(() -> director.mainLoop(1)).hasMessageContaining("adjustDelta");
        assertThat(director.getScheduler().getTime()).isEqualTo(1);
    }

    @Test
    void toolsAreClosedBeforeTheScenesExit() {
        director.end();
        frame("early.close late.close S.leaving S.exit S.cleanup");
    }
}
