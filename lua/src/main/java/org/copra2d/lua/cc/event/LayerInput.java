package org.copra2d.lua.cc.event;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.copra2d.input.Key;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Layer;
import org.jspecify.annotations.Nullable;

/** The input calls that {@code cc.Layer} keeps from cocos2d-x 2: one function for touches and one for the keypad. */
final class LayerInput {
    private static final String TOUCH = "touch handler";
    private static final String KEYPAD = "keypad handler";

    /** Whether each touch mode, by its number, is one by one. */
    private static final List<Boolean> MODES = List.of(false, true);

    private final Layer layer;
    private final LuaObject self;
    private final ScriptDispatcher dispatcher;
    private boolean oneByOne;
    private boolean swallows;
    private int priority;
    private boolean accelerometer;
    private @Nullable ScriptListener touches;
    private @Nullable ScriptListener keys;

    private LayerInput(Layer layer, LuaObject self, ScriptDispatcher dispatcher) {
        this.layer = layer;
        this.self = self;
        this.dispatcher = dispatcher;
    }

    static void bind(Binder binder) {
        new Calls(binder.classNamed("cc.Layer", Layer.class), ScriptDispatcher.of(binder))
                .method(
                        "registerScriptTouchHandler(fn: function, allAtOnce?: boolean, priority?: integer,"
                                + " swallow?: boolean)",
                        (input, in) -> {
                            input.self.put(TOUCH, in.value());
                            input.configure(!in.truth(false), in.integer(0), in.truth(true));
                        })
                .method("unregisterScriptTouchHandler()", (input, in) -> input.self.put(TOUCH, null))
                .query("isTouchEnabled(): boolean", (input, in) -> input.touches != null)
                .method("setTouchEnabled(on: boolean)", (input, in) -> input.setTouchEnabled(in.truth()))
                .query("getTouchMode(): integer", (input, in) -> MODES.indexOf(input.oneByOne))
                .method(
                        "setTouchMode(mode: integer)",
                        (input, in) ->
                                input.configure(in.constant("cc.TOUCHES_", MODES), input.priority, input.swallows))
                .query("isSwallowsTouches(): boolean", (input, in) -> input.swallows)
                .method(
                        "setSwallowsTouches(on: boolean)",
                        (input, in) -> input.configure(input.oneByOne, input.priority, in.truth()))
                .method("registerScriptKeypadHandler(fn: function)", (input, in) -> input.self.put(KEYPAD, in.value()))
                .method("unregisterScriptKeypadHandler()", (input, in) -> input.self.put(KEYPAD, null))
                .query("isKeyboardEnabled(): boolean", (input, in) -> input.keys != null)
                .method("setKeyboardEnabled(on: boolean)", (input, in) -> input.setKeyboardEnabled(in.truth()))
                // A desktop has no accelerometer, so its handler would never be called.
                .method("registerScriptAccelerateHandler(fn: function)", (input, in) -> in.skip(1))
                .method("unregisterScriptAccelerateHandler()", (input, in) -> {})
                .query("isAccelerometerEnabled(): boolean", (input, in) -> input.accelerometer)
                .method("setAccelerometerEnabled(on: boolean)", (input, in) -> input.accelerometer = in.truth())
                .method("setAccelerometerInterval(seconds: number)", (input, in) -> in.skip(1))
                .type()
                .alias("isKeypadEnabled", "isKeyboardEnabled")
                .alias("setKeypadEnabled", "setKeyboardEnabled");
    }

    private void configure(boolean newOneByOne, int newPriority, boolean newSwallows) {
        if (oneByOne != newOneByOne || priority != newPriority || swallows != newSwallows) {
            oneByOne = newOneByOne;
            priority = newPriority;
            swallows = newSwallows;
            setTouchEnabled(touches != null);
        }
    }

    private void setTouchEnabled(boolean enabled) {
        if (touches != null) {
            dispatcher.remove(touches);
            touches = null;
        }
        if (enabled) {
            touches = oneByOne ? new EachTouch() : new AllTouches();
            if (priority == 0) {
                dispatcher.add(touches, layer);
            } else {
                dispatcher.add(touches, priority);
            }
        }
    }

    private void setKeyboardEnabled(boolean enabled) {
        if (keys != null) {
            dispatcher.remove(keys);
            keys = null;
        }
        if (enabled) {
            keys = new Keypad();
            dispatcher.add(keys, layer);
        }
    }

    /** A listener with a fixed priority outlives its layer's place in the scene, so that is checked here. */
    private boolean call(ScriptListener listener, String key, Object... arguments) {
        LuaRef function = self.get(key);
        return function != null && listener.isHearing() && layer.isRunning() && function.callWith(arguments);
    }

    private static String nameOf(Phase phase) {
        return phase.name().toLowerCase(Locale.ROOT);
    }

    private final class EachTouch extends ListenerKinds.OneByOne {
        EachTouch() {
            super(LayerInput.this.dispatcher);
            swallows = LayerInput.this.swallows;
        }

        @Override
        boolean touched(Phase phase, ScriptTouch touch) {
            Vec2 at = touch.touch.location();
            return call(this, TOUCH, nameOf(phase), at.x(), at.y());
        }
    }

    private final class AllTouches extends ListenerKinds.AllAtOnce {
        AllTouches() {
            super(LayerInput.this.dispatcher);
        }

        @Override
        void touched(Phase phase, List<ScriptTouch> changed) {
            List<Number> parts = new ArrayList<>();
            for (ScriptTouch touch : changed) {
                Vec2 at = touch.touch.location();
                parts.addAll(List.of(at.x(), at.y(), touch.id));
            }
            call(this, TOUCH, nameOf(phase), parts);
        }
    }

    private final class Keypad extends ListenerKinds.Keyboard {
        Keypad() {
            super(LayerInput.this.dispatcher);
        }

        @Override
        void keyed(ScriptEvent.Keyboard event) {
            if (!event.pressed && event.code == KeyCodes.of(Key.ESCAPE)) {
                call(this, KEYPAD, "backClicked");
            } else if (!event.pressed && event.code == KeyCodes.of(Key.MENU)) {
                call(this, KEYPAD, "menuClicked");
            }
        }
    }

    /** Declares methods of a layer whose bodies are given its {@code LayerInput}. */
    private record Calls(LuaClass<Layer> type, ScriptDispatcher dispatcher) {
        Calls method(String signature, BiConsumer<LayerInput, Arguments> body) {
            type.method(signature, (layer, in) -> body.accept(inputOf(layer, in), in));
            return this;
        }

        Calls query(String signature, LuaClass.Query<LayerInput> body) {
            type.query(signature, (layer, in) -> body.call(inputOf(layer, in), in));
            return this;
        }

        private LayerInput inputOf(Layer layer, Arguments in) {
            return in.self().state(LayerInput.class, () -> new LayerInput(layer, in.self(), dispatcher));
        }
    }
}
