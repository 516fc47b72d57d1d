package org.copra2d.lua;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.lua.BoundFunction.Form;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** A class's table in Lua, and the Java functions in it. */
final class BoundClass<T> implements LuaClass<T> {
    final String name;
    final Class<T> javaType;
    final @Nullable BoundClass<?> parent;
    final Map<String, BoundFunction> functions = new LinkedHashMap<>();

    private final Session session;
    private final int table;
    private final boolean ofGame;

    BoundClass(Session session, String name, Class<T> javaType, @Nullable BoundClass<?> parent) {
        this.session = session;
        this.name = name;
        this.javaType = javaType;
        this.parent = parent;
        ofGame = session.installing;
        int base = session.machine.enter();
        try {
            session.stack.pushGlobal("declare");
            session.values.pushAll(new Object[] {name, parent == null ? null : parent.name});
            session.machine.call(base, 1);
            table = session.stack.register();
        } finally {
            session.machine.leave(base);
        }
    }

    void push() {
        session.stack.pushElement(session.stack.registry, table);
    }

    @Override
    public LuaClass<T> maker(String signature, Function<Arguments, ? extends @Nullable T> body) {
        return add(signature, name, Void.class, in -> {
            T made = body.apply(in);
            return made == null ? null : adopt(made);
        });
    }

    @Override
    public LuaClass<T> function(String signature, Binder.Body body) {
        return add(signature, "", Void.class, body);
    }

    @Override
    public LuaClass<T> command(String signature, Consumer<Arguments> body) {
        return add(signature, BoundFunction.SELF, Void.class, in -> {
            body.accept(in);
            return null;
        });
    }

    @Override
    public LuaClass<T> method(String signature, BiConsumer<T, Arguments> body) {
        return add(signature, BoundFunction.SELF, javaType, in -> {
            body.accept(javaType.cast(in.self().object()), in);
            return null;
        });
    }

    @Override
    public LuaClass<T> query(String signature, Query<T> body) {
        return add(
                signature, "", javaType, in -> body.call(javaType.cast(in.self().object()), in));
    }

    @Override
    public LuaClass<T> alias(String alias, String original) {
        BoundFunction function = functions.get(original);
        if (function == null) {
            throw new IllegalArgumentException(name + " has no function '" + original + "'");
        }
        List.copyOf(function.forms).forEach(named(alias)::add);
        return this;
    }

    @Override
    public Peer adopt(T object) {
        Peer peer = session.peers.of(object, this);
        peer.madeByScript = true;
        if (ofGame && object instanceof Node node) {
            FoundNodes.markFound(node);
        }
        return peer;
    }

    private LuaClass<T> add(String text, String usualResult, Class<?> self, Binder.Body body) {
        for (Signature signature : Signature.parse(text, usualResult)) {
            named(signature.name()).add(new Form(signature, self, body));
        }
        return this;
    }

    private BoundFunction named(String key) {
        return functions.computeIfAbsent(key, absent -> {
            BoundFunction function = new BoundFunction(session, name + ":" + key);
            push();
            session.machine.pushFunction(function.name, function::call);
            session.stack.setField(key);
            session.stack.pop(1);
            return function;
        });
    }
}
