package org.copra2d.lua;

import org.copra2d.lua.bind.Arguments;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * {@code cc.Ref}, and what scripts can ask about an object's life. Objects live while they can be reached, so the count
 * of retains only decides whether a node that has been cleaned up is null, and whether Java may still hold it.
 */
final class RefBindings {
    private RefBindings() {}

    static void declare(Session session) {
        session.bindings
                .classNamed(Bindings.ROOT_CLASS, Object.class)
                .method("retain()", (object, in) -> peerOf(in).retains++)
                .method("release()", (object, in) -> peerOf(in).retains = Math.max(0, peerOf(in).retains - 1))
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

    private static Peer peerOf(Arguments in) {
        return (Peer) in.self();
    }

    private static @Nullable Peer takePeer(Session session, Arguments in) {
        in.skip(1);
        return session.peers.at(1);
    }

    /** Tells whether cocos2d-x would still have a node. */
    private static boolean isKept(Session session, Node node) {
        for (Node above = node; above != null; above = above.getParent()) {
            if (!(session.peers.find(above) instanceof NodePeer peer) || peer.retains > 0 || !peer.cleanedUp) {
                return true;
            }
        }
        return false;
    }
}
