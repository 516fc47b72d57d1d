package org.copra2d.scene;

import java.util.concurrent.atomic.AtomicBoolean;
import org.copra2d.asset.Assets;
import org.copra2d.audio.Audio;
import org.copra2d.input.InputEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.internal.director.DirectorHooks;
import org.copra2d.internal.director.ReleaseQueue;
import org.copra2d.internal.event.Dispatcher;
import org.copra2d.internal.input.InputRouter;
import org.copra2d.internal.outside.Gate;
import org.copra2d.internal.profile.Phase;
import org.copra2d.internal.profile.Profiler;
import org.copra2d.internal.render.Renderer;
import org.copra2d.internal.render.StatsDisplay;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.platform.Platform;
import org.copra2d.render.Shader;
import org.copra2d.scheduler.Faults;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/** Runs a Director's frames. {@link #drawScene} is the list of a frame's parts; the Director sets the switches. */
final class FrameLoop {
    final FrameClock clock = new FrameClock();
    final ReleaseQueue releasePool = new ReleaseQueue();
    final DirectorHooks hooks = new DirectorHooks();
    final Gate outside = new Gate();
    final Platform platform;
    final Dispatcher dispatcher;
    final InputRouter input;
    final Profiler profiler;
    final FrameTools tools;
    final Renderer renderer;
    final Screen screen;
    final BackgroundWork background;
    final Assets assets;
    final Audio audio;
    final NotificationSlot notification;

    Color clearColor = Color.BLACK;

    @Nullable
    Shader screenShader;

    /** Null until it is first asked for. */
    @Nullable
    TexturePainter texturePainter;

    /** The seconds of the one step that the next frame runs although the game is paused, or 0. */
    double singleStep;

    long totalFrames;
    boolean paused;
    boolean stopped;
    boolean displayStats;
    boolean endRequested;
    volatile boolean ended;

    private final Scheduler scheduler;
    private final Faults faults;
    private final SceneStack scenes;
    private final Runnable tearDown;
    private final Visitor visitor;
    private final ScenePainter painter;
    private final AtomicBoolean inFrame = new AtomicBoolean();
    private final Runnable frame = this::frame;
    private double givenDelta;
    private boolean layoutChanged;
    private boolean textInput;

    /** Makes a loop that calls {@code tearDown}, and then closes the platform, when it ends. */
    FrameLoop(Platform platform, Scheduler scheduler, SceneStack scenes, Runnable tearDown) {
        this.platform = platform;
        this.scheduler = scheduler;
        this.scenes = scenes;
        this.tearDown = tearDown;
        faults = scheduler.faults();
        notification = new NotificationSlot(scenes, faults);
        dispatcher = new Dispatcher(scheduler, new ListenerOrder(scenes));
        input = new InputRouter(scheduler, dispatcher, new InputHost());
        renderer = new Renderer(platform);
        visitor = new Visitor(renderer, faults);
        painter = new ScenePainter(scenes, renderer, visitor, faults);
        profiler = new Profiler(scheduler, platform::nanoTime);
        tools = new FrameTools(faults, renderer, profiler);
        background = platform.background();
        assets = new Assets(platform, releasePool, outside, hooks);
        audio = new Audio(assets, platform.audio(), scheduler, hooks);
        screen = new Screen(platform, scheduler, this::followLayout);
    }

    /** Runs one frame, or the teardown. NaN has the delta measured. */
    void run(double deltaOrNaN) {
        if (!inFrame.compareAndSet(false, true)) {
            throw new IllegalStateException("a frame is already under way, and frames cannot be nested or run at once;"
                    + " use post to have work done in it");
        }
        Gate outer = outside.enterFrame();
        try {
            if (!ended) {
                scheduler.claimThread();
                givenDelta = deltaOrNaN;
                faults.guardLoop(frame);
            }
        } catch (RuntimeException thrown) {
            if (faults.hasHalted() && !ended) {
                endAfter(thrown);
            }
            throw thrown;
        } finally {
            outside.leaveFrame(outer, ended);
            inFrame.set(false);
        }
    }

    private void frame() {
        faults.checkSound();
        if (endRequested || scenes.isExhausted()) {
            end();
            return;
        }
        boolean again = !stopped;
        while (again) {
            again = drawScene();
            releasePool.drain(faults);
        }
    }

    private void end() {
        try (platform) {
            tearDown.run();
        } finally {
            ended = true;
        }
    }

    /** The hooks still get their chance to save, though what is broken may make them fail. */
    private void endAfter(RuntimeException reason) {
        try {
            faults.guardLoop(this::end);
        } catch (RuntimeException thrown) {
            reason.addSuppressed(thrown);
        }
    }

    /** Returns whether a tool wants another frame in place of showing this one. */
    private boolean drawScene() {
        profiler.beginFrame(totalFrames + 1);
        measureDelta();
        boolean played = pollInput();
        if (played) {
            hooks.advance(clock.delta());
            input.dispatchWaiting();
            step();
        }
        profiler.begin(Phase.RENDER);
        clear();
        profiler.begin(Phase.SCENE_SWITCH);
        if (played && scenes.advance(Ticks.of(clock.delta(), "the delta"))) {
            clock.markBreak();
        }
        announce(CameraEvent.MOVED, played);
        if (layoutChanged) {
            // A scene has changed it as it entered, and the frame has another size now.
            clear();
        }
        profiler.begin(Phase.VISIT);
        Rect visible = screen.getVisibleRegion();
        renderer.begin(visible);
        painter.paint(visible, screenShader);
        announce(FrameEvent.AFTER_VISIT, played);
        Node notificationNode = notification.node();
        if (notificationNode != null) {
            visitor.visitRoot(notificationNode);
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

    private void announce(Enum<?> event, boolean played) {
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
        // An input method swallows keys, so it is on only while somebody would hear the text.
        if (textInput != dispatcher.isHeard(TextEvent.class)) {
            textInput = !textInput;
            platform.setTextInput(textInput);
        }
        platform.pollInput(input.sink());
        double delta = tools.adjustDelta(clock.delta());
        clock.override(Math.max(0, delta));
        return delta != FrameTool.SKIP;
    }

    private void clear() {
        layoutChanged = false;
        renderer.clear(clearColor);
    }

    private void followLayout() {
        layoutChanged = true;
        Tree.refit(scenes.outgoing());
        Tree.refit(scenes.running());
        Tree.refit(notification.node());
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

    private final class InputHost implements InputRouter.Host {
        @Override
        public boolean isInputBlocked() {
            return scenes.transition() != null;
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
        public void resized(WindowEvent.Resized event) {
            screen.resized(event);
        }

        @Override
        public void windowChanged(WindowEvent event, boolean propagationStopped) {
            if (event instanceof WindowEvent.MinimizedChanged changed) {
                clock.setMinimized(changed.minimized(), platform.frameInterval());
            } else if (event instanceof WindowEvent.CloseRequested && !propagationStopped) {
                endRequested = true;
            }
        }
    }
}
