package org.copra2d.desktop;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.copra2d.jvm.Folders;

/** Keeps the latest recordings of faults. It replaces no file, and deletes only those with names of its own making. */
record FaultFolder(Path folder) {
    static final int MAX_FILES = 20;

    private static final int MAX_NAME_LENGTH = 40;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);
    private static final Pattern OWN_NAME = Pattern.compile("\\d{8}-\\d{6}(_\\d+)?-[\\w-]*\\.replay");

    static FaultFolder ofThisUser() {
        return new FaultFolder(Path.of(Folders.forApplication("Copra").fullName("faults")));
    }

    Path save(String game, LocalDateTime now, byte[] recording) throws IOException {
        String name = game.replaceAll("\\W+", "-").replaceAll("^-|-$", "");
        String ending = "-" + (name.isEmpty() ? "game" : name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)));
        Files.createDirectories(folder);
        for (int copy = 1; ; copy++) {
            Path file = folder.resolve(TIME.format(now) + (copy == 1 ? "" : "_" + copy) + ending + ".replay");
            try {
                Files.write(file, recording, CREATE_NEW);
            } catch (FileAlreadyExistsException taken) {
                continue;
            }
            deleteOldest(file);
            return file;
        }
    }

    private void deleteOldest(Path newest) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> old = files.filter(file -> isOwn(file) && !file.equals(newest))
                    .sorted(Comparator.reverseOrder())
                    .skip(MAX_FILES - 1)
                    .toList();
            for (Path file : old) {
                Files.deleteIfExists(file);
            }
        } catch (IOException inUse) {
            // The new recording is safe, and the next fault tries again.
        }
    }

    private static boolean isOwn(Path file) {
        return OWN_NAME.matcher(String.valueOf(file.getFileName())).matches()
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }
}
