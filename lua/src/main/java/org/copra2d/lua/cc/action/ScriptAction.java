package org.copra2d.lua.cc.action;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.action.Action;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.lua.cc.support.ScriptOwned;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * An action as a script sees it: the engine's immutable recipe, with what cocos2d-x lets a script change and ask. A
 * change makes a new recipe, and the actions that hold this one follow when they are next run.
 */
public final class ScriptAction implements ScriptOwned {
    /** Makes the recipe from those of the parts, and from the {@link #setting}. */
    @FunctionalInterface
    interface Maker {
        Action make(List<Action> parts, double setting);
    }

    /** What {@code schedule} or {@code performWithDelay} made an action from. */
    record Timer(LuaRef function, double seconds, boolean repeats) {}

    final ActionClass type;
    int tag = Node.NO_TAG;
    long flags;

    /** The latest run that this action was, or was a part of. */
    @Nullable
    Playback playback;

    @Nullable
    Timer timer;

    private List<ScriptAction> parts;
    private double setting;
    private Maker maker;
    private Action recipe;

    /** The parts' recipes that {@link #recipe} was made from. */
    private List<Action> madeFrom;

    ScriptAction(ActionClass type, List<ScriptAction> parts, double setting, Maker maker) {
        this.type = type;
        this.parts = parts;
        this.setting = setting;
        this.maker = maker;
        madeFrom = recipesOf(parts);
        recipe = maker.make(madeFrom, setting);
    }

    ScriptAction(ActionClass type, Action recipe) {
        this(type, List.of(), 0, (none, unused) -> recipe);
    }

    /** Returns what the engine runs. */
    public Action recipe() {
        return recipe;
    }

    List<ScriptAction> parts() {
        return parts;
    }

    /** Returns the one number that its class lets a script change, such as a rate or a speed. */
    double setting() {
        return setting;
    }

    void setSetting(double wanted) {
        remake(parts, wanted, maker);
    }

    void setInner(ScriptAction inner) {
        if (inner.holds(this)) {
            throw new IllegalArgumentException("an action cannot be inside itself");
        }
        remake(List.of(inner), setting, maker);
    }

    void setMaker(Maker wanted) {
        remake(parts, setting, wanted);
    }

    void setDuration(double seconds) {
        setMaker(new Stretched(maker instanceof Stretched earlier ? earlier.maker() : maker, seconds));
    }

    /** Takes in what has been changed in its parts. */
    void refresh() {
        for (ScriptAction part : parts) {
            part.refresh();
        }
        if (!recipesOf(parts).equals(madeFrom)) {
            remake(parts, setting, maker);
        }
    }

    /** Returns a copy with no tag or flags, as cocos2d-x does. Only a part that a script can get at is copied. */
    ScriptAction copy() {
        return type.isList()
                ? new ScriptAction(type, recipe)
                : new ScriptAction(
                        type, parts.isEmpty() ? parts : List.of(parts.get(0).copy()), setting, maker);
    }

    /** Throws {@link UnsupportedOperationException} if there is no reverse. */
    ScriptAction reversed() {
        if (type.isList()) {
            return new ScriptAction(type, recipe.reverse());
        }
        List<ScriptAction> inner =
                parts.isEmpty() ? parts : List.of(parts.get(0).reversed());
        return new ScriptAction(
                type.reverse(),
                inner,
                setting,
                maker instanceof Backwards twice ? twice.maker() : new Backwards(maker));
    }

    private boolean holds(ScriptAction other) {
        boolean found = equals(other);
        for (int i = 0; i < parts.size() && !found; i++) {
            found = parts.get(i).holds(other);
        }
        return found;
    }

    /** Changes nothing if the engine refuses the result. */
    private void remake(List<ScriptAction> newParts, double newSetting, Maker newMaker) {
        List<Action> recipes = recipesOf(newParts);
        recipe = newMaker.make(recipes, newSetting);
        madeFrom = recipes;
        parts = newParts;
        setting = newSetting;
        maker = newMaker;
    }

    private static List<Action> recipesOf(List<ScriptAction> actions) {
        if (actions.isEmpty()) {
            return List.of();
        }
        List<Action> recipes = new ArrayList<>(actions.size());
        actions.forEach(action -> recipes.add(action.recipe));
        return recipes;
    }

    private record Stretched(Maker maker, double seconds) implements Maker {
        @Override
        public Action make(List<Action> parts, double setting) {
            return maker.make(parts, setting).withDuration(seconds);
        }
    }

    /** Its parts are reversed already, so it turns them forwards for the maker and reverses the whole. */
    private record Backwards(Maker maker) implements Maker {
        @Override
        public Action make(List<Action> parts, double setting) {
            return maker.make(parts.stream().map(Action::reverse).toList(), setting)
                    .reverse();
        }
    }
}
