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
record RecordedSubfolder(Folder recorded, Folder real, Link link) implements Folder {
    @Override
    public Kind kind(String name) {
        return holder(name).kind(name);
    }

    @Override
    public long size(String name) throws IOException {
        return holder(name).size(name);
    }

    @Override
    public InputStream open(String name) throws IOException {
        return holder(name).open(name);
    }

    @Override
    public List<String> list(String name) throws IOException {
        return holder(name).list(name);
    }

    @Override
    public Folder subfolder(String name) {
        return new RecordedSubfolder(recorded.subfolder(name), real.subfolder(name), link);
    }

    @Override
    public String fullName(String name) {
        return real.fullName(name);
    }

    @Override
    public Object key(String name) {
        return real.key(name);
    }

    /** Returns the folder to ask, and refuses a name that leads outside. */
    private Folder holder(String name) {
        Caller caller = Caller.get();
        if (link.gate() == null && !caller.isEarly()) {
            return real;
        }
        caller.belowFolder = true;
        try {
            real.kind(name);
        } finally {
            caller.belowFolder = false;
        }
        return recorded;
    }
}
