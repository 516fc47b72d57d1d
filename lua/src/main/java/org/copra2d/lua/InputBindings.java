package org.copra2d.lua;

import java.util.List;
import java.util.Map;
import org.copra2d.event.Listener;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.Listeners;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.MultiTouchListener;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.input.WindowEvent;
import org.copra2d.scene.Director;

/** Brings input and custom events to events.lua, as a handler's name and plain values. */
final class InputBindings {
    private record CustomEvent(Session session, String name) {}

    /** The keys whose cocos2d-x names are not their own. */
    private static final Map<Key, String> KEY_NAMES = Map.ofEntries(
            Map.entry(Key.LEFT, "LEFT_ARROW"),
            Map.entry(Key.RIGHT, "RIGHT_ARROW"),
            Map.entry(Key.UP, "UP_ARROW"),
            Map.entry(Key.DOWN, "DOWN_ARROW"),
            Map.entry(Key.PAGE_UP, "PG_UP"),
            Map.entry(Key.PAGE_DOWN, "PG_DOWN"),
            Map.entry(Key.EQUALS, "EQUAL"),
            Map.entry(Key.BACKSLASH, "BACK_SLASH"),
            Map.entry(Key.LEFT_CONTROL, "LEFT_CTRL"),
            Map.entry(Key.RIGHT_CONTROL, "RIGHT_CTRL"),
            Map.entry(Key.LEFT_META, "HYPER"),
            Map.entry(Key.PRINT_SCREEN, "PRINT"));

    private static final List<Key> KEYS = List.of(Key.values());
    private static final List<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

    private InputBindings() {}

    static void declare(Session session) {
        Api api = session.api;
        Director director = session.director;
        Listener focus = director.listeners(1)
                .on(
                        WindowEvent.FocusChanged.class,
                        event -> director.dispatchEvent(new CustomEvent(
                                session, event.focused() ? "event_come_to_foreground" : "event_come_to_background")));
        session.onClose("focus listener", focus::remove);
        api.type("Registration", Held.class);
        api.host(
                "keyNames",
                "cc.KeyCode",
                in -> KEYS.stream().map(InputBindings::nameOf).toList());
        api.host("listen", "cc.EventDispatcher", in -> listen(session, in));
        api.host("dispatch", "cc.EventDispatcher:dispatchEvent", in -> {
            in.skip(1);
            session.director.dispatchEvent(new CustomEvent(session, in.text()));
            return null;
        });
        api.host("stopPropagation", "stopPropagation", in -> {
            session.director.listeners(1).stopPropagation();
            return null;
        });
        api.host("remove", "cc.EventDispatcher", in -> {
            // A table with weak keys can still show a listener whose node has been freed.
            if (in.nextIs(Held.class)) {
                in.object(Held.class).cancel();
            }
            return null;
        });
    }

    /** The body of {@code listen(node or priority, kind, function, event name)}. It returns what removes it. */
    private static Peer listen(Session session, Arguments in) {
        NodePeer node = in.nextIs(Stack.NUMBER) ? null : in.nodePeer();
        Listeners listeners = node != null ? node.node.listeners() : session.director.listeners(in.integer());
        String kind = in.text();
        Held handler = (node != null ? node : session.root).hold(in.function());
        Listener listener = switch (kind) {
            case "touch" -> listeners.onTouch(new OneByOne(handler));
            case "touches" -> listeners.onTouches(new AllAtOnce(handler));
            case "keyboard" -> listeners.on(KeyEvent.class, event -> key(handler, event));
            case "mouse" -> listeners.on(MouseEvent.class, event -> mouse(handler, event));
            default -> {
                CustomEvent wanted = new CustomEvent(session, in.text());
                yield listeners.on(CustomEvent.class, event -> {
                    if (event.equals(wanted)) {
                        handler.callWith("EVENT_CUSTOM", event.name());
                    }
                });
            }
        };
        return session.peers.of(handler.undoneBy(listener::remove));
    }

    private static String nameOf(Key key) {
        return "KEY_"
                + KEY_NAMES.getOrDefault(key, key.name().replace("DIGIT_", "").replace("KEYPAD_", "KP_"));
    }

    private static void key(Held handler, KeyEvent event) {
        int code = KEYS.indexOf(event.key()) + 1;
        if (event instanceof KeyEvent.Pressed) {
            handler.callWith("EVENT_KEYBOARD_PRESSED", code);
        } else if (event instanceof KeyEvent.Released) {
            handler.callWith("EVENT_KEYBOARD_RELEASED", code);
        }
    }

    private static void mouse(Held handler, MouseEvent event) {
        if (event instanceof MouseEvent.Pressed pressed) {
            handler.callWith("EVENT_MOUSE_DOWN", event.location(), BUTTONS.indexOf(pressed.button()));
        } else if (event instanceof MouseEvent.Released released) {
            handler.callWith("EVENT_MOUSE_UP", event.location(), BUTTONS.indexOf(released.button()));
        } else if (event instanceof MouseEvent.Moved) {
            handler.callWith("EVENT_MOUSE_MOVE", event.location());
        } else if (event instanceof MouseEvent.Scrolled scrolled) {
            handler.callWith("EVENT_MOUSE_SCROLL", event.location(), null, scrolled.dx(), -scrolled.dy());
        }
    }

    private static List<Object> parts(Touch touch) {
        return List.of(touch.id(), touch.location(), touch.previousLocation(), touch.startLocation());
    }

    private record OneByOne(Held handler) implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            return handler.callWith("EVENT_TOUCH_BEGAN", parts(touch));
        }

        @Override
        public void onTouchMoved(Touch touch) {
            handler.callWith("EVENT_TOUCH_MOVED", parts(touch));
        }

        @Override
        public void onTouchEnded(Touch touch) {
            handler.callWith("EVENT_TOUCH_ENDED", parts(touch));
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            handler.callWith("EVENT_TOUCH_CANCELLED", parts(touch));
        }
    }

    private record AllAtOnce(Held handler) implements MultiTouchListener {
        @Override
        public void onTouchesBegan(List<Touch> touches) {
            tell("EVENT_TOUCHES_BEGAN", touches);
        }

        @Override
        public void onTouchesMoved(List<Touch> touches) {
            tell("EVENT_TOUCHES_MOVED", touches);
        }

        @Override
        public void onTouchesEnded(List<Touch> touches) {
            tell("EVENT_TOUCHES_ENDED", touches);
        }

        @Override
        public void onTouchesCancelled(List<Touch> touches) {
            tell("EVENT_TOUCHES_CANCELLED", touches);
        }

        private void tell(String name, List<Touch> touches) {
            handler.callWith(name, touches.stream().map(InputBindings::parts).toList());
        }
    }
}
