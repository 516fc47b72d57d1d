package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowProperties;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_DISPLAY_POINTER;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;

/**
 * A window's connection to its X server. Xlib ends the process when that breaks, with no cleanup and no shutdown hook.
 * From version 1.7 it can be told to go on, and the loop then asks here whether it is time to end.
 */
final class X11Connection {
    private final long connection;
    private final long hasError;

    private X11Connection(long connection, long hasError) {
        this.connection = connection;
        this.hasError = hasError;
    }

    /** Has Xlib outlive the window's server. Off X11, or with an older Xlib, the result is never broken. */
    static X11Connection of(long window) {
        long display =
                SDL_GetPointerProperty(SDL_GetWindowProperties(window), SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL);
        if (display == NULL) {
            return new X11Connection(NULL, NULL);
        }
        long setExitHandler = find("libX11.so.6", "XSetIOErrorExitHandler");
        long getConnection = find("libX11-xcb.so.1", "XGetXCBConnection");
        if (setExitHandler == NULL || getConnection == NULL) {
            return new X11Connection(NULL, NULL);
        }
        // Xlib locks the display before it calls the handler. Left so, GLX would wait for it for ever at exit.
        JNI.invokePPPV(display, find("libX11.so.6", "XUnlockDisplay"), NULL, setExitHandler);
        return new X11Connection(JNI.invokePP(display, getConnection), find("libxcb.so.1", "xcb_connection_has_error"));
    }

    boolean isBroken() {
        return connection != NULL && JNI.invokePI(connection, hasError) != 0;
    }

    private static long find(String library, String function) {
        long loaded = LinuxGuards.loadForGood(library);
        return loaded == NULL ? NULL : dlsym(loaded, function);
    }
}
