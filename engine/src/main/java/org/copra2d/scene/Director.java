package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import org.copra2d.asset.Assets;
import org.copra2d.audio.Audio;
import org.copra2d.input.Input;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Listeners;
import org.copra2d.input.TextEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.internal.event.Dispatcher;
import org.copra2d.internal.event.ListenerGroup;
import org.copra2d.internal.input.InputListeners;
import org.copra2d.internal.input.InputRouter;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.internal.profile.Phase;
import org.copra2d.internal.profile.Profiler;
import org.copra2d.internal.render.Renderer;
import org.copra2d.internal.render.StatsDisplay;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Platform;
import org.copra2d.render.ReleasePool;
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
 * scene follows after the next step, or after a transition that is under way.
 */
public final class Director {
    private static final Size HEADLESS_SIZE = new Size(960, 640);

    private final Scheduler scheduler = new Scheduler();
    private final Faults faults = scheduler.faults();
    private final SceneStack scenes = new SceneStack(this);
    final Dispatcher dispatcher = new Dispatcher(scheduler, new ListenerOrder(scenes));
    final InputRouter input = new InputRouter(scheduler, dispatcher, new InputHost());
    final Profiler profiler;

    private final Platform platform;
    private final Renderer renderer;
    private final Visitor visitor;
    private final ScenePainter painter;
    private final FrameTools tools;
    private final Assets assets;
    private final Audio audio;
    private final GameRandom random = new GameRandom();
    private final ReleasePool releasePool = new ReleasePool();
    private final FrameClock clock = new FrameClock();
    private final Map<Integer, InputListeners> fixedListeners = new HashMap<>();
    private final AtomicBoolean inFrame = new AtomicBoolean();
    private final Runnable frame = this::frame;

    private @Nullable Node notificationNode;
    private Color clearColor = Color.BLACK;
    private double givenDelta;
    private double singleStep;
    private Rect visibleBefore;
    private long totalFrames;
    private boolean paused;
    private boolean stopped;
    private boolean displayStats;
    private boolean textInput;
    private boolean endRequested;
    private volatile boolean ended;

    /** Makes a Director that runs on {@code platform}, and closes it when it ends. */
    public Director(Platform platform) {
        this.platform = requireNonNull(platform, "platform is null");
        renderer = new Renderer(platform);
        visitor = new Visitor(renderer, faults);
        painter = new ScenePainter(scenes, renderer, visitor, faults);
        profiler = new Profiler(scheduler, platform::nanoTime);
        tools = new FrameTools(faults, renderer, profiler);
        assets = new Assets(platform, releasePool);
        audio = new Audio(assets, platform.audio());
        visibleBefore = platform.visibleRegion();
        random.setSeed(platform.nanoTime());
    }

    /** Makes a Director of 960 by 640 points with no window and no native code. It does all but colour pixels. */
    public static Director headless() {
        return headless(HEADLESS_SIZE);
    }

    /** Makes a headless Director whose visible region has this size. */
    public static Director headless(Size size) {
        Director director = new Director(new HeadlessPlatform(size));
        director.setSeed(1);
        return director;
    }

    // The frame

    /**
     * Runs one frame, whose delta is measured and {@linkplain #setMaxDeltaTime capped}. After {@link #end()} it tears
     * the Director down instead, and later calls do nothing.
     *
     * @throws CallbackException when the frame is complete, if a callback threw and the scheduler has no error handler
     * @throws IllegalStateException if a frame or a step is under way
     */
    public void mainLoop() {
        run(Double.NaN);
    }

    /**
     * Like {@link #mainLoop()}, with a delta that is given and not capped.
     *
     * @throws IllegalArgumentException if {@code seconds} is negative, NaN or above 100 years
     */
    public void mainLoop(double seconds) {
        Ticks.of(seconds, "seconds");
        run(seconds);
    }

    private void run(double deltaOrNaN) {
        if (!inFrame.compareAndSet(false, true)) {
            throw new IllegalStateException("a frame is already under way, and frames cannot be nested or run at once;"
                    + " use post to have work done in it");
        }
        try {
            if (!ended) {
                scheduler.claimThread();
                givenDelta = deltaOrNaN;
                faults.guard(frame);
            }
        } finally {
            inFrame.set(false);
        }
    }

    private void frame() {
        if (endRequested || scenes.isExhausted()) {
            tearDown();
            return;
        }
        boolean again = !stopped;
        while (again) {
            again = drawScene();
            releasePool.drain(faults);
        }
    }

    /** Returns whether a tool wants another frame in place of showing this one. */
    private boolean drawScene() {
        profiler.beginFrame(totalFrames + 1);
        measureDelta();
        boolean played = pollInput();
        if (played) {
            audio.update(clock.delta());
            input.dispatchWaiting();
            step();
        }
        profiler.begin(Phase.RENDER);
        renderer.clear(clearColor);
        profiler.begin(Phase.SCENE_SWITCH);
        if (played && scenes.advance(Ticks.of(clock.delta(), "the delta"))) {
            clock.markBreak();
        }
        profiler.begin(Phase.VISIT);
        Rect visible = platform.visibleRegion();
        renderer.setVisibleRegion(visible);
        painter.paint(visible);
        announce(FrameEvent.AFTER_VISIT, played);
        if (notificationNode != null) {
            renderer.beginLayer();
            visitor.visit(notificationNode);
        }
        profiler.begin(Phase.TOOLS);
        if (displayStats) {
            showStats(visible);
        }
        tools.drawOverlays(visible);
        profiler.begin(Phase.RENDER);
        renderer.render();
        announce(FrameEvent.AFTER_DRAW, played);
        return finishFrame(played);
    }

