package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLProperties.SDL_GetGlobalProperties;
import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;
import static org.lwjgl.sdl.SDLProperties.SDL_SetPointerProperty;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;

import java.util.ArrayDeque;
import java.util.Queue;
import org.lwjgl.sdl.SDLKeyboard;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDLSystem;
import org.lwjgl.sdl.SDL_X11EventHook;
import org.lwjgl.system.Callback;

/**
 * Keeps SDL from reporting a click twice.
 *
 * <p>X11 sends each change of a button from the mouse itself, and again from the master pointer. SDL takes both, and
 * counts on the second to change nothing. But a window manager can hold the master's press back until the mouse has
 * sent its release, and then it is a new click. So the master's copy of what SDL has already taken is dropped here.
 */
final class X11Clicks {
    private static final String HOOK = "copra.x11.clicks";

    /** A master's event may never come, as when the window manager keeps it. */
    private static final int MAX_REMEMBERED = 64;

    private static final int GENERIC_EVENT = 35;
    private static final int XI_BUTTON_PRESS = 4;
    private static final int XI_BUTTON_RELEASE = 5;

    // Offsets in the 64-bit XGenericEventCookie, and then in its XIDeviceEvent.
    private static final int KIND = 36;
    private static final int DATA = 48;
    private static final int TIME = 40;
    private static final int DEVICE = 48;
    private static final int SOURCE = 52;

    /** It has no button, because only the master's event follows a left-handed mapping. */
    record Change(int mouse, boolean down, long serverTime) {}

    private final Queue<Change> taken = new ArrayDeque<>();

    /** Starts to filter. SDL keeps the hook's address until {@link #uninstall}. */
    static void install() {
        X11Clicks clicks = new X11Clicks();
        SDL_X11EventHook hook = SDL_X11EventHook.create((unused, event) -> clicks.passes(event));
        SDLSystem.SDL_SetX11EventHook(hook, NULL);
        SDL_SetPointerProperty(SDL_GetGlobalProperties(), HOOK, hook.address());
    }

    /** Frees the hook, if there is one. Call it just before SDL stops. */
    static void uninstall() {
        long hook = SDL_GetPointerProperty(SDL_GetGlobalProperties(), HOOK, NULL);
        if (hook != NULL) {
            SDLSystem.nSDL_SetX11EventHook(NULL, NULL);
            Callback.free(hook);
        }
    }

    /** Tells whether SDL is to see a change. It ignores a mouse's own events unless the window has the focus. */
    boolean passes(Change change, boolean fromMaster, boolean focused) {
        if (fromMaster) {
            return !taken.remove(change);
        }
        if (focused) {
            taken.add(change);
            if (taken.size() > MAX_REMEMBERED) {
                taken.remove();
            }
        }
        return true;
    }

    private boolean passes(long event) {
        int kind = memGetInt(event) == GENERIC_EVENT ? memGetInt(event + KIND) : 0;
        if (kind != XI_BUTTON_PRESS && kind != XI_BUTTON_RELEASE) {
            return true;
        }
        long data = memGetAddress(event + DATA);
        int mouse = memGetInt(data + SOURCE);
        long pointedAt = SDLMouse.SDL_GetMouseFocus();
        return passes(
                new Change(mouse, kind == XI_BUTTON_PRESS, memGetLong(data + TIME)),
                memGetInt(data + DEVICE) != mouse,
                pointedAt != NULL && pointedAt == SDLKeyboard.SDL_GetKeyboardFocus());
    }
}
