package org.copra2d.lua.cc.action;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.copra2d.action.Action;
import org.copra2d.action.Actions;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaObject;

/**
 * A class of actions. One whose recipe needs no Lua value takes a line:
 *
 * <pre>{@code
 * ActionClass.interval(binder, "cc.DelayTime").create("(seconds: number)", in -> Actions.delayTime(in.seconds()));
 * }</pre>
 */
public final class ActionClass {
    /** How the time of an action's parts follows from its own. */
    enum Timing {
        /** It has at most one part, which takes all its time. */
        STRETCH,
        SEQUENCE,
        SPAWN,
        REPEAT,
        /** Like {@link #STRETCH}, but when it is run by itself the run's speed does the stretching. */
        SPEED
    }

    /** The key of a value that an action holds and passes on to its copies, such as its target or its animation. */
    public static final String SUBJECT = "subject";

    /** The key under which a copy holds what it was made from. */
    static final String ORIGINAL = "original";

    private final LuaClass<ScriptAction> lua;
    private final String name;
    private Timing timing = Timing.STRETCH;
    private ActionClass reverse = this;

    /** Declares a class that inherits from {@code parent}. */
    ActionClass(Binder binder, String name, String parent) {
        this.name = name;
        lua = binder.type(name, ScriptAction.class, parent);
    }

    /** Declares a class that inherits from {@code cc.ActionInterval}. */
    public static ActionClass interval(Binder binder, String name) {
        return new ActionClass(binder, name, "cc.ActionInterval");
    }

    /** Adds a form of {@code create}. The parameters are those of a signature, in their brackets. */
    public ActionClass create(String parameters, Function<Arguments, Action> recipe) {
        return createHolding(parameters, in -> adopt(recipe.apply(in)));
    }

    /** Like {@link #create}, for a body that {@linkplain #adopt adopts} its recipe, so as to have it hold something. */
    public ActionClass createHolding(String parameters, Function<Arguments, LuaObject> body) {
        lua.function("create" + parameters + ": " + name, body::apply);
        return this;
    }

    /** Makes an instance of this class. */
    public LuaObject adopt(Action recipe) {
        return lua.adopt(new ScriptAction(this, recipe));
    }

    /** Makes an instance that holds its parts, and so the functions inside them. */
    LuaObject adopt(List<ScriptAction> parts, double setting, ScriptAction.Maker maker) {
        LuaObject whole = lua.adopt(new ScriptAction(this, parts, setting, maker));
        parts.forEach(whole::hold);
        return whole;
    }

    /** Makes an instance whose recipe needs it first, to hold a function. */
    LuaObject adoptThen(Function<LuaObject, Action> recipe) {
        LuaObject object = adopt(Actions.delayTime(0));
        Action made = recipe.apply(object);
        ((ScriptAction) object.object()).setMaker((none, unused) -> made);
        return object;
    }

    /** Returns the class, to add methods to it. */
    public LuaClass<ScriptAction> lua() {
        return lua;
    }

    /** Adds a method that changes the recipe, which a run that is under way does not notice. */
    ActionClass setter(String signature, BiConsumer<ScriptAction, Arguments> body) {
        lua.method(signature, (action, in) -> {
            body.accept(action, in);
            if (action.playback != null && action.playback.isRunning()) {
                in.warn("the action is running, so this holds from the next time that it is run");
            }
        });
        return this;
    }

    /** Adds {@code getInnerAction}. */
    ActionClass withInnerAction() {
        lua.query("getInnerAction(): cc.Action", (action, in) -> {
            ScriptAction inner = action.parts().get(0);
            LuaObject object = inner.type.lua.adopt(inner);
            if (in.self().get(ORIGINAL) != null) {
                // The functions inside a copy belong to its original.
                in.self().put("inner", object);
                object.put(ORIGINAL, in.self());
            }
            return object;
        });
        return this;
    }

    ActionClass timed(Timing how) {
        timing = how;
        return this;
    }

    /** Makes the reverse of each class's instances an instance of the other. */
    ActionClass opposing(ActionClass other) {
        reverse = other;
        other.reverse = this;
        return this;
    }

    Timing timing() {
        return timing;
    }

    boolean isList() {
        return timing == Timing.SEQUENCE || timing == Timing.SPAWN;
    }

    ActionClass reverse() {
        return reverse;
    }
}
