package org.copra2d.lua;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values that a call from Lua has put on the stack, by their indexes from 1. Every question to Lua is a native call,
 * so it asks for each argument's type only once.
 */
final class Slots {
    /** The {@link #shape()} of a call whose types do not say all about it. */
    static final long NO_SHAPE = -1;

    private static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;
    private static final int LAST_PACKED = Long.SIZE / BITS - 1;

    private final Session session;
    private final Stack stack;
    private final int first;
    private int count;

    /** The count, and then the type at each index from {@link #first} to {@link #LAST_PACKED}. */
    private long packed;

    private boolean hasShape;

    /** Takes the index of the first argument after the colon. */
    Slots(Session session, int first) {
        this.session = session;
        this.first = first;
        stack = session.stack;
    }

    /** Starts on the call that is on the stack now. */
    void reset() {
        count = stack.top();
        packed = count & MASK;
        hasShape = count <= LAST_PACKED;
        for (int at = first; at <= Math.min(count, LAST_PACKED); at++) {
            long type = stack.type(at);
            packed |= type << (BITS * at);
            hasShape &= type != Stack.TABLE;
        }
    }

    int count() {
        return count;
    }

    /** Returns a number that is equal for calls that fit the same forms without converting, or {@link #NO_SHAPE}. */
    long shape() {
        return hasShape ? packed : NO_SHAPE;
    }

    /** Returns a value's Lua type, or {@link Stack#NONE} past the last. */
    int type(int at) {
        if (at > count) {
            return Stack.NONE;
        }
        return at < first || at > LAST_PACKED ? stack.type(at) : (int) (packed >>> (BITS * at)) & MASK;
    }

    boolean isNil(int at) {
        return type(at) <= Stack.NIL;
    }

    /** See {@link Type#fits}. */
    boolean fits(int at, Type wanted, boolean converting) {
        return at <= count && wanted.fits(session, at, type(at), converting);
    }

    boolean fitsAny(int at, List<Type> wanted, boolean converting) {
        for (int i = 0; i < wanted.size(); i++) {
            if (fits(at, wanted.get(i), converting)) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Peer peer(int at) {
        return at > count ? null : session.peers.at(at);
    }
}
