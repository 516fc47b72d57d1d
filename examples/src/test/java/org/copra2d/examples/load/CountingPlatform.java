package org.copra2d.examples.load;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.jvm.JvmPlatform;
import org.copra2d.math.Size;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Platform;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.platform.SoundData;

/** A headless back end at 60 Hz that keeps the books of what it is asked to make, play and free. */
final class CountingPlatform extends JvmPlatform {
    static final int RATE = 60;

    final Speakers speakers = new Speakers();
    long texturesMade;
    long texturesFreed;

    /** A hash of all the draw calls so far. */
    int drawsHash;

    private final Platform headless;
    private final Graphics graphics;
    private final Set<Object> pictures = new HashSet<>();

    /** The textures that have been written to, which only the glyph atlas does. */
    private final Set<Object> glyphPages = new HashSet<>();

    private long frames;

    CountingPlatform(WindowConfig window) {
        headless = new HeadlessPlatform(new Size(window.width(), window.height()));
        graphics = (Graphics) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Graphics.class},
                (proxy, method, arguments) -> count(method, arguments));
    }

    int openPictures() {
        return pictures.size();
    }

    int openGlyphPages() {
        return glyphPages.size();
    }

    private Object count(Method method, Object[] arguments) throws ReflectiveOperationException {
        Object result = method.invoke(headless.graphics(), arguments);
        switch (method.getName()) {
            case "createTexture", "createTarget" -> {
                texturesMade++;
                pictures.add(result);
            }
            case "writeTexture" -> {
                if (pictures.remove(arguments[0])) {
                    glyphPages.add(arguments[0]);
                }
            }
            case "deleteTexture" -> {
                texturesFreed++;
                if (!pictures.remove(arguments[0]) && !glyphPages.remove(arguments[0])) {
                    throw new IllegalStateException("texture " + arguments[0] + " is freed twice");
                }
            }
            case "draw" -> {
                Material material = (Material) arguments[2];
                drawsHash = Objects.hash(drawsHash, arguments[0], arguments[1], material.textures[0], material.blend);
            }
            default -> {}
        }
        return result;
    }

    @Override
    public long nanoTime() {
        return frames * 1_000_000_000L / RATE;
    }

    @Override
    public double frameInterval() {
        return 1.0 / RATE;
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {}

    @Override
    public void setTextInput(boolean on) {}

    @Override
    public ScreenLayout initialLayout() {
        return headless.initialLayout();
    }

    @Override
    public Graphics graphics() {
        return graphics;
    }

    @Override
    public AudioDevice audio() {
        return speakers;
    }

    @Override
    public Decoders decoders() {
        return headless.decoders();
    }

    @Override
    public void swapBuffers() {
        frames++;
        speakers.sounding.removeIf(voice -> voice.lastFrame < frames);
    }

    @Override
    public void close() {}

    /** Plays each sound for its length in frames. A device is never told to free a sound: it goes once unreachable. */
    final class Speakers implements AudioDevice {
        long soundsSeen;
        long voicesStarted;
        boolean closed;

        private final Set<Note> sounding = new HashSet<>();
        private final Set<SoundData> sounds = Collections.newSetFromMap(new WeakHashMap<>());
        private final Set<Note> voices = Collections.newSetFromMap(new WeakHashMap<>());

        /** Returns how many of the sounds that it has seen the last collection left. */
        int heldSounds() {
            return sounds.toArray().length;
        }

        /** Returns how many voices the last collection left: those that sound, and those that the engine keeps. */
        int heldVoices() {
            return voices.toArray().length;
        }

        int soundingVoices() {
            return sounding.size();
        }

        @Override
        public void prepare(SoundData sound) {
            soundsSeen += sounds.add(sound) ? 1 : 0;
        }

        @Override
        public Voice play(SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan) {
            prepare(sound);
            voicesStarted++;
            Note voice = new Note(loop ? Long.MAX_VALUE : frames + sound.frames() * RATE / sound.sampleRate());
            sounding.add(voice);
            voices.add(voice);
            return voice;
        }

        @Override
        public void close() {
            closed = true;
        }

        private final class Note implements Voice {
            final long lastFrame;

            Note(long lastFrame) {
                this.lastFrame = lastFrame;
            }

            @Override
            public void adjust(float volume, float pitch, float pan) {}

            @Override
            public void setPaused(boolean paused) {}

            @Override
            public void stop() {
                sounding.remove(this);
            }

            @Override
            public boolean isDone() {
                return !sounding.contains(this);
            }
        }
    }
}
