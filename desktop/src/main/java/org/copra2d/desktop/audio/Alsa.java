package org.copra2d.desktop.audio;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_NODELETE;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;

/** Linux's sound library, which prints a screenful on standard error when it finds no card. */
final class Alsa {
    private Alsa() {}

    /** Drops ALSA's messages about calls from this thread, unless the player has asked OpenAL for its log. */
    static void hushThisThread() {
        if (System.getenv("ALSOFT_LOGLEVEL") != null) {
            return;
        }
        long alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
        long setHandler = alsa == NULL ? NULL : dlsym(alsa, "snd_lib_error_set_local");
        if (setHandler != NULL) {
            // This one reads no argument and only returns a constant, so it serves as a handler that does nothing.
            JNI.invokePP(dlsym(alsa, "snd_asoundlib_version"), setHandler);
        }
    }
}
