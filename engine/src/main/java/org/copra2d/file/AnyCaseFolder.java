package org.copra2d.file;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.copra2d.internal.file.FileNames;

/**
 * Finds names in any letter case, from listings, so that it answers alike on every system and in a jar. With the
 * listings remembered, a look-up costs a hash look-up for each part of the name and one question to the folder.
 */
sealed class AnyCaseFolder implements Folder {
    /** Links can give one folder any number of names, and these bound what that costs. */
    private static final int MAX_SPELLINGS = 16;

    private static final int MAX_LISTINGS = 10_000;

    private final Folder exact;
    private final boolean remembers;

    /** For each folder that has been listed, its names by their lower case. */
    private final Map<String, Map<String, List<String>>> listings = new HashMap<>();

    AnyCaseFolder(Folder exact, boolean remembers) {
        this.exact = exact;
        this.remembers = remembers;
    }

    @Override
    public synchronized String normalize(String name) {
        String plain = exact.normalize(name);
        if (!remembers || listings.size() > MAX_LISTINGS) {
            listings.clear();
        }
        String spelled = spell(plain);
        if (remembers && !spelled.equals(plain) && exact.kind(plain) != Kind.NONE) {
            // Either the exact name is newer than the listings, or the system itself overlooks case.
            for (String folder = plain; !folder.isEmpty(); folder = FileNames.parent(folder)) {
                listings.remove(FileNames.parent(folder));
            }
            return spell(plain);
        }
        return spelled;
    }

    /** Respells as much of a name as exists. Both {@code Img} and {@code img} may, so it follows all that match. */
    private String spell(String name) {
        String root = FileNames.isAbsolute(name) ? name.substring(0, name.indexOf('/') + 1) : "";
        List<String> found = List.of(root);
        List<String> parts = List.of(name.substring(root.length()).split("/", -1));
        for (int i = 0; i < parts.size(); i++) {
            List<String> next = matches(found, parts.get(i));
            if (next.isEmpty()) {
                return FileNames.join(found.get(0), String.join("/", parts.subList(i, parts.size())));
            }
            found = next;
        }
        return found.get(0);
    }

    private List<String> matches(List<String> folders, String part) {
        List<String> matches = new ArrayList<>();
        for (String folder : folders) {
            listings.computeIfAbsent(folder, this::listByLowerCase).getOrDefault(lower(part), List.of()).stream()
                    .sorted(Comparator.comparing(spelling -> !spelling.equals(part)))
                    .limit(MAX_SPELLINGS - matches.size())
                    .forEach(spelling -> matches.add(FileNames.join(folder, spelling)));
        }
        return matches;
    }

    private Map<String, List<String>> listByLowerCase(String folder) {
        try {
            return exact.list(folder).stream().collect(Collectors.groupingBy(AnyCaseFolder::lower));
        } catch (IOException | OutsideFolderException unlisted) {
            // The name then stays as it was given, and using it tells the caller what is wrong.
            return Map.of();
        }
    }

    private static String lower(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    @Override
    public Kind kind(String name) {
        return exact.kind(normalize(name));
    }

    @Override
    public long size(String name) throws IOException {
        return exact.size(normalize(name));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return exact.open(normalize(name));
    }

    @Override
    public List<String> list(String name) throws IOException {
        return exact.list(normalize(name));
    }

    @Override
    public String fullName(String name) {
        return exact.fullName(name);
    }

    @Override
    public String origin() {
        return exact.origin();
    }

    @Override
    public Object key(String name) {
        return exact.key(name);
    }

    @Override
    public String describe(List<String> names) {
        return exact.describe(names);
    }

    @Override
    public Folder subfolder(String name) {
        return new AnyCaseFolder(exact.subfolder(normalize(name)), remembers);
    }

    @Override
    public Folder ignoringCase() {
        return this;
    }

    /** Changes what is there under another spelling, and makes what is new as it is spelled. */
    static final class Writable extends AnyCaseFolder implements WritableFolder {
        private final WritableFolder target;

        Writable(WritableFolder target) {
            super(target, false);
            this.target = target;
        }

        @Override
        public void write(String name, byte[] bytes) throws IOException {
            target.write(normalize(name), bytes);
        }

        @Override
        public void append(String name, byte[] bytes) throws IOException {
            target.append(normalize(name), bytes);
        }

        @Override
        public boolean delete(String name) throws IOException {
            return target.delete(normalize(name));
        }

        @Override
        public void rename(String from, String to) throws IOException {
            target.rename(normalize(from), normalize(to));
        }

        @Override
        public void makeFolder(String name) throws IOException {
            target.makeFolder(normalize(name));
        }

        @Override
        public boolean removeFolder(String name) throws IOException {
            return target.removeFolder(normalize(name));
        }

        @Override
        public SharedFile share(String name) {
            return target.share(normalize(name));
        }

        @Override
        public WritableFolder ignoringCase() {
            return this;
        }
    }
}
