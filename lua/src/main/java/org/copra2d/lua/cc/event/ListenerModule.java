package org.copra2d.lua.cc.event;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.cc.event.ListenerKinds.Custom;
import org.copra2d.lua.cc.event.ListenerKinds.OneByOne;
import org.copra2d.lua.cc.event.ScriptListener.Kind;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;

/** {@code cc.EventDispatcher}, the listeners, and a layer's older input calls. It follows the Director and layers. */
public final class ListenerModule implements LuaModule {
    /** The kinds that {@code removeEventListenersForType} takes, by cocos2d-x's numbers less 1. */
    private static final List<Kind> REMOVABLE =
            List.of(Kind.ONE_BY_ONE, Kind.ALL_AT_ONCE, Kind.KEYBOARD, Kind.MOUSE, Kind.ACCELERATION);

    /** Makes the module. */
    public ListenerModule() {}

    @Override
    public void bind(Binder binder) {
        ScriptDispatcher dispatcher = ScriptDispatcher.of(binder);
        bindListeners(binder, dispatcher);
        LuaClass<Void> type = binder.service("cc.EventDispatcher");
        bindAdding(type, binder, dispatcher);
        bindRemoving(type, binder, dispatcher);
        binder.classNamed("cc.Director", Void.class).function("getEventDispatcher(): cc.EventDispatcher", in -> type);
        binder.classNamed("cc.Node", Node.class).getter("getEventDispatcher(): cc.EventDispatcher", node -> type);
        LayerInput.bind(binder);
    }

    private static void bindListeners(Binder binder, ScriptDispatcher dispatcher) {
        binder.type("cc.EventListener", ScriptListener.class)
                .method("registerScriptHandler(fn: function, handler: integer)", ListenerModule::registerHandler)
                .getter("isEnabled(): boolean", listener -> listener.enabled)
                .method("setEnabled(on: boolean)", (listener, in) -> listener.enabled = in.truth())
                .getter("checkAvailable(): boolean", ListenerModule::isAvailable)
                .getter("clone(): cc.EventListener", listener -> {
                    ScriptListener twin = listener.blank();
                    listener.copyHandlersTo(twin, binder.objectOf(twin));
                    return twin;
                });
        binder.type("cc.EventListenerTouchOneByOne", OneByOne.class)
                .maker("create()", in -> new OneByOne(dispatcher))
                .alias("new", "create")
                .getter("isSwallowTouches(): boolean", listener -> listener.swallows)
                .method("setSwallowTouches(on: boolean)", (listener, in) -> listener.swallows = in.truth());
        binder.type("cc.EventListenerTouchAllAtOnce", ListenerKinds.AllAtOnce.class)
                .maker("create()", in -> new ListenerKinds.AllAtOnce(dispatcher))
                .alias("new", "create");
        binder.type("cc.EventListenerKeyboard", ListenerKinds.Keyboard.class)
                .maker("create()", in -> new ListenerKinds.Keyboard(dispatcher))
                .alias("new", "create");
        binder.type("cc.EventListenerMouse", ListenerKinds.Mouse.class)
                .maker("create()", in -> new ListenerKinds.Mouse(dispatcher))
                .alias("new", "create");
        binder.type("cc.EventListenerCustom", Custom.class)
                .maker("create(name: string, fn: function)", in -> custom(binder, in));
        binder.type("cc.EventListenerAcceleration", ListenerKinds.Silent.class).maker("create(fn: function)", in -> {
            ListenerKinds.Silent listener = new ListenerKinds.Silent(dispatcher, Kind.ACCELERATION);
            listener.setHandler(binder.objectOf(listener), 0, in.value());
            return listener;
        });
        binder.type("cc.EventListenerFocus", ListenerKinds.Silent.class, "cc.EventListener")
                .maker("create()", in -> new ListenerKinds.Silent(dispatcher, Kind.FOCUS));
    }

    private static void bindAdding(LuaClass<Void> type, Binder binder, ScriptDispatcher dispatcher) {
        type.command(
                        "addEventListenerWithSceneGraphPriority(listener: cc.EventListener, node: cc.Node)",
                        in -> dispatcher.add(free(in), in.object(Node.class)))
                .command(
                        "addEventListenerWithFixedPriority(listener: cc.EventListener, priority: integer)",
                        in -> dispatcher.add(free(in), priority(in)))
                .function("addCustomEventListener(name: string, fn: function): cc.EventListenerCustom", in -> {
                    Custom listener = custom(binder, in);
                    dispatcher.add(listener, 1);
                    return listener;
                })
                .command("setPriority(listener: cc.EventListener, priority: integer)", in -> {
                    ScriptListener listener = in.object(ScriptListener.class);
                    int priority = priority(in);
                    if (!listener.isAdded() || listener.target != null) {
                        throw in.mistake("the listener has not been added with a fixed priority");
                    }
                    dispatcher.remove(listener);
                    dispatcher.add(listener, priority);
                })
                .function("hasEventListener(id: string): boolean", in -> dispatcher.added.has(in.text()))
                .command(
                        "dispatchEvent(event: cc.EventCustom|cc.EventKeyboard)",
                        in -> dispatcher.dispatch(in.object(ScriptEvent.class)))
                .command(
                        "dispatchCustomEvent(name: string)",
                        in -> dispatcher.dispatch(new ScriptEvent.Custom(in.text())))
                .function("isEnabled(): boolean", in -> dispatcher.isEnabled())
                .command("setEnabled(on: boolean)", in -> dispatcher.setEnabled(in.truth()))
                .command(
                        "pauseEventListenersForTarget(node: cc.Node, recursive?: boolean)",
                        in -> forTargets(in, node -> node.listeners().pauseAll()))
                .command(
                        "resumeEventListenersForTarget(node: cc.Node, recursive?: boolean)",
                        in -> forTargets(in, node -> node.listeners().resumeAll()));
    }

