package org.copra2d.scheduler;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs a test in newly loaded copies of the test classes. What is learnt about a selector is kept with its class, so
 * without this a test that is run twice in one JVM, as mutation testing does, would meet the first run's answers. Such
 * a test can use only the public API.
 */
final class FreshClasses implements InvocationInterceptor {
    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        invocation.skip();
        try (Loader loader = new Loader(call.getTargetClass())) {
            Class<?> copy = loader.loadClass(call.getTargetClass().getName());
            Constructor<?> constructor = copy.getDeclaredConstructor();
            Method test = copy.getDeclaredMethod(call.getExecutable().getName());
            constructor.setAccessible(true);
            test.setAccessible(true);
            test.invoke(constructor.newInstance());
        } catch (InvocationTargetException failed) {
            throw failed.getCause();
        }
    }

    /** Looks among the test classes before it asks its parent. */
    private static final class Loader extends URLClassLoader {
        Loader(Class<?> test) {
            super(new URL[] {test.getProtectionDomain().getCodeSource().getLocation()}, test.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            boolean isTest = findResource(name.replace('.', '/') + ".class") != null;
            return isTest ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
