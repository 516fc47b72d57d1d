package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLHints.SDL_GetHint;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_OVERRIDE;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLHints.SDL_SetHintWithPriority;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_IsMainThread;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLInit.SDL_WasInit;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindows;

import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.macosx.LibSystem;
import org.lwjgl.system.windows.WinBase;

/**
 * Starts SDL for the first window and stops it after the last.
 *
 * <p>SDL has one video driver for the whole process. What runs is always asked of SDL and never kept here, and every
 * change is made under this class's lock. With the offscreen driver any thread may open a surface; with a real
 * display only the thread that opened the first one may.
 */
final class Video {
    private static final String OFFSCREEN = "offscreen";
    private static final Set<String> BLIND_DRIVERS = Set.of(OFFSCREEN, "dummy", "evdev");

    private Video() {}

    /** Runs {@code open} with a driver that shows windows. */
    static synchronized <T> T withDisplay(Supplier<T> open) {
        if (!isRunning()) {
            return startAndOpen(Video::startDisplay, open);
        }
        if (isBlind()) {
            throw new IllegalStateException("A window cannot be opened while an offscreen surface that was opened"
                    + " without one is in use: open the window first, or close the surface");
        }
        checkThread();
        return open.get();
    }

    /** Runs {@code open} with the driver that is running, else the offscreen one, else one that shows windows. */
    static synchronized <T> T withAnyDriver(Supplier<T> open) {
        if (isRunning()) {
            checkThread();
            return open.get();
        }
        try {
            return startAndOpen(Video::startOffscreen, open);
        } catch (SdlException noEgl) {
            // The offscreen driver needs EGL, which Windows and macOS lack. A hidden window does as well.
            try {
                return startAndOpen(Video::startDisplay, open);
            } catch (SdlException noWindow) {
                throw Platform.get() == Platform.LINUX ? noEgl : noWindow;
            }
        }
    }

    /** Runs {@code close}, and stops SDL if that closed the last window. */
    static synchronized void release(Runnable close) {
        close.run();
        PointerBuffer windows = SDL_GetWindows();
        boolean unused = windows == null || !windows.hasRemaining();
        if (windows != null) {
            SDLStdinc.nSDL_free(windows.address());
        }
        if (unused) {
            stop();
        }
    }

    private static <T> T startAndOpen(Runnable start, Supplier<T> open) {
        try {
            // The JVM handles Ctrl-C, and each window reports its own close button.
            SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
            if (Platform.get() == Platform.LINUX) {
                LinuxGuards.install();
            } else if (Platform.get() == Platform.WINDOWS) {
                // Wine's has a thread that outlives SDL's use of it, and would crash if SDL could unload the library.
                WinBase.LoadLibrary(null, "xinput1_4.dll");
            }
            start.run();
            return open.get();
        } catch (RuntimeException failure) {
            stop();
            throw failure;
        }
    }

    private static void stop() {
        X11Clicks.uninstall();
        SDL_Quit();
    }

    private static void startOffscreen() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, OFFSCREEN, SDL_HINT_OVERRIDE);
        if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
            throw SdlException.noOpenGl(SdlException.lastError());
        }
    }

    private static void startDisplay() {
        if (Platform.get() == Platform.MACOSX
                && JNI.invokeI(LibSystem.getLibrary().getFunctionAddress("pthread_main_np")) == 0) {
            throw SdlException.notOnFirstThread();
        }
        String tried = "the system has none";
        if (Platform.get() == Platform.LINUX && SDL_GetHint(SDL_HINT_VIDEO_DRIVER) == null) {
            String x11 = environment("DISPLAY");
            String wayland = environment("WAYLAND_DISPLAY");
            if (x11.isEmpty() && wayland.isEmpty()) {
                throw SdlException.noDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set");
            }
            if (wayland.isEmpty()) {
                // Left to itself SDL would go on to take over the machine's console.
                SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11");
            }
            tried = "no server answers at " + (wayland.isEmpty() ? "DISPLAY=" + x11 : "WAYLAND_DISPLAY=" + wayland);
        }
        if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
            throw SdlException.noDisplay(tried + ": " + SdlException.lastError());
        }
        if (isBlind()) {
            throw SdlException.noDisplay(tried + ": SDL's video driver is " + SDL_GetCurrentVideoDriver());
        }
        if ("x11".equals(SDL_GetCurrentVideoDriver())) {
            X11Clicks.install();
        }
    }

    /** This is the first call into SDL, so it is the one that loads the natives. */
    private static boolean isRunning() {
        try {
            return SDL_WasInit(SDL_INIT_VIDEO) != 0;
        } catch (LinkageError missing) {
            throw SdlException.noNatives(missing);
        }
    }

    private static boolean isBlind() {
        return BLIND_DRIVERS.contains(Objects.requireNonNullElse(SDL_GetCurrentVideoDriver(), OFFSCREEN));
    }

    private static void checkThread() {
        if (!isBlind() && !SDL_IsMainThread()) {
            throw new IllegalStateException("All windows must be opened on one thread, and the first was not opened on "
                    + Thread.currentThread().getName());
        }
    }

    private static String environment(String name) {
        return Objects.requireNonNullElse(System.getenv(name), "");
    }
}
