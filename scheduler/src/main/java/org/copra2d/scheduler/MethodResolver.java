package org.copra2d.scheduler;

import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names the method that one method reference really calls on each class of receiver. A method and its override get one
 * name; two private methods that are merely called the same get two.
 */
final class MethodResolver extends ClassValue<MethodResolver.Name> {
    /** Equal for references that call the same method. */
    record Name(String text) {}

    private final String declaredIn;
    private final String name;
    private final String parameters;

    MethodResolver(SerializedLambda form) {
        declaredIn = form.getImplClass().replace('/', '.');
        name = form.getImplMethodName();
        // An override may narrow the return type, so that is left out.
        String signature = form.getImplMethodSignature();
        parameters = signature.substring(1, signature.indexOf(')'));
    }

    @Override
    protected Name computeValue(Class<?> receiver) {
        // From the class that the reference names down to the receiver's; the whole line if it names an interface.
        Deque<Class<?>> line = new ArrayDeque<>();
        for (Class<?> type = receiver; type != null; type = type.getSuperclass()) {
            line.addFirst(type);
            if (type.getName().equals(declaredIn)) {
                break;
            }
        }
        Method called = null;
        for (Class<?> type : line) {
            Method declared = find(type);
            if (declared == null) {
                continue;
            }
            boolean named = type.getName().equals(declaredIn);
            if (called == null ? named || Modifier.isPublic(declared.getModifiers()) : overrides(declared, called)) {
                called = declared;
            }
        }
        String owner = called == null ? "" : called.getDeclaringClass().getName();
        String taking = called != null && called.isBridge() ? parametersOf(bridged(called)) : parameters;
        // Interned, so that comparing two names of one method reads no characters.
        return new Name((owner + "::" + name + "(" + taking + ")").intern());
    }

    /** Follows the compiler's bridge from a generic method to its override, unless overloads leave that in doubt. */
    private static Method bridged(Method bridge) {
        List<Method> candidates = Arrays.stream(bridge.getDeclaringClass().getDeclaredMethods())
                .filter(method -> !method.isBridge() && method.getName().equals(bridge.getName()))
                .filter(method -> method.getParameterCount() == 1 && bridge.getParameterCount() == 1)
                .filter(method -> bridge.getParameterTypes()[0].isAssignableFrom(method.getParameterTypes()[0]))
                .filter(method -> method.getParameterTypes()[0].isAssignableFrom(Float.class))
                .toList();
        return candidates.size() == 1 ? candidates.get(0) : bridge;
    }

    private static boolean overrides(Method lower, Method upper) {
        int access = upper.getModifiers();
        String lowerPackage = lower.getDeclaringClass().getPackageName();
        return Modifier.isPublic(access)
                || Modifier.isProtected(access)
                || (!Modifier.isPrivate(access)
                        && lowerPackage.equals(upper.getDeclaringClass().getPackageName()));
    }

    private @Nullable Method find(Class<?> type) {
        try {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && parameters.equals(parametersOf(method))) {
                    return method;
                }
            }
            return null;
        } catch (NoClassDefFoundError optionalDependencyMissing) {
            // The class cannot be listed. Every reference to the method then skips it alike, so they still agree.
            return null;
        }
    }

    private static String parametersOf(Method method) {
        StringBuilder descriptors = new StringBuilder();
        for (Class<?> parameter : method.getParameterTypes()) {
            descriptors.append(parameter.descriptorString());
        }
        return descriptors.toString();
    }
}