    private void step() {
        boolean still = paused && singleStep == 0;
        if (paused && !still) {
            clock.override(singleStep);
        }
        singleStep = 0;
        input.handToFixedSteps(still);
        if (still) {
            scheduler.updatePaused(clock.delta());
        } else {
            profiler.begin(Phase.EVENTS);
            dispatcher.dispatch(FrameEvent.BEFORE_UPDATE);
            scheduler.update(clock.delta());
            profiler.begin(Phase.EVENTS);
            dispatcher.dispatch(FrameEvent.AFTER_UPDATE);
        }
    }

    private void announce(FrameEvent event, boolean played) {
        if (played) {
            dispatcher.dispatch(event);
        }
    }

    private void measureDelta() {
        if (Double.isNaN(givenDelta)) {
            clock.startMeasured(platform.nanoTime(), platform.frameInterval());
        } else {
            clock.startGiven(platform.nanoTime(), givenDelta);
        }
    }

    /** Returns false if a tool has the game skip this frame. */
    private boolean pollInput() {
        // An input method swallows keys, so it is on only while somebody wants text.
        if (textInput != dispatcher.isHeard(TextEvent.class)) {
            textInput = !textInput;
            platform.setTextInput(textInput);
        }
        platform.pollInput(input.sink());
        followVisibleRegion();
        double delta = tools.adjustDelta(clock.delta());
        clock.override(Math.max(0, delta));
        return delta != FrameTool.SKIP;
    }

    private void followVisibleRegion() {
        if (!visibleBefore.equals(platform.visibleRegion())) {
            visibleBefore = platform.visibleRegion();
            Tree.refit(scenes.outgoing());
            Tree.refit(scenes.running());
            Tree.refit(notificationNode);
        }
    }

    private void showStats(Rect visible) {
        StatsDisplay.draw(
                renderer,
                visible,
                clock.framesPerSecond(),
                clock.millisPerFrame(),
                clock.worstFrameMillis(),
                renderer.drawCalls(),
                scheduler.getTimerCount());
    }

    private boolean finishFrame(boolean played) {
        if (played) {
            totalFrames++;
        }
        profiler.begin(Phase.TOOLS);
        tools.frameEnded(played);
        boolean again = !endRequested && !stopped && !scenes.isExhausted() && tools.wantAnotherFrame();
        long workEnded = platform.nanoTime();
        profiler.begin(Phase.SWAP);
        if (!again) {
            platform.swapBuffers();
        }
        clock.finish(workEnded);
        profiler.endFrame(played);
        return again;
    }

    private void tearDown() {
        try (platform) {
            tools.removeAll();
            scenes.close();
            setNotificationNode(null);
            new ArrayList<>(fixedListeners.values()).forEach(Listeners::removeAll);
            scheduler.timers().unscheduleAll();
            audio.close();
            assets.close();
            releasePool.add(renderer);
            releasePool.drain(faults);
        } finally {
            ended = true;
        }
    }

    /** Has the next {@code mainLoop} exit and clean up every scene and close the platform. */
    public void end() {
        scheduler.checkThread();
        endRequested = true;
    }

    /** Tells whether the Director has been torn down. Any thread may ask. */
    public boolean hasEnded() {
        return ended;
    }

    /** Stops game time from the next step. Input, scene switches, drawing, posts and real time go on. */
    public void pause() {
        scheduler.checkThread();
        paused = true;
    }

