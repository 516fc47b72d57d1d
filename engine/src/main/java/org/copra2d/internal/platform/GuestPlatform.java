package org.copra2d.internal.platform;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.InputEvent;
import org.copra2d.math.Size;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.platform.SoundData;
import org.jspecify.annotations.Nullable;

/**
 * Borrows another platform's devices, and closes none of them. It has no input, saves in memory, and only takes note of
 * what is asked of the window.
 */
public final class GuestPlatform implements Platform {
    private final Platform host;
    private final Graphics graphics;
    private final Consumer<ScreenLayout> onLayout;
    private final AudioDevice audio;
    private final Map<String, WritableFolder> writableFolders = new HashMap<>();
    private @Nullable Size askedSize;
    private String title;
    private OptionalDouble frameLimit;
    private boolean fullScreen;

    /** Makes a platform that starts with this title, and tells {@code onLayout} of each new layout. */
    public GuestPlatform(Platform host, Graphics graphics, String title, Consumer<ScreenLayout> onLayout) {
        this.host = host;
        this.graphics = graphics;
        this.title = title;
        this.onLayout = onLayout;
        audio = new Borrowed(host.audio());
        frameLimit = host.frameLimit();
        fullScreen = host.isFullScreen();
    }

    /** Returns the size that was last asked of the window, or null. */
    public @Nullable Size askedSize() {
        return askedSize;
    }

    @Override
    public long nanoTime() {
        return host.nanoTime();
    }

    @Override
    public double frameInterval() {
        return frameLimit.isPresent() ? 1 / frameLimit.getAsDouble() : host.frameInterval();
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {}

    @Override
    public void setTextInput(boolean on) {}

    @Override
    public ScreenLayout initialLayout() {
        return host.initialLayout();
    }

    @Override
    public void setLayout(ScreenLayout layout) {
        onLayout.accept(layout);
    }

    @Override
    public void setWindowSize(int width, int height) {
        askedSize = new Size(width, height);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public void setTitle(String title) {
        this.title = title;
    }

    @Override
    public OptionalDouble frameLimit() {
        return frameLimit;
    }

    @Override
    public void setFrameLimit(OptionalDouble framesPerSecond) {
        frameLimit = framesPerSecond;
    }

    @Override
    public void setFullScreen(boolean on) {
        fullScreen = on;
    }

    @Override
    public boolean isFullScreen() {
        return fullScreen;
    }

    @Override
    public Graphics graphics() {
        return graphics;
    }

    @Override
    public AudioDevice audio() {
        return audio;
    }

    @Override
    public Decoders decoders() {
        return host.decoders();
    }

    @Override
    public Folder assetFolder() {
        return host.assetFolder();
    }

    @Override
    public WritableFolder writableFolder(String application) {
        // The host refuses a bad name. Its folder is not touched.
        host.writableFolder(application);
        return writableFolders.computeIfAbsent(application, name -> WritableFolder.inMemory());
    }

    @Override
    public BackgroundWork background() {
        return host.background();
    }

    @Override
    public void swapBuffers() {}

    @Override
    public void close() {}

    private record Borrowed(AudioDevice device) implements AudioDevice {
        @Override
        public void prepare(SoundData sound) {
            device.prepare(sound);
        }

        @Override
        public Voice play(SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan) {
            return device.play(sound, firstFrame, loop, volume, pitch, pan);
        }

        @Override
        public void close() {}
    }
}
