package org.copra2d.lua;

import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Layer;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.jspecify.annotations.Nullable;

/** {@code cc.Node}, scenes and layers. */
final class NodeBindings {
    private NodeBindings() {}

    static void declare(Session session) {
        Api api = session.api;
        Api.Type<Node> node = api.type("cc.Node", Node.class).maker("create", in -> new Node());
        declareTree(node);
        declareLooks(node, session.director);
        declareTime(node);
        api.type("cc.Scene", Scene.class).maker("create", in -> new Scene());
        api.type("cc.Layer", Layer.class).maker("create", in -> new Layer());
        api.type("cc.LayerColor", LayerColor.class).maker("create", in -> {
            Color color = in.has() ? in.color() : Color.BLACK.withAlpha(0);
            return in.has() ? new LayerColor(color, in.real(), in.real()) : new LayerColor(color);
        });
        api.host("serialOf", "a function", in -> {
            Peer peer = session.peers.at(1);
            return peer == null ? null : peer.serial;
        });
        api.host("isNull", "tolua.isnull", in -> {
            Peer peer = session.peers.at(1);
            return peer == null || (peer instanceof NodePeer held && held.cleanedUp && !isKept(session, held.node));
        });
    }

    /** Tells whether cocos2d-x would still have a node that has been cleaned up. */
    private static boolean isKept(Session session, Node node) {
        for (Node above = node; above != null; above = above.getParent()) {
            if (!(session.peers.find(above) instanceof NodePeer peer) || peer.retains > 0 || !peer.cleanedUp) {
                return true;
            }
        }
        return false;
    }

    private static void declareTree(Api.Type<Node> type) {
        type.method("addChild", NodeBindings::addChild)
                .method("removeChild", (node, in) -> node.removeChild(in.node(), in.truth(true)))
                .method("removeChildByTag", (node, in) -> remove(node.getChildByTag(in.integer()), in))
                .method("removeChildByName", (node, in) -> remove(node.getChildByName(in.text()), in))
                .method("removeAllChildren", (node, in) -> node.removeAllChildren())
                .method("removeFromParent", NodeBindings::remove)
                .method("reorderChild", (node, in) -> node.reorderChild(in.node(), in.integer()))
                .getter("getParent", Node::getParent)
                .getter("getChildren", Node::getChildren)
                .getter("getChildrenCount", Node::getChildrenCount)
                .query("getChildByTag", (node, in) -> node.getChildByTag(in.integer()))
                .query("getChildByName", (node, in) -> node.getChildByName(in.text()))
                .getter("getName", Node::getName)
                .method("setName", (node, in) -> node.setName(in.text()))
                .getter("getTag", Node::getTag)
                .method("setTag", (node, in) -> node.setTag(in.integer()))
                .getter("getLocalZOrder", Node::getLocalZOrder)
                .method("setLocalZOrder", (node, in) -> node.setLocalZOrder(in.integer()))
                .getter("getGlobalZOrder", Node::getGlobalZOrder)
                .method("setGlobalZOrder", (node, in) -> node.setGlobalZOrder(in.real()))
                .method("setChecksummed", (node, in) -> node.setChecksummed(in.truth()))
                .getter("isRunning", Node::isRunning)
                .peerMethod("retain", (peer, in) -> peer.retains++)
                .peerMethod("release", (peer, in) -> peer.retains--)
                .peerMethod("registerScriptHandler", (peer, in) -> peer.setLifecycleHandler(peer.hold(in.function())))
                .peerMethod("unregisterScriptHandler", (peer, in) -> peer.setLifecycleHandler(null));
    }

