package org.copra2d.lua.cc.event;

import org.copra2d.event.NamedEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.lua.cc.support.ScriptOwned;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** A {@code cc.Event}, which a handler is given and can stop. */
class ScriptEvent implements ScriptOwned {
    static final class Touched extends ScriptEvent {
        final Phase phase;

        Touched(Phase phase) {
            super(0);
            this.phase = phase;
        }
    }

    static final class Keyboard extends ScriptEvent {
        final int code;
        final boolean pressed;

        Keyboard(int code, boolean pressed) {
            super(1);
            this.code = code;
            this.pressed = pressed;
        }
    }

    static final class Mouse extends ScriptEvent {
        static final int NO_BUTTON = -1;

        final Vec2 location;
        final Vec2 previous;
        int button = NO_BUTTON;
        float scrollX;
        float scrollY;

        Mouse(Vec2 location, Vec2 previous) {
            super(3);
            this.location = location;
            this.previous = previous;
        }
    }

    static final class Custom extends ScriptEvent implements NamedEvent {
        private final String name;

        Custom(String name) {
            super(6);
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }
    }

    /** cocos2d-x's number for the kind of event. */
    final int type;

    /** The node of the listener that hears it, or heard it last. */
    @Nullable
    Node target;

    boolean stopped;

    private ScriptEvent(int type) {
        this.type = type;
    }
}
