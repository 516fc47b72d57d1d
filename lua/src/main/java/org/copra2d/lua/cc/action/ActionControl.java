package org.copra2d.lua.cc.action;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.copra2d.action.ActionHandle;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.scene.Director;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** Starting, finding, pausing and stopping actions: the methods of {@code cc.Node}, and {@code cc.ActionManager}. */
final class ActionControl {
    private static final int ALL = Integer.MAX_VALUE;

    private final Binder binder;

    ActionControl(Binder binder) {
        this.binder = binder;
    }

    void bind() {
        LuaClass<Void> manager = binder.service("cc.ActionManager");
        bindManager(manager);
        binder.classNamed("cc.Director", Void.class).function("getActionManager(): cc.ActionManager", in -> manager);
        binder.classNamed("cc.Node", Node.class)
                .query("runAction(action: cc.Action|nil): cc.Action", this::run)
                .query("runActionFrom(action: cc.Action, elapsed: number): cc.Action", this::runFrom)
                .query("saveAction(action: cc.Action): string", this::save)
                .query("restoreAction(saved: string, action: cc.Action): cc.Action", this::restore)
                .method("stopAction(action?: cc.Action)", this::stop)
                .method("stopActionByTag(tag: integer)", (node, in) -> on(node).stop(tagged(in), 1))
                .method("stopAllActionsByTag(tag: integer)", (node, in) -> on(node).stop(tagged(in), ALL))
                .method("stopActionsByFlags(flags: integer)", (node, in) -> on(node).stop(flagged(in), ALL))
                .method("stopAllActions()", (node, in) -> node.stopAllActions())
                .query("getActionByTag(tag: integer): cc.Action|nil", (node, in) -> first(tagged(in), node))
                .getter("getNumberOfRunningActions(): integer", Node::getNumberOfRunningActions)
                .query(
                        "getNumberOfRunningActionsByTag(tag: integer): integer",
                        (node, in) -> on(node).find(tagged(in)).size())
                .getter("getActionManager(): cc.ActionManager", node -> manager);
    }

    private void bindManager(LuaClass<Void> manager) {
        manager.command("addAction(action: cc.Action, target: cc.Node, paused: boolean)", this::add)
                .command("removeAction(action?: cc.Action)", in -> stop(null, in))
                .command("removeActionByTag(tag: integer, target: cc.Node)", in -> remove(tagged(in), 1, in))
                .command("removeAllActionsByTag(tag: integer, target: cc.Node)", in -> remove(tagged(in), ALL, in))
                .command("removeActionsByFlags(flags: integer, target: cc.Node)", in -> remove(flagged(in), ALL, in))
                .command("removeAllActionsFromTarget(target?: cc.Node)", in -> {
                    if (in.has()) {
                        node(in).stopAllActions();
                    }
                })
                .command("removeAllActions()", in -> busyNodes().forEach(Node::stopAllActions))
                .function(
                        "getActionByTag(tag: integer, target: cc.Node): cc.Action|nil",
                        in -> first(tagged(in), node(in)))
                .function(
                        "getNumberOfRunningActions(): integer",
                        in -> busyNodes().stream()
                                .mapToInt(Node::getNumberOfRunningActions)
                                .sum())
                .function(
                        "getNumberOfRunningActionsInTarget(target: cc.Node): integer",
                        in -> node(in).getNumberOfRunningActions())
                .function(
                        "getNumberOfRunningActionsInTargetByTag(target: cc.Node, tag: integer): integer",
                        in -> on(node(in)).find(tagged(in)).size())
                .command("pauseTarget(target: cc.Node)", in -> on(node(in)).pause())
                .command("resumeTarget(target: cc.Node)", in -> resume(node(in), in))
                .function(
                        "pauseAllRunningActions(): cc.Node[]",
                        in -> busyNodes().stream()
                                .filter(node -> on(node).pause())
                                .toList())
                .command(
                        "resumeTargets(targets: cc.Node[])",
                        in -> in.objects(Node.class).forEach(node -> resume(node, in)));
    }

    private ScriptAction run(Node node, Arguments in) {
        if (!in.has()) {
            throw in.mistake("the action is nil");
        }
        ScriptAction action = in.object(ScriptAction.class);
        on(node).run(action);
        return action;
    }

    private ScriptAction runFrom(Node node, Arguments in) {
        ScriptAction action = in.object(ScriptAction.class);
        on(node).runFrom(action, in.seconds());
        return action;
    }

    private String save(Node node, Arguments in) {
        ScriptAction action = in.object(ScriptAction.class);
        ActionHandle run = on(node).runOf(action);
        if (run == null) {
            throw in.bad("this node has not run the action");
        }
        return run.save();
    }

    private ScriptAction restore(Node node, Arguments in) {
        String saved = in.text();
        ScriptAction action = in.object(ScriptAction.class);
        on(node).restore(saved, action);
        return action;
    }

    /** Only a node's first action says whether it is paused, as in cocos2d-x. */
    private void add(Arguments in) {
        ScriptAction action = in.object(ScriptAction.class);
        Node node = node(in);
        boolean pauses = in.truth() && node.getNumberOfRunningActions() == 0;
        on(node).run(action);
        if (pauses) {
            on(node).pause();
        }
    }

    /** An action that this node is not running is stopped on the node that ran it last. */
    private void stop(@Nullable Node node, Arguments in) {
        if (!in.has()) {
            return;
        }
        ScriptAction action = in.object(ScriptAction.class);
        if ((node == null || !on(node).stop(action::equals, ALL)) && action.playback != null) {
            ActionHandle latest = action.playback.activeRun();
            if (latest != null) {
                latest.stop();
            }
        }
    }

    private void remove(Predicate<ScriptAction> test, int most, Arguments in) {
        on(node(in)).stop(test, most);
    }

    private void resume(Node node, Arguments in) {
        on(node).resume();
        if (node.isRunning() && node.isPaused()) {
            in.warn("the node itself is paused, so its actions wait for its resume()");
        }
    }

    private @Nullable ScriptAction first(Predicate<ScriptAction> test, Node node) {
        List<ScriptAction> found = on(node).find(test);
        return found.isEmpty() ? null : found.get(0);
    }

    /** Returns the nodes with actions in all the Director's scenes, and under its notification node. */
    private Set<Node> busyNodes() {
        Director director = binder.director();
        Deque<Node> left = new ArrayDeque<>(director.getScenes());
        for (Node root : new @Nullable Node[] {director.getRunningScene(), director.getNotificationNode()}) {
            if (root != null) {
                left.add(root);
            }
        }
        Set<Node> busy = new LinkedHashSet<>();
        for (Node node = left.poll(); node != null; node = left.poll()) {
            if (node.getNumberOfRunningActions() > 0) {
                busy.add(node);
            }
            left.addAll(FoundNodes.childrenOf(node));
        }
        return busy;
    }

    private NodeActions on(Node node) {
        return NodeActions.of(binder, node);
    }

    private static Node node(Arguments in) {
        return in.object(Node.class);
    }

    private static Predicate<ScriptAction> tagged(Arguments in) {
        int tag = in.integer();
        return action -> action.tag == tag;
    }

    private static Predicate<ScriptAction> flagged(Arguments in) {
        long flags = in.longInteger();
        return action -> (action.flags & flags) != 0;
    }
}
