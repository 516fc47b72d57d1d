package org.copra2d.internal.outside;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.copra2d.file.WritableFolder;
import org.copra2d.platform.Outside;
import org.jspecify.annotations.Nullable;

/** What one Director's outside values pass through: the tapes of its recorders or its replay, or none. */
public final class Gate implements Outside, Tape {
    private static final int MAX_SUSPECTS = 5;

    private final Set<String> suspects = new LinkedHashSet<>();
    private final IdentityHashMap<WritableFolder, WritableFolder> views = new IdentityHashMap<>();
    private final Map<String, Object> standIns = new ConcurrentHashMap<>();
    private volatile Tape[] recorders = {};
    private volatile @Nullable Tape replay;
    private volatile int format;

    /** The thread that runs the frames, until the Director ends. */
    private volatile @Nullable Caller home;

    /** Makes the gate of a new Director. */
    public Gate() {
        // A replay that was started and given up must not take this game's saves.
        Caller.get().setUp(null);
    }

    /** Adds a recorder's tape. The calling thread is about to set the game up. */
    public void startRecording(Tape tape, int version) {
        recorders = Stream.concat(Arrays.stream(recorders), Stream.of(tape)).toArray(Tape[]::new);
        if (!isReplaying()) {
            Caller.get().early.recordOn(tape);
        }
        start(isReplaying() ? format : version);
    }

    /** Takes a recorder's tape away. */
    public void stopRecording(Tape tape) {
        recorders = Arrays.stream(recorders).filter(other -> other != tape).toArray(Tape[]::new);
    }

    /** Plays from a tape, and keeps changes off the disk from now on. The calling thread is about to set the game up. */
    public void startReplay(Tape tape, int version) {
        replay = tape;
        Caller.get().early.compareWith(tape, this::suspect);
        start(version);
    }

    /** Hears that the game is set up, although it has had no frame. */
    public void endSetUp() {
        Caller.get().endSetUp(this);
    }

    /** Hears that the calling thread starts a frame, and returns what to give {@link #leaveFrame}. */
    public @Nullable Gate enterFrame() {
        Caller caller = Caller.get();
        home = caller;
        return caller.enterFrame(this);
    }

    /** Hears that the frame is over, and whether it was the Director's last. */
    public void leaveFrame(@Nullable Gate outer, boolean last) {
        Caller.get().leaveFrame(outer);
        if (last) {
            home = null;
        }
    }

    /** Returns what a replay changes in place of a lasting file or folder, the same for each use of a key. */
    public <T> T standIn(String key, Class<T> type, Supplier<T> maker) {
        return type.cast(standIns.computeIfAbsent(key, missing -> maker.get()));
    }

    @Override
    public long readLong(String name, LongSupplier live) {
        if (played(name, live) instanceof Long recorded) {
            return recorded;
        }
        long value = live.getAsLong();
        recordLong(Source.VALUE, name, value);
        return value;
    }

    @Override
    public double readDouble(String name, DoubleSupplier live) {
        requireNonNull(live, "live is null");
        return isRecording() || isReplaying() ? read(name, Double.class, live::getAsDouble) : live.getAsDouble();
    }

    @Override
    public String readString(String name, Supplier<String> live) {
        return read(name, String.class, live);
    }

    @Override
    public byte[] readBytes(String name, Supplier<byte[]> live) {
        return read(name, byte[].class, live);
    }

    @Override
    public synchronized WritableFolder view(WritableFolder folder) {
        WritableFolder real = RecordedFolder.unwrap(requireNonNull(folder, "folder is null"));
        return views.computeIfAbsent(real, missing -> new RecordedFolder(real, new Link(this)));
    }

    @Override
    public synchronized void suspect(String remark) {
        requireNonNull(remark, "remark is null");
        if (isReplaying() && suspects.size() < MAX_SUSPECTS) {
            suspects.add(remark);
        }
    }

    /** Returns what {@link #suspect} has kept. */
    public synchronized List<String> suspects() {
        return List.copyOf(suspects);
    }

    @Override
    public boolean isRecording() {
        return recorders.length > 0;
    }

    @Override
    public boolean isReplaying() {
        return replay != null;
    }

    @Override
    public int getFormat() {
        return format;
    }

    @Override
    public @Nullable Object play(Source source, String name) {
        Tape tape = replay;
        return tape == null ? LIVE : tape.play(source, name);
    }

    @Override
    public void record(Source source, String name, @Nullable Object value) {
        for (Tape tape : recorders) {
            tape.record(source, name, value);
        }
    }

    @Override
    public void recordLong(Source source, String name, long value) {
        for (Tape tape : recorders) {
            tape.recordLong(source, name, value);
        }
    }

    @Override
    public void wrote(Source source, String name, @Nullable Object value) {
        if (Caller.get().gate() != this) {
            // The replay may save this at another moment, or never.
            return;
        }
        for (Tape tape : recorders) {
            tape.wrote(source, name, value);
        }
        Tape tape = replay;
        if (tape != null) {
            tape.wrote(source, name, value);
        }
    }

    boolean runsApartFrom(Caller caller) {
        Caller own = home;
        return own != null && own != caller;
    }

    private void start(int version) {
        Caller caller = Caller.get();
        caller.setUp(this);
        home = caller;
        format = version;
    }

    private <T> T read(String name, Class<T> type, Supplier<T> live) {
        Object recorded = played(name, live);
        if (type.isInstance(recorded)) {
            return type.cast(recorded);
        }
        T value = live.get();
        if (value == null) {
            throw new NullPointerException(Source.VALUE.describe(name) + " is null");
        }
        record(Source.VALUE, name, value);
        return value;
    }

    private @Nullable Object played(String name, Object live) {
        requireNonNull(live, "live is null");
        return play(Source.VALUE, requireNonNull(name, "name is null"));
    }
}
