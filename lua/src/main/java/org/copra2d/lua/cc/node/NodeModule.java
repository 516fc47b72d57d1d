package org.copra2d.lua.cc.node;

import static java.util.Objects.requireNonNull;
import static org.copra2d.lua.cc.node.Lenient.lenient;

import java.util.function.Predicate;
import org.copra2d.effect.ClippingNode;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.lua.cc.action.NodeActions;
import org.copra2d.lua.cc.camera.CameraMask;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeFinder;
import org.copra2d.scene.Scene;
import org.jspecify.annotations.Nullable;

/** {@code cc.Node}: its place in the tree, its lifecycle and its time. {@link NodeLooks} adds how it is drawn. */
public final class NodeModule implements LuaModule {
    private static final ChildHooks CHILD_HOOKS = new ChildHooks();
    private static final String UPDATE = "update";
    private static final String USER_OBJECT = "user object";

    /** Makes the module. */
    public NodeModule() {}

    @Override
    public void bind(Binder binder) {
        LuaClass<Node> type = binder.type("cc.Node", Node.class)
                .maker("create()", in -> new Node())
                .alias("new", "create");
        bindChildren(type);
        bindFinding(type);
        bindIdentity(type);
        bindTime(type, binder);
        NodeLooks.bind(type, binder);
    }

    private static void bindChildren(LuaClass<Node> type) {
        type.method(
                        "addChild(child: cc.Node, z?: integer, tag?: integer)"
                                + " or (child: cc.Node, z?: integer, name: string)",
                        NodeModule::addChild)
                .method(
                        "removeChild(child: cc.Node|nil, cleanup?: boolean)",
                        lenient((node, in) -> remove(node, in.has() ? in.object(Node.class) : null, in)))
                .method(
                        "removeChildByTag(tag: integer, cleanup?: boolean)",
                        (node, in) -> remove(node, childByTag(node, in), in))
                .method(
                        "removeChildByName(name: string, cleanup?: boolean)",
                        (node, in) -> remove(node, childByName(node, in), in))
                .method("removeAllChildren(cleanup?: boolean)", (node, in) -> node.removeAllChildren(in.truth(true)))
                .alias("removeAllChildrenWithCleanup", "removeAllChildren")
                .method("removeFromParent(cleanup?: boolean)", (node, in) -> node.removeFromParent(in.truth(true)))
                .alias("removeFromParentAndCleanup", "removeFromParent")
                .method(
                        "reorderChild(child: cc.Node, z: integer)",
                        lenient((node, in) -> node.reorderChild(in.object(Node.class), Lenient.zOrder(in))))
                // Children are put in order whenever the order is looked at.
                .method("sortAllChildren()", (node, in) -> {})
                .getter("isSortChildrenByY(): boolean", Node::isSortChildrenByY)
                .method("setSortChildrenByY(on: boolean)", (node, in) -> node.setSortChildrenByY(in.truth()))
                .getter("getParent(): cc.Node|nil", FoundNodes::parentOf)
                .getter("getScene(): cc.Scene|nil", NodeModule::sceneOf)
                .getter("getChildren(): cc.Node[]", FoundNodes::childrenOf)
                .integerGetter("getChildrenCount(): integer", Node::getChildrenCount)
                .query("getChildByTag(tag: integer): cc.Node|nil", NodeModule::childByTag)
                .query("getChildByName(name: string): cc.Node|nil", NodeModule::childByName)
                .method("enumerateChildren(path: string, fn: function)", lenient(NodeModule::enumerateChildren));
    }

    private static void bindFinding(LuaClass<Node> type) {
        type.query(
                        "findChildrenNear(p: Point, radius: number) or (x: number, y: number, radius: number): cc.Node[]",
                        (node, in) -> finder(node).near(in.pointX(), in.pointY(), in.real()))
                .query(
                        "findNearestChild(p: Point, radius: number, except?: cc.Node)"
                                + " or (x: number, y: number, radius: number, except?: cc.Node): cc.Node|nil",
                        (node, in) -> finder(node)
                                .nearest(in.pointX(), in.pointY(), in.real(), in.has() ? in.object(Node.class) : null))
                .query(
                        "findChildrenInRect(rect: Rect): cc.Node[]",
                        (node, in) -> finder(node).inRect(in.rect()));
    }

    private static NodeFinder<Node> finder(Node parent) {
        return new NodeFinder<>(parent, Node.class);
    }

    private static void bindIdentity(LuaClass<Node> type) {
        type.getter("getName(): string", Node::getName)
                .method("setName(name: string)", (node, in) -> node.setName(in.text()))
                .integerGetter("getTag(): integer", Node::getTag)
                .method("setTag(tag: integer)", (node, in) -> node.setTag(in.integer()))
                .getter("getDescription(): string", Node::toString)
                .integerGetter("getLocalZOrder(): integer", Node::getLocalZOrder)
                .alias("getZOrder", "getLocalZOrder")
                .method("setLocalZOrder(z: integer)", (node, in) -> node.setLocalZOrder(Lenient.zOrder(in)))
                .alias("setZOrder", "setLocalZOrder")
                .numberGetter("getGlobalZOrder(): number", Node::getGlobalZOrder)
                .method("setGlobalZOrder(z: number)", lenient((node, in) -> node.setGlobalZOrder(in.real())))
                .query("getUserObject(): cc.Ref|nil", (node, in) -> in.self().get(USER_OBJECT))
                .method(
                        "setUserObject(object: cc.Ref|nil)",
                        (node, in) -> in.self().put(USER_OBJECT, in.has() ? in.value() : null))
                .method("setChecksummed(on: boolean)", (node, in) -> node.setChecksummed(in.truth()));
    }

