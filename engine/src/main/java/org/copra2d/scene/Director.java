package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.copra2d.asset.Assets;
import org.copra2d.audio.Audio;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.Input;
import org.copra2d.input.Listeners;
import org.copra2d.input.WindowEvent;
import org.copra2d.internal.event.ListenerGroup;
import org.copra2d.internal.input.InputListeners;
import org.copra2d.internal.math.GameRandom;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.platform.Outside;
import org.copra2d.platform.Platform;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.render.ReleasePool;
import org.copra2d.render.Shader;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.scheduler.Faults;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game, a frame at a time, over a stack of scenes. There is no singleton: a JVM can hold many Directors.
 *
 * <p>The thread that ran the last frame owns the Director. On any other, a change throws {@link IllegalStateException};
 * hand it over with {@code getScheduler().post}. Scene requests change the stack at once, in order, and the running
 * scene follows after the next step, or after a transition that is under way. A request from a timer, an update, an
 * action or a listener of the scene that a transition is leaving is dropped, with a warning.
 */
public final class Director {
    private static final Size HEADLESS_SIZE = new Size(960, 640);

    private final Scheduler scheduler = new Scheduler();
    private final Faults faults = scheduler.faults();
    final SceneStack scenes = new SceneStack(this);
    private final GameRandom random = new GameRandom();
    private final Map<Integer, InputListeners> fixedListeners = new HashMap<>();
    private final Platform platform;
    final FrameLoop loop;

    /** Makes a Director that runs on {@code platform}, and closes it when it ends. */
    public Director(Platform platform) {
        this.platform = requireNonNull(platform, "platform is null");
        loop = new FrameLoop(platform, scheduler, scenes, this::tearDown);
        random.setSeed(platform.nanoTime());
    }

    /** Makes a Director of 960 by 640 points with no window and no native code. It does all but colour pixels. */
    public static Director headless() {
        return headless(HEADLESS_SIZE);
    }

    /** Makes a headless Director whose visible region has this size. */
    public static Director headless(Size size) {
        return headless(ScreenLayout.of(size));
    }

    /** Makes a headless Director that fits a design to a window's size, as one with a window does. */
    public static Director headless(ScreenLayout layout) {
        Director director = new Director(new HeadlessPlatform(layout));
        director.setSeed(1);
        return director;
    }

    // The frame

    /**
     * Runs one frame, whose delta is measured and {@linkplain #setMaxDeltaTime capped}. After {@link #end()} it tears
     * the Director down instead, and later calls do nothing.
     *
     * @throws CallbackException when the frame is complete, if a callback threw and the scheduler has no error handler;
     *     or after ending the Director, if an error of the JVM has left the engine's work half done
     * @throws IllegalStateException if a frame or a step is under way
     */
    public void mainLoop() {
        loop.run(Double.NaN);
    }

    /**
     * Like {@link #mainLoop()}, with a delta that is given and not capped.
     *
     * @throws IllegalArgumentException if {@code seconds} is negative, NaN or above 100 years
     */
    public void mainLoop(double seconds) {
        Ticks.of(seconds, "seconds");
        loop.run(seconds);
    }

    private void tearDown() {
        loop.tools.removeAll();
        try {
            scenes.close();
            setNotificationNode(null);
            new ArrayList<>(fixedListeners.values()).forEach(Listeners::removeAll);
            scheduler.timers().unscheduleAll();
        } finally {
            // Even if an error of the JVM has left the scenes too broken to be taken down.
            loop.hooks.end();
            loop.releasePool.add(loop.renderer);
            loop.releasePool.drain(faults);
        }
    }

    /** Has the next {@code mainLoop} exit and clean up every scene and close the platform. */
    public void end() {
        scheduler.checkThread();
        loop.endRequested = true;
    }

    /** Tells whether the Director has been torn down. Any thread may ask. */
    public boolean hasEnded() {
        return loop.ended;
    }

    /** Stops game time from the next step. Input, scene switches, drawing, posts and real time go on. */
    public void pause() {
        scheduler.checkThread();
        loop.paused = true;
    }

