package org.copra2d.internal.outside;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.copra2d.file.Folder;
import org.copra2d.file.SharedFile;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.outside.Tape.Failure;

/**
 * A writable folder as a game that may be recorded or replayed sees it. Every answer, a failure too, passes through the
 * tape under the file's name alone, so a replay may be given any folder.
 *
 * <p>A replay changes a {@link ScratchFolder}, unless the folder has no lasting place. That answers what the tape cannot.
 */
public final class RecordedFolder implements WritableFolder {
    /** The largest file that a recording takes in. */
    public static final int MAX_MEGABYTES = 64;

    /** A call of the folder that stands behind the tape. */
    private interface Call<T> {
        T on(WritableFolder folder) throws IOException;
    }

    /** A change that has no result. */
    private interface Change {
        void on(WritableFolder folder) throws IOException;
    }

    private final WritableFolder real;
    private final Link link;

    RecordedFolder(WritableFolder real, Link link) {
        this.real = real;
        this.link = link;
    }

    /** Returns a view that follows whichever Director uses it. */
    public static WritableFolder of(WritableFolder real) {
        return new RecordedFolder(real, new Link());
    }

    /** Returns the folder behind a view, or else the folder itself. */
    public static WritableFolder unwrap(WritableFolder folder) {
        return folder instanceof RecordedFolder view ? view.real : folder;
    }

    @Override
    public Kind kind(String name) {
        try {
            String kind = read(
                    Source.KIND, name, String.class, folder -> folder.kind(name).name());
            return kind.equals(Kind.FILE.name())
                    ? Kind.FILE
                    : kind.equals(Kind.FOLDER.name()) ? Kind.FOLDER : Kind.NONE;
        } catch (IOException neverRecorded) {
            return Kind.NONE;
        }
    }

    @Override
    public long size(String name) throws IOException {
        return read(Source.SIZE, name, Long.class, folder -> folder.size(name));
    }

    @Override
    public InputStream open(String name) throws IOException {
        Gate gate = link.gate();
        if (gate == null) {
            noteIfEarly(Source.FILE, name, folder -> folder.read(name, MAX_MEGABYTES));
            return real.open(name);
        }
        String plain = plain(name);
        Object recorded = gate.play(Source.FILE, plain);
        if (recorded instanceof Failure failure) {
            throw new IOException(failure.message());
        }
        if (recorded instanceof byte[] bytes) {
            // So that the game still finds the file if it goes on after the replay.
            tryChange(gate, folder -> {
                folder.write(name, bytes);
                return true;
            });
            return new ByteArrayInputStream(bytes);
        }
        if (call(gate, folder -> folder.kind(name) == Kind.FILE && folder.size(name) > MAX_MEGABYTES << 20)) {
            gate.record(Source.FILE, plain, new Failure("a recording holds no file above " + MAX_MEGABYTES + " MB"));
            return call(gate, folder -> folder.open(name));
        }
        return new ByteArrayInputStream(record(gate, Source.FILE, plain, folder -> folder.read(name, MAX_MEGABYTES)));
    }

    @Override
    public List<String> list(String name) throws IOException {
        List<?> names = read(Source.LIST, name, List.class, folder -> folder.list(name));
        return names.stream().map(String::valueOf).toList();
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        change(name, folder -> folder.write(name, bytes));
        Gate gate = link.gate();
        if (gate != null) {
            gate.wrote(Source.FILE, plain(name), bytes);
            gate.wrote(Source.SIZE, plain(name), (long) bytes.length);
        }
    }

    @Override
    public void append(String name, byte[] bytes) throws IOException {
        change(name, folder -> folder.append(name, bytes));
    }

    @Override
    public boolean delete(String name) throws IOException {
        return changeWithResult(name, folder -> folder.delete(name));
    }

    @Override
    public void rename(String from, String to) throws IOException {
        change(from, folder -> folder.rename(from, to));
    }

    @Override
    public void makeFolder(String name) throws IOException {
        change(name, folder -> folder.makeFolder(name));
    }

    @Override
    public boolean removeFolder(String name) throws IOException {
        return changeWithResult(name, folder -> folder.removeFolder(name));
    }

    @Override
    public SharedFile share(String name) {
        return new RecordedFile(real.share(name), WritableFolder.super.share(name), link, isLasting());
    }

    @Override
    public Folder subfolder(String name) {
        return new RecordedSubfolder(WritableFolder.super.subfolder(name), real.subfolder(name), link);
    }

    @Override
    public String normalize(String name) {
        return real.normalize(name);
    }

    @Override
    public String fullName(String name) {
        return real.fullName(name);
    }

    @Override
    public Object key(String name) {
        return real.key(name);
    }

    @Override
    public String origin() {
        return real.origin();
    }

    @Override
    public String toString() {
        return fullName("");
    }

    private boolean isLasting() {
        return !real.origin().isEmpty();
    }

    private <T> T read(Source source, String name, Class<T> type, Call<T> call) throws IOException {
        Gate gate = link.gate();
        if (gate == null) {
            noteIfEarly(source, name, call);
            return call.on(real);
        }
        Object recorded = gate.play(source, plain(name));
        if (recorded instanceof Failure failure) {
            throw new IOException(failure.message());
        }
        return type.isInstance(recorded) ? type.cast(recorded) : record(gate, source, plain(name), call);
    }

    private void noteIfEarly(Source source, String name, Call<?> read) {
        Caller caller = Caller.get();
        if (caller.isEarly()) {
            caller.early.add(source, plain(name), () -> {
                try {
                    return read.on(real);
                } catch (IOException failed) {
                    return new Failure(String.valueOf(failed.getMessage()));
                }
            });
        }
    }

    private void change(String name, Change change) throws IOException {
        changeWithResult(name, folder -> {
            change.on(folder);
            return true;
        });
    }

    private boolean changeWithResult(String name, Call<Boolean> change) throws IOException {
        Gate gate = link.gate();
        if (gate == null) {
            return change.on(real);
        }
        Object recorded = gate.play(Source.CHANGE, plain(name));
        if (recorded instanceof Failure failure) {
            throw new IOException(failure.message());
        }
        if (recorded instanceof Boolean result) {
            tryChange(gate, change);
            return result;
        }
        return record(gate, Source.CHANGE, plain(name), change);
    }

    private void tryChange(Gate gate, Call<Boolean> change) {
        try {
            call(gate, change);
        } catch (IOException failed) {
            // This machine lacks the files of the recorded one. The tape has all that the game reads of them.
        }
    }

    private <T> T record(Gate gate, Source source, String name, Call<T> call) throws IOException {
        try {
            T value = call(gate, call);
            gate.record(source, name, value);
            return value;
        } catch (IOException failed) {
            gate.record(source, name, new Failure(String.valueOf(failed.getMessage())));
            throw failed;
        }
    }

    /** Calls the folder that the gate's game really uses. */
    private <T> T call(Gate gate, Call<T> call) throws IOException {
        WritableFolder folder = gate.isReplaying() && isLasting()
                ? gate.standIn("folder " + real.origin(), ScratchFolder.class, () -> new ScratchFolder(real))
                : real;
        Caller caller = Caller.get();
        caller.belowFolder = true;
        try {
            return call.on(folder);
        } finally {
            caller.belowFolder = false;
        }
    }

    /** Spells a name without asking the disk, which a replay may not have. */
    private String plain(String name) {
        return WritableFolder.super.normalize(name);
    }
}
