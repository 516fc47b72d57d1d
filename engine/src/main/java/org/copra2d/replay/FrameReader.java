package org.copra2d.replay;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.Input;
import org.copra2d.input.InputEvent;
import org.copra2d.scheduler.Ticks;

/** Walks through a recording's entries a frame at a time, and throws {@link BadDataException} at a wrong one. */
final class FrameReader {
    private final Decoder in;
    private final Header header;
    private final List<InputEvent> events = new ArrayList<>();
    private long nanos;
    private double written;
    private double delta;
    private double duration;
    private long frames;
    private boolean checked;
    private int checksum;
    private boolean complete;

    FrameReader(ByteBuffer entries) {
        in = new Decoder(entries);
        header = Header.read(in);
    }

    /** Moves to the next frame, and returns false if there is none. */
    boolean next() {
        events.clear();
        while (in.peek() >= EventCodec.FIRST_CODE) {
            if (events.size() == Input.MAX_WAITING_EVENTS) {
                throw new BadDataException("a frame has more than " + Input.MAX_WAITING_EVENTS + " events");
            }
            events.add(EventCodec.read(in));
        }
        complete |= take(Format.END);
        if (in.peek() < 0) {
            return false;
        }
        if (complete) {
            throw new BadDataException("there are entries after its end");
        }
        written = readDelta();
        delta = take(Format.CORRECTION) ? in.f64() : written;
        duration += delta;
        if (!(delta >= 0 && duration <= Ticks.MAX_SECONDS)) {
            throw new BadDataException("a frame lasts " + delta + " s, and all must lie within 100 years");
        }
        checked = take(Format.CHECKSUM);
        checksum = checked ? in.i32() : 0;
        frames++;
        return true;
    }

    Header header() {
        return header;
    }

    List<InputEvent> events() {
        return events;
    }

    double delta() {
        return delta;
    }

    boolean isChecked() {
        return checked;
    }

    int checksum() {
        return checksum;
    }

    /** Returns the number of frames read so far. */
    long frames() {
        return frames;
    }

    /** Returns the seconds of the frames read so far. */
    double duration() {
        return duration;
    }

    /** Tells whether the entry that closes a recording has been read. */
    boolean isComplete() {
        return complete;
    }

    private double readDelta() {
        if (take(Format.FRAME_SAME)) {
            return written;
        }
        if (take(Format.FRAME_DOUBLE)) {
            return in.f64();
        }
        if (take(Format.FRAME_NANOS)) {
            nanos += in.signed();
            return nanos / 1e9;
        }
        throw new BadDataException("an entry with the code " + in.peek() + " stands where a frame should");
    }

    private boolean take(int code) {
        return in.peek() == code && in.u8() == code;
    }
}
