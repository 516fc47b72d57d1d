package org.copra2d.platform;

import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.InputEvent;
import org.copra2d.input.WindowEvent;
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

    /** Tells the input method where typed text appears, in world points. */
    default void setTextCaret(Rect caret) {}

    /** Returns the design and the window that the game starts with. From then on the Director keeps the layout. */
    ScreenLayout initialLayout();

    /** Has frames and input {@linkplain Letterbox#fit fitted} to another layout from now on, in the window as it is. */
    default void setLayout(ScreenLayout layout) {}

    /**
     * Asks for a window of this size, before the display's own scale. The next poll gives a {@link
     * WindowEvent.Resized} with the pixels that it then has, whether or not they have changed.
     */
    default void setWindowSize(int width, int height) {}

    /** Returns the window's title. */
    default String title() {
        return "";
    }

    /** Sets the window's title. */
    default void setTitle(String title) {}

    /** Returns the limit in frames per second, or nothing if the display sets the pace. */
    default OptionalDouble frameLimit() {
        return OptionalDouble.empty();
    }

    /** Sets what {@link #frameLimit} returns, which is from 1 to 10,000 if there is one. */
    default void setFrameLimit(OptionalDouble framesPerSecond) {}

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

    /** Returns what runs work away from the frames, always the same one. */
    BackgroundWork background();

    /** Shows what has been drawn. */
    void swapBuffers();

    /** Frees the window and all else. The Director calls this once, when it ends. */
    @Override
    void close();
}
