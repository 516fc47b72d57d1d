package org.copra2d.desktop;

/**
 * This machine lacks what a window or an offscreen surface needs: a display, OpenGL 3.3 or the native libraries. The
 * message is fit to show to a player: it says what is missing and how to get it. Nothing is left open.
 */
public final class DesktopUnavailableException extends RuntimeException {
    DesktopUnavailableException(RuntimeException cause) {
        super(cause.getMessage(), cause);
    }
}
