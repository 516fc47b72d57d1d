package org.copra2d.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.copra2d.file.Folder.Kind;
import org.copra2d.internal.file.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Finds a file by name: in each search path in order, and then as it stands in the base folder. Within each of those it
 * tries each resolution, which is a folder right above the file: {@code img/a.png} with the path {@code res} and the
 * resolution {@code hd} is {@code res/img/hd/a.png}. Only if all that fails are the case of an extension and the
 * composition of accents overlooked. The case of the rest counts on every system, unless the folder itself {@linkplain
 * Folder#ignoringCase ignores it}.
 *
 * <p>Any thread may use it. It remembers no answer, so a new file is found at once.
 */
public final class SearchPaths {
    /** The most search paths, and the most resolutions. More are refused with an {@link IllegalArgumentException}. */
    public static final int MAX_PATHS = 1000;

    private final Folder base;
    private final Spellings spellings = new Spellings();
    private volatile List<Location> paths = List.of();
    private volatile List<String> resolutions = List.of("");

    /** Starts with no search path. */
    public SearchPaths(Folder base) {
        this.base = requireNonNull(base, "base is null");
    }

    /** Returns the folder in which a name is tried last. */
    public Folder getBase() {
        return base;
    }

    /** Adds a search path after the others, unless it is one of them. It may be in any folder, and need not exist. */
    public synchronized void add(Location path) {
        paths = inserted(paths, paths.size(), path);
    }

    /** Adds a search path before the others, or moves it there. */
    public synchronized void addFirst(Location path) {
        paths = inserted(paths, 0, path);
    }

    /** Returns the search paths, in order. */
    public List<Location> getPaths() {
        return paths;
    }

    /** Replaces the search paths. */
    public synchronized void setPaths(List<Location> paths) {
        this.paths = distinct(paths);
    }

    /** Returns the resolutions, in order. The empty one, for a file in no such folder, is always among them. */
    public List<String> getResolutions() {
        return resolutions;
    }

    /** Replaces the resolutions. The empty one goes last, unless the list gives it a place. */
    public synchronized void setResolutions(List<String> folders) {
        List<String> plain = folders.stream().map(FileNames::normalize).toList();
        resolutions = inserted(plain, plain.size(), "");
    }

    /**
     * Returns the file that a name means, or null if there is none.
     *
     * @throws OutsideFolderException if there is none, and one of the places to try is outside its folder
     */
    public @Nullable Location find(String name) {
        return first(name, candidates(name, resolutions), Kind.FILE, spellings);
    }

    /** Like {@link #find}, for a folder, and with no regard to resolutions. */
    public @Nullable Location findFolder(String name) {
        return first(name, candidates(name, List.of("")), Kind.FOLDER, spellings);
    }

    /**
     * Like {@link #find}, for a file that must be there.
     *
     * @throws IOException that says where it was looked for
     */
    public Location require(String name) throws IOException {
        return require(name, candidates(name, resolutions), spellings);
    }

    /**
     * Returns the file that another one names, such as a sheet's picture. It is looked for at {@code relativeName} from
     * that file's folder, and then right beside that file.
     *
     * @throws IOException that says where it was looked for
     * @throws OutsideFolderException if it is not beside the file, and the name leads outside
     */
    public static Location requireBeside(Location file, String relativeName) throws IOException {
        String relative = FileNames.normalize(relativeName);
        Location folder = file.parent();
        return require(
                relativeName,
                List.of(Candidate.in(folder, relative), Candidate.in(folder, FileNames.last(relative))),
                new Spellings());
    }

    /** Returns the places inside their folders where {@link #find} looks for a name, in order. */
    public List<Location> places(String name) {
        return inside(candidates(name, resolutions));
    }

    /** Returns words to end a message with if one of these places is a file in another letter case, or else none. */
    public static String caseHint(List<Location> places) {
        for (Location place : places) {
            try {
                Location spelled = Spellings.onRecord(place);
                if (!spelled.equals(place) && spelled.kind() == Kind.FILE) {
                    return "; there is '" + spelled.name() + "', but the letter case must match, as it must in a jar";
                }
            } catch (OutsideFolderException outside) {
                // It could not be used in that case either.
            }
        }
        return "";
    }

    private List<Candidate> candidates(String name, List<String> resolutions) {
        String plain = FileNames.normalize(name);
        if (FileNames.isAbsolute(plain)) {
            return List.of(new Candidate(base, plain));
        }
        List<Location> folders = new ArrayList<>(paths);
        folders.add(base.at(""));
        List<Candidate> candidates = new ArrayList<>();
        for (Location folder : folders) {
            for (String resolution : resolutions) {
                String above = FileNames.join(FileNames.parent(plain), resolution);
                candidates.add(Candidate.in(folder, FileNames.join(above, FileNames.last(plain))));
            }
        }
        return candidates;
    }

    private static Location require(String name, List<Candidate> candidates, Spellings spellings) throws IOException {
        Location found = first(name, candidates, Kind.FILE, spellings);
        if (found != null) {
            return found;
        }
        Map<Folder, List<String>> tried = new LinkedHashMap<>();
        for (Location place : inside(candidates)) {
            if (place.kind() == Kind.FOLDER) {
                throw new IOException("a folder, not a file");
            }
            tried.computeIfAbsent(place.folder(), folder -> new ArrayList<>()).add(place.name());
        }
        throw new IOException(tried.entrySet().stream()
                .map(names -> names.getKey().describe(names.getValue()))
                .collect(Collectors.joining("; ", "not found at ", caseHint(inside(candidates)))));
    }

    private static @Nullable Location first(String name, List<Candidate> candidates, Kind wanted, Spellings spellings) {
        Set<Candidate> all = new LinkedHashSet<>(candidates);
        candidates.forEach(candidate -> all.addAll(candidate.withOtherExtensions()));
        if (name.chars().anyMatch(character -> character > 127)) {
            List.copyOf(all).forEach(candidate -> all.addAll(candidate.withOtherAccents()));
        }
        Folder left = null;
        for (Candidate candidate : all) {
            try {
                if (candidate.folder.kind(candidate.name) == wanted
                        && spellings.isRight(candidate.folder.at(candidate.name))) {
                    return candidate.folder.at(candidate.name);
                }
            } catch (OutsideFolderException outside) {
                // From another search path, the same name may stay inside.
                left = candidate.folder;
            }
        }
        if (left != null) {
            throw new OutsideFolderException(name, left);
        }
        return null;
    }

    private static List<Location> inside(List<Candidate> candidates) {
        Set<Location> places = new LinkedHashSet<>();
        for (Candidate candidate : candidates) {
            try {
                places.add(candidate.folder.at(candidate.name));
            } catch (OutsideFolderException outside) {
                // Nothing is looked for there.
            }
        }
        return List.copyOf(places);
    }

    private static <T> List<T> inserted(List<T> list, int index, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(index, requireNonNull(item, "path is null"));
        return distinct(longer);
    }

    private static <T> List<T> distinct(List<T> list) {
        List<T> distinct = List.copyOf(new LinkedHashSet<>(list));
        if (distinct.size() > MAX_PATHS) {
            throw new IllegalArgumentException("there may be at most " + MAX_PATHS + " search paths or resolutions");
        }
        return distinct;
    }

    /** A place to try, which unlike a {@link Location} may be outside its folder. */
    private record Candidate(Folder folder, String name) {
        /** The dot keeps a name in a file from leading its reader to a root or a network share. */
        static Candidate in(Location folder, String name) {
            return new Candidate(folder.folder(), FileNames.join(folder.name(), "./" + name));
        }

        /** macOS may store an accent as a character of its own, where a keyboard gives one with its letter. */
        List<Candidate> withOtherAccents() {
            return List.of(
                    new Candidate(folder, Normalizer.normalize(name, Normalizer.Form.NFC)),
                    new Candidate(folder, Normalizer.normalize(name, Normalizer.Form.NFD)));
        }

        List<Candidate> withOtherExtensions() {
            int dot = name.lastIndexOf('.');
            if (dot <= name.lastIndexOf('/')) {
                return List.of();
            }
            String stem = name.substring(0, dot);
            return List.of(
                    new Candidate(folder, stem + name.substring(dot).toLowerCase(Locale.ROOT)),
                    new Candidate(folder, stem + name.substring(dot).toUpperCase(Locale.ROOT)));
        }
    }
}
