package org.copra2d.desktop;

import org.copra2d.desktop.sdl.SdlException;
import org.copra2d.desktop.sdl.SdlWindow;
import org.copra2d.platform.OffscreenProvider;
import org.copra2d.platform.Platform;
import org.copra2d.scheduler.TimeSource;

/** Offers offscreen OpenGL to tools that do not depend on this module. A game calls {@link Desktop#openOffscreen}. */
public final class OffscreenSurfaces implements OffscreenProvider {
    /** For the service loader. */
    public OffscreenSurfaces() {}

    @Override
    public Platform open(int width, int height) {
        WindowConfig config = new WindowConfig("", width, height);
        SdlWindow window;
        try {
            window = SdlWindow.openForContext();
        } catch (SdlException missing) {
            throw new UnsupportedOperationException(missing.getMessage(), missing);
        }
        try {
            return new DesktopPlatform(config, window, true, TimeSource.system());
        } catch (RuntimeException | Error failure) {
            window.close();
            throw failure;
        }
    }
}
