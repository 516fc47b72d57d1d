package org.copra2d.lua;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.copra2d.action.Action;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.Actions;
import org.copra2d.action.Easing;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** The actions, and the globals {@code schedule} and {@code performWithDelay}. */
final class ActionBindings {
    /** A delay that names the function after it, so that the inspector shows a file and a line. */
    private static final class DelayFor extends IntervalAction {
        private final Held function;

        DelayFor(double seconds, Held function) {
            super(seconds);
            this.function = function;
        }

        @Override
        protected Motion newMotion(ActionTarget target) {
            return progress -> {};
        }

        @Override
        public String toString() {
            return function.toString();
        }
    }

    private final Session session;
    private final Api api;

    private ActionBindings(Session session) {
        this.session = session;
        api = session.api;
    }

    static void declare(Session session) {
        ActionBindings bindings = new ActionBindings(session);
        bindings.declareBase();
        declareOnNode(session.api.existing("cc.Node", Node.class));
        bindings.declareTweens();
        bindings.declareComposites();
        bindings.declareEasings();
        session.api.global("schedule", in -> bindings.runLater(in, Actions::repeatForever));
        session.api.global("performWithDelay", in -> bindings.runLater(in, once -> once));
    }

    static void declareOnNode(Api.Type<Node> type) {
        type.add("runAction", in -> {
                    NodePeer node = in.nodePeer();
                    ScriptAction action = in.object(ScriptAction.class);
                    action.startedAs(node.run(action));
                    return action;
                })
                .peerMethod("stopAction", (peer, in) -> {
                    ScriptAction action = in.has() ? in.object(ScriptAction.class) : null;
                    stop(peer.runs.stream().filter(run -> run.action().equals(action)));
                })
                .peerMethod(
                        "stopActionByTag", (peer, in) -> stop(tagged(peer, in).limit(1)))
                .peerMethod("stopAllActionsByTag", (peer, in) -> stop(tagged(peer, in)))
                .add(
                        "getActionByTag",
                        in -> tagged(in.nodePeer(), in)
                                .map(NodePeer.Run::action)
                                .findFirst()
                                .orElse(null))
                .method("stopAllActions", (node, in) -> node.stopAllActions())
                .getter("getNumberOfRunningActions", Node::getNumberOfRunningActions);
    }

    /** Declares an action that calls no Lua function. */
    static void plain(Api api, String name, Function<Arguments, Action> maker) {
        api.variant("cc." + name, ScriptAction.class).maker("create", in -> new ScriptAction(maker.apply(in)));
    }

    private static Stream<NodePeer.Run> tagged(NodePeer peer, Arguments in) {
        int tag = in.integer();
        return peer.runs.stream().filter(run -> run.action().tag == tag);
    }

    private static void stop(Stream<NodePeer.Run> runs) {
        runs.toList().forEach(run -> run.handle().stop());
    }

    private void declareBase() {
        Api.Type<ScriptAction> type = api.type("cc.Action", ScriptAction.class);
        type.query("clone", (original, in) -> {
                    ScriptAction copy = new ScriptAction(original.action);
                    copy.tag = original.tag;
                    return holding(type.adopt(copy), 1, 1);
                })
                .query(
                        "reverse",
                        (original, in) -> holding(type.adopt(new ScriptAction(original.action.reverse())), 1, 1))
                .getter("getDuration", action -> action.action.getDuration())
                .getter("isDone", action -> action.activeRun() == null)
                .getter("getTag", action -> action.tag)
                .method("setTag", (action, in) -> action.tag = in.integer());
    }

