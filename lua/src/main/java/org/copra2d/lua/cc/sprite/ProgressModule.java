package org.copra2d.lua.cc.sprite;

import java.util.List;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.cc.action.ActionClass;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.ProgressTimer;

/** {@code cc.ProgressTimer} and its actions. */
public final class ProgressModule implements LuaModule {
    private static final List<ProgressTimer.Type> TYPES = List.of(ProgressTimer.Type.RADIAL, ProgressTimer.Type.BAR);

    /** The sprite is no child, so only this keeps the fields that a script gave it. */
    private static final String SPRITE = "sprite";

    @Override
    public void bind(Binder binder) {
        LuaClass<ProgressTimer> type = binder.type("cc.ProgressTimer", ProgressTimer.class);
        type.maker("create(sprite: cc.Sprite)", in -> {
                    ProgressTimer timer = new ProgressTimer(in.object(Sprite.class));
                    type.adopt(timer).put(SPRITE, timer.getSprite());
                    return timer;
                })
                .getter("getSprite(): cc.Sprite", ProgressTimer::getSprite)
                .method("setSprite(sprite: cc.Sprite)", (timer, in) -> {
                    timer.setSprite(in.object(Sprite.class));
                    in.self().put(SPRITE, timer.getSprite());
                })
                .integerGetter("getType(): integer", timer -> TYPES.indexOf(timer.getType()))
                .method(
                        "setType(type: integer)",
                        (timer, in) -> timer.setType(in.constant("cc.PROGRESS_TIMER_TYPE", TYPES)))
                .numberGetter("getPercentage(): number", ProgressTimer::getPercentage)
                .method("setPercentage(percentage: number)", (timer, in) -> timer.setPercentage(in.real()))
                .getter("getMidpoint(): Point", ProgressTimer::getMidpoint)
                .method(
                        "setMidpoint(point: Point) or (x: number, y: number)",
                        (timer, in) -> timer.setMidpoint(in.point()))
                .getter("getBarChangeRate(): Point", ProgressTimer::getBarChangeRate)
                .method(
                        "setBarChangeRate(rate: Point) or (x: number, y: number)",
                        (timer, in) -> timer.setBarChangeRate(in.point()))
                .getter("isReverseDirection(): boolean", ProgressTimer::isReversed)
                .method("setReverseDirection(on: boolean)", (timer, in) -> timer.setReversed(in.truth()))
                .alias("setReverseProgress", "setReverseDirection");
        ActionClass.interval(binder, "cc.ProgressTo")
                .create(
                        "(seconds: number, percentage: number)",
                        in -> ProgressTimer.progressTo(in.seconds(), in.real()));
        ActionClass.interval(binder, "cc.ProgressFromTo")
                .create(
                        "(seconds: number, from: number, to: number)",
                        in -> ProgressTimer.progressFromTo(in.seconds(), in.real(), in.real()));
    }
}
