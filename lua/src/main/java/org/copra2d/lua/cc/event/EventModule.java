package org.copra2d.lua.cc.event;

import java.util.function.Function;
import org.copra2d.input.Touch;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/** {@code cc.Touch}, and {@code cc.Event} with its kinds. */
public final class EventModule implements LuaModule {
    /** Makes the module. */
    public EventModule() {}

    @Override
    public void bind(Binder binder) {
        bindTouch(binder);
        binder.type("cc.Event", ScriptEvent.class)
                .integerGetter("getType(): integer", event -> event.type)
                .getter("getCurrentTarget(): cc.Node|nil", event -> event.target)
                .getter("isStopped(): boolean", event -> event.stopped)
                .method("stopPropagation()", (event, in) -> event.stopped = true);
        binder.type("cc.EventTouch", ScriptEvent.Touched.class)
                .integerGetter("getEventCode(): integer", event -> ListenerKinds.PHASES.indexOf(event.phase));
        binder.type("cc.EventKeyboard", ScriptEvent.Keyboard.class)
                .maker(
                        "new(keyCode: integer, pressed: boolean)",
                        in -> new ScriptEvent.Keyboard(in.integer(), in.truth()));
        binder.type("cc.EventCustom", ScriptEvent.Custom.class)
                .maker("new(name: string)", in -> new ScriptEvent.Custom(in.text()))
                .getter("getEventName(): string", ScriptEvent.Custom::name);
        bindMouse(binder);
    }

    private static void bindTouch(Binder binder) {
        binder.type("cc.Touch", ScriptTouch.class)
                .integerGetter("getId(): integer", self -> self.id)
                .getter("getLocation(): Point", self -> self.touch.location())
                .getter("getPreviousLocation(): Point", self -> self.touch.previousLocation())
                .getter("getStartLocation(): Point", self -> self.touch.startLocation())
                .getter("getDelta(): Point", self -> self.touch.delta())
                .getter("getLocationInView(): Point", inView(Touch::location, binder))
                .getter("getPreviousLocationInView(): Point", inView(Touch::previousLocation, binder))
                .getter("getStartLocationInView(): Point", inView(Touch::startLocation, binder))
                // As on every device that cannot feel pressure.
                .numberGetter("getCurrentForce(): number", self -> 0f)
                .numberGetter("getMaxForce(): number", self -> 0f);
    }

    private static void bindMouse(Binder binder) {
        binder.type("cc.EventMouse", ScriptEvent.Mouse.class)
                .numberGetter("getCursorX(): number", event -> event.location.x())
                .numberGetter("getCursorY(): number", event -> event.location.y())
                .getter("getLocationInView(): Point", event -> event.location)
                .getter("getPreviousLocationInView(): Point", event -> event.previous)
                .alias("getStartLocationInView", "getLocationInView")
                .getter("getLocation(): Point", event -> mouseLocation(event.location, binder))
                .getter("getPreviousLocation(): Point", event -> mouseLocation(event.previous, binder))
                .alias("getStartLocation", "getLocation")
                .getter(
                        "getDelta(): Point",
                        event -> mouseLocation(event.location, binder).minus(mouseLocation(event.previous, binder)))
                .integerGetter("getMouseButton(): integer", event -> event.button)
                .numberGetter("getScrollX(): number", event -> event.scrollX)
                .numberGetter("getScrollY(): number", event -> event.scrollY);
    }

    /** cocos2d-x turns the mouse's y over once too often, and its projects turn it back. */
    private static Vec2 mouseLocation(Vec2 point, Binder binder) {
        return binder.isForgiving() ? turnedOver(point, binder) : point;
    }

    private static Function<ScriptTouch, @Nullable Object> inView(Function<Touch, Vec2> location, Binder binder) {
        return self -> turnedOver(location.apply(self.touch), binder);
    }

    private static Vec2 turnedOver(Vec2 point, Binder binder) {
        Rect region = binder.director().getVisibleRegion();
        return new Vec2(point.x(), region.y() + region.maxY() - point.y());
    }
}
