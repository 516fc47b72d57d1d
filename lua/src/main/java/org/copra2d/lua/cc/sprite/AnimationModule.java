package org.copra2d.lua.cc.sprite;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.cc.action.ActionClass;
import org.copra2d.lua.cc.sprite.ScriptAnimation.Frame;
import org.copra2d.render.FrameTag;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.sprite.Sprite;

/** {@code cc.Animation}, its frames and its cache, and {@code cc.Animate}. */
public final class AnimationModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        bindFrame(binder);
        bindAnimation(binder);
        bindCache(binder);
        ActionClass animate = ActionClass.interval(binder, "cc.Animate");
        animate.createHolding("(animation: cc.Animation|nil)", in -> animate(animate, in))
                .lua()
                .query("getAnimation(): cc.Animation", (action, in) -> in.self().get(ActionClass.SUBJECT));
    }

    private static void bindFrame(Binder binder) {
        binder.type("cc.AnimationFrame", Frame.class)
                .maker(
                        "create(frame: cc.SpriteFrame, delayUnits: number, userInfo?: table)",
                        in -> new Frame(in.object(SpriteFrame.class), in.seconds(), takeInfo(in)))
                .getter(
                        "clone(): cc.AnimationFrame",
                        frame -> new Frame(frame.picture, frame.delayUnits, frame.userInfo))
                .getter("getSpriteFrame(): cc.SpriteFrame", frame -> frame.picture)
                .method(
                        "setSpriteFrame(frame: cc.SpriteFrame)",
                        (frame, in) -> frame.picture = in.object(SpriteFrame.class))
                .numberGetter("getDelayUnits(): number", frame -> frame.delayUnits)
                .method("setDelayUnits(units: number)", (frame, in) -> frame.delayUnits = in.seconds())
                .getter("getUserInfo(): table", frame -> frame.userInfo)
                .method("setUserInfo(userInfo: table)", (frame, in) -> frame.userInfo = takeInfo(in));
    }

    private static void bindAnimation(Binder binder) {
        TextureCache textures = TextureCache.of(binder);
        binder.type("cc.Animation", ScriptAnimation.class)
                .maker("create()", in -> new ScriptAnimation())
                .alias("new", "create")
                .maker("create(frames: cc.AnimationFrame[], delayPerUnit: number, loops?: integer)", in -> {
                    ScriptAnimation animation = new ScriptAnimation();
                    animation.frames = in.objects(Frame.class);
                    return timed(animation, in);
                })
                .maker("createWithSpriteFrames(frames: cc.SpriteFrame[], delay?: number, loops?: integer)", in -> {
                    ScriptAnimation animation = new ScriptAnimation();
                    in.objects(SpriteFrame.class).forEach(animation::add);
                    return timed(animation, in);
                })
                .maker("createWithTag(file: string, tag?: string, forever?: boolean)", in -> {
                    FrameTag tag = SpriteFrameCache.of(binder).tag(in.file(), in.has() ? in.text() : null, in);
                    return ScriptAnimation.of(tag, in.truth(false));
                })
                .getter("clone(): cc.Animation", ScriptAnimation::copy)
                .method(
                        "addSpriteFrame(frame: cc.SpriteFrame|nil)",
                        (animation, in) -> animation.add(SpriteFrameModule.takeFrame(in)))
                .method(
                        "addSpriteFrameWithFile(file: string)",
                        (animation, in) -> animation.add(new SpriteFrame(textures.take(in))))
                .alias("addSpriteFrameWithFileName", "addSpriteFrameWithFile")
                .method(
                        "addSpriteFrameWithTexture(texture: cc.Texture2D, rect: Rect)",
                        (animation, in) -> animation.add(SpriteFrameModule.takePart(in.object(Texture.class), in)))
                .getter("getFrames(): cc.AnimationFrame[]", animation -> animation.frames)
                .method(
                        "setFrames(frames: cc.AnimationFrame[])",
                        (animation, in) -> animation.frames = in.objects(Frame.class))
                .numberGetter("getDelayPerUnit(): number", animation -> animation.delay)
                .method("setDelayPerUnit(seconds: number)", (animation, in) -> animation.delay = in.seconds())
                .numberGetter("getTotalDelayUnits(): number", ScriptAnimation::totalDelayUnits)
                .numberGetter("getDuration(): number", ScriptAnimation::duration)
                .integerGetter("getLoops(): integer", animation -> animation.loops)
                .method("setLoops(count: integer)", (animation, in) -> animation.loops = takeLoops(in))
                .getter("getRestoreOriginalFrame(): boolean", animation -> animation.restores)
                .method("setRestoreOriginalFrame(on: boolean)", (animation, in) -> animation.restores = in.truth());
    }

    private static void bindCache(Binder binder) {
        AnimationCache cache = new AnimationCache(binder);
        Map<String, ScriptAnimation> animations = cache.animations;
        binder.service("cc.AnimationCache")
                .command("addAnimation(animation: cc.Animation, name: string)", in -> {
                    ScriptAnimation animation = in.object(ScriptAnimation.class);
                    animations.put(in.text(), animation);
                })
                .command("addAnimations(file: string)", in -> cache.addFile(in.file(), in))
                .alias("addAnimationsWithFile", "addAnimations")
                .command("addAnimationsWithDictionary(plist: table, file?: string)", cache::addTable)
                .function("getAnimation(name: string): cc.Animation|nil", in -> animations.get(in.text()))
                .alias("animationByName", "getAnimation")
                .command("removeAnimation(name: string)", in -> animations.remove(in.text()))
                .alias("removeAnimationByName", "removeAnimation")
                .command("destroyInstance()", in -> animations.clear());
        binder.classNamed("cc.Sprite", Sprite.class)
                .method("setDisplayFrameWithAnimationName(name: string, index: integer)", (sprite, in) -> {
                    String name = in.text();
                    int index = in.integer();
                    ScriptAnimation animation = animations.get(name);
                    List<Frame> frames = animation == null ? List.of() : animation.frames;
                    if (index < 0 || index >= frames.size()) {
                        throw in.mistake("cc.AnimationCache has no animation '" + name + "' with a frame " + index);
                    }
                    SpriteModule.show(sprite, frames.get(index).picture);
                });
    }

    private static LuaObject animate(ActionClass type, Arguments in) {
        if (!in.has()) {
            throw in.mistake("the animation is nil");
        }
        ScriptAnimation animation = in.object(ScriptAnimation.class);
        if (animation.frames.isEmpty()) {
            in.forgive("the animation has no frames");
        }
        LuaObject action = type.adopt(animation.toAction());
        action.put(ActionClass.SUBJECT, animation);
        return action;
    }

    private static ScriptAnimation timed(ScriptAnimation animation, Arguments in) {
        animation.delay = in.has() ? in.seconds() : 0;
        animation.loops = in.has() ? takeLoops(in) : 1;
        return animation;
    }

    /** For ever is also written as the largest unsigned number. */
    private static int takeLoops(Arguments in) {
        long loops = in.longInteger();
        return loops < 0 || loops > Integer.MAX_VALUE ? -1 : (int) loops;
    }

    private static Object takeInfo(Arguments in) {
        return in.has() ? requireNonNull(in.data()) : Map.of();
    }
}
