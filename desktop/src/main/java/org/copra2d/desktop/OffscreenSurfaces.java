package org.copra2d.desktop;

import org.copra2d.platform.OffscreenProvider;
import org.copra2d.platform.Platform;
import org.copra2d.scheduler.TimeSource;

/** Offers offscreen OpenGL to tools that do not depend on this module. A game calls {@link Desktop#openOffscreen}. */
public final class OffscreenSurfaces implements OffscreenProvider {
    /** For the service loader. */
    public OffscreenSurfaces() {}

    @Override
    public Platform open(int width, int height) {
        try {
            return DesktopPlatform.open(new WindowConfig("", width, height), true, TimeSource.system());
        } catch (DesktopUnavailableException missing) {
            throw new UnsupportedOperationException(missing.getMessage(), missing);
        }
    }
}
