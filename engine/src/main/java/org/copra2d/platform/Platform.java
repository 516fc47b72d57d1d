package org.copra2d.platform;

import java.util.function.Consumer;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.InputEvent;
import org.copra2d.math.Rect;

/** Where a Director runs: a window, an offscreen surface or nowhere. It is called only on the Director's thread. */
public interface Platform extends AutoCloseable {
    /** Returns the nanoseconds on a monotonic clock, from an origin that means nothing. */
    long nanoTime();

    /** Returns the seconds that a frame is meant to take: the display's refresh period, or the frame limit's. */
    double frameInterval();

    /** Gives {@code sink} all that has happened since the last call, oldest first. */
    void pollInput(Consumer<InputEvent> sink);

    /** Turns text events, and with them the system's input method, on or off. They start off. */
    void setTextInput(boolean on);

    /** Returns the part of the world that is shown, in points. */
    Rect visibleRegion();

    /** Asks for the window to cover its display, or not. Where there is no window, it does nothing. */
    default void setFullScreen(boolean on) {}

    /** Tells whether there is a window and it covers its display. */
    default boolean isFullScreen() {
        return false;
    }

    /** Returns the device that draws the frames, always the same one. */
    Graphics graphics();

    /** Returns the device that plays sound, always the same one. The Director closes it. */
    default AudioDevice audio() {
        return AudioDevice.SILENT;
    }

    /** Returns the decoders of images and fonts. */
    Decoders decoders();

    /**
     * Returns the folder in which assets are looked for by their plain names, always the same one. Unlike other folders
     * it may take absolute names and {@code ..}, so it is not one to hand to a script.
     */
    Folder assetFolder();

    /**
     * Returns the folder in which an application saves, the same one each time. With no window it is thrown away.
     *
     * @throws IllegalArgumentException if some system would not take the name as that of a folder
     */
    WritableFolder writableFolder(String application);

    /** Shows what has been drawn. */
    void swapBuffers();

    /** Frees the window and all else. The Director calls this once, when it ends. */
    @Override
    void close();
}