    private static void declareLooks(Api.Type<Node> type, Director director) {
        type.getter("getPosition", node -> new Object[] {node.getPositionX(), node.getPositionY()})
                .method("setPosition", (node, in) -> node.setPosition(in.pointOrPair()))
                .getter("getPositionX", Node::getPositionX)
                .method("setPositionX", (node, in) -> node.setPositionX(in.real()))
                .getter("getPositionY", Node::getPositionY)
                .method("setPositionY", (node, in) -> node.setPositionY(in.real()))
                .getter("getRotation", Node::getRotation)
                .method("setRotation", (node, in) -> node.setRotation(in.real()))
                .getter("getScale", Node::getScaleX)
                .method("setScale", (node, in) -> {
                    float x = in.real();
                    node.setScale(x, in.real(x));
                })
                .getter("getScaleX", Node::getScaleX)
                .method("setScaleX", (node, in) -> node.setScale(in.real(), node.getScaleY()))
                .getter("getScaleY", Node::getScaleY)
                .method("setScaleY", (node, in) -> node.setScale(node.getScaleX(), in.real()))
                .getter("getSkewX", Node::getSkewX)
                .method("setSkewX", (node, in) -> node.setSkew(in.real(), node.getSkewY()))
                .getter("getSkewY", Node::getSkewY)
                .method("setSkewY", (node, in) -> node.setSkew(node.getSkewX(), in.real()))
                .getter("getAnchorPoint", Node::getAnchorPoint)
                .method("setAnchorPoint", (node, in) -> {
                    Vec2 anchor = in.pointOrPair();
                    node.setAnchorPoint(anchor.x(), anchor.y());
                })
                .method(
                        "setIgnoreAnchorPointForPosition",
                        (node, in) -> node.setIgnoreAnchorPointForPosition(in.truth()))
                .getter("getContentSize", node -> contentSize(node, director))
                .method("setContentSize", (node, in) -> {
                    Size size = in.size();
                    node.setContentSize(size.width(), size.height());
                })
                .getter("getBoundingBox", Node::getBoundingBox)
                .query("convertToWorldSpace", (node, in) -> node.convertToWorldSpace(in.point()))
                .query("convertToNodeSpace", (node, in) -> node.convertToNodeSpace(in.point()))
                .getter("isVisible", Node::isVisible)
                .method("setVisible", (node, in) -> node.setVisible(in.truth()))
                .getter("getOpacity", Node::getOpacity)
                .method("setOpacity", (node, in) -> node.setOpacity(in.integer()))
                .getter("getColor", Node::getColor)
                .method("setColor", (node, in) -> node.setColor(in.color()))
                .method("setCascadeOpacityEnabled", (node, in) -> node.setCascadeOpacityEnabled(in.truth()))
                .method("setCascadeColorEnabled", (node, in) -> node.setCascadeColorEnabled(in.truth()));
    }

    private static void declareTime(Api.Type<Node> type) {
        type.peerMethod("scheduleUpdate", NodeBindings::scheduleUpdate)
                .peerMethod("scheduleUpdateWithPriorityLua", NodeBindings::scheduleUpdate)
                .peerMethod("unscheduleUpdate", (peer, in) -> peer.unscheduleUpdate())
                .method("pause", (node, in) -> node.pause())
                .method("resume", (node, in) -> node.resume())
                .method("pauseTree", (node, in) -> node.pauseTree())
                .method("resumeTree", (node, in) -> node.resumeTree())
                .getter("isTreePaused", Node::isTreePaused)
                .getter("getTimeScale", Node::getTimeScale)
                .method("setTimeScale", (node, in) -> node.setTimeScale(in.number()))
                .method("setRealTime", (node, in) -> node.setRealTime(in.truth()));
    }

    private static void addChild(Node parent, Arguments in) {
        Node child = in.node();
        int z = in.integer(child.getLocalZOrder());
        String name = in.nextIs(Stack.STRING) ? in.text() : child.getName();
        int tag = in.integer(child.getTag());
        // Before the child enters, and not at all if it is about to be refused.
        if (child.getParent() == null) {
            child.setName(name);
            child.setTag(tag);
        }
        parent.addChild(child, z);
    }

    private static void remove(@Nullable Node node, Arguments in) {
        boolean cleanup = in.truth(true);
        if (node != null) {
            node.removeFromParent(cleanup);
        }
    }

    private static void scheduleUpdate(NodePeer peer, Arguments in) {
        Call.Token function = in.function();
        int priority = in.integer(0);
        peer.scheduleUpdate(peer.hold(function).named(), priority);
    }

    /** A scene or a layer takes the screen's size as it enters, but scripts lay one out before that. */
    private static Size contentSize(Node node, Director director) {
        boolean unsized = node.getWidth() == 0 && node.getHeight() == 0 && !node.isRunning();
        return unsized && (node instanceof Scene || node instanceof Layer)
                ? DirectorBindings.winSize(director)
                : node.getContentSize();
    }
}
