package org.copra2d.lua.cc.sprite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.action.Action;
import org.copra2d.action.Actions;
import org.copra2d.render.FrameTag;
import org.copra2d.render.SpriteFrame;
import org.copra2d.sprite.Animation;

/** A {@code cc.Animation}, which a script fills in before {@code cc.Animate} reads it. */
final class ScriptAnimation {
    /** A {@code cc.AnimationFrame}. */
    static final class Frame {
        SpriteFrame picture;
        double delayUnits;
        Object userInfo;

        Frame(SpriteFrame picture, double delayUnits, Object userInfo) {
            this.picture = picture;
            this.delayUnits = delayUnits;
            this.userInfo = userInfo;
        }
    }

    List<Frame> frames = new ArrayList<>();
    double delay;
    int loops = 1;
    boolean restores;

    /** Returns a tag's frames, with a millisecond as the unit of delay. */
    static ScriptAnimation of(FrameTag tag, boolean forever) {
        ScriptAnimation animation = new ScriptAnimation();
        for (FrameTag.Step step : forever ? tag.cycle() : tag.once()) {
            animation.frames.add(new Frame(step.frame(), step.milliseconds(), Map.of()));
        }
        animation.delay = 0.001;
        animation.loops = forever ? -1 : 1;
        return animation;
    }

    void add(SpriteFrame picture) {
        frames.add(new Frame(picture, 1, Map.of()));
    }

    double totalDelayUnits() {
        return frames.stream().mapToDouble(frame -> frame.delayUnits).sum();
    }

    double duration() {
        return totalDelayUnits() * delay;
    }

    ScriptAnimation copy() {
        ScriptAnimation copy = new ScriptAnimation();
        copy.frames.addAll(frames);
        copy.delay = delay;
        copy.loops = loops;
        copy.restores = restores;
        return copy;
    }

    /** As in cocos2d-x, negative loops are so many that they never end, yet fit in a sequence or another repeat. */
    Action toAction() {
        if (frames.isEmpty()) {
            return Actions.delayTime(0);
        }
        Animation once = new Animation(
                        frames.stream().map(frame -> frame.picture).toList(), loops == 0 ? 0 : delay)
                .withDelayUnits(
                        frames.stream().mapToDouble(frame -> frame.delayUnits).toArray());
        Action turn = restores ? once.restoringFrame() : once;
        return loops == 1 || turn.getDuration() == 0
                ? turn
                : Actions.repeat(turn, loops < 0 ? Integer.MAX_VALUE : loops);
    }
}
