package org.copra2d.lua;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.lua.BoundFunction.Form;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/** All that modules have declared in one state. */
final class Bindings implements Binder {
    /** The class that every other with instances inherits from. */
    static final String ROOT_CLASS = "cc.Ref";

    /** What a collection counts for in instructions, so that an endless loop of them is stopped in good time. */
    private static final long COLLECTION_COST = 100_000;

    private static final long BYTES_PER_INSTRUCTION = 50;

    final Map<String, BoundClass<?>> classes = new LinkedHashMap<>();

    private final Session session;
    private final Map<Class<?>, BoundClass<?>> byJavaType = new HashMap<>();
    private final Map<String, BoundFunction> functions = new LinkedHashMap<>();
    private final Map<String, Type> types = new HashMap<>();

    Bindings(Session session) {
        this.session = session;
    }

    @Override
    public Director director() {
        return session.director;
    }

    @Override
    public <T> BoundClass<T> type(String name, Class<T> javaType) {
        BoundClass<?> parent = nearest(javaType);
        return declare(name, javaType, parent != null ? parent : classes.get(ROOT_CLASS));
    }

    @Override
    public <T> BoundClass<T> type(String name, Class<T> javaType, String parent) {
        return declare(name, javaType, classNamed(parent));
    }

    @Override
    public LuaClass<Void> service(String name) {
        BoundClass<Void> service = declare(name, Void.class, null);
        return service.function("getInstance(): " + name, in -> service);
    }

    @Override
    @SuppressWarnings("unchecked") // The Java type has just been compared.
    public <T> BoundClass<T> classNamed(String name, Class<T> javaType) {
        BoundClass<?> found = classNamed(name);
        if (found.javaType != javaType) {
            throw new IllegalArgumentException(name + " is the class of " + found.javaType + ", not of " + javaType);
        }
        return (BoundClass<T>) found;
    }

    BoundClass<?> classNamed(String name) {
        BoundClass<?> found = classes.get(name);
        if (found == null) {
            throw new IllegalArgumentException("no class '" + name + "' has been declared");
        }
        return found;
    }

    Type typeNamed(String name) {
        return types.computeIfAbsent(name, Type::named);
    }

    /** Returns the class that an object has when Java is the first to show it to a script. */
    BoundClass<?> classOf(Class<?> javaType) {
        BoundClass<?> found = nearest(javaType);
        if (found == null) {
            throw new IllegalArgumentException("a " + javaType.getName() + " cannot cross to Lua");
        }
        return found;
    }

    @Override
    public void function(String signature, Body body) {
        for (Signature form : Signature.parse(signature, "")) {
            BoundFunction function = functions.computeIfAbsent(form.name(), name -> {
                BoundFunction made = new BoundFunction(session, name);
                session.ask("setGlobal", name, made);
                return made;
            });
            function.add(new Form(form, null, body));
        }
    }

    @Override
    public void hostFunction(String signature, Body body) {
        hostFunction(signature, null, body);
    }

    /** Declares a function of {@code host} whose errors give the name that scripts know it by. */
    void hostFunction(String signature, @Nullable String shownAs, Body body) {
        List<Signature> forms = Signature.parse(signature, "");
        String name = forms.get(0).name();
        BoundFunction function = new BoundFunction(session, requireNonNullElse(shownAs, name));
        function.ofHost = true;
        forms.forEach(form -> function.add(new Form(form, null, body)));
        session.stack.pushGlobal("host");
        session.machine.pushFunction(function.name, function::call);
        session.stack.setField(name);
        session.stack.pop(1);
    }

    @Override
    public void runScript(Class<?> neighbour, String file) {
        session.machine.runOwn(neighbour, file);
    }

    @Override
    public LuaObject objectOf(Object object) {
        return session.peers.of(object);
    }

    @Override
    public @Nullable LuaObject find(Object object) {
        return session.peers.find(object);
    }

    @Override
    public LuaObject root() {
        return session.root;
    }

    @Override
    public void collectGarbage() {
        chargeForCollection();
        session.sweeper.purge();
    }

    void chargeForCollection() {
        session.machine.budget.charge(COLLECTION_COST + session.heapBytes() / BYTES_PER_INSTRUCTION);
        session.machine.checkBudget();
    }

    @Override
    public void onClose(String key, Runnable action) {
        session.onClose(key, action);
    }

    @Override
    public void warn(String message) {
        session.warnings.warn("", message);
    }

    @Override
    public boolean isForgiving() {
        return session.forgiving;
    }

    @Override
    public void startForgiving() {
        session.forgiving = true;
    }

    @Override
    public void findSavesInGameFolder() {
        session.files.findSavesInGameFolder();
    }

    /** Returns a line for each form of each function, in the order of their declarations. */
    List<String> signatures() {
        List<BoundFunction> all = new ArrayList<>(functions.values());
        classes.values().forEach(each -> all.addAll(each.functions.values()));
        return all.stream()
                .flatMap(function -> function.forms.stream()
                        .map(form -> function.name + form.signature().shape()))
                .toList();
    }

    private <T> BoundClass<T> declare(String name, Class<T> javaType, @Nullable BoundClass<?> parent) {
        if (classes.containsKey(name)) {
            throw new IllegalArgumentException("the class '" + name + "' has been declared already");
        }
        BoundClass<T> declared = new BoundClass<>(session, name, javaType, parent);
        classes.put(name, declared);
        if (javaType != Void.class && javaType != Object.class) {
            byJavaType.putIfAbsent(javaType, declared);
        }
        return declared;
    }

    private @Nullable BoundClass<?> nearest(Class<?> javaType) {
        for (Class<?> each = javaType; each != null; each = each.getSuperclass()) {
            BoundClass<?> found = byJavaType.get(each);
            if (found != null) {
                return found;
            }
        }
        return classes.values().stream()
                .filter(each -> each.javaType.isInterface() && each.javaType.isAssignableFrom(javaType))
                .findFirst()
                .orElse(null);
    }
}
