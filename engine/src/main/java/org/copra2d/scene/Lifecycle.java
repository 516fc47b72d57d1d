package org.copra2d.scene;

import org.copra2d.scheduler.Faults;

/**
 * Takes subtrees into a running scene and out of it, and calls their hooks, parent first.
 *
 * <p>A hook may add, remove or move any node, itself included. So each pass walks a copy of the children and goes by
 * the stage that a node is in when its turn comes, never by what the pass expected. A stage is set before its hook is
 * called, which is why no hook is called twice and why enter and exit strictly alternate.
 */
final class Lifecycle {
    /** The stages, in the order that a node goes through them. It can skip READY. */
    enum Stage {
        OUT,
        ENTERED,
        READY,
        LEAVING,
        EXITING
    }

    private Lifecycle() {}

    /** Outside a running scene there is no Director to hold a hook's fault back, so the caller does. */
    static Faults faultsOf(Node node) {
        if (node.director != null) {
            return node.director.getScheduler().faults();
        }
        return node.place.cleanup != null ? node.place.cleanup.faults : new Faults();
    }

    /** Says why a node has no Director, and what to do about that. */
    static String whyNotRunning(Node node) {
        String lack = node + " is in no running scene, so it has no Director";
        if (!node.place.hasRun) {
            return lack + "; ask from onEnter on";
        }
        for (Node above = node; above != null; above = above.parent) {
            if (above.place.removed) {
                return lack + ": it was removed" + (above == node ? "" : " with " + above) + "; ask before that";
            }
        }
        return lack + ": its scene has exited; ask before that, or in onExit";
    }

    static void added(Node parent, Node child, Director director) {
        enter(child, director);
        if (child.parent == parent && parent.place.stage == Stage.READY) {
            finishEntering(child);
        }
    }

    static void remove(Node parent, Node child, boolean cleanup, Faults faults) {
        child.place.cleanupWaits |= cleanup;
        if (!cleanup && parent.director != null) {
            parent.director.loop.profiler.setAside(child.agenda);
        }
        startExiting(child);
        if (child.parent == parent) {
            exit(child);
        }
        // A hook may have removed the child itself, and even given it a new parent.
        if (child.parent == parent && (child.place.stage == Stage.OUT || child.place.stage == Stage.EXITING)) {
            Tree.unlink(parent, child);
        }
        cleanUpIfWaiting(child, faults);
    }

    static void enter(Node node, Director director) {
        if (node.place.stage != Stage.OUT) {
            return;
        }
        node.place.stage = Stage.ENTERED;
        node.place.hasRun = true;
        node.place.removed = false;
        node.director = director;
        node.place.cleanup = null;
        node.fitTo(director);
        node.cutInterpolation();
        NodeRuntime.enter(node, director);
        Hook.ENTER.call(node, faultsOf(node));
        for (Node child : Tree.childrenOf(node)) {
            if (child.parent == node && node.director == director && node.place.stage != Stage.EXITING) {
                enter(child, director);
            }
        }
        node.place.treeRunning = node.director != null && node.place.stage != Stage.EXITING;
        Hook.finish(node, faultsOf(node));
    }

    static void finishEntering(Node node) {
        if (node.place.stage != Stage.ENTERED) {
            return;
        }
        node.place.stage = Stage.READY;
        Hook.FINISH_ENTERING.call(node, faultsOf(node));
        for (Node child : Tree.childrenOf(node)) {
            if (child.parent == node && node.place.stage == Stage.READY) {
                finishEntering(child);
            }
        }
        Hook.finish(node, faultsOf(node));
    }

    static void startExiting(Node node) {
        if (node.place.stage != Stage.ENTERED && node.place.stage != Stage.READY) {
            return;
        }
        node.place.stage = Stage.LEAVING;
        Hook.START_EXITING.call(node, faultsOf(node));
        for (Node child : Tree.childrenOf(node)) {
            if (child.parent == node && node.place.stage == Stage.LEAVING) {
                startExiting(child);
            }
        }
        Hook.finish(node, faultsOf(node));
    }

    static void exit(Node node) {
        Node parent = node.parent;
        startExiting(node);
        Director director = node.director;
        if (director == null || node.place.stage == Stage.EXITING || node.parent != parent) {
            return;
        }
        Faults faults = faultsOf(node);
        node.place.stage = Stage.EXITING;
        node.place.treeRunning = false;
        node.place.leftOutgoingScene = director.scenes.isOutgoing(node);
        NodeRuntime.stopListening(node, director);
        Hook.EXIT.call(node, faults);
        for (Node child : Tree.childrenOf(node)) {
            if (child.parent == node) {
                exit(child);
            }
        }
        NodeRuntime.exit(node);
        node.director = null;
        node.place.stage = Stage.OUT;
        Hook.finish(node, faults);
        cleanUpIfWaiting(node, faults);
    }

    /** However many removals of one node overlap, it is cleaned up once: when it has both exited and been unlinked. */
    private static void cleanUpIfWaiting(Node node, Faults faults) {
        if (node.place.cleanupWaits && node.parent == null) {
            new Cleanup(faults).run(node);
        }
    }
}
