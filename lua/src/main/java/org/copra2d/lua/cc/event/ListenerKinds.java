package org.copra2d.lua.cc.event;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.copra2d.event.Listener;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.Listeners;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.MultiTouchListener;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.input.TouchListener;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.FrameEvent;
import org.jspecify.annotations.Nullable;

/** Each kind of {@link ScriptListener}, which turns the engine's events into cocos2d-x's. */
final class ListenerKinds {
    /** In the order of their handlers and of cocos2d-x's numbers for them. */
    static final List<Phase> PHASES = List.of(Phase.BEGAN, Phase.MOVED, Phase.ENDED, Phase.CANCELLED);

    private ListenerKinds() {}

    static class OneByOne extends ScriptListener implements TouchListener {
        boolean swallows;

        OneByOne(ScriptDispatcher dispatcher) {
            super(dispatcher, Kind.ONE_BY_ONE);
        }

        @Override
        List<Listener> listen(Listeners listeners) {
            return List.of(listeners.onTouch(this));
        }

        @Override
        ScriptListener blank() {
            OneByOne twin = new OneByOne(dispatcher);
            twin.swallows = swallows;
            return twin;
        }

        /** Tells the script, and returns whether it claims the touch. */
        boolean touched(Phase phase, ScriptTouch touch) {
            ScriptEvent event = new ScriptEvent.Touched(phase);
            return tell(PHASES.indexOf(phase), event, touch, event);
        }

        @Override
        public boolean onTouchBegan(Touch touch) {
            boolean claimed = touched(Phase.BEGAN, dispatcher.touches.of(touch, true));
            if (claimed && swallows) {
                dispatcher.stopPropagation();
            }
            return claimed;
        }

        @Override
        public void onTouchMoved(Touch touch) {
            touched(Phase.MOVED, dispatcher.touches.of(touch, false));
        }

        @Override
        public void onTouchEnded(Touch touch) {
            touched(Phase.ENDED, dispatcher.touches.of(touch, false));
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            if (dispatcher.tellsOfCancelling(target)) {
                touched(Phase.CANCELLED, dispatcher.touches.of(touch, false));
            }
        }
    }

    static class AllAtOnce extends ScriptListener implements MultiTouchListener {
        AllAtOnce(ScriptDispatcher dispatcher) {
            super(dispatcher, Kind.ALL_AT_ONCE);
        }

        @Override
        List<Listener> listen(Listeners listeners) {
            return List.of(listeners.onTouches(this));
        }

        @Override
        ScriptListener blank() {
            return new AllAtOnce(dispatcher);
        }

        /** Tells the script. */
        void touched(Phase phase, List<ScriptTouch> touches) {
            ScriptEvent event = new ScriptEvent.Touched(phase);
            tell(PHASES.indexOf(phase), event, touches, event);
        }

        @Override
        public void onTouchesBegan(List<Touch> touches) {
            pass(Phase.BEGAN, touches);
        }

        @Override
        public void onTouchesMoved(List<Touch> touches) {
            pass(Phase.MOVED, touches);
        }

        @Override
        public void onTouchesEnded(List<Touch> touches) {
            pass(Phase.ENDED, touches);
        }

        @Override
        public void onTouchesCancelled(List<Touch> touches) {
            if (dispatcher.tellsOfCancelling(target)) {
                pass(Phase.CANCELLED, touches);
            }
        }

        private void pass(Phase phase, List<Touch> touches) {
            touched(
                    phase,
                    touches.stream()
                            .map(touch -> dispatcher.touches.of(touch, phase == Phase.BEGAN))
                            .toList());
        }
    }

    static class Keyboard extends ScriptListener {
        Keyboard(ScriptDispatcher dispatcher) {
            super(dispatcher, Kind.KEYBOARD);
        }

        @Override
        List<Listener> listen(Listeners listeners) {
            return List.of(
                    listeners.on(KeyEvent.class, key -> {
                        if (!(key instanceof KeyEvent.Repeated)) {
                            keyed(new ScriptEvent.Keyboard(KeyCodes.of(key.key()), key instanceof KeyEvent.Pressed));
                        }
                    }),
                    listeners.on(ScriptEvent.Keyboard.class, this::keyed));
        }

        @Override
        ScriptListener blank() {
            return new Keyboard(dispatcher);
        }

