package org.copra2d.desktop.sdl;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_NODELETE;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;

/** Stops Linux's graphics libraries from taking the process down. Those that are not installed are passed over. */
final class LinuxGuards {
    private LinuxGuards() {}

    /** Call this before SDL starts. Calling it again is harmless. */
    static void install() {
        // Mesa leaves a destructor with each thread that called it, so a thread that ended after SDL had unloaded the
        // library would crash.
        loadForGood("libEGL.so.1");
        loadForGood("libGL.so.1");
        long xlib = loadForGood("libX11.so.6");
        if (xlib != NULL) {
            // With no OpenGL driver, SDL's first look at GLX is an error. If that is survived, SDL reports the failure.
            survive(xlib, "XSetErrorHandler");
            survive(xlib, "XSetIOErrorHandler");
        }
    }

    /** Replaces a handler of Xlib's own, which exits, with one that does nothing. Another toolkit's is kept. */
    private static void survive(long xlib, String setter) {
        long setHandler = dlsym(xlib, setter);
        // It takes the display first and only reads it, as a handler that does nothing would.
        long harmless = dlsym(xlib, "XConnectionNumber");
        long before = JNI.invokePP(NULL, setHandler);
        long xlibsOwn = JNI.invokePP(harmless, setHandler);
        if (before != xlibsOwn) {
            JNI.invokePP(before, setHandler);
        }
    }

    static long loadForGood(String library) {
        return dlopen(library, RTLD_LAZY | RTLD_NODELETE);
    }
}
