package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LifecycleListenerTest extends DirectorFixture {
    private final Probe node = new Probe("N");
    private final List<NodeEvent> heard = new ArrayList<>();
    private final Consumer<NodeEvent> listener = heard::add;

    @Test
    void eachEventFollowsItsHookAndAListenerOutlastsPausesAndCleanup() {
        node.addLifecycleListener(event -> log.add(event.name()));
        for (int life = 0; life < 2; life++) {
            scene.addChild(node);
            node.pause();
            node.removeFromParent();
            logged("N.enter ENTER N.ready ENTER_TRANSITION_DID_FINISH N.leaving EXIT_TRANSITION_DID_START"
                    + " N.exit EXIT N.cleanup CLEANUP");
        }
    }

    @Test
    void oneCanHearEachEventAfterTheChildren() {
        node.addChild(new Probe("C"));
        node.addLifecycleListenerAfterChildren(event -> log.add(event + ":" + node.isTreeRunning()));
        scene.addChild(node);
        logged("N.enter C.enter ENTER:true N.ready C.ready ENTER_TRANSITION_DID_FINISH:true");
        node.removeFromParent();
        logged("N.leaving C.leaving EXIT_TRANSITION_DID_START:true N.exit C.exit EXIT:false"
                + " N.cleanup C.cleanup CLEANUP:false");
    }

    @Test
    void theOrderHoldsAfterTheChildrenWhenAChildRemovesTheNode() {
        node.addChild(new Probe("C").once("enter", node::removeFromParent));
        node.addLifecycleListenerAfterChildren(listener);
        scene.addChild(node);
        assertThat(heard)
                .containsExactly(
                        NodeEvent.ENTER, NodeEvent.EXIT_TRANSITION_DID_START, NodeEvent.EXIT, NodeEvent.CLEANUP);
        assertThat(node.isTreeRunning()).isFalse();
    }

    @Test
    void theOrderHoldsWhenAHookRemovesTheNode() {
        node.once("enter", node::removeFromParent).addLifecycleListener(listener);
        scene.addChild(node);
        assertThat(heard)
                .containsExactly(
                        NodeEvent.ENTER, NodeEvent.EXIT_TRANSITION_DID_START, NodeEvent.EXIT, NodeEvent.CLEANUP);
    }

    @Test
    void oneThatIsRemovedStopsAtOnce() {
        node.addLifecycleListener(event -> node.removeLifecycleListener(listener));
        node.addLifecycleListener(listener);
        scene.addChild(node);
        assertThat(heard).isEmpty();
    }

    @Test
    void oneThatThrowsRobsNoOtherAndOneAddedTwiceHearsOnce() {
        RuntimeException boom = new RuntimeException("boom");
        node.addLifecycleListener(event -> {
            throw boom;
        });
        node.addLifecycleListener(listener);
        node.addLifecycleListener(listener);

        assertThatThrownBy(() -> scene.addChild(node)).hasCause(boom).hasMessageContaining("a listener for ENTER");
        assertThat(heard).containsExactly(NodeEvent.ENTER, NodeEvent.ENTER_TRANSITION_DID_FINISH);
    }
}