        /** Tells the script. */
        void keyed(ScriptEvent.Keyboard event) {
            tell(event.pressed ? 0 : 1, event, event.code, event);
        }
    }

    static final class Mouse extends ScriptListener {
        private static final List<MouseButton> BUTTONS =
                List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

        /** Only so many of those count as held while the mouse moves. */
        private static final int DRAGGING_BUTTONS = 3;

        private @Nullable Vec2 last;

        Mouse(ScriptDispatcher dispatcher) {
            super(dispatcher, Kind.MOUSE);
        }

        @Override
        List<Listener> listen(Listeners listeners) {
            return List.of(listeners.onMouseAfterTouch(this::hear));
        }

        @Override
        ScriptListener blank() {
            return new Mouse(dispatcher);
        }

        private void hear(MouseEvent heard) {
            ScriptEvent.Mouse event = new ScriptEvent.Mouse(heard.location(), last == null ? heard.location() : last);
            last = heard.location();
            if (heard instanceof MouseEvent.Pressed pressed) {
                event.button = BUTTONS.indexOf(pressed.button());
                tell(0, event, event);
            } else if (heard instanceof MouseEvent.Released released) {
                event.button = BUTTONS.indexOf(released.button());
                tell(1, event, event);
            } else if (heard instanceof MouseEvent.Moved) {
                event.button = heldButton();
                tell(2, event, event);
            } else if (heard instanceof MouseEvent.Scrolled scrolled) {
                // Subtracted, since negating 0 would give scripts a -0.
                event.scrollX = 0 - scrolled.dx();
                event.scrollY = 0 - scrolled.dy();
                tell(3, event, event);
            }
        }

        private int heldButton() {
            for (int button = 0; button < DRAGGING_BUTTONS; button++) {
                if (dispatcher.director.getInput().isButtonDown(BUTTONS.get(button))) {
                    return button;
                }
            }
            return ScriptEvent.Mouse.NO_BUTTON;
        }
    }

    static final class Custom extends ScriptListener {
        static final String BACKGROUND = "event_come_to_background";
        static final String FOREGROUND = "event_come_to_foreground";

        private static final Map<String, FrameEvent> FRAME_EVENTS = Map.of(
                "director_before_update", FrameEvent.BEFORE_UPDATE,
                "director_after_update", FrameEvent.AFTER_UPDATE,
                "director_after_visit", FrameEvent.AFTER_VISIT,
                "director_after_draw", FrameEvent.AFTER_DRAW);

        private static final Set<String> NEVER_SENT =
                Set.of("director_before_draw", "director_before_set_next_scene", "director_after_set_next_scene");

        private final String name;

        Custom(ScriptDispatcher dispatcher, String name) {
            super(dispatcher, Kind.CUSTOM);
            this.name = name;
        }

        /** Tells whether a name is that of an event which cocos2d-x's Director sends in every game, and ours does not. */
        static boolean isNeverSent(String name) {
            return NEVER_SENT.contains(name);
        }

        @Override
        String id() {
            return name;
        }

        @Override
        List<Listener> listen(Listeners listeners) {
            List<Listener> all = new ArrayList<>(List.of(listeners.on(ScriptEvent.Custom.class, name, this::hear)));
            FrameEvent moment = FRAME_EVENTS.get(name);
            if (moment != null) {
                all.add(listeners.on(moment, () -> hear(new ScriptEvent.Custom(name))));
            } else if (name.equals(BACKGROUND) || name.equals(FOREGROUND)) {
                all.add(listeners.on(WindowEvent.FocusChanged.class, focus -> {
                    if (focus.focused() == name.equals(FOREGROUND)) {
                        hear(new ScriptEvent.Custom(name));
                    }
                }));
            }
            return all;
        }

        @Override
        ScriptListener blank() {
            return new Custom(dispatcher, name);
        }

        private void hear(ScriptEvent.Custom event) {
            tell(0, event, event);
        }
    }

    /** For what a desktop never sends: acceleration, and the focus of widgets. */
    static final class Silent extends ScriptListener {
        Silent(ScriptDispatcher dispatcher, Kind kind) {
            super(dispatcher, kind);
        }

        @Override
        List<Listener> listen(Listeners listeners) {
            return List.of();
        }

        @Override
        ScriptListener blank() {
            return new Silent(dispatcher, kind);
        }
    }
}
