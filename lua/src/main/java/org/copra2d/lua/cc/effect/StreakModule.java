package org.copra2d.lua.cc.effect;

import org.copra2d.effect.MotionStreak;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.cc.sprite.BlendFunc;
import org.copra2d.lua.cc.sprite.TextureCache;
import org.copra2d.render.Texture;

/** {@code cc.MotionStreak}. */
public final class StreakModule implements LuaModule {
    private static final String TEXTURE = "texture";

    /** Its ribbon lies in its parent, and starts where a script first puts it. */
    private static final class Streak extends MotionStreak {
        boolean placed;

        /** It chose between two ways to join the ribbon's parts, and there is only one. */
        boolean fast = true;

        Streak(double fade, float stroke) {
            super(fade, stroke);
            setMovesWithParent(true);
        }

        @Override
        public void setPosition(float x, float y) {
            super.setPosition(x, y);
            if (!placed) {
                placed = true;
                reset();
            }
        }

        @Override
        public String toString() {
            return getName().isEmpty() ? "MotionStreak" : "MotionStreak \"" + getName() + "\"";
        }
    }

    @Override
    public void bind(Binder binder) {
        TextureCache textures = TextureCache.of(binder);
        LuaClass<Streak> type = BlendFunc.bind(binder.type("cc.MotionStreak", Streak.class));
        type.maker(
                        "create(fade: number, minSegment: number, stroke: number, color: Color, picture: string|cc.Texture2D)",
                        in -> {
                            double fade = in.number();
                            float minSegment = in.real();
                            Streak streak = new Streak(fade, in.real());
                            streak.setMinSegment(minSegment == -1 ? streak.getStroke() / 5 : Math.abs(minSegment));
                            streak.setColor(in.color());
                            streak.setTexture(in.nextIs("string") ? textures.take(in) : in.object(Texture.class));
                            type.adopt(streak).put(TEXTURE, streak.getTexture());
                            return streak;
                        })
                .method("reset()", (streak, in) -> streak.reset())
                .method("tintWithColor(color: Color)", (streak, in) -> {
                    streak.setColor(in.color());
                    streak.recolor();
                })
                .numberGetter("getStroke(): number", Streak::getStroke)
                .method("setStroke(width: number)", (streak, in) -> streak.setStroke(in.real()))
                .getter("getTexture(): cc.Texture2D", Streak::getTexture)
                .method("setTexture(texture: cc.Texture2D)", (streak, in) -> {
                    streak.setTexture(in.object(Texture.class));
                    in.self().put(TEXTURE, streak.getTexture());
                })
                .getter("isFastMode(): boolean", streak -> streak.fast)
                .method("setFastMode(on: boolean)", (streak, in) -> streak.fast = in.truth())
                .getter("isStartingPositionInitialized(): boolean", streak -> streak.placed)
                .method("setStartingPositionInitialized(on: boolean)", (streak, in) -> streak.placed = in.truth());
    }
}
