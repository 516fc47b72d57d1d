package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.profile.Profiler;
import org.copra2d.internal.profile.ProfilingTool;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Rect;
import org.copra2d.scheduler.Faults;
import org.copra2d.scheduler.Ticks;

/** A Director's tools, in order. The array is replaced and never changed, so tools may come and go at any time. */
final class FrameTools {
    private static final class Added {
        final FrameTool tool;
        final int order;
        boolean removed;

        Added(FrameTool tool, int order) {
            this.tool = tool;
            this.order = order;
        }
    }

    /** One call of a tool, with its arguments in fields so that making it allocates nothing. */
    private interface Call {
        boolean endsRound(FrameTools tools, FrameTool tool);
    }

    private final Faults faults;
    private final Renderer renderer;
    private final Profiler profiler;
    private Added[] tools = new Added[0];
    private Rect visible = new Rect(0, 0, 0, 0);
    private double delta;
    private boolean played;

    FrameTools(Faults faults, Renderer renderer, Profiler profiler) {
        this.faults = faults;
        this.renderer = renderer;
        this.profiler = profiler;
    }

    void add(FrameTool tool, int order) {
        requireNonNull(tool, "tool is null");
        if (Arrays.stream(tools).anyMatch(added -> added.tool == tool)) {
            throw new IllegalArgumentException("the tool " + tool + " has already been added");
        }
        if (tool instanceof ProfilingTool profiling) {
            profiler.addTool(profiling);
        }
        tools = Stream.concat(Arrays.stream(tools), Stream.of(new Added(tool, order)))
                .sorted(Comparator.comparingInt(added -> added.order))
                .toArray(Added[]::new);
    }

    void remove(FrameTool tool) {
        for (Added added : tools) {
            if (added.tool == tool) {
                added.removed = true;
                tools = Arrays.stream(tools).filter(other -> !other.removed).toArray(Added[]::new);
                if (tool instanceof ProfilingTool profiling) {
                    profiler.removeTool(profiling);
                }
                try {
                    tool.close();
                } catch (Throwable thrown) {
                    faults.report(tool, "close", thrown);
                }
            }
        }
    }

    void removeAll() {
        for (Added added : tools) {
            remove(added.tool);
        }
    }

    boolean intercept(InputEvent event) {
        return tools.length > 0 && ask("intercept", (self, tool) -> tool.intercept(event));
    }

    double adjustDelta(double seconds) {
        delta = seconds;
        ask("adjustDelta", (self, tool) -> {
            double adjusted = tool.adjustDelta(self.delta);
            if (adjusted != FrameTool.SKIP) {
                Ticks.of(adjusted, "the delta");
            }
            self.delta = adjusted;
            return adjusted == FrameTool.SKIP;
        });
        return delta;
    }

    void drawOverlays(Rect visibleRegion) {
        visible = visibleRegion;
        ask("drawOverlay", (self, tool) -> {
            int entered = self.renderer.enterLayer();
            try {
                tool.drawOverlay(self.renderer.canvas(), self.visible);
            } finally {
                self.renderer.leave(entered);
            }
            return false;
        });
    }

    void frameEnded(boolean wasPlayed) {
        played = wasPlayed;
        ask("frameEnded", (self, tool) -> {
            tool.frameEnded(self.played);
            return false;
        });
    }

    boolean wantAnotherFrame() {
        return ask("wantsAnotherFrame", (self, tool) -> tool.wantsAnotherFrame());
    }

    /** Calls the tools in order until one ends the round, and tells whether one did. */
    private boolean ask(String name, Call call) {
        for (Added added : tools) {
            try {
                if (!added.removed && call.endsRound(this, added.tool)) {
                    return true;
                }
            } catch (Throwable thrown) {
                faults.report(added.tool, name, thrown);
            }
        }
        return false;
    }
}
