package org.copra2d.benchmarks.cliffs;

import static java.util.Objects.requireNonNull;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.benchmarks.cliffs.Herd.call;
import static org.copra2d.benchmarks.cliffs.Herd.onAll;

import java.util.List;
import java.util.stream.Stream;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;

/** Java's calls on the tree, a node's looks and its time. */
final class NodeCalls {
    /** Longer than any measurement, in seconds. */
    private static final double LONG = 1e6;

    private NodeCalls() {}

    static List<Call> all() {
        return Stream.of(changes(), lookups(), looks(), time())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Call> changes() {
        return List.of(
                call("tree: remove and add", Herd::replaceOne),
                call("tree: remove and add, with timers", NodeCalls::keepBusy, Herd::replaceOne),
                call("tree: setLocalZOrder, by one", Herd::walkOne),
                call("tree: setLocalZOrder, far", herd -> herd.next().setLocalZOrder(herd.anyZ())),
                call("tree: reorderChild, to the top", herd -> herd.parent.reorderChild(herd.next(), 1)),
                call("tree: to another parent and back", NodeCalls::keepBusy, herd -> {
                    Node node = herd.next();
                    node.removeFromParent(false);
                    herd.elsewhere.addChild(node);
                    node.removeFromParent(false);
                    herd.parent.addChild(node);
                }),
                onAll(call("tree: removeAllChildren, and add them again", herd -> {
                    herd.parent.removeAllChildren();
                    for (int i = 0; i < herd.size(); i++) {
                        herd.parent.addChild(herd.get(i));
                    }
                })),
                onAll(call("tree: pushScene and popScene", NodeCalls::keepBusy, herd -> {
                    herd.director.pushScene(new Scene());
                    herd.director.mainLoop(0);
                    herd.director.popScene();
                })));
    }

    private static List<Call> lookups() {
        return List.of(
                call("lookup: getChildByTag", NodeCalls::findByTag),
                call("lookup: getChildByTag, of none", herd -> {
                    Expect.count("found", herd.parent.getChildByTag(-2) == null ? 0 : 1, 0);
                }),
                call("lookup: getChildByTag after setLocalZOrder", herd -> {
                    herd.walkOne();
                    findByTag(herd);
                }),
                call("lookup: getChildByTag after remove and add", herd -> {
                    herd.replaceOne();
                    findByTag(herd);
                }),
                call("lookup: getChildByTag of a common tag, after setLocalZOrder", herd -> {
                    herd.next().setTag(-2);
                    herd.walkOne();
                    requireNonNull(herd.parent.getChildByTag(-2));
                }),
                call("lookup: getChildByName", herd -> {
                    requireNonNull(herd.parent.getChildByName(herd.next().getName()));
                }),
                call("lookup: getChildAt after setLocalZOrder", herd -> {
                    herd.walkOne();
                    herd.parent.getChildAt(herd.nextNumber());
                }),
                call("lookup: getChildAt after remove and add", herd -> {
                    herd.replaceOne();
                    herd.parent.getChildAt(herd.nextNumber());
                }),
                onAll(call("lookup: getDescendantByName, of none", herd -> {
                    Expect.count("found", herd.parent.getDescendantByName("nobody") == null ? 0 : 1, 0);
                })),
                onAll(call("lookup: getChildren after remove and add", herd -> {
                    herd.replaceOne();
                    Expect.count("children", herd.parent.getChildren().size(), herd.size());
                })));
    }

    private static List<Call> looks() {
        return List.of(
                call("looks: setPosition", herd -> herd.next().setPosition(herd.anyPoint())),
                call("looks: setVisible", herd -> {
                    Node node = herd.next();
                    node.setVisible(!node.isVisible());
                }),
                call("looks: setGlobalZOrder", herd -> herd.next().setGlobalZOrder(herd.anyZ())),
                call("looks: convertToWorldSpace", herd -> herd.next().convertToWorldSpace(herd.anyPoint())),
                call("looks: containsWorldPoint", herd -> herd.next().containsWorldPoint(herd.anyPoint())),
                call("looks: setNormalizedPosition", herd -> herd.next().setNormalizedPosition(0.5f, 0.5f)),
                call("looks: setContentSize above one normalized position", herd -> {
                    herd.get(0).setNormalizedPosition(0.5f, 0.5f);
                    herd.parent.setContentSize(herd.nextNumber(), 100);
                }));
    }

    private static List<Call> time() {
        return List.of(
                call("time: pause and resume", NodeCalls::keepBusy, herd -> {
                    Node node = herd.next();
                    node.pause();
                    node.resume();
                }),
                call("time: setTimeScale", NodeCalls::keepBusy, herd -> {
                    Node node = herd.next();
                    node.setTimeScale(3 - node.getTimeScale());
                }),
                call("time: scheduleUpdateWithPriority", Node::scheduleUpdate, herd -> {
                    herd.next().scheduleUpdateWithPriority(herd.anyZ());
                }),
                call("time: schedule and unschedule, by key", NodeCalls::keepBusy, herd -> {
                    Node node = herd.next();
                    node.unschedule("wait");
                    node.schedule(dt -> {}, LONG, "wait");
                }),
                call("time: the same, with every timer on one node", herd -> {
                    String key = herd.next().getName();
                    herd.parent.unschedule(key);
                    herd.parent.schedule(dt -> {}, LONG, key);
                }),
                call("time: run and stop an action, by tag", NodeCalls::keepBusy, herd -> {
                    Node node = herd.next();
                    node.actions().stopByTag(1);
                    node.actions().run(delayTime(LONG), 1);
                }),
                call("time: the same, with every action on one node", herd -> {
                    int tag = herd.nextNumber();
                    herd.parent.actions().stopByTag(tag);
                    herd.parent.actions().run(delayTime(LONG), tag);
                }),
                onAll(call("time: pauseTree and resumeTree", NodeCalls::keepBusy, herd -> {
                    herd.parent.pauseTree();
                    herd.parent.resumeTree();
                })),
                onAll(call("time: setTimeScale of the parent", NodeCalls::keepBusy, herd -> {
                    herd.parent.setTimeScale(3 - herd.parent.getTimeScale());
                })));
    }

    private static void keepBusy(Node node) {
        node.scheduleUpdate();
        node.schedule(dt -> {}, LONG, "wait");
        node.actions().run(delayTime(LONG), 1);
    }

    private static void findByTag(Herd herd) {
        int tag = herd.nextNumber();
        Expect.count("the tag", requireNonNull(herd.parent.getChildByTag(tag)).getTag(), tag);
    }
}
