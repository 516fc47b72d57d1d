package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.input.TouchEvent.Phase.BEGAN;
import static org.copra2d.input.TouchEvent.Phase.ENDED;
import static org.copra2d.input.TouchEvent.Phase.MOVED;

import java.util.List;
import org.copra2d.event.Listener;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.MultiTouchListener;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchListener;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.testing.Allocations;
import org.copra2d.transition.Transitions;
import org.junit.jupiter.api.Test;

class TouchTest extends DirectorFixture {
    private final Probe a = add("A");
    private final Probe b = add("B");
    private final Probe c = add("C");

    TouchTest() {
        quiet.addAll(List.of("enter", "ready", "leaving", "exit", "cleanup"));
    }

    private record Logging(Probe node, boolean claims) implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            node.note("began");
            return claims;
        }

        @Override
        public void onTouchMoved(Touch touch) {
            node.note("moved");
        }

        @Override
        public void onTouchEnded(Touch touch) {
            node.note("ended");
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            node.note("cancelled");
        }
    }

    private final class LoggingAll implements MultiTouchListener {
        void note(String what, List<Touch> touches) {
            log.add(what + touches.stream().map(Touch::id).toList().toString().replace(" ", ""));
        }

        @Override
        public void onTouchesBegan(List<Touch> touches) {
            note("began", touches);
        }

        @Override
        public void onTouchesMoved(List<Touch> touches) {
            note("moved", touches);
        }

        @Override
        public void onTouchesEnded(List<Touch> touches) {
            note("ended", touches);
        }

        @Override
        public void onTouchesCancelled(List<Touch> touches) {
            note("cancelled", touches);
        }
    }

    private static Listener claim(Probe node) {
        return node.listeners().onTouch(new Logging(node, true));
    }

    private void touch(TouchEvent.Phase phase, String expected, int... ids) {
        for (int id : ids.length == 0 ? new int[] {0} : ids) {
            director.getInput().inject(new TouchEvent(phase, id, new Vec2(id, 0)));
        }
        frame(expected);
    }

    private void click(float downX, float upX, String expected) {
        platform.events.add(new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(downX, 105)));
        platform.events.add(new MouseEvent.Released(MouseButton.LEFT, new Vec2(upX, 105)));
        frame(expected);
    }

    /** Covers 100 to 120 in x and in y. */
    private Probe button() {
        Probe button = new Probe("button");
        button.setIgnoreAnchorPointForPosition(false);
        button.setContentSize(10, 10);
        button.setPosition(110, 110);
        button.setScale(2);
        button.listeners().onTap(() -> button.note("tapped"));
        return add(c, button, 0);
    }

    @Test
    void claimersHearTheRestOfATouchAndThenTheAllAtOnceListeners() {
        claim(a);
        b.listeners().onTouch(new Logging(b, false));
        claim(c);
        director.listeners(-5).onTouches(new LoggingAll());
        touch(BEGAN, "C.began B.began A.began began[0]");
        touch(MOVED, "C.moved A.moved moved[0]");
        touch(ENDED, "C.ended A.ended ended[0]");
        touch(MOVED, "");
    }

    @Test
    void claimsThatAreSilencedTogetherAreCancelledInTheOrderInWhichTheyWereMade() {
        claim(a);
        claim(b);
        claim(c);
        touch(BEGAN, "C.began B.began A.began");
        scene.pauseTree();
        logged("C.cancelled B.cancelled A.cancelled");
    }

    @Test
    void aCrowdCanLetGoOfATouchWhileEachRemovesItselfOnHearingOfIt() {
        Probe crowd = add("crowd");
        quiet.addAll(List.of("began", "cancelled"));
        for (int i = 0; i < 500; i++) {
            Probe member = add(crowd, new Probe("member"), 0);
            claim(member.once("cancelled", member::removeFromParent));
        }
        touch(BEGAN, "");

        crowd.pauseTree();

        assertThat(crowd.getChildrenCount()).isZero();
    }

    @Test
    void pausingANodeWithNoClaimGathersNoneOfTheOthersClaims() {
        claim(a);
        claim(b);
        touch(BEGAN, "B.began A.began");

        Allocations.assertNoneInSteady(100, frame -> {
            c.pause();
            c.resume();
        });
    }

    @Test
    void aSwallowedTouchGoesNoFurther() {
        claim(a);
        b.listeners().onTouchAndSwallow(new Logging(b, true));
        claim(c);
        director.listeners(-5).onTouches(new LoggingAll());
        touch(BEGAN, "C.began B.began");
        touch(MOVED, "C.moved B.moved");
        touch(ENDED, "C.ended B.ended");
    }

    @Test
    void aDeclinedTouchIsNotSwallowed() {
        claim(a);
        b.listeners().onTouchAndSwallow(new Logging(b, false));
        touch(BEGAN, "B.began A.began");
        touch(ENDED, "A.ended");
    }

    @Test
    void fingersThatChangeTogetherArriveTogetherLessTheSwallowed() {
        a.listeners().onTouches(new LoggingAll());
        b.listeners().onTouchAndSwallow(touch -> touch.id() == 1);
        touch(BEGAN, "began[0,2]", 0, 1, 2);
        touch(MOVED, "moved[2,0] moved[2]", 2, 1, 0, 2);
        touch(ENDED, "ended[0]", 0);
        assertThat(director.getInput().getTouches()).extracting(Touch::id).containsExactly(1, 2);
        a.pause();
        logged("cancelled[2]");
    }

    @Test
    void aClaimerThatIsSilencedInAnyWayIsToldOnceThatTheTouchIsCancelled() {
        Listener listener = claim(b);
        List<List<Runnable>> ways = List.of(
                List.of(b::pause, b::resume),
                List.of(scene::pauseTree, scene::resumeTree),
                List.of(b::removeFromParent, () -> scene.addChild(b)),
                List.of(listener::pause, listener::resume),
                List.of(listener::remove, () -> claim(b)),
                List.of(b.listeners()::removeAll, () -> {}));
        for (List<Runnable> way : ways) {
            touch(BEGAN, "B.began");
            way.get(0).run();
            logged("B.cancelled");
            way.get(1).run();
            touch(MOVED, "");
            touch(ENDED, "");
        }
    }

    @Test
    void aListenerThatRemovesItsNodeAsItClaimsOrEndsHearsOneEnd() {
        claim(a.once("began", a::removeFromParent));
        claim(b.once("ended", b::removeFromParent));
        touch(BEGAN, "B.began A.began A.cancelled");
        touch(ENDED, "B.ended");
    }

    @Test
    void losingTheFocusOrStartingATransitionCancelsTouches() {
        claim(a);
        touch(BEGAN, "A.began");
        platform.events.add(new WindowEvent.FocusChanged(false));
        frame("A.cancelled");
        touch(BEGAN, "A.began");
        director.pushScene(new Scene(), Transitions.fade(1));
        frame("A.cancelled");
    }

    @Test
    void anEndThatIsStoppedReachesLaterClaimersAsACancellation() {
        claim(a);
        claim(b.once("ended", b.listeners()::stopPropagation).once("moved", b.listeners()::stopPropagation));
        touch(BEGAN, "B.began A.began");
        touch(MOVED, "B.moved");
        touch(ENDED, "B.ended A.cancelled");
    }

    @Test
    void aListenerAddedInBeganHearsOnlyLaterTouches() {
        claim(b.once("began", () -> claim(a)));
        touch(BEGAN, "B.began");
        touch(ENDED, "B.ended");
        touch(BEGAN, "B.began A.began");
    }

    @Test
    void aListenerAddedAndPausedInAHandlerHearsOneCallForEachLaterTouch() {
        Listener[] added = new Listener[1];
        b.once("began", () -> {
            added[0] = a.listeners().onTouch(new Logging(a, false));
            added[0].pause();
        });
        b.listeners().onTouch(new Logging(b, false));
        touch(BEGAN, "B.began B.began", 0, 1);
        touch(BEGAN, "B.began", 2);
        added[0].resume();
        touch(BEGAN, "B.began A.began", 3);
    }

    @Test
    void theLeftButtonIsATouchThatKnowsWhereItHasBeen() {
        a.listeners().onTouches(new MultiTouchListener() {
            @Override
            public void onTouchesMoved(List<Touch> touches) {
                log.add(touches.get(0).delta().x() + "/"
                        + touches.get(0).startLocation().x());
            }
        });
        platform.events.addAll(List.of(
                new MouseEvent.Pressed(MouseButton.RIGHT, Vec2.ZERO),
                new MouseEvent.Moved(new Vec2(1, 0)),
                new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(2, 0)),
                new MouseEvent.Moved(new Vec2(5, 0)),
                new MouseEvent.Moved(new Vec2(9, 0))));
        frame("3.0/2.0 4.0/2.0");
        assertThat(director.getInput().getTouches()).extracting(Touch::id).containsExactly(Touch.MOUSE);
    }

    @Test
    void aTapMustBeginAndEndOnAVisibleNodeAndIsSwallowed() {
        button();
        a.listeners().onTouch(new Logging(a, false));
        click(101, 119, "button.tapped");
        click(101, 121, "");
        click(99, 101, "A.began");
        c.setVisible(false);
        click(101, 101, "A.began");
    }

    @Test
    void aButtonRemovedAndAddedAgainReactsOnceForEachClick() {
        Probe button = button();
        button.removeFromParent();
        click(110, 110, "");
        a.addChild(button);
        click(110, 110, "button.tapped");
    }

    @Test
    void hoverIsToldOfEachChangeOnce() {
        button().listeners().onHover(over -> log.add("" + over));
        for (float x : new float[] {90, 101, 102, 130, 119}) {
            platform.events.add(new MouseEvent.Moved(new Vec2(x, 110)));
        }
        platform.events.add(new MouseEvent.Exited(new Vec2(119, 110)));
        frame("true false true false");
    }
}
