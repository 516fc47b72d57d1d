package org.copra2d.desktop.sdl;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.system.Platform;

/** Something that a window needs is missing. Each message says what, why, and what to do about it. */
public final class SdlException extends RuntimeException {
    private SdlException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    static SdlException noDisplay(String detail) {
        return new SdlException(
                "There is no display to open a window on (" + detail + ")."
                        + onLinux(" Use a desktop session, or a virtual display: on Debian or Ubuntu, install the"
                                + " package xvfb and start the program with xvfb-run."),
                null);
    }

    static SdlException noOpenGl(String detail) {
        return new SdlException(
                "OpenGL 3.3 is not available (" + detail + "). Install or update the graphics driver."
                        + " In a virtual machine, turn on 3D acceleration."
                        + onLinux(" On Debian or Ubuntu the packages are: libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri"),
                null);
    }

    static SdlException noNatives(LinkageError cause) {
        return new SdlException(
                "The native libraries for " + System.getProperty("os.name") + " on " + System.getProperty("os.arch")
                        + " did not load (" + cause.getMessage() + "). Build on this kind of system, or add LWJGL's"
                        + " natives for it, and check that programs may run from "
                        + System.getProperty("java.io.tmpdir") + ".",
                cause);
    }

    static SdlException notOnFirstThread() {
        return new SdlException(
                "macOS opens windows only on a process's first thread. Start java with -XstartOnFirstThread, and open"
                        + " the window from the main method's thread.",
                null);
    }

    /** Returns why SDL's last call on this thread failed. */
    static String lastError() {
        return Objects.requireNonNullElse(SDLError.SDL_GetError(), "");
    }

    private static String onLinux(String advice) {
        return Platform.get() == Platform.LINUX ? advice : "";
    }
}
