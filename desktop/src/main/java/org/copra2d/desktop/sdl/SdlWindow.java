package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLVideo.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import org.copra2d.math.Size;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.ScreenLayout;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLKeyboard;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;

/**
 * An SDL window with an OpenGL 3.3 core context of its own. It belongs to the thread that opened it, and use from
 * another one, or after closing, is refused before it can reach native code.
 */
public final class SdlWindow implements AutoCloseable {
    /** The rate that is assumed when a display reports none, in frames per second. */
    public static final double DEFAULT_RATE = 60;

    private final Thread owner = Thread.currentThread();
    private final long handle;
    private final long context;
    private final GLCapabilities capabilities;
    private boolean closed;

    private SdlWindow(String title, int width, int height, long flags) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        // With an alpha channel, some compositors would let the desktop shine through the game.
        SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
        handle = SDL_CreateWindow(
                title.replace('\0', ' '), width, height, flags | SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
        if (handle == NULL) {
            throw SdlException.noOpenGl(SdlException.lastError());
        }
        context = SDL_GL_CreateContext(handle);
        if (context == NULL) {
            SdlException failure = SdlException.noOpenGl(SdlException.lastError());
            SDL_DestroyWindow(handle);
            throw failure;
        }
        // LWJGL would pick a library by guessing. SDL knows which one made the context.
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        if (GL.getFunctionProvider() == null) {
            GL.create(SDLVideo::SDL_GL_GetProcAddress);
        }
        capabilities = GL.createCapabilities(true);
    }

    /**
     * Opens a window, still hidden, as large as the display's scale asks for but no larger than the display.
     *
     * @throws SdlException if there is no display or no OpenGL
     */
    public static SdlWindow open(String title, Size points, boolean resizable) {
        long flags = SDL_WINDOW_HIGH_PIXEL_DENSITY | (resizable ? SDL_WINDOW_RESIZABLE : 0);
        return Video.withDisplay(() -> {
            float scale = scaleOn(SDL_GetPrimaryDisplay(), points);
            return new SdlWindow(title, scaled(points.width(), scale), scaled(points.height(), scale), flags);
        });
    }

    /**
     * Opens a window that is never shown and serves only to have a context.
     *
     * @throws SdlException if there is no OpenGL
     */
    public static SdlWindow openForContext() {
        return Video.withAnyDriver(() -> new SdlWindow("", 16, 16, 0));
    }

    private static int scaled(float side, float scale) {
        return Math.max(1, Math.round(side * scale));
    }

    private static float scaleOn(int display, Size points) {
        float scale = SDL_GetDisplayContentScale(display);
        if (scale <= 0) {
            scale = 1;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect room = SDL_Rect.calloc(stack);
            if (SDL_GetDisplayUsableBounds(display, room) && room.w() > 0 && room.h() > 0) {
                scale = Math.min(scale, Math.min(room.w() / points.width(), room.h() / points.height()));
            }
        }
        return scale;
    }

    /**
     * Points this thread's OpenGL calls at this window. It is cheap when they already are.
     *
     * @throws IllegalStateException on another thread than the window's, or after closing
     */
    public void makeCurrent() {
        checkUsable();
        if (SDL_GL_GetCurrentContext() != context) {
            if (!SDL_GL_MakeCurrent(handle, context)) {
                throw new IllegalStateException("The OpenGL context was lost: " + SdlException.lastError());
            }
            GL.setCapabilities(capabilities);
        }
    }

    /** Puts the window on the display. */
    public void show() {
        SDL_ShowWindow(handle());
    }

    /** Sizes the window as {@link #open} does, centres it on its display, and waits for the system's answer. */
    void setSize(Size points) {
        int display = SDL_GetDisplayForWindow(handle());
        float scale = scaleOn(display, points);
        SDL_SetWindowSize(handle, scaled(points.width(), scale), scaled(points.height(), scale));
        int centred = SDL_WINDOWPOS_CENTERED_DISPLAY(display);
        SDL_SetWindowPosition(handle, centred, centred);
        SDL_SyncWindow(handle);
    }

    /** Sets the title. */
    public void setTitle(String title) {
        SDL_SetWindowTitle(handle(), title.replace('\0', ' '));
    }

    /** Returns the pixels in one unit of the size that the window was asked for, if the display had room. */
    public float displayScale() {
        float scale = SDL_GetWindowDisplayScale(handle());
        return scale > 0 ? scale : 1;
    }

    /** Has the window cover its display, at the desktop's resolution, or be a window again. It may take a moment. */
    public void setFullScreen(boolean on) {
        SDLVideo.SDL_SetWindowFullscreen(handle(), on);
    }

    /** Tells whether the window covers its display. */
    public boolean isFullScreen() {
        return (SDLVideo.SDL_GetWindowFlags(handle()) & SDLVideo.SDL_WINDOW_FULLSCREEN) != 0;
    }

    /** Turns vsync on or off, and tells whether the driver agreed. */
    public boolean setVsync(boolean on) {
        makeCurrent();
        return SDL_GL_SetSwapInterval(on ? 1 : 0);
    }

    /** Shows what has been drawn. */
    public void swap() {
        makeCurrent();
        SDL_GL_SwapWindow(handle);
    }

    /** Turns text events and the input method on or off. */
    public void setTextInput(boolean on) {
        if (on) {
            SDLKeyboard.SDL_StartTextInput(handle());
        } else {
            SDLKeyboard.SDL_StopTextInput(handle());
        }
    }

    /** Returns the frames per second of the display that the window is on. */
    public double refreshRate() {
        SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(handle()));
        return mode != null && mode.refresh_rate() >= 10 ? mode.refresh_rate() : DEFAULT_RATE;
    }

    /** Returns where a game lies in the window as it is now. */
    Letterbox fit(ScreenLayout layout) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.ints(0);
            IntBuffer height = stack.ints(0);
            SDL_GetWindowSizeInPixels(handle(), width, height);
            return Letterbox.fit(layout, width.get(0), height.get(0));
        }
    }

    /** Returns the pixels in one of the units that SDL gives the pointer's position in. */
    float pixelDensity() {
        return SDL_GetWindowPixelDensity(handle());
    }

    int id() {
        return SDL_GetWindowID(handle());
    }

    long handle() {
        checkUsable();
        return handle;
    }

    /** Frees the window and its context, with all that was made in it. Closing twice is harmless. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        checkUsable();
        closed = true;
        Video.release(() -> {
            if (SDL_GL_GetCurrentContext() == context) {
                GL.setCapabilities(null);
            }
            SDL_GL_DestroyContext(context);
            SDL_DestroyWindow(handle);
            SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        });
    }

    /** Throws an {@code IllegalStateException} on another thread than the window's, or after closing. */
    public void checkUsable() {
        if (!owner.equals(Thread.currentThread())) {
            throw new IllegalStateException("The window belongs to thread " + owner.getName() + ", not to "
                    + Thread.currentThread().getName() + ": use the scheduler's post");
        }
        if (closed) {
            throw new IllegalStateException("The window has been closed");
        }
    }
}
