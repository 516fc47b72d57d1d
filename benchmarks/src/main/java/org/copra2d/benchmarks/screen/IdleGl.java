package org.copra2d.benchmarks.screen;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.profiling.GL20Interceptor;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for libGDX's back end: every call succeeds and does nothing, and draw calls are counted. libGDX has copied
 * the vertices into native memory by then. The calls that a frame makes are written out, so that they cost nothing,
 * and a proxy answers the rest.
 */
final class IdleGl implements InvocationHandler {
    private static final int VERTEX_FLOATS = 5;
    private static final int QUAD_INDICES = 6;

    final Tally tally = new Tally();
    private final int width;
    private final int height;
    private @Nullable FloatBuffer corners;
    private Matrix4 transform = new Matrix4();

    private IdleGl(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Puts a new one into libGDX's static fields. */
    static IdleGl install(int width, int height) {
        GdxNativesLoader.load();
        IdleGl idle = new IdleGl(width, height);
        Gdx.app = idle.as(Application.class);
        Gdx.files = new Lwjgl3Files();
        Gdx.graphics = idle.as(Graphics.class);
        Gdx.gl20 = idle.new FrameCalls();
        Gdx.gl = Gdx.gl20;
        return idle;
    }

    /** Returns the x and y of each corner that a frame hands over, after the batch's matrix as it is at that time. */
    float[] cornersOf(Runnable frame, int mostQuads, Matrix4 batchTransform) {
        transform = batchTransform;
        FloatBuffer found = FloatBuffer.allocate(8 * mostQuads);
        corners = found;
        frame.run();
        corners = null;
        return Arrays.copyOf(found.array(), found.position());
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) {
        switch (method.getName()) {
            case "glGetError" -> {
                return GL20.GL_NO_ERROR;
            }
            case "glGetShaderiv", "glGetProgramiv" -> {
                boolean status =
                        arguments[1].equals(GL20.GL_COMPILE_STATUS) || arguments[1].equals(GL20.GL_LINK_STATUS);
                ((IntBuffer) arguments[2]).put(0, status ? 1 : 0);
            }
            case "getWidth", "getBackBufferWidth" -> {
                return width;
            }
            case "getHeight", "getBackBufferHeight" -> {
                return height;
            }
            case "equals" -> {
                return proxy == arguments[0];
            }
            default -> {}
        }
        Class<?> type = method.getReturnType();
        if (type == int.class) {
            return 1;
        }
        return type == boolean.class ? Boolean.FALSE : null;
    }

    private void read(ByteBuffer vertices, int bytes, FloatBuffer into) {
        for (int at = 0; at < bytes; at += VERTEX_FLOATS * Float.BYTES) {
            Vector3 corner = new Vector3(vertices.getFloat(at), vertices.getFloat(at + Float.BYTES), 0).mul(transform);
            into.put(corner.x).put(corner.y);
        }
    }

    private <T> T as(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
    }

    private final class FrameCalls extends GL20Interceptor {
        FrameCalls() {
            super(null, as(GL20.class));
        }

        @Override
        public void glDrawElements(int mode, int count, int type, int indices) {
            tally.drawCall(count / QUAD_INDICES);
        }

        @Override
        public void glBufferData(int target, int size, Buffer data, int usage) {
            if (corners != null && target == GL20.GL_ARRAY_BUFFER) {
                read((ByteBuffer) data, size, corners);
            }
        }

        @Override
        public void glBindTexture(int target, int texture) {}

        @Override
        public void glBindBuffer(int target, int buffer) {}

        @Override
        public void glEnable(int capability) {}

        @Override
        public void glDisable(int capability) {}

        @Override
        public void glDepthMask(boolean flag) {}

        @Override
        public void glBlendFuncSeparate(int sourceRgb, int targetRgb, int sourceAlpha, int targetAlpha) {}

        @Override
        public void glEnableVertexAttribArray(int index) {}

        @Override
        public void glDisableVertexAttribArray(int index) {}

        @Override
        public void glVertexAttribPointer(int index, int size, int type, boolean normalized, int stride, int offset) {}

        @Override
        public void glUseProgram(int program) {}

        @Override
        public void glUniform1i(int location, int value) {}

        @Override
        public void glUniformMatrix4fv(int location, int count, boolean transpose, float[] value, int offset) {}
    }
}