    private void declareTweens() {
        plain("MoveTo", in -> Actions.moveTo(in.seconds(), in.point()));
        plain("MoveBy", in -> Actions.moveBy(in.seconds(), in.point()));
        plain("JumpTo", in -> jump(in, true));
        plain("JumpBy", in -> jump(in, false));
        plain("BezierTo", in -> bezier(in, true));
        plain("BezierBy", in -> bezier(in, false));
        plain("RotateTo", in -> Actions.rotateTo(in.seconds(), in.real()));
        plain("RotateBy", in -> Actions.rotateBy(in.seconds(), in.real()));
        plain(
                "ScaleTo",
                in -> in.left() > 2
                        ? Actions.scaleTo(in.seconds(), in.real(), in.real())
                        : Actions.scaleTo(in.seconds(), in.real()));
        plain(
                "ScaleBy",
                in -> in.left() > 2
                        ? Actions.scaleBy(in.seconds(), in.real(), in.real())
                        : Actions.scaleBy(in.seconds(), in.real()));
        plain("SkewTo", in -> Actions.skewTo(in.seconds(), in.real(), in.real()));
        plain("SkewBy", in -> Actions.skewBy(in.seconds(), in.real(), in.real()));
        plain("FadeTo", in -> Actions.fadeTo(in.seconds(), in.integer()));
        plain("FadeIn", in -> Actions.fadeIn(in.seconds()));
        plain("FadeOut", in -> Actions.fadeOut(in.seconds()));
        plain(
                "TintTo",
                in -> in.left() > 2
                        ? Actions.tintTo(in.seconds(), in.integer(), in.integer(), in.integer())
                        : Actions.tintTo(in.seconds(), in.color()));
        plain("TintBy", in -> Actions.tintBy(in.seconds(), in.integer(), in.integer(), in.integer()));
        plain("Blink", in -> Actions.blink(in.seconds(), in.integer()));
        plain("DelayTime", in -> Actions.delayTime(in.seconds()));
        plain("Place", in -> Actions.place(in.point()));
        plain("Show", in -> Actions.show());
        plain("Hide", in -> Actions.hide());
        plain("ToggleVisibility", in -> Actions.toggleVisibility());
        plain("FlipX", in -> Actions.flipX(in.truth()));
        plain("FlipY", in -> Actions.flipY(in.truth()));
        plain("RemoveSelf", in -> Actions.removeSelf(in.truth(true)));
    }

    private void declareComposites() {
        list("Sequence", Actions::sequence);
        list("Spawn", Actions::spawn);
        wrapper("Repeat", in -> Actions.repeat(action(in), in.integer()));
        wrapper("RepeatForever", in -> Actions.repeatForever(action(in)));
        wrapper("Speed", in -> Actions.speed(action(in), in.number()));
        wrapper("TargetedAction", in -> Actions.targetedAction(in.node(), action(in)));
        Api.Type<ScriptAction> callFunc = api.variant("cc.CallFunc", ScriptAction.class);
        callFunc.function("create", in -> {
            Call.Token function = in.function();
            ScriptAction action = new ScriptAction();
            Peer peer = callFunc.adopt(action);
            Held callback = peer.hold(function);
            Held data = in.has() ? peer.hold(new Call.Token(function.index() + 1)) : null;
            action.action = data == null
                    ? Actions.callFuncN(target -> callback.callWith(target))
                    : Actions.callFuncN(target -> callback.callWith(target, data));
            return peer;
        });
    }

    private void declareEasings() {
        wrapper("EaseIn", in -> action(in).ease(Easing.in(in.number())));
        wrapper("EaseOut", in -> action(in).ease(Easing.out(in.number())));
        wrapper("EaseInOut", in -> action(in).ease(Easing.inOut(in.number())));
        wrapper("EaseElasticIn", in -> action(in).ease(in.has() ? Easing.elasticIn(in.number()) : Easing.ELASTIC_IN));
        wrapper(
                "EaseElasticOut",
                in -> action(in).ease(in.has() ? Easing.elasticOut(in.number()) : Easing.ELASTIC_OUT));
        wrapper(
                "EaseElasticInOut",
                in -> action(in).ease(in.has() ? Easing.elasticInOut(in.number()) : Easing.ELASTIC_IN_OUT));
        easings("Sine", Easing.SINE_IN, Easing.SINE_OUT, Easing.SINE_IN_OUT);
        easings("Exponential", Easing.EXPONENTIAL_IN, Easing.EXPONENTIAL_OUT, Easing.EXPONENTIAL_IN_OUT);
        easings("Back", Easing.BACK_IN, Easing.BACK_OUT, Easing.BACK_IN_OUT);
        easings("Bounce", Easing.BOUNCE_IN, Easing.BOUNCE_OUT, Easing.BOUNCE_IN_OUT);
        easings("QuadraticAction", Easing.QUADRATIC_IN, Easing.QUADRATIC_OUT, Easing.QUADRATIC_IN_OUT);
        easings("CubicAction", Easing.CUBIC_IN, Easing.CUBIC_OUT, Easing.CUBIC_IN_OUT);
        easings("QuarticAction", Easing.QUARTIC_IN, Easing.QUARTIC_OUT, Easing.QUARTIC_IN_OUT);
        easings("QuinticAction", Easing.QUINTIC_IN, Easing.QUINTIC_OUT, Easing.QUINTIC_IN_OUT);
        easings("CircleAction", Easing.CIRCLE_IN, Easing.CIRCLE_OUT, Easing.CIRCLE_IN_OUT);
    }

