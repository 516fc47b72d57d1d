package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLVideo.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import org.copra2d.math.Size;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.ScreenLayout;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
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
    private final X11Connection connection;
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
        // Where a Windows driver cannot be asked for a version, SDL takes whatever context it gives.
        if (!capabilities.OpenGL33) {
            SdlException failure = SdlException.noOpenGl("the driver " + GL11C.glGetString(GL11C.GL_RENDERER)
                    + " has only " + GL11C.glGetString(GL11C.GL_VERSION));
            destroy();
            throw failure;
        }
        connection = X11Connection.of(handle);
    }

    /**
     * Opens a window, still hidden, as large as the display's scale asks for but no larger than fits on the display
     * with its borders.
     *
     * @throws SdlException if there is no display or no OpenGL
     */
    public static SdlWindow open(String title, Size points, boolean resizable) {
        long flags = SDL_WINDOW_HIGH_PIXEL_DENSITY | (resizable ? SDL_WINDOW_RESIZABLE : 0);
        return Video.withDisplay(() -> {
            // Its borders can be asked for only once it exists.
            SdlWindow window = new SdlWindow(title, 256, 256, flags);
            window.place(SDL_GetPrimaryDisplay(), points);
            return window;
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

    private void place(int display, Size points) {
        float reported = SDL_GetDisplayContentScale(display);
        float scale = reported > 0 ? reported : 1;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect usable = SDL_Rect.calloc(stack);
            if (!SDL_GetDisplayUsableBounds(display, usable) || usable.w() <= 0 || usable.h() <= 0) {
                SDL_SetWindowSize(handle, Math.round(points.width() * scale), Math.round(points.height() * scale));
                return;
            }
            IntBuffer top = stack.ints(0);
            IntBuffer left = stack.ints(0);
            IntBuffer bottom = stack.ints(0);
            IntBuffer right = stack.ints(0);
            SDL_GetWindowBordersSize(handle, top, left, bottom, right);
            Placement content = new Placement(usable.x(), usable.y(), usable.w(), usable.h())
                    .inside(top.get(0), left.get(0), bottom.get(0), right.get(0), scale)
                    .centre(points, scale);
            SDL_SetWindowSize(handle, content.width(), content.height());
            SDL_SetWindowPosition(handle, content.x(), content.y());
        }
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

    /** Puts the window on the display, and waits until it has its size: macOS slides into full screen. */
    public void show() {
        SDL_ShowWindow(handle());
        SDL_SyncWindow(handle);
    }

    /** Sizes the window as {@link #open} does, centres it on its display, and waits for the system's answer. */
    void setSize(Size points) {
        place(SDL_GetDisplayForWindow(handle()), points);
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

    /** Has the window cover its display, at the desktop's resolution, or be a window again. It waits for that. */
    public void setFullScreen(boolean on) {
        SDLVideo.SDL_SetWindowFullscreen(handle(), on);
        SDL_SyncWindow(handle);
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
        if (!isDisplayGone()) {
            SDL_GL_SwapWindow(handle);
        }
    }

    /** Tells whether the display's server has gone away, and the window with it. */
    public boolean isDisplayGone() {
        return connection.isBroken();
    }

    /** Turns text events and the input method on or off. */
    void setTextInput(boolean on) {
        if (on) {
            SDLKeyboard.SDL_StartTextInput(handle());
        } else {
            SDLKeyboard.SDL_StopTextInput(handle());
        }
    }

    void setTextInputArea(int x, int y, int width, int height) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect area = SDL_Rect.malloc(stack).set(x, y, width, height);
            SDLKeyboard.nSDL_SetTextInputArea(handle(), area.address(), 0);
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
        // SDL's farewell to a server that has gone would have Xlib end the process.
        if (!isDisplayGone()) {
            Video.release(this::destroy);
        }
    }

    private void destroy() {
        if (SDL_GL_GetCurrentContext() == context) {
            GL.setCapabilities(null);
        }
        SDL_GL_DestroyContext(context);
        SDL_DestroyWindow(handle);
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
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
