package org.copra2d.benchmarks.probes;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import org.lwjgl.glfw.GLFW;

/** The frame limiter of libGDX's desktop back end. It is not public, and it reads GLFW's clock, which needs no display. */
final class GdxLimiter implements Runnable {
    private final Object sync;
    private final Method await;
    private final Integer rate;

    GdxLimiter(int rate) {
        this.rate = rate;
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_NULL);
        if (!GLFW.glfwInit()) {
            throw new IllegalStateException("GLFW did not start, and libGDX's limiter needs its clock");
        }
        try {
            Class<?> type = Class.forName("com.badlogic.gdx.backends.lwjgl3.Sync");
            Constructor<?> constructor = type.getConstructor();
            constructor.setAccessible(true);
            sync = constructor.newInstance();
            await = type.getMethod("sync", int.class);
            await.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("libGDX's limiter has changed", e);
        }
    }

    @Override
    public void run() {
        try {
            await.invoke(sync, rate);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("libGDX's limiter failed", e);
        }
    }
}
