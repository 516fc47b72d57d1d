package org.copra2d.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.copra2d.internal.file.FileNames;

/** A part of a folder that has no links, so that names alone decide what is inside. */
record Subfolder(Folder whole, String prefix) implements Folder {
    @Override
    public Kind kind(String name) {
        return whole.kind(inWhole(name));
    }

    @Override
    public long size(String name) throws IOException {
        return whole.size(inWhole(name));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return whole.open(inWhole(name));
    }

    @Override
    public List<String> list(String name) throws IOException {
        return whole.list(inWhole(name));
    }

    @Override
    public String fullName(String name) {
        return whole.fullName(inWhole(name));
    }

    @Override
    public Object key(String name) {
        return whole.key(inWhole(name));
    }

    private String inWhole(String name) {
        return FileNames.join(prefix, normalize(name));
    }
}
