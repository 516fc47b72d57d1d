package org.copra2d.internal.jvm;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.copra2d.internal.file.FontFile;

/** Where a system keeps its fonts, and which to try first. Only names are looked at; no font is opened. */
public final class FontFolders {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_ENTRIES = 100_000;
    private static final Pattern FONT = Pattern.compile(".*\\.(ttf|otf|ttc|otc)");

    /** These claim characters and then draw nothing, or a placeholder. */
    private static final Pattern USELESS = Pattern.compile("lastresort|adobeblank");

    private static final Pattern STYLED = Pattern.compile("bold|italic|oblique|light|thin|black|medium|condensed|mono");

    /** Each system's plain sans-serif, and then its Chinese, Japanese and Korean ones. */
    private static final List<String> FAVOURITES = List.of(
            "segoeui",
            "arial",
            "helvetica",
            "dejavusans",
            "notosansregular",
            "msyh",
            "pingfang",
            "hiraginosansgb",
            "stheitilight",
            "notosansscregular",
            "notosanscjkscregular",
            "sourcehansansscregular",
            "notosanscjkregular",
            "wqymicrohei",
            "wqyzenhei",
            "droidsansfallbackfull",
            "simhei",
            "yugothr",
            "meiryo",
            "malgun",
            "applesdgothicneo",
            "simsun");

    private FontFolders() {}

    /** Lists this system's fonts, best first. */
    public static List<FontFile> installed() {
        return list(of(System.getProperty("os.name", ""), System.getProperty("user.home", ""), System.getenv()));
    }

    /** Returns the folders of the system whose {@code os.name} is given, which need not exist. */
    static List<String> of(String system, String home, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return List.of(
                    environment.getOrDefault("SystemRoot", "C:\\Windows") + "\\Fonts",
                    environment.getOrDefault("LOCALAPPDATA", home + "\\AppData\\Local")
                            + "\\Microsoft\\Windows\\Fonts");
        }
        if (system.startsWith("Mac")) {
            return List.of("/System/Library/Fonts", "/Library/Fonts", home + "/Library/Fonts");
        }
        List<String> folders = new ArrayList<>(List.of(
                "/usr/share/fonts",
                "/usr/local/share/fonts",
                // Where a Flatpak sees the fonts of its host.
                "/run/host/fonts",
                home + "/.fonts",
                home + "/.local/share/fonts"));
        Pattern.compile(":")
                .splitAsStream(environment.getOrDefault("XDG_DATA_HOME", "") + ":"
                        + environment.getOrDefault("XDG_DATA_DIRS", ""))
                .filter(data -> data.startsWith("/"))
                .map(data -> data.replaceFirst("/*$", "/fonts"))
                .filter(folder -> !folders.contains(folder))
                .forEachOrdered(folders::add);
        return folders;
    }

    /** Returns the font files in and below some folders, best first, in an order that depends only on their names. */
    public static List<FontFile> list(List<String> folders) {
        Map<Path, Integer> ranks = new HashMap<>();
        for (String folder : folders) {
            try {
                Files.walkFileTree(
                        Path.of(folder), Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new Collector(ranks));
            } catch (IOException | InvalidPathException unreadable) {
                // The other folders may well have what is wanted.
            }
        }
        return ranks.keySet().stream()
                .sorted(Comparator.<Path, Integer>comparing(ranks::get).thenComparing(Comparator.naturalOrder()))
                .<FontFile>map(OnDisk::new)
                .toList();
    }

    private static int rank(String stem) {
        int favourite = FAVOURITES.indexOf(stem);
        if (favourite >= 0) {
            return favourite;
        }
        return FAVOURITES.size() + (STYLED.matcher(stem).find() ? 2 : 0) + (stem.contains("sans") ? 0 : 1);
    }

    private record OnDisk(Path path) implements FontFile {
        @Override
        public String name() {
            return path.toString();
        }

        @Override
        public long size() throws IOException {
            return Files.size(path);
        }

        /** Not through a channel, which an interrupt would close, so that a sound font would pass for a broken one. */
        @Override
        public byte[] read(long offset, long most) throws IOException {
            try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
                byte[] bytes = new byte[(int) Math.max(0, Math.min(most, file.length() - offset))];
                file.seek(offset);
                file.readFully(bytes);
                return bytes;
            }
        }
    }

    private static final class Collector extends SimpleFileVisitor<Path> {
        private final Map<Path, Integer> ranks;
        private int entries;

        Collector(Map<Path, Integer> ranks) {
            this.ranks = ranks;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
            if (attributes.isRegularFile() && FONT.matcher(name).matches()) {
                String stem = name.substring(0, name.lastIndexOf('.')).replaceAll("[-_ ]", "");
                if (!USELESS.matcher(stem).find()) {
                    ranks.put(file, rank(stem));
                }
            }
            return ++entries < MAX_ENTRIES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
        }
    }
}
