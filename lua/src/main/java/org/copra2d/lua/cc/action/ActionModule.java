package org.copra2d.lua.cc.action;

import static java.util.Objects.requireNonNull;

import java.util.function.UnaryOperator;
import org.copra2d.action.Actions;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;

/**
 * The actions, the calls that run them, and the globals {@code schedule} and {@code performWithDelay}. It needs
 * {@code cc.Node} and {@code cc.Director}.
 */
public final class ActionModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        bindBases(binder);
        TweenClasses.bind(binder);
        bindInstants(binder);
        bindCalls(binder);
        CompositeClasses composites = new CompositeClasses(binder);
        EaseClasses.bind(binder);
        new ActionControl(binder).bind();
        new NodeTimers(binder, composites).bind();
    }

    private static void bindBases(Binder binder) {
        binder.type("cc.Action", ScriptAction.class)
                .query("clone(): cc.Action", (action, in) -> derive(action, ScriptAction::copy, in))
                .query("reverse(): cc.Action", (action, in) -> derive(action, ScriptAction::reversed, in))
                .getter("isDone(): boolean", action -> action.playback != null && action.playback.isDone())
                .getter(
                        "getTarget(): cc.Node|nil",
                        action ->
                                action.playback != null && action.playback.isUnderWay() ? action.playback.node() : null)
                .getter(
                        "getOriginalTarget(): cc.Node|nil",
                        action -> action.playback == null ? null : action.playback.node())
                .numberGetter("getDuration(): number", ActionModule::durationOf)
                .numberGetter(
                        "getElapsed(): number", action -> action.playback == null ? 0.0 : action.playback.elapsed())
                .integerGetter("getTag(): integer", action -> action.tag)
                .method("setTag(tag: integer)", (action, in) -> action.tag = in.integer())
                .integerGetter("getFlags(): integer", action -> action.flags)
                .method("setFlags(flags: integer)", (action, in) -> action.flags = in.longInteger());
        new ActionClass(binder, "cc.FiniteTimeAction", "cc.Action")
                .setter("setDuration(seconds: number)", (action, in) -> action.setDuration(in.seconds()));
        binder.type("cc.ActionInterval", ScriptAction.class, "cc.FiniteTimeAction");
        binder.type("cc.ActionInstant", ScriptAction.class, "cc.FiniteTimeAction");
    }

    private static void bindInstants(Binder binder) {
        instant(binder, "cc.Place").create("(position: Point)", in -> Actions.place(in.point()));
        instant(binder, "cc.Show")
                .create("()", in -> Actions.show())
                .opposing(instant(binder, "cc.Hide").create("()", in -> Actions.hide()));
        instant(binder, "cc.ToggleVisibility").create("()", in -> Actions.toggleVisibility());
        instant(binder, "cc.FlipX").create("(flipped: boolean)", in -> Actions.flipX(in.truth()));
        instant(binder, "cc.FlipY").create("(flipped: boolean)", in -> Actions.flipY(in.truth()));
        instant(binder, "cc.RemoveSelf").create("(cleanup?: boolean)", in -> Actions.removeSelf(in.truth(true)));
    }

    private static void bindCalls(Binder binder) {
        ActionClass callFunc = instant(binder, "cc.CallFunc");
        callFunc.createHolding(
                "(fn: function, data?: any)",
                in -> callFunc.adoptThen(action -> {
                    LuaRef function = action.hold(in.value());
                    LuaRef data = in.has() ? action.hold(in.value()) : null;
                    return Actions.callFuncN(target -> {
                        if (!target.isRunning() && binder.isForgiving()) {
                            binder.warn("an action calls the function at " + function.named()
                                    + " after its node's removal");
                        }
                        if (data == null) {
                            function.callWith(target);
                        } else {
                            function.callWith(target, data);
                        }
                    });
                }));
        ActionClass actionFloat = ActionClass.interval(binder, "cc.ActionFloat");
        actionFloat.createHolding(
                "(seconds: number, from: number, to: number, fn: function)",
                in -> actionFloat.adoptThen(action ->
                        Actions.actionFloat(in.seconds(), in.real(), in.real(), action.hold(in.value())::call)));
    }

    /** cocos2d-x gives 0 for what never ends. */
    private static double durationOf(ScriptAction action) {
        action.refresh();
        double seconds = action.recipe().getDuration();
        return Double.isFinite(seconds) ? seconds : 0;
    }

    /** A copy holds its original, to which the functions inside it belong. */
    private static LuaObject derive(ScriptAction original, UnaryOperator<ScriptAction> how, Arguments in) {
        original.refresh();
        ScriptAction made;
        try {
            made = how.apply(original);
        } catch (UnsupportedOperationException noReverse) {
            throw in.mistake(requireNonNull(noReverse.getMessage()));
        }
        LuaObject copy = made.type.lua().adopt(made);
        copy.put(ActionClass.ORIGINAL, in.self());
        copy.put(ActionClass.SUBJECT, in.self().get(ActionClass.SUBJECT));
        return copy;
    }

    private static ActionClass instant(Binder binder, String name) {
        return new ActionClass(binder, name, "cc.ActionInstant");
    }
}
