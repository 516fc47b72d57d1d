package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.copra2d.event.Listener;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.Listeners;
import org.copra2d.input.TouchEvent;
import org.copra2d.math.Vec2;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;

/** Who hears an event, and in what order. */
class ListenerTest extends DirectorFixture {
    private sealed interface GameEvent {}

    private record Scored(int points) implements GameEvent {}

    private record Died() implements GameEvent {}

    private Listener listen(Listeners listeners, String name) {
        return listeners.on(Died.class, event -> log.add(name));
    }

    private Listener fixed(int priority) {
        return listen(director.listeners(priority), "" + priority);
    }

    /** Listens at priority 1, and reacts the first time. */
    private Listener firstReacts(Runnable reaction) {
        Probe probe = new Probe("1").once("heard", reaction);
        return director.listeners(1).on(Died.class, event -> probe.note("heard"));
    }

    private void heard(String expected) {
        director.dispatchEvent(new Died());
        logged(expected);
    }

    private void checkOrder(BiConsumer<Listeners, String> listen, Runnable send) {
        Probe p = add("P");
        Probe a = add(p, new Probe("a"), -1);
        Probe b = add(p, new Probe("b"), 0);
        Probe c = add(p, new Probe("c"), 0);
        Probe d = add(p, new Probe("d"), 1);
        listen.accept(director.listeners(1), "1#1");
        List.of(d, a).forEach(node -> listen.accept(node.listeners(), node.getName()));
        listen.accept(director.listeners(-1), "-1#1");
        List.of(p, c, b).forEach(node -> listen.accept(node.listeners(), node.getName()));
        listen.accept(director.listeners(1), "1#2");
        listen.accept(director.listeners(-1), "-1#2");
        listen.accept(director.listeners(-2), "-2");
        listen.accept(director.listeners(2), "2");
        send.run();
        logged("-2 -1#1 -1#2 d c b P a 1#1 1#2 2");
        a.setGlobalZOrder(1);
        d.setVisible(false);
        send.run();
        logged("-2 -1#1 -1#2 a d c b P 1#1 1#2 2");
    }

    @Test
    void customEventsGoByFixedPriorityAndFromTheTopNodeDown() {
        checkOrder(this::listen, () -> director.dispatchEvent(new Died()));
    }

    @Test
    void keysGoInTheSameOrder() {
        checkOrder((listeners, name) -> listeners.onKeyPressed(key -> log.add(name)), () -> {
            platform.events.addAll(List.of(new KeyEvent.Pressed(Key.A), new KeyEvent.Released(Key.A)));
            frames(1);
        });
    }

    @Test
    void touchesGoInTheSameOrder() {
        checkOrder((listeners, name) -> listeners.onTouch(touch -> !log.add(name)), () -> {
            platform.events.add(new TouchEvent(TouchEvent.Phase.BEGAN, 0, Vec2.ZERO));
            platform.events.add(new TouchEvent(TouchEvent.Phase.ENDED, 0, Vec2.ZERO));
            frames(1);
        });
    }

    @Test
    void inAnyTreeTheOrderIsTheReverseOfDrawing() {
        SplittableRandom random = new SplittableRandom(9);
        Probe above = new Probe("N");
        director.setNotificationNode(above);
        List<Probe> nodes = new ArrayList<>(List.of(above, scene));
        for (int i = 0; i < 80; i++) {
            nodes.add(add(nodes.get(random.nextInt(nodes.size())), new Probe("n" + i), random.nextInt(-1, 2)));
        }
        List<String> heard = new ArrayList<>();
        nodes.forEach(node -> node.listeners().on(Died.class, event -> heard.add(0, node.getName() + ".draw")));
        quiet.clear();
        log.clear();
        for (int round = 0; round < 10; round++) {
            nodes.get(random.nextInt(nodes.size())).setLocalZOrder(random.nextInt(-1, 2));
            heard.clear();
            director.dispatchEvent(new Died());
            frame(String.join(" ", heard));
        }
    }

