package org.copra2d.internal.outside;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.copra2d.file.Folder;

/**
 * A part of a {@link RecordedFolder}.
 *
 * @param recorded the part as the recorded folder shows it, which goes by names alone
 * @param real the part of the folder behind it, which also knows when a symbolic link leads out
 */
record RecordedSubfolder(Folder recorded, Folder real) implements Folder {
    @Override
    public Kind kind(String name) {
        return recorded.kind(inside(name));
    }

    @Override
    public long size(String name) throws IOException {
        return recorded.size(inside(name));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return recorded.open(inside(name));
    }

    @Override
    public List<String> list(String name) throws IOException {
        return recorded.list(inside(name));
    }

    @Override
    public Folder subfolder(String name) {
        return new RecordedSubfolder(recorded.subfolder(name), real.subfolder(name));
    }

    @Override
    public String fullName(String name) {
        return real.fullName(name);
    }

    @Override
    public Object key(String name) {
        return real.key(name);
    }

    /** Refuses a name that leads outside. */
    private String inside(String name) {
        Caller caller = Caller.get();
        boolean wasBelow = caller.belowFolder;
        caller.belowFolder = true;
        try {
            real.kind(name);
        } finally {
            caller.belowFolder = wasBelow;
        }
        return name;
    }
}
