package org.copra2d.lua.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.copra2d.file.Folder;

/** A folder as it would be with some changes, which are kept in another: a name is theirs if they have it. */
record Overlay(Folder original, Folder changes) implements Folder {
    @Override
    public String normalize(String name) {
        return original.normalize(name);
    }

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
        return Stream.concat(original.list(name).stream(), changes.list(name).stream())
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public String fullName(String name) {
        return original.fullName(name);
    }

    @Override
    public Object key(String name) {
        return holder(name).key(name);
    }

    private Folder holder(String name) {
        return changes.kind(normalize(name)) == Kind.NONE ? original : changes;
    }
}