    private static void bindTime(LuaClass<Node> type, Binder binder) {
        type.getter("isRunning(): boolean", Node::isTreeRunning)
                .method(
                        "registerScriptHandler(fn: function)",
                        (node, in) -> LifecycleHandler.register(node, in.self(), in.value()))
                .method("unregisterScriptHandler()", (node, in) -> LifecycleHandler.unregister(in.self()))
                .method("cleanup()", (node, in) -> node.cleanUpTree())
                .method("scheduleUpdateWithPriorityLua(fn: function, priority?: integer)", NodeModule::scheduleUpdate)
                .alias("scheduleUpdate", "scheduleUpdateWithPriorityLua")
                .method("unscheduleUpdate()", (node, in) -> {
                    node.unscheduleUpdate();
                    in.self().put(UPDATE, null);
                })
                .method("pause()", (node, in) -> node.pause())
                .alias("pauseSchedulerAndActions", "pause")
                .method("resume()", (node, in) -> {
                    node.resume();
                    node.listeners().resumeAll();
                    NodeActions.of(binder, node).resume();
                })
                .alias("resumeSchedulerAndActions", "resume")
                .method("pauseTree()", (node, in) -> node.pauseTree())
                .method("resumeTree()", (node, in) -> node.resumeTree())
                .getter("isTreePaused(): boolean", Node::isTreePaused)
                .numberGetter("getTimeScale(): number", Node::getTimeScale)
                .method("setTimeScale(scale: number)", (node, in) -> node.setTimeScale(in.number()))
                .method("setRealTime(on: boolean)", (node, in) -> node.setRealTime(in.truth()));
    }

    private static void addChild(Node parent, Arguments in) {
        Node child = in.object(Node.class);
        int z = in.has() ? Lenient.zOrder(in) : child.getLocalZOrder();
        String name = in.nextIs("string") ? in.text() : child.getName();
        int tag = in.integer(child.getTag());
        boolean ownStencil = parent instanceof ClippingNode clipper && clipper.getStencil() == child;
        if (child.getParent() != null && !ownStencil) {
            in.forgive("cannot add " + child + " twice: remove it from its parent " + child.getParent() + " first");
            child.removeFromParent(false);
        }
        // Before the child enters, so that its handler finds them set.
        child.setName(name);
        child.setTag(tag);
        CameraMask.keep(parent, child);
        CHILD_HOOKS.noteAdding(parent, child);
        parent.addChild(child, z);
    }

    private static void remove(Node parent, @Nullable Node child, Arguments in) {
        boolean cleanup = in.truth(true);
        if (child != null) {
            parent.removeChild(child, cleanup);
        }
    }

    private static @Nullable Node childByTag(Node parent, Arguments in) {
        int tag = in.integer();
        if (tag != Node.NO_TAG) {
            return FoundNodes.childByTag(parent, tag);
        }
        in.forgive("the tag is -1, which every untagged node has");
        return firstChild(parent, child -> child.getTag() == tag);
    }

    private static @Nullable Node childByName(Node parent, Arguments in) {
        String name = in.text();
        if (!name.isEmpty()) {
            return FoundNodes.childByName(parent, name);
        }
        in.forgive("the name is empty, which is what every unnamed node is called");
        return firstChild(parent, child -> child.getName().isEmpty());
    }

    private static @Nullable Node firstChild(Node parent, Predicate<Node> wanted) {
        return FoundNodes.childrenOf(parent).stream().filter(wanted).findFirst().orElse(null);
    }

    private static @Nullable Scene sceneOf(Node node) {
        Node top = null;
        for (Node above = FoundNodes.parentOf(node); above != null; above = FoundNodes.parentOf(above)) {
            top = above;
        }
        return top instanceof Scene scene ? scene : null;
    }

    private static void enumerateChildren(Node node, Arguments in) {
        NodePath path = new NodePath(in.text());
        LuaRef callback = in.self().hold(in.value());
        try {
            path.search(node, found -> callback.callWith(found));
        } finally {
            callback.release();
        }
    }

    /** As in cocos2d-x, a second call starts afresh, and so goes last among its equals. */
    private static void scheduleUpdate(Node node, Arguments in) {
        Object function = in.value();
        int priority = in.integer(0);
        node.unscheduleUpdate();
        in.self().put(UPDATE, function);
        LuaRef update = requireNonNull(in.self().get(UPDATE));
        node.timers().scheduleUpdate(update.named().undoneBy(node::unscheduleUpdate), priority);
    }
}
