package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import org.copra2d.lua.bind.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * How far a {@link Call} has got through its arguments, and the wording of what is wrong with one. Arguments are counted
 * as the script wrote them, so the object before a colon is not. A function uses one for call after call.
 */
abstract class ArgumentCursor implements Arguments {
    final Session session;
    final Stack stack;
    final BoundFunction function;
    final Slots slots;

    /** The values before the first argument: 1 after a colon, and otherwise 0. */
    final int skipped;

    /** Where the value that was taken last is on the stack. */
    int index;

    private @Nullable Peer self;

    ArgumentCursor(Session session, BoundFunction function) {
        this.session = session;
        this.function = function;
        stack = session.stack;
        slots = new Slots(session, function.firstArgument());
        skipped = function.firstArgument() - 1;
    }

    /** Starts on the call that is on the stack. */
    void begin() {
        slots.reset();
        index = 0;
    }

    /** Lets go of the object, which would otherwise last until the next call. */
    void end() {
        self = null;
    }

    /** Returns the error for an argument, by its index on the stack, that is of none of these types. */
    Refusal misfit(int at, Collection<Type> types) {
        index = at;
        return expected(
                String.join(" or ", types.stream().map(Type::inWords).distinct().toList()));
    }

    /** Takes what {@link BoundFunction.Form#self} asks for. */
    void takeSelf(@Nullable Class<?> type) {
        if (type == Void.class) {
            take(Stack.TABLE, "table");
        } else if (type != null) {
            self = peer(type);
        }
    }

    void warnOfUntaken() {
        for (int at = index + 1; at <= slots.count(); at++) {
            if (!slots.isNil(at)) {
                warn("argument #" + (at - skipped) + " is not used");
                return;
            }
        }
    }

    @Override
    public Peer self() {
        return requireNonNull(self, "only a method has an object");
    }

    @Override
    public int left() {
        return Math.max(0, slots.count() - index);
    }

    @Override
    public boolean has() {
        boolean there = !slots.isNil(index + 1);
        if (!there) {
            index++;
        }
        return there;
    }

    @Override
    public boolean nextIs(String type) {
        return slots.fits(index + 1, session.bindings.typeNamed(type), false);
    }

    @Override
    public void skip(int arguments) {
        index += arguments;
    }

    @Override
    public Refusal bad(String why) {
        return new Refusal(
                index > skipped
                        ? "bad argument #" + (index - skipped) + " to '" + function.name + "' (" + why + ")"
                        : "bad self for '" + function.name + "' (" + why + "): call it with a colon");
    }

    @Override
    public Call.Mistake mistake(String what) {
        return new Call.Mistake(what);
    }

    @Override
    public void forgive(String what) {
        if (!session.forgiving) {
            throw mistake(what);
        }
        warn(what);
    }

    @Override
    public void warn(String what) {
        session.warnings.warn(function.name, what);
    }

    Peer peer(Class<?> type) {
        Peer peer = slots.peer(++index);
        if (peer == null || !type.isInstance(peer.object)) {
            throw expected(nameOf(type));
        }
        return peer;
    }

    Refusal expected(String what) {
        return bad(what + " expected, got " + (index > slots.count() ? "no value" : nameAt(index)));
    }

    void take(int type, String name) {
        if (slots.type(++index) != type) {
            throw expected(name);
        }
    }

    String nameOf(Class<?> type) {
        return type == Object.class ? Bindings.ROOT_CLASS : session.bindings.classOf(type).name;
    }

    String nameAt(int at) {
        Peer peer = session.peers.at(at);
        return peer != null ? peer.type.name : stack.typeName(at);
    }
}
