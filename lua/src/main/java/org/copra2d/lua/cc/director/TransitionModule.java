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
import org.copra2d.transition.Corner;
import org.copra2d.transition.Direction;
import org.copra2d.transition.Transitions;

/** The transitions, each of which makes a {@link TransitionScene}. It needs {@code cc.Scene}. */
public final class TransitionModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        Classes classes = new Classes(binder);
        classes.bindBase();
        classes.bindWhole();
        classes.bindCut();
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

        void bindWhole() {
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

        void bindCut() {
            plain("TurnOffTiles", "Scene", Transitions::turnOffTiles);
            plain("SplitCols", "Scene", Transitions::splitColumns);
            plain("SplitRows", "SplitCols", Transitions::splitRows);
            plain("FadeTR", "Scene", seconds -> Transitions.fadeTiles(seconds, Corner.TOP_RIGHT));
            plain("FadeBL", "FadeTR", seconds -> Transitions.fadeTiles(seconds, Corner.BOTTOM_LEFT));
            plain("FadeUp", "FadeTR", seconds -> Transitions.blinds(seconds, Direction.UP));
            plain("FadeDown", "FadeTR", seconds -> Transitions.blinds(seconds, Direction.DOWN));
            plain("Progress", "Scene", seconds -> Transitions.clockWipe(seconds, true));
            plain("ProgressRadialCW", "Progress", seconds -> Transitions.clockWipe(seconds, true));
            plain("ProgressRadialCCW", "Progress", seconds -> Transitions.clockWipe(seconds, false));
            plain("ProgressHorizontal", "Progress", seconds -> Transitions.wipe(seconds, Direction.RIGHT));
            plain("ProgressVertical", "Progress", seconds -> Transitions.wipe(seconds, Direction.DOWN));
            plain("ProgressInOut", "Progress", Transitions::openBox);
            plain("ProgressOutIn", "Progress", Transitions::closeBox);
            declare(
                    "PageTurn",
                    "Scene",
                    ", backwards?: boolean",
                    (seconds, in) ->
                            in.truth(false) ? Transitions.pageTurnBack(seconds) : Transitions.pageTurn(seconds));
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
