package org.copra2d.lua.cc.director;

import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import org.copra2d.action.Easing;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.math.Color;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;
import org.copra2d.transition.Axis;
import org.copra2d.transition.Direction;
import org.copra2d.transition.Transitions;

/** The transitions, each of which makes a {@link TransitionScene}. It needs {@code cc.Scene}. */
public final class TransitionModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        Classes classes = new Classes(binder);
        classes.bindBase();
        classes.bindDrawn();
        classes.bindCrossFaded();
    }

    /** Names here leave out the "cc.Transition" that all start with. */
    private record Classes(Binder binder) {
        private static final String PREFIX = "cc.Transition";
        private static final Easing PACE = Easing.out(2);

        void bindBase() {
            binder.type(PREFIX + "Scene", TransitionScene.class)
                    .getter("getInScene(): cc.Scene", TransitionScene::scene)
                    .numberGetter(
                            "getDuration(): number",
                            change -> change.transition().getDuration())
                    .method("addChild(child: cc.Node, ...: any)", (change, in) -> {
                        in.skip(in.left());
                        in.warn("a transition's own children are not shown; add this one to a scene");
                    });
            binder.type(PREFIX + "SceneOriented", TransitionScene.class, PREFIX + "Scene");
        }

        void bindDrawn() {
            declare(
                    "Fade",
                    "Scene",
                    ", color?: Color",
                    (seconds, in) -> Transitions.fade(seconds, in.has() ? in.color() : Color.BLACK));
            plain("CrossFade", "Scene", Transitions::crossFade);
            plain("RotoZoom", "Scene", Transitions::rotoZoom);
            plain("JumpZoom", "Scene", Transitions::jumpZoom);
            plain("ShrinkGrow", "Scene", Transitions::shrinkGrow);
            // cocos2d-x names the side that the scene comes from.
            slides("L", Direction.RIGHT);
            slides("R", Direction.LEFT);
            slides("T", Direction.DOWN);
            slides("B", Direction.UP);
            flips("X", Axis.VERTICAL);
            flips("Y", Axis.HORIZONTAL);
            flips("Angular", Axis.DIAGONAL);
        }

        /** These cut a scene into pieces or bend it, which a transition's stage cannot do. */
        void bindCrossFaded() {
            crossFaded("Scene", "TurnOffTiles", "SplitCols", "FadeTR", "Progress");
            crossFaded("SplitCols", "SplitRows");
            crossFaded("FadeTR", "FadeBL", "FadeUp", "FadeDown");
            crossFaded("Progress", "ProgressRadialCW", "ProgressRadialCCW", "ProgressHorizontal", "ProgressVertical");
            crossFaded("Progress", "ProgressInOut", "ProgressOutIn");
            declare("PageTurn", "Scene", ", backwards?: boolean", Classes::crossFadeInstead);
        }

        private void slides(String side, Direction direction) {
            boolean first = side.equals("L");
            plain(
                    "SlideIn" + side,
                    first ? "Scene" : "SlideInL",
                    seconds -> Transitions.slide(seconds, direction, PACE));
            plain(
                    "MoveIn" + side,
                    first ? "Scene" : "MoveInL",
                    seconds -> Transitions.moveIn(seconds, direction, PACE));
        }

        private void flips(String name, Axis axis) {
            oriented("Flip" + name, seconds -> Transitions.flip(seconds, axis));
            oriented("ZoomFlip" + name, seconds -> Transitions.zoomFlip(seconds, axis));
        }

        private void oriented(String name, DoubleFunction<Transition> maker) {
            declare(name, "SceneOriented", ", orientation?: integer", (seconds, in) -> {
                // Without perspective, a card looks the same whichever way it turns.
                in.skip(1);
                return maker.apply(seconds);
            });
        }

        private void crossFaded(String parent, String... names) {
            for (String name : names) {
                declare(name, parent, "", Classes::crossFadeInstead);
            }
        }

        private static Transition crossFadeInstead(double seconds, Arguments in) {
            in.skip(in.left());
            in.warn("this transition is drawn as a cross-fade of the same length");
            return Transitions.crossFade(seconds);
        }

        private void plain(String name, String parent, DoubleFunction<Transition> maker) {
            declare(name, parent, "", (seconds, in) -> maker.apply(seconds));
        }

        private void declare(String name, String parent, String more, BiFunction<Double, Arguments, Transition> maker) {
            LuaClass<TransitionScene> type = binder.type(PREFIX + name, TransitionScene.class, PREFIX + parent);
            type.function("create(seconds: number, scene: cc.Scene" + more + "): " + PREFIX + name, in -> {
                double seconds = in.seconds();
                Scene scene = in.object(Scene.class);
                LuaObject change = type.adopt(new TransitionScene(scene, maker.apply(seconds, in)));
                change.hold(scene);
                return change;
            });
        }
    }
}
