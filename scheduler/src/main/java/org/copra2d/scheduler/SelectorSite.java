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

    /** A method on one receiver. Receivers are compared by identity: two equal enemies are still two enemies. */
    private record Bound(String method, Object receiver) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bound that && receiver == that.receiver && method.equals(that.method);
        }

        @Override
        public int hashCode() {
            return 31 * method.hashCode() + System.identityHashCode(receiver);
        }
    }

    /** A static method or a constructor. It is no string, so that it cannot be taken for a key. */
    private record Unbound(String owner, String name, String signature) {}

    private final LambdaReader reader;
    private final AtomicBoolean warned = new AtomicBoolean();
    private volatile @Nullable Function<Selector, Object> identifier;
    private volatile @Nullable String lambdaName;

    private SelectorSite(Class<?> type) {
        reader = new LambdaReader(type);
    }

    /** Returns an object that is equal for selectors that are the same, and never equal to a string. */
    static Object identify(Selector selector) {
        SelectorSite site = SITES.get(selector.getClass());
        Function<Selector, Object> known = site.identifier;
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

    private Function<Selector, Object> identifierFor(Selector sample) {
        SerializedLambda form = reader.read(sample);
        if (form == null || isLambda(form)) {
            return selector -> selector;
        }
        if (form.getCapturedArgCount() == 0) {
            Unbound method = new Unbound(form.getImplClass(), form.getImplMethodName(), form.getImplMethodSignature());
            return selector -> method;
        }
        if (form.getImplMethodKind() == MethodHandleInfo.REF_invokeStatic) {
            // Only other languages' compilers bind arguments to a static method, and they do it for their lambdas.
            return selector -> selector;
        }
        MethodResolver methods = new MethodResolver(form);
        return selector -> {
            SerializedLambda bound = reader.read(selector);
            if (bound == null) {
                return selector;
            }
            Object receiver = bound.getCapturedArg(0);
            return new Bound(methods.get(receiver.getClass()), receiver);
        };
    }
}