    private void easings(String family, Easing easeIn, Easing easeOut, Easing both) {
        Map.of("In", easeIn, "Out", easeOut, "InOut", both)
                .forEach((suffix, easing) ->
                        wrapper("Ease" + family + suffix, in -> action(in).ease(easing)));
    }

    private void plain(String name, Function<Arguments, Action> maker) {
        plain(api, name, maker);
    }

    /** Declares an action that holds its arguments, and so the functions inside them. */
    private void wrapper(String name, Function<Arguments, Action> maker) {
        Api.Type<ScriptAction> type = api.variant("cc." + name, ScriptAction.class);
        type.function("create", in -> holding(type.adopt(new ScriptAction(maker.apply(in))), 2, session.stack.top()));
    }

    /** Holds the parts themselves, since a script may change the table that they came in. */
    private void list(String name, Function<List<Action>, Action> maker) {
        Api.Type<ScriptAction> type = api.variant("cc." + name, ScriptAction.class);
        type.function("create", in -> {
            List<ScriptAction> parts = in.objects(ScriptAction.class);
            ScriptAction whole = new ScriptAction(
                    maker.apply(parts.stream().map(part -> part.action).toList()));
            Peer peer = type.adopt(whole);
            parts.forEach(peer::hold);
            return peer;
        });
    }

    private Peer runLater(Arguments in, UnaryOperator<Action> shape) {
        NodePeer node = in.nodePeer();
        Call.Token function = in.function();
        double seconds = in.seconds();
        ScriptAction action = new ScriptAction();
        Peer peer = session.peers.of(action);
        Held callback = peer.hold(function).named();
        action.action = shape.apply(Actions.sequence(
                new DelayFor(seconds, callback), Actions.callFuncN(target -> callback.callWith(target))));
        action.startedAs(node.run(action));
        return peer;
    }

    /** Has an action's peer hold some values of the stack. */
    private Peer holding(Peer peer, int first, int last) {
        for (int index = first; index <= last; index++) {
            peer.hold(new Call.Token(index));
        }
        return peer;
    }

    private static Action action(Arguments in) {
        return in.object(ScriptAction.class).action;
    }

    private static Action jump(Arguments in, boolean absolute) {
        double seconds = in.seconds();
        Vec2 to = in.point();
        return absolute
                ? Actions.jumpTo(seconds, to.x(), to.y(), in.real(), in.integer())
                : Actions.jumpBy(seconds, to.x(), to.y(), in.real(), in.integer());
    }

    private static Action bezier(Arguments in, boolean absolute) {
        double seconds = in.seconds();
        List<Vec2> points = in.points();
        if (points.size() != 3) {
            throw in.bad("two control points and an end expected, got " + points.size() + " points");
        }
        Vec2 first = points.get(0);
        Vec2 second = points.get(1);
        Vec2 end = points.get(2);
        return absolute
                ? Actions.bezierTo(seconds, first.x(), first.y(), second.x(), second.y(), end.x(), end.y())
                : Actions.bezierBy(seconds, first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
    }
}
