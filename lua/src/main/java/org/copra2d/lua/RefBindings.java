package org.copra2d.lua;

import org.copra2d.lua.bind.Arguments;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * {@code cc.Ref}, and what scripts can ask about an object's life. Objects live while they can be reached, so the count
 * of retains only decides whether a cleaned-up node is null, and whether a picture is unused.
 */
final class RefBindings {
    private RefBindings() {}

    static void declare(Session session) {
        session.bindings
                .classNamed(Bindings.ROOT_CLASS, Object.class)
                .method("retain()", (object, in) -> count(session, peerOf(in), 1))
                .method("release()", (object, in) -> count(session, peerOf(in), -1))
                .alias("autorelease", "release")
                .query("getReferenceCount(): integer", (object, in) -> 1 + peerOf(in).retains);
        session.bindings.hostFunction("serialOf(value?: any): integer|nil", in -> {
            Peer peer = takePeer(session, in);
            return peer == null ? null : peer.serial;
        });
        session.bindings.hostFunction("isNull(value?: any): boolean", in -> {
            Peer peer = takePeer(session, in);
            return peer == null || (peer instanceof NodePeer held && !isKept(session, held.node));
        });
    }

    private static void count(Session session, Peer peer, int change) {
        peer.retains = Math.max(0, peer.retains + change);
        // A cache drops what is unused, and games retain a picture to spare it that without keeping it in a variable.
        if (peer.object instanceof Texture || peer.object instanceof SpriteFrame) {
            session.root.put("retained " + peer.serial, peer.retains > 0 ? peer : null);
        }
    }

    private static Peer peerOf(Arguments in) {
        return (Peer) in.self();
    }

    private static @Nullable Peer takePeer(Session session, Arguments in) {
        in.skip(1);
        return session.peers.peekAt(1);
    }

    /** Tells whether cocos2d-x would still have a node. */
    private static boolean isKept(Session session, Node node) {
        for (Node above = node; above != null; above = FoundNodes.parentOf(above)) {
            if (!(session.peers.find(above) instanceof NodePeer peer) || peer.retains > 0 || !peer.cleanedUp) {
                return true;
            }
        }
        return false;
    }
}