    /** Undoes {@link #pause()}. */
    public void resume() {
        scheduler.checkThread();
        if (loop.paused) {
            loop.paused = false;
            loop.clock.markBreak();
        }
    }

    /** Has the next frame of a paused game run a step of 1/60 s. See {@link #stepFrame(double)}. */
    public void stepFrame() {
        stepFrame(1 / 60.0);
    }

    /**
     * Pauses the game, if it is not paused, and has the next frame run one step of {@code seconds} all the same.
     *
     * @throws IllegalArgumentException unless the time is above 0 and at most 100 years
     */
    public void stepFrame(double seconds) {
        Ticks.ofPositive(seconds, "seconds");
        pause();
        loop.singleStep = seconds;
    }

    /** Tells whether {@link #pause()} is in force. */
    public boolean isPaused() {
        return loop.paused;
    }

    /** Makes {@code mainLoop} do nothing at all, except to honour {@link #end()}. */
    public void stopAnimation() {
        scheduler.checkThread();
        loop.stopped = true;
        loop.hooks.setAnimationStopped(true);
    }

    /** Undoes {@link #stopAnimation()}. */
    public void startAnimation() {
        scheduler.checkThread();
        if (loop.stopped) {
            loop.stopped = false;
            loop.hooks.setAnimationStopped(false);
            loop.clock.markBreak();
        }
    }

    /** Tells whether {@link #stopAnimation()} is in force. */
    public boolean isAnimationStopped() {
        return loop.stopped;
    }

    // Scenes

    /**
     * Asks for the first scene.
     *
     * @throws IllegalStateException if there is a scene on the stack
     */
    public void runWithScene(Scene scene) {
        scheduler.checkThread();
        if (scenes.size() > 0) {
            throw new IllegalStateException("a scene is already on the stack; use replaceScene or pushScene");
        }
        scenes.push(scene, null);
    }

    /**
     * Asks for {@code scene} in place of the top one, which is cleaned up.
     *
     * @throws IllegalArgumentException if the scene has a parent, is lower on the stack or is another Director's
     */
    public void replaceScene(Scene scene) {
        scenes.replace(scene, null);
    }

    /** Like {@link #replaceScene(Scene)}, with a transition. */
    public void replaceScene(Scene scene, Transition transition) {
        scenes.replace(scene, given(transition));
    }

    /**
     * Asks for {@code scene} above the top one, which exits and keeps its timers.
     *
     * @throws IllegalArgumentException if the scene has a parent, is on the stack or is another Director's
     */
    public void pushScene(Scene scene) {
        scenes.push(scene, null);
    }

    /** Like {@link #pushScene(Scene)}, with a transition. */
    public void pushScene(Scene scene, Transition transition) {
        scenes.push(scene, given(transition));
    }

    /**
     * Asks for the top scene to go and be cleaned up. An empty stack ends the Director.
     *
     * @throws IllegalStateException if the stack is already empty
     */
    public void popScene() {
        scenes.popTo(scenes.size() - 1, null);
    }

    /** Like {@link #popScene()}, with a transition. */
    public void popScene(Transition transition) {
        scenes.popTo(scenes.size() - 1, given(transition));
    }

    /**
     * Asks for all scenes but the lowest to go and be cleaned up.
     *
     * @throws IllegalStateException if the stack is empty
     */
    public void popToRootScene() {
        scenes.popTo(1, null);
    }

    /** Like {@link #popToRootScene()}, with a transition. */
    public void popToRootScene(Transition transition) {
        scenes.popTo(1, given(transition));
    }

    /** Returns the scene that is running, the incoming one during a transition, or null before the first frame. */
    public @Nullable Scene getRunningScene() {
        return scenes.running();
    }

    /** Returns a copy of the stack of scenes, lowest first, with the requests so far applied. */
    public List<Scene> getScenes() {
        return scenes.list();
    }

    /** Tells whether a transition is under way. Listeners hear no keys, touches, mouse or gamepads meanwhile. */
    public boolean isInTransition() {
        return scenes.transition() != null;
    }

