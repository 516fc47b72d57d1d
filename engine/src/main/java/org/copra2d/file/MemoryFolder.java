package org.copra2d.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.copra2d.internal.file.FileNames;

/** A writable folder that never touches a disk. It refuses what one on disk refuses, in the same words. */
final class MemoryFolder implements WritableFolder {
    private static final int MAX_MEGABYTES = 64;
    private static final int MAX_ENTRIES = 10_000;
    private static final Entry FOLDER = new Entry(Kind.FOLDER, new byte[0], 0);

    /** A file's array has room to spare for appending. The bytes below its size never change, so streams share it. */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    private record Entry(Kind kind, byte[] bytes, int size) {}

    /** Everything but the top, by name. Each entry's folders are here too. */
    private final NavigableMap<String, Entry> entries = new TreeMap<>();

    private long bytesHeld;

    @Override
    public synchronized Kind kind(String name) {
        String plain = normalize(name);
        Entry entry = plain.isEmpty() ? FOLDER : entries.get(plain);
        return entry == null ? Kind.NONE : entry.kind;
    }

    @Override
    public synchronized long size(String name) throws IOException {
        return file(name).size;
    }

    @Override
    public synchronized InputStream open(String name) throws IOException {
        Entry file = file(name);
        return new ByteArrayInputStream(file.bytes, 0, file.size);
    }

    @Override
    public synchronized List<String> list(String name) {
        String folder = normalize(name);
        return below(folder).stream()
                .filter(each -> FileNames.parent(each).equals(folder))
                .map(FileNames::last)
                .toList();
    }

    @Override
    public String fullName(String name) {
        return FileNames.join("(in memory)", name);
    }

    @Override
    public String origin() {
        return "";
    }

    @Override
    public Object key(String name) {
        return at(name);
    }

    @Override
    public synchronized void write(String name, byte[] bytes) throws IOException {
        makeRoom(name, bytes.length - (kind(name) == Kind.FILE ? size(name) : 0));
        put(normalize(name), new Entry(Kind.FILE, bytes.clone(), bytes.length));
    }

    @Override
    public synchronized void append(String name, byte[] bytes) throws IOException {
        if (kind(name) != Kind.FILE) {
            write(name, bytes);
            return;
        }
        makeRoom(name, bytes.length);
        Entry old = file(name);
        int size = old.size + bytes.length;
        byte[] all = size <= old.bytes.length ? old.bytes : Arrays.copyOf(old.bytes, size + size / 2);
        System.arraycopy(bytes, 0, all, old.size, bytes.length);
        put(normalize(name), new Entry(Kind.FILE, all, size));
    }

    @Override
    public synchronized boolean delete(String name) throws IOException {
        refuseFolder(name);
        return remove(normalize(name));
    }

    @Override
    public synchronized void rename(String from, String to) throws IOException {
        String source = normalize(from);
        String target = normalize(to);
        if (!WritableFolder.checkRename(this, source, target)) {
            return;
        }
        makeFolders(FileNames.parent(target), 0);
        List<String> moved = below(source);
        moved.add(source);
        for (String name : moved) {
            put(target + name.substring(source.length()), entries.getOrDefault(name, FOLDER));
            remove(name);
        }
    }

    @Override
    public synchronized void makeFolder(String name) throws IOException {
        makeFolders(normalize(name), 0);
    }

    @Override
    public synchronized boolean removeFolder(String name) throws IOException {
        String folder = normalize(name);
        if (folder.isEmpty() || kind(folder) == Kind.FILE) {
            throw new IOException("it is not a folder inside the writable one");
        }
        below(folder).forEach(this::remove);
        return remove(folder);
    }

    private Entry file(String name) throws IOException {
        refuseFolder(name);
        Entry entry = entries.get(normalize(name));
        if (entry == null) {
            throw new IOException("there is no such file or folder");
        }
        return entry;
    }

    private void refuseFolder(String name) throws IOException {
        if (kind(name) == Kind.FOLDER) {
            throw new IOException("it is a folder");
        }
    }

    private List<String> below(String folder) {
        // The digit 0 is the character after the slash.
        return new ArrayList<>((folder.isEmpty() ? entries : entries.subMap(folder + "/", folder + "0")).keySet());
    }

    private void makeRoom(String file, long moreBytes) throws IOException {
        refuseFolder(file);
        if (bytesHeld + moreBytes > MAX_MEGABYTES << 20) {
            throw new IOException("a folder in memory takes at most " + MAX_MEGABYTES + " MB");
        }
        makeFolders(FileNames.parent(normalize(file)), kind(file) == Kind.NONE ? 1 : 0);
    }

    private void makeFolders(String folder, int moreFiles) throws IOException {
        List<String> missing = new ArrayList<>();
        for (String each = folder; kind(each) != Kind.FOLDER; each = FileNames.parent(each)) {
            if (kind(each) == Kind.FILE) {
                throw new IOException(each + " is in the way");
            }
            missing.add(each);
        }
        if (entries.size() + missing.size() + moreFiles > MAX_ENTRIES) {
            throw new IOException("a folder in memory takes at most " + MAX_ENTRIES + " files and folders");
        }
        missing.forEach(each -> put(each, FOLDER));
    }

    private void put(String name, Entry entry) {
        remove(name);
        entries.put(name, entry);
        bytesHeld += entry.size;
    }

    private boolean remove(String name) {
        Entry old = entries.remove(name);
        bytesHeld -= old == null ? 0 : old.size;
        return old != null;
    }
}
