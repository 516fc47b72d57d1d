package org.copra2d.replay;

import java.util.List;
import org.copra2d.input.Input;
import org.copra2d.input.InputEvent;

/** Turns frames into the entries that {@link FrameReader} reads, and hands them to a {@link BlockWriter}. */
final class FrameWriter {
    private final Encoder out = new Encoder();
    private final Sketch sketch = new Sketch();
    private final SketchBudget budget = new SketchBudget();
    private final BlockWriter blocks;
    private long nanos;
    private double written;

    FrameWriter(BlockWriter blocks) {
        this.blocks = blocks;
    }

    /** Writes all that a frame needs to be played, or throws {@link BadDataException} and writes none of it. */
    void begin(List<InputEvent> events, double delta) {
        if (events.size() > Input.MAX_WAITING_EVENTS) {
            throw new BadDataException("a frame has more than " + Input.MAX_WAITING_EVENTS + " events");
        }
        for (int i = 0; i < events.size(); i++) {
            EventCodec.write(events.get(i), out);
        }
        long asNanos = Math.round(delta * 1e9);
        if (delta == written) {
            out.u8(Format.FRAME_SAME);
        } else if (asNanos / 1e9 == delta) {
            out.u8(Format.FRAME_NANOS).signed(asNanos - nanos);
            nanos = asNanos;
        } else {
            out.u8(Format.FRAME_DOUBLE).f64(delta);
        }
        written = delta;
        budget.earn(delta);
        blocks.take(out);
    }

    /** Replaces the delta of the frame that was begun last. */
    void correct(double delta) {
        blocks.take(out.u8(Format.CORRECTION).f64(delta));
    }

    /** Writes the check of the frame that was begun last. */
    void check(Changes changes) {
        sketch.fill(changes, budget.cellsFor(changes));
        sketch.write(out);
        budget.spend(out.size());
        blocks.take(out);
    }

    void end() {
        blocks.take(out.u8(Format.END));
    }
}
