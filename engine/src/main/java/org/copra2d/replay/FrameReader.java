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
    private final int version;
    private final Header header;
    private final Sketch sketch = new Sketch();
    private final ValueReader valueReader = new ValueReader();
    private final List<ValueReader.Entry> values = new ArrayList<>();
    private final List<InputEvent> events = new ArrayList<>();
    private long nanos;
    private double written;
    private double delta;
    private double duration;
    private long frames;
    private boolean checked;
    private int checksum;
    private boolean complete;

    /** Reads the header, and the values that the game read before its first frame. */
    FrameReader(ByteBuffer entries, int version) {
        this.version = version;
        in = new Decoder(entries);
        header = Header.read(in);
        readValues();
    }

    /** Moves to the next frame, and returns false if there is none. */
    boolean next() {
        events.clear();
        values.clear();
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
        readValues();
        delta = take(Format.CORRECTION) ? in.f64() : written;
        duration += delta;
        if (!(delta >= 0 && duration <= Ticks.MAX_SECONDS)) {
            throw new BadDataException("a frame lasts " + delta + " s, and all must lie within 100 years");
        }
        readValues();
        readCheck();
        readValues();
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

    Sketch sketch() {
        return sketch;
    }

    /** Returns the outside values that were read in this frame or, at first, before any. */
    List<ValueReader.Entry> values() {
        return values;
    }

    /** Returns the first value of each name so far. */
    List<ValueReader.Entry> firstValues() {
        return valueReader.firsts();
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

    private void readValues() {
        while (version > 1 && take(Format.VALUE)) {
            if (values.size() == Format.MAX_VALUES) {
                throw new BadDataException("a frame has more than " + Format.MAX_VALUES + " outside values");
            }
            values.add(valueReader.read(in));
        }
    }

    private void readCheck() {
        if (version == 1) {
            checked = take(Format.CHECKSUM);
            checksum = checked ? in.i32() : 0;
        } else {
            checked = Sketch.isCode(in.peek());
            if (checked) {
                sketch.read(in);
            }
        }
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