    @Test
    void anEventAmongListenersThatChangePlacesAllocatesNothing() {
        List<Node> walkers = Stream.generate(Node::new).limit(200).toList();
        for (Node walker : walkers) {
            walker.listeners().on(FrameEvent.AFTER_UPDATE, () -> {});
            scene.addChild(walker);
        }
        SplittableRandom random = new SplittableRandom(3);

        Allocations.assertNoneInSteady(20, frame -> {
            for (int i = 0; i < walkers.size(); i++) {
                walkers.get(i).setLocalZOrder(i + random.nextInt(10));
            }
            director.loop.dispatcher.dispatch(FrameEvent.AFTER_UPDATE);
        });
    }

    @Test
    void aNodeThatFirstListensWhileItIsFittedToTheScreenHearsOnce() {
        Layer layer = new Layer();
        Node holder = new Node() {
            @Override
            protected void childResized(Node child) {
                listen(child.listeners(), "layer");
            }
        };
        holder.addChild(layer);
        scene.addChild(holder);
        heard("layer");
    }

    @Test
    void oneNodesListenersGoAsTheyWereAddedEvenAfterItReturns() {
        Probe a = add("A");
        List.of("1", "2", "3").forEach(name -> listen(a.listeners(), name));
        a.removeFromParent();
        scene.addChild(a);
        log.clear();
        heard("1 2 3");
    }

    @Test
    void anEventIsHeardByItsTypeAndItsSupertypes() {
        scene.listeners().on(Scored.class, event -> log.add("scored:" + event.points()));
        scene.listeners().on(GameEvent.class, event -> log.add("any"));
        director.dispatchEvent(new Scored(5));
        director.dispatchEvent("nobody");
        heard("scored:5 any any");
    }

    @Test
    void stoppingPropagationWorksEvenFromANodeThatHasJustLeft() {
        fixed(-1);
        listen(add("A").listeners(), "A");
        Probe b = add("B");
        b.listeners().on(Died.class, event -> {
            b.removeFromParent(false);
            b.listeners().stopPropagation();
        });
        fixed(1);
        heard("-1 B.leaving B.exit");
        heard("-1 A 1");
        assertThatIllegalStateException().isThrownBy(scene.listeners()::stopPropagation);
    }

    @Test
    void aListenerAddedDuringAnEventFirstHearsTheNext() {
        firstReacts(() -> List.of(-1, 2).forEach(this::fixed));
        fixed(3);
        heard("1.heard 3");
        heard("-1 1.heard 2 3");
    }

    @Test
    void aListenerRemovedDuringAnEventStopsAtOnce() {
        List<Listener> doomed = new ArrayList<>();
        doomed.add(firstReacts(() -> doomed.forEach(Listener::remove)));
        doomed.add(fixed(2));
        fixed(3);
        heard("1.heard 3");
        heard("3");
        assertThat(doomed).noneMatch(Listener::isActive);
    }

    @Test
    void aNestedEventDoesNotReachAListenerAddedByTheOuterOne() {
        firstReacts(() -> {
            fixed(2);
            director.dispatchEvent(new Died());
        });
        fixed(3);
        heard("1.heard 1.heard 3 3");
        heard("1.heard 2 3");
    }

    @Test
    void aListenerThatThrowsRobsNoOther() {
        RuntimeException boom = new RuntimeException("boom");
        firstReacts(() -> {
            throw boom;
        });
        fixed(2);
        assertThatThrownBy(() -> director.dispatchEvent(new Died())).hasCause(boom);
        logged("1.heard 2");
    }

    @Test
    void endlessNestingIsRefusedAndLeavesEventsWorking() {
        scene.listeners().on(Scored.class, director::dispatchEvent);
        fixed(1);
        assertThatThrownBy(() -> director.dispatchEvent(new Scored(1))).hasMessageContaining("100 deep");
        heard("1");
    }

    @Test
    void priorityZeroIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> director.listeners(0));
    }
}
