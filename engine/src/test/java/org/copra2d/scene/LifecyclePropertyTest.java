package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.logging.Logger;
import org.copra2d.transition.Transitions;
import org.junit.jupiter.api.Test;

/** Hooks and updates that add, remove and move nodes and change scenes at random. */
class LifecyclePropertyTest {
    @Test
    void enterAndExitAlternateAndExactlyTheNodesOfRunningScenesRun() {
        Logger droppedRequests = Logger.getLogger(Director.class.getName());
        droppedRequests.setFilter(warning -> false);
        try {
            for (int seed = 0; seed < Integer.getInteger("copra.seeds", 400); seed++) {
                Chaos chaos = new Chaos(seed);
                chaos.play();
                assertThat(chaos.violations).as("seed %d", seed).isEmpty();
            }
        } finally {
            droppedRequests.setFilter(null);
        }
    }

    private static final class Chaos {
        final List<String> violations = new ArrayList<>();
        final Director director = Director.headless();
        final List<Watched> nodes = new ArrayList<>();
        final List<Watched> scenes = new ArrayList<>();
        final SplittableRandom random;
        int budget;

        Chaos(int seed) {
            random = new SplittableRandom(seed);
            for (int i = 0; i < 12; i++) {
                (i < 3 ? scenes : nodes).add(new Watched());
            }
            director.getScheduler().setErrorHandler(fault -> violations.add(fault.getMessage()));
        }

        void play() {
            director.runWithScene(scenes.get(0));
            for (int frame = 0; frame < 40 && !director.hasEnded(); frame++) {
                budget = 12;
                for (int i = 0; i < 3; i++) {
                    act();
                }
                director.mainLoop(0.25);
                checkTree();
            }
            director.end();
            budget = 12;
            director.mainLoop(0);
            checkTree();
            check(scenes.stream().noneMatch(Node::isRunning), "a scene outlives the Director");
            check(director.getScheduler().getTimerCount() == 0, "a timer outlives the Director");
        }

        void checkTree() {
            for (Watched node : nodes) {
                Node parent = node.getParent();
                boolean shouldRun = parent == null ? node == director.getNotificationNode() : parent.isRunning();
                check(node.isRunning() == shouldRun, "running is " + node.isRunning());
                check(node.entered == node.isRunning(), "the hooks disagree with isRunning");
                check(parent == null || parent.getChildren().contains(node), "the parent does not know its child");
                check(director.isInTransition() || node.ready == node.isRunning(), "a running node is not ready");
            }
        }

        void act() {
            if (budget-- <= 0) {
                return;
            }
            Watched node = pick(nodes);
            try {
                switch (random.nextInt(16)) {
                    case 0, 1, 2 -> pick(scenes).addChild(node, random.nextInt(3));
                    case 3, 4, 5, 6 -> pick(nodes).addChild(node);
                    case 7, 8, 9 -> node.removeFromParent(random.nextBoolean());
                    case 10 -> {
                        node.removeFromParent(false);
                        pick(nodes).addChild(node);
                    }
                    case 11 -> node.removeAllChildren();
                    case 12 -> director.setNotificationNode(random.nextBoolean() ? node : null);
                    case 13 -> director.pushScene(pick(scenes), Transitions.fade(random.nextInt(2)));
                    case 14 -> director.replaceScene(pick(scenes));
                    default -> director.popToRootScene(Transitions.crossFade(random.nextInt(2)));
                }
            } catch (IllegalArgumentException | IllegalStateException refused) {
                check(refused.getMessage().matches("(cannot|there is no scene).*"), refused.getMessage());
            }
        }

        Watched pick(List<Watched> from) {
            return from.get(random.nextInt(from.size()));
        }

        void check(boolean holds, String otherwise) {
            if (!holds) {
                violations.add(otherwise);
            }
        }

        final class Watched extends Scene {
            boolean entered;
            boolean ready;
            boolean leaving;

            void hook(boolean expected, String name) {
                check(expected, name + " is out of turn");
                if (random.nextInt(3) == 0) {
                    act();
                }
            }

            @Override
            public void onEnter() {
                boolean expected = !entered && isRunning();
                entered = true;
                scheduleUpdate();
                schedule(this::update, 1);
                hook(expected, "onEnter");
            }

            @Override
            public void onEnterTransitionDidFinish() {
                boolean expected = entered && !ready && !leaving;
                ready = true;
                hook(expected, "onEnterTransitionDidFinish");
            }

            @Override
            public void onExitTransitionDidStart() {
                boolean expected = entered && !leaving;
                leaving = true;
                hook(expected, "onExitTransitionDidStart");
            }

            @Override
            public void onExit() {
                boolean expected = entered && leaving && isRunning();
                entered = false;
                ready = false;
                leaving = false;
                hook(expected, "onExit");
            }

            @Override
            public void onCleanup() {
                hook(!entered && !isRunning(), "onCleanup");
            }

            @Override
            public void update(float dt) {
                hook(entered, "update");
            }
        }
    }
}