    /** Undoes {@link #pause()}. */
    public void resume() {
        scheduler.checkThread();
        if (paused) {
            paused = false;
            clock.markBreak();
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
        singleStep = seconds;
    }

    /** Tells whether {@link #pause()} is in force. */
    public boolean isPaused() {
        return paused;
    }

    /** Makes {@code mainLoop} do nothing at all, except to honour {@link #end()}. */
    public void stopAnimation() {
        scheduler.checkThread();
        stopped = true;
    }

    /** Undoes {@link #stopAnimation()}. */
    public void startAnimation() {
        scheduler.checkThread();
        if (stopped) {
            stopped = false;
            clock.markBreak();
        }
    }

    /** Tells whether {@link #stopAnimation()} is in force. */
    public boolean isAnimationStopped() {
        return stopped;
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
        if (node != notificationNode) {
            if (node != null) {
                Tree.checkFree(node, "show");
            }
            faults.guard(() -> swapNotificationNode(node));
        }
    }

    private void swapNotificationNode(@Nullable Node node) {
        Node old = notificationNode;
        notificationNode = null;
        if (old != null) {
            Lifecycle.exit(old);
            new Cleanup(faults).run(old);
        }
        // The old node's hooks may have set another, or found a use for this one.
        if (node != null && notificationNode == null && !scenes.isClosed()) {
            Tree.checkFree(node, "show");
            notificationNode = node;
            Lifecycle.enter(node, this);
            Lifecycle.finishEntering(node);
        }
    }

    /** Returns the notification node, or null. */
    public @Nullable Node getNotificationNode() {
        return notificationNode;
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
            group.attach(dispatcher);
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
        faults.guard(() -> dispatcher.dispatch(event));
    }

    /** Returns what is held down, and the way to inject input. */
    public Input getInput() {
        return input;
    }

    // Parts and settings

    /** Returns the scheduler that runs this Director's timers. */
    public Scheduler getScheduler() {
        return scheduler;
    }

    /** Returns the textures and fonts, which last until they are released or the Director ends. */
    public Assets getAssets() {
        return assets;
    }

    /** Returns the effects and the music. Without a sound device they play silently. */
    public Audio getAudio() {
        return audio;
    }

    /** Returns the pool that closes what it is given at the end of the frame. */
    public ReleasePool getReleasePool() {
        return releasePool;
    }

    /** Returns the part of the world that is shown, in points. */
    public Rect getVisibleRegion() {
        return platform.visibleRegion();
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
        clearColor = requireNonNull(color, "color is null");
    }

    /** Shows or hides the {@linkplain #getStats() statistics} in a corner of the screen. */
    public void setDisplayStats(boolean display) {
        scheduler.checkThread();
        displayStats = display;
    }

    /** Tells whether the statistics are shown. */
    public boolean isDisplayStats() {
        return displayStats;
    }

    /** Returns the statistics, whether or not they are shown. */
    public FrameStats getStats() {
        return new FrameStats(
                clock.framesPerSecond(),
                clock.millisPerFrame(),
                clock.worstFrameMillis(),
                renderer.drawCalls(),
                renderer.quads(),
                renderer.culled(),
                scheduler.getTimerCount());
    }

    /** Returns the number of frames that have been drawn, paused or not. */
    public long getTotalFrames() {
        return totalFrames;
    }

    /** Returns this frame's seconds, after the cap and before the time scale. */
    public double getDeltaTime() {
        return clock.delta();
    }

    /** Returns this frame's seconds before the cap. */
    public double getRealDeltaTime() {
        return clock.real();
    }

    /** Returns the seconds that the cap took off this frame. */
    public double getDroppedTime() {
        return clock.dropped();
    }

    /**
     * Sets the most seconds that a measured frame counts for, 0.25 at first, so that a stall does not fling the game on.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most 100 years
     */
    public void setMaxDeltaTime(double seconds) {
        scheduler.checkThread();
        clock.setMaxDelta(seconds);
    }

    /**
     * Has measured deltas that are near a whole number of frame intervals rounded to it, which takes the loop's noise
     * out of motion. Game time still stays within a frame of real time. Off at first.
     */
    public void setDeltaSnapping(boolean snap) {
        scheduler.checkThread();
        clock.setSnapping(snap);
    }

    /** Returns the game's source of chance, whose seed a recording stores. It is for the Director's thread only. */
    public RandomGenerator getRandom() {
        return random;
    }

    /** Returns the seed that {@link #getRandom()} last started from: 1 if headless, and otherwise arbitrary, at first. */
    public long getSeed() {
        return random.seed();
    }

    /** Returns how many longs {@link #getRandom()} has drawn since it was seeded. */
    public long getRandomDraws() {
        return random.draws();
    }

    /** Starts {@link #getRandom()} afresh from a seed. */
    public void setSeed(long seed) {
        scheduler.checkThread();
        random.setSeed(seed);
    }

    /**
     * Adds a tool until it is removed or the Director ends. Tools are called lowest {@code order} first, so that one is
     * nearest to the window, and ties in the order in which they were added.
     *
     * @throws IllegalArgumentException if the tool has already been added
     */
    public void addTool(FrameTool tool, int order) {
        scheduler.checkThread();
        tools.add(tool, order);
    }

    /** Removes and closes a tool. Harmless if it is not there. */
    public void removeTool(FrameTool tool) {
        scheduler.checkThread();
        tools.remove(tool);
    }

    private static Transition given(Transition transition) {
        return requireNonNull(transition, "transition is null");
    }

    private final class InputHost implements InputRouter.Host {
        @Override
        public boolean isInputBlocked() {
            return isInTransition();
        }

        @Override
        public long sceneRequests() {
            return scenes.requests();
        }

        @Override
        public boolean isInFrame() {
            return inFrame.get();
        }

        @Override
        public boolean intercept(InputEvent event) {
            return tools.intercept(event);
        }

        @Override
        public void windowChanged(WindowEvent event, boolean propagationStopped) {
            if (event instanceof WindowEvent.MinimizedChanged changed) {
                clock.setMinimized(changed.minimized(), platform.frameInterval());
            } else if (event instanceof WindowEvent.CloseRequested && !propagationStopped) {
                end();
            }
        }
    }
}
