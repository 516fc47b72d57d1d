package org.copra2d.scheduler;

import static org.copra2d.scheduler.CallbackNames.isLambda;

import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one place in the source that makes selectors. The JVM gives each lambda expression and method
 * reference a class of its own, so the slow part of reading one is done once for that class.
 */
final class SelectorSite {
    private static final ClassValue<SelectorSite> SITES = new ClassValue<>() {
        @Override
        protected SelectorSite computeValue(Class<?> type) {
            return new SelectorSite(type);
        }
    };

    /** What tells one selector from another: an equal name, and the very same receiver if it has one. */
    record Identity(Object name, @Nullable Object receiver) {
        @Override
        @SuppressWarnings("ReferenceEquality") // Two equal enemies are still two enemies.
        public boolean equals(@Nullable Object other) {
            return other instanceof Identity id && name.equals(id.name) && receiver == id.receiver;
        }

        @Override
        public int hashCode() {
            return 31 * name.hashCode() + System.identityHashCode(receiver);
        }
    }

    /** A static method or a constructor. */
    private record Unbound(String owner, String name, String signature) {}

    private final LambdaReader reader;
    private final AtomicBoolean warned = new AtomicBoolean();
    private volatile @Nullable Function<Selector, Identity> identifier;
    private volatile @Nullable String lambdaName;

    private SelectorSite(Class<?> type) {
        reader = new LambdaReader(type);
    }

    /** The name is never a string, so that it cannot be taken for a key. */
    static Identity identify(Selector selector) {
        SelectorSite site = SITES.get(selector.getClass());
        Function<Selector, Identity> known = site.identifier;
        if (known == null) {
            known = site.identifierFor(selector);
            site.identifier = known;
        }
        return known.apply(selector);
    }

    /** Returns a name for people, such as {@code Enemy::fire}. */
    static String describe(Selector selector) {
        SelectorSite site = SITES.get(selector.getClass());
        String known = site.lambdaName;
        if (known != null) {
            return known;
        }
        SerializedLambda form = site.reader.read(selector);
        if (form == null) {
            return CallbackNames.of(selector);
        }
        if (!isLambda(form)) {
            return CallbackNames.ofMethod(form);
        }
        known = CallbackNames.ofLambda(form, selector.getClass());
        site.lambdaName = known;
        return known;
    }

    /**
     * Returns a method reference's name in a saved game, such as {@code Enemy::fire}, or null for any other selector.
     * It has no package and none of the numbers that a compiler gives to classes, so it outlasts a new build.
     */
    static @Nullable String savedName(Selector selector) {
        Object name = identify(selector).name();
        if (name instanceof Unbound method) {
            return CallbackNames.stableName(method.owner()) + "::"
                    + method.name().replace("<init>", "new");
        }
        if (name instanceof MethodResolver.Name method) {
            String text = method.text();
            int colons = text.indexOf("::");
            return CallbackNames.stableName(text.substring(0, colons)) + text.substring(colons, text.indexOf('('));
        }
        return null;
    }

    /** Warns, once for each place in the source, that unscheduling a lambda had no effect. */
    static void warnIfLambda(Selector selector) {
        SelectorSite site = SITES.get(selector.getClass());
        if (site.warned.getAndSet(true)) {
            return;
        }
        SerializedLambda form = site.reader.read(selector);
        if (form != null && isLambda(form)) {
            System.getLogger(Scheduler.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "unschedule found no timer for the lambda at " + caller(form)
                                    + ". A lambda is equal only to itself, and super::method and references to"
                                    + " protected methods of another package are compiled to lambdas. Keep the"
                                    + " lambda in a field, keep the timer's handle, or use a string key.");
        }
    }

    private static String caller(SerializedLambda form) {
        String writtenIn = form.getCapturingClass().replace('/', '.');
        return StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> frame.getClassName().equals(writtenIn))
                        .findFirst()
                        .map(Object::toString)
                        .orElse(writtenIn));
    }

    private Function<Selector, Identity> identifierFor(Selector sample) {
        SerializedLambda form = reader.read(sample);
        if (form == null || isLambda(form)) {
            return selector -> new Identity(selector, null);
        }
        if (form.getCapturedArgCount() == 0) {
            Unbound method = new Unbound(form.getImplClass(), form.getImplMethodName(), form.getImplMethodSignature());
            return selector -> new Identity(method, null);
        }
        if (form.getImplMethodKind() == MethodHandleInfo.REF_invokeStatic) {
            // Only other languages' compilers bind arguments to a static method, and they do it for their lambdas.
            return selector -> new Identity(selector, null);
        }
        MethodResolver methods = new MethodResolver(form);
        return selector -> {
            SerializedLambda bound = reader.read(selector);
            if (bound == null) {
                return new Identity(selector, null);
            }
            Object receiver = bound.getCapturedArg(0);
            return new Identity(methods.get(receiver.getClass()), receiver);
        };
    }
}