    /**
     * Sets a node that outlives scenes and is drawn above them, or none. It enters at once, and the one before it exits
     * and is cleaned up.
     *
     * @throws IllegalArgumentException if the node has a parent or belongs to a Director
     */
    public void setNotificationNode(@Nullable Node node) {
        scheduler.checkThread();
        loop.notification.set(node, this);
    }

    /** Returns the notification node, or null. */
    public @Nullable Node getNotificationNode() {
        return loop.notification.node();
    }

    // Events

    /**
     * Returns the listeners of a fixed priority, which belong to no node and last until they are removed. Those below 0
     * hear an event before the nodes do, and those above 0 after.
     *
     * @throws IllegalArgumentException for 0, which is the nodes' place
     */
    public Listeners listeners(int priority) {
        if (priority == ListenerGroup.SCENE_GRAPH) {
            throw new IllegalArgumentException("priority must not be 0, which is the place of the nodes' listeners");
        }
        scheduler.checkThread();
        return fixedListeners.computeIfAbsent(priority, key -> {
            InputListeners group = new InputListeners("priority " + key, key, point -> true);
            group.attach(loop.dispatcher);
            return group;
        });
    }

    /**
     * Gives an event, which can be any object, to its listeners at once.
     *
     * @throws IllegalStateException if events are dispatched from inside one another more than 100 deep
     * @throws CallbackException when all have heard it, if one threw; inside a frame, that is left to its end
     */
    public void dispatchEvent(Object event) {
        requireNonNull(event, "event is null");
        scheduler.checkThread();
        faults.guard(() -> loop.dispatcher.dispatch(event));
    }

    /** Returns what is held down, and the way to inject input. */
    public Input getInput() {
        return loop.input;
    }

    // Parts and settings

    /** Returns the scheduler that runs this Director's timers. */
    public Scheduler getScheduler() {
        return scheduler;
    }

    /** Returns the textures and fonts, which last until they are released or the Director ends. */
    public Assets getAssets() {
        return loop.assets;
    }

    /**
     * Returns the folder in which an application saves its files, the same one each time. With a window it is where the
     * system keeps the user's settings. With none it is in memory, so that a test leaves a player's saves alone.
     *
     * @throws IllegalArgumentException unless the name is up to 64 ASCII letters, digits, spaces, dots, dashes and
     *     underscores that every system takes as the name of a folder
     */
    public WritableFolder getWritableFolder(String application) {
        scheduler.checkThread();
        return loop.outside.view(platform.writableFolder(application));
    }

    /** Returns the way for a value from outside the game, such as the date, to be the same in a replay. */
    public Outside getOutside() {
        return loop.outside;
    }

    /** Returns what runs work away from the frames. Whoever starts work there ends it: the Director's end does not. */
    public BackgroundWork getBackground() {
        return loop.background;
    }

    /** Returns the effects and the music. Without a sound device they play silently. */
    public Audio getAudio() {
        return loop.audio;
    }

    /** Returns the pool that closes what it is given at the end of the frame. */
    public ReleasePool getReleasePool() {
        return loop.releasePool;
    }

    /** Returns the part of the world that is shown, in points. */
    public Rect getVisibleRegion() {
        return loop.screen.getVisibleRegion();
    }

    /** Returns the design size and its policy, the window's size and title, and the frame limit, to read or change. */
    public Screen getScreen() {
        return loop.screen;
    }

    /** Asks for the window to cover its display, or not. A {@link WindowEvent.Resized} follows, if there is a window. */
    public void setFullScreen(boolean on) {
        scheduler.checkThread();
        platform.setFullScreen(on);
    }

    /** Tells whether there is a window and it covers its display. */
    public boolean isFullScreen() {
        return platform.isFullScreen();
    }

    /** Sets the colour that each frame starts with. It is black at first. */
    public void setClearColor(Color color) {
        scheduler.checkThread();
        loop.clearColor = requireNonNull(color, "color is null");
    }

