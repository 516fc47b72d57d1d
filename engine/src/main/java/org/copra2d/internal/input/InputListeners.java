package org.copra2d.internal.input;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import java.util.function.Predicate;
import org.copra2d.event.Listener;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.Listeners;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.MultiTouchListener;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.internal.event.ListenerGroup;
import org.copra2d.math.Vec2;

/** One owner's listeners, with the short forms for input. */
public final class InputListeners extends ListenerGroup implements Listeners {
    private final Predicate<Vec2> hits;

    /** Makes a detached group, whose owner is under the world points that {@code hits} accepts. */
    public InputListeners(Object owner, int priority, Predicate<Vec2> hits) {
        super(owner, priority);
        this.hits = hits;
    }

    @Override
    public Listener onKeyPressed(Consumer<Key> handler) {
        requireNonNull(handler, "handler is null");
        return on(KeyEvent.Pressed.class, event -> handler.accept(event.key()));
    }

    @Override
    public <E extends Enum<E>> Listener on(E event, Runnable handler) {
        if (event instanceof Key || event instanceof MouseButton || event instanceof GamepadButton) {
            throw new IllegalArgumentException(event + " is a key or a button, not an event, and would never be heard;"
                    + " use onKeyPressed, or listen for MouseEvent.Pressed or GamepadEvent.Pressed");
        }
        return super.on(event, handler);
    }

    @Override
    public Listener onKeyPressed(Key key, Runnable handler) {
        requireNonNull(key, "key is null");
        requireNonNull(handler, "handler is null");
        return onKeyPressed(pressed -> {
            if (pressed == key) {
                handler.run();
            }
        });
    }

    @Override
    public Listener onKeyReleased(Consumer<Key> handler) {
        requireNonNull(handler, "handler is null");
        return on(KeyEvent.Released.class, event -> handler.accept(event.key()));
    }

    @Override
    public Listener onTouch(TouchListener listener) {
        requireNonNull(listener, "listener is null");
        return on(TouchRouter.NewTouch.class, offer -> offer.offerTo(listener, false));
    }

    @Override
    public Listener onTouchAndSwallow(TouchListener listener) {
        requireNonNull(listener, "listener is null");
        return on(TouchRouter.NewTouch.class, offer -> offer.offerTo(listener, true));
    }

    @Override
    public Listener onTouches(MultiTouchListener listener) {
        requireNonNull(listener, "listener is null");
        return on(TouchRouter.NewTouches.class, offer -> offer.offerTo(listener));
    }

    @Override
    public Listener onMouseAfterTouch(Consumer<? super MouseEvent> handler) {
        requireNonNull(handler, "handler is null");
        return on(InputRouter.MouseAfterTouch.class, late -> handler.accept(late.event()));
    }

    @Override
    public Listener onTap(Runnable handler) {
        requireNonNull(handler, "handler is null");
        return onTouchAndSwallow(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return hits.test(touch.location());
            }

            @Override
            public void onTouchEnded(Touch touch) {
                if (hits.test(touch.location())) {
                    handler.run();
                }
            }
        });
    }

    @Override
    public Listener onHover(Consumer<Boolean> handler) {
        requireNonNull(handler, "handler is null");
        return on(MouseEvent.class, new Consumer<MouseEvent>() {
            private boolean over;

            @Override
            public void accept(MouseEvent event) {
                boolean moved = event instanceof MouseEvent.Moved;
                if ((moved || event instanceof MouseEvent.Exited) && over != (moved && hits.test(event.location()))) {
                    over = !over;
                    handler.accept(over);
                }
            }
        });
    }
}