    private static void bindRemoving(LuaClass<Void> type, Binder binder, ScriptDispatcher dispatcher) {
        type.command("removeEventListener(listener?: cc.EventListener)", in -> {
                    if (in.has()) {
                        dispatcher.remove(in.object(ScriptListener.class));
                    }
                })
                .command("removeEventListenersForTarget(node: cc.Node, recursive?: boolean)", in -> {
                    List<Node> targets = new ArrayList<>();
                    forTargets(in, targets::add);
                    targets.forEach(node -> dispatcher.removeAll(dispatcher.added.of(node)));
                    targets.forEach(node -> removeBuiltIn(node, binder));
                })
                .command("removeEventListenersForType(type: integer)", in -> {
                    int number = in.integer();
                    if (number < 1 || number > REMOVABLE.size()) {
                        throw in.mistake("the type must be from 1 to " + REMOVABLE.size() + ", but is " + number);
                    }
                    dispatcher.removeAll(dispatcher.added.withId(REMOVABLE.get(number - 1).id));
                })
                .command(
                        "removeCustomEventListeners(name: string)",
                        in -> dispatcher.removeAll(dispatcher.added.withId(in.text())))
                .command("removeAllEventListeners()", in -> {
                    for (String id : dispatcher.added.ids()) {
                        if (!id.equals(Custom.BACKGROUND) && !id.equals(Custom.FOREGROUND)) {
                            dispatcher.removeAll(dispatcher.added.withId(id));
                        }
                    }
                    binder.director().getScenes().forEach(scene -> walk(scene, node -> removeBuiltIn(node, binder)));
                });
    }

    private static void registerHandler(ScriptListener listener, Arguments in) {
        Object function = in.value();
        int handler = in.integer();
        int place = handler - listener.kind.firstHandler;
        if (place < 0 || place >= listener.kind.handlers) {
            throw in.mistake("the cc.Handler " + handler + " is not one of this kind of listener");
        }
        listener.setHandler(in.self(), place, function);
    }

    private static boolean isAvailable(ScriptListener listener) {
        int needed = listener.kind == Kind.ONE_BY_ONE ? 1 : listener.kind.handlers;
        return listener.kind == Kind.MOUSE || IntStream.range(0, needed).anyMatch(listener::hasHandler);
    }

    private static Custom custom(Binder binder, Arguments in) {
        Custom listener = new Custom(ScriptDispatcher.of(binder), in.text());
        if (Custom.isNeverSent(listener.id())) {
            in.warn("the Director never sends '" + listener.id() + "'");
        }
        listener.setHandler(binder.objectOf(listener), 0, in.value());
        return listener;
    }

    /** Takes a listener to add. cocos2d-x frees one when it destroys its node, which need never happen here. */
    private static ScriptListener free(Arguments in) {
        ScriptListener listener = in.object(ScriptListener.class);
        if (listener.isAdded()) {
            in.forgive("the listener has been added already");
            listener.dispatcher.remove(listener);
        }
        return listener;
    }

    private static int priority(Arguments in) {
        int priority = in.integer();
        if (priority == 0) {
            throw in.mistake("a fixed priority must not be 0, which is the place of the nodes' listeners");
        }
        return priority;
    }

    /** Removes the listeners that a node has by itself, as a menu does, unless it is a Java game's. */
    private static void removeBuiltIn(Node node, Binder binder) {
        LuaObject known = binder.find(node);
        if (known != null && known.isMadeByScript()) {
            node.listeners().removeAll();
        }
    }

    /** Takes a node and whether those below it count too. */
    private static void forTargets(Arguments in, Consumer<Node> action) {
        Node node = in.object(Node.class);
        if (in.truth(false)) {
            walk(node, action);
        } else {
            action.accept(node);
        }
    }

    private static void walk(Node node, Consumer<Node> action) {
        action.accept(node);
        FoundNodes.childrenOf(node).forEach(child -> walk(child, action));
    }
}