    /** Returns the shader of the whole screen, or null. */
    public @Nullable Shader getScreenShader() {
        return loop.screenShader;
    }

    /** Has the background, every scene and every transition drawn through a shader. Null undoes that. */
    public void setScreenShader(@Nullable Shader shader) {
        scheduler.checkThread();
        loop.screenShader = shader;
    }

    /** Returns what draws nodes into textures at once. */
    public TexturePainter getTexturePainter() {
        scheduler.checkThread();
        if (loop.texturePainter == null) {
            loop.texturePainter = new TexturePainter(scheduler, loop);
            loop.hooks.atEnd(loop.texturePainter::close);
        }
        return loop.texturePainter;
    }

    /** Shows or hides the {@linkplain #getStats() statistics} in a corner of the screen. */
    public void setDisplayStats(boolean display) {
        scheduler.checkThread();
        loop.displayStats = display;
    }

    /** Tells whether the statistics are shown. */
    public boolean isDisplayStats() {
        return loop.displayStats;
    }

    /** Returns the statistics, whether or not they are shown. */
    public FrameStats getStats() {
        return new MeasuredStats(
                loop.clock.framesPerSecond(),
                loop.clock.millisPerFrame(),
                loop.clock.worstFrameMillis(),
                loop.renderer.drawCalls(),
                loop.renderer.quads(),
                loop.renderer.culled(),
                scheduler.getTimerCount());
    }

    /** Returns the number of frames that have been drawn, paused or not. */
    public long getTotalFrames() {
        return loop.totalFrames;
    }

    /** Returns this frame's seconds, after the cap and before the time scale. */
    public double getDeltaTime() {
        return loop.clock.delta();
    }

    /** Returns this frame's seconds before the cap. */
    public double getRealDeltaTime() {
        return loop.clock.real();
    }

    /** Returns the seconds that the cap took off this frame. */
    public double getDroppedTime() {
        return loop.clock.dropped();
    }

    /**
     * Sets the most seconds that a measured frame counts for, 0.25 at first, so that a stall does not fling the game on.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most 100 years
     */
    public void setMaxDeltaTime(double seconds) {
        scheduler.checkThread();
        loop.clock.setMaxDelta(seconds);
    }

    /**
     * Has measured deltas that are near a whole number of frame intervals rounded to it, which takes the loop's noise
     * out of motion. Game time still stays within a frame of real time. Off at first.
     */
    public void setDeltaSnapping(boolean snap) {
        scheduler.checkThread();
        loop.clock.setSnapping(snap);
    }

    /** Returns the game's source of chance, whose seed a recording stores. It is for the Director's thread only. */
    public RandomGenerator getRandom() {
        return random;
    }

    /** Returns the seed that {@link #getRandom()} last started from: 1 if headless, and otherwise arbitrary, at first. */
    public long getSeed() {
        return random.seed();
    }

    /** Starts {@link #getRandom()} afresh from a seed. */
    public void setSeed(long seed) {
        scheduler.checkThread();
        random.setSeed(seed);
    }

    /** Returns all that decides the numbers to come from {@link #getRandom()}, for a saved game. It draws none. */
    public long getRandomState() {
        return random.state();
    }

    /** Has {@link #getRandom()} go on from where {@link #getRandomState()} found it. The seed stays as it is. */
    public void setRandomState(long state) {
        scheduler.checkThread();
        random.setState(state);
    }

    /**
     * Adds a tool until it is removed or the Director ends. Tools are called lowest {@code order} first, so that one is
     * nearest to the window, and ties in the order in which they were added.
     *
     * @throws IllegalArgumentException if the tool has already been added
     */
    public void addTool(FrameTool tool, int order) {
        scheduler.checkThread();
        loop.tools.add(tool, order);
    }

    /** Removes and closes a tool. Harmless if it is not there. */
    public void removeTool(FrameTool tool) {
        scheduler.checkThread();
        loop.tools.remove(tool);
    }

    private static Transition given(Transition transition) {
        return requireNonNull(transition, "transition is null");
    }
}
