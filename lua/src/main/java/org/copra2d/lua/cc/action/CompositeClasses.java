package org.copra2d.lua.cc.action;

import static org.copra2d.lua.cc.action.ActionClass.interval;

import java.util.List;
import java.util.function.Function;
import org.copra2d.action.Action;
import org.copra2d.action.ActionHandle;
import org.copra2d.action.Actions;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.cc.action.ActionClass.Timing;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** The actions that are made of other actions, or that name another node. */
final class CompositeClasses {
    private static final Rect NO_BOUNDS = new Rect(0, 0, 0, 0);

    final ActionClass sequence;

    private final ActionClass repeatForever;
    private final Binder binder;

    /** Declares them. */
    CompositeClasses(Binder binder) {
        this.binder = binder;
        sequence = list("cc.Sequence", Timing.SEQUENCE, Actions::sequence);
        list("cc.Spawn", Timing.SPAWN, Actions::spawn);
        bindRepeat();
        repeatForever = withChangeableInner(interval(binder, "cc.RepeatForever").timed(Timing.REPEAT));
        repeatForever.createHolding("(action: cc.Action)", in -> repeatedForever(action(in)));
        bindSpeed();
        bindTargeted();
        bindFollow();
    }

    LuaObject repeatedForever(ScriptAction turn) {
        return repeatForever.adopt(List.of(turn), 0, (parts, unused) -> forever(parts.get(0)));
    }

    /** Passes on a part that must end. cocos2d-x gives one that does not no time, and it does nothing. */
    static ScriptAction checked(ScriptAction part, Arguments in) {
        if (isEndless(part.recipe())) {
            in.forgive("an action cannot hold " + part.recipe()
                    + ", which never ends; run that by itself, or start it from a cc.CallFunc");
        }
        return part;
    }

    /** Returns what stands for a {@linkplain #checked checked} part. */
    static Action finite(Action part) {
        return isEndless(part) ? Actions.delayTime(0) : part;
    }

    private ActionClass list(String name, Timing timing, Function<List<Action>, Action> maker) {
        ActionClass type = interval(binder, name).timed(timing);
        return type.createHolding("(...: cc.Action) or (actions: cc.Action[])", in -> {
            List<ScriptAction> parts = in.objects(ScriptAction.class);
            parts.forEach(part -> checked(part, in));
            return type.adopt(
                    parts,
                    0,
                    (recipes, unused) -> maker.apply(
                            recipes.stream().map(CompositeClasses::finite).toList()));
        });
    }

    private void bindRepeat() {
        ActionClass repeat = withChangeableInner(interval(binder, "cc.Repeat").timed(Timing.REPEAT));
        repeat.createHolding("(action: cc.Action, times: integer)", in -> {
            ScriptAction inner = checked(action(in), in);
            int times = in.integer();
            if (times < 0) {
                in.forgive("times must be 0 or more, but is " + times + ", which cocos2d-x takes as all but for ever");
            }
            return repeat.adopt(
                    List.of(inner),
                    times < 0 ? Integer.MAX_VALUE : times,
                    (parts, count) -> Actions.repeat(finite(parts.get(0)), (int) count));
        });
    }

    private void bindSpeed() {
        ActionClass speed = withChangeableInner(new ActionClass(binder, "cc.Speed", "cc.Action").timed(Timing.SPEED));
        speed.createHolding(
                        "(action: cc.Action, speed: number)",
                        in -> speed.adopt(
                                List.of(action(in)),
                                SchedulerModule.factor(in),
                                (parts, factor) -> Actions.speed(parts.get(0), factor)))
                .lua()
                .numberGetter("getSpeed(): number", ScriptAction::setting)
                .method("setSpeed(speed: number)", CompositeClasses::setSpeed);
    }

    private static void setSpeed(ScriptAction action, Arguments in) {
        action.setSetting(SchedulerModule.factor(in));
        Playback playback = action.playback;
        if (playback != null && playback.isRunning()) {
            ActionHandle run = playback.activeRun();
            if (run != null) {
                run.setSpeed(action.setting());
            } else {
                in.warn("inside another action, a speed holds from the next time that it is run");
            }
        }
    }

    private void bindTargeted() {
        ActionClass targeted = interval(binder, "cc.TargetedAction");
        targeted.createHolding("(target: cc.Node, action: cc.Action)", in -> {
                    Node target = in.object(Node.class);
                    LuaObject made = targeted.adopt(List.of(action(in)), 0, aimedAt(target));
                    made.put(ActionClass.SUBJECT, target);
                    return made;
                })
                .setter("setForcedTarget(target: cc.Node)", (action, in) -> {
                    Node target = in.object(Node.class);
                    action.setMaker(aimedAt(target));
                    in.self().put(ActionClass.SUBJECT, target);
                })
                .lua()
                .query("getForcedTarget(): cc.Node", (action, in) -> in.self().get(ActionClass.SUBJECT));
    }

    private static ScriptAction.Maker aimedAt(Node target) {
        return (parts, unused) -> Actions.targetedAction(target, parts.get(0));
    }

    /** Its setting is 1 while it heeds its bounds. */
    private void bindFollow() {
        ActionClass follow = new ActionClass(binder, "cc.Follow", "cc.Action");
        follow.createHolding(
                        "(leader: cc.Node, bounds?: Rect)",
                        in -> follow(follow, in.object(Node.class), new Vec2(0, 0), in))
                .setter("setBoundarySet(bounded: boolean)", (action, in) -> action.setSetting(in.truth() ? 1 : 0))
                .lua()
                .function(
                        "createWithOffset(leader: cc.Node, x: number, y: number, bounds?: Rect): cc.Follow",
                        in -> follow(follow, in.object(Node.class), in.point(), in))
                .getter("isBoundarySet(): boolean", action -> action.setting() != 0);
    }

    private LuaObject follow(ActionClass type, Node leader, Vec2 offset, Arguments in) {
        Rect world = in.has() ? in.rect() : NO_BOUNDS;
        // cocos2d-x goes by the whole design, of which the visible region is the middle.
        Rect visible = binder.director().getVisibleRegion();
        Rect screen = new Rect(0, 0, visible.x() + visible.maxX(), visible.y() + visible.maxY());
        LuaObject made = type.adopt(
                List.of(),
                world.equals(NO_BOUNDS) ? 0 : 1,
                (none, bounded) -> bounded != 0
                        ? Actions.follow(leader, screen, offset, world)
                        : Actions.follow(leader, screen, offset));
        made.hold(leader);
        return made;
    }

    private static ActionClass withChangeableInner(ActionClass type) {
        return type.withInnerAction().setter("setInnerAction(action: cc.Action)", (action, in) -> {
            ScriptAction inner = action(in);
            action.setInner(inner);
            // The one before stays held, since a run or a copy may still use it.
            in.self().hold(inner);
        });
    }

    /** What never ends has only one turn. It is wrapped all the same, so that the limit on nesting holds. */
    private static Action forever(Action turn) {
        return isEndless(turn) ? Actions.speed(turn, 1) : Actions.repeatForever(turn);
    }

    private static ScriptAction action(Arguments in) {
        return in.object(ScriptAction.class);
    }

    private static boolean isEndless(Action action) {
        return Double.isInfinite(action.getDuration());
    }
}
