package org.copra2d.lua.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.jspecify.annotations.Nullable;

/** The files of {@code io} and {@code os}. As in Lua's own, a failure is nil and a message, and no error. */
public final class IoModule {
    private interface Work {
        @Nullable
        Object run() throws IOException;
    }

    private static final String OF_NUMBERS = "0123456789+-.eExXabcdfABCDF";

    private final GameFiles files;
    private final Binder binder;

    /** Saved in the next step, since scripts often leave it to Lua's collector to close a file. */
    private final Set<OpenFile> unsaved = new LinkedHashSet<>();

    private IoModule(GameFiles files, Binder binder) {
        this.files = files;
        this.binder = binder;
    }

    /** Declares the functions in one state. */
    public static void bind(Binder binder, GameFiles files) {
        new IoModule(files, binder).bind();
    }

    private void bind() {
        binder.type("file", OpenFile.class)
                .query("read(...: string|integer): any", (file, in) -> attempt("", () -> read(usable(file), in)))
                .query("write(...: string): file", (file, in) -> attempt("", () -> write(usable(file), in)))
                .query(
                        "seek(whence?: string, offset?: integer): integer",
                        (file, in) -> attempt("", () -> seek(usable(file), in)))
                .query("flush(): file", (file, in) -> attempt("", () -> save(usable(file))))
                .query(
                        "close(): boolean",
                        (file, in) -> attempt("", () -> {
                            file.closed = true;
                            return save(file) != null;
                        }))
                .query("setvbuf(mode: string, size?: integer): boolean", (file, in) -> {
                    in.skip(2);
                    return true;
                });
        binder.hostFunction("isClosed(file: file): boolean", in -> in.object(OpenFile.class).closed);
        binder.function("io.open(name: string, mode?: string): file", in -> {
            String name = in.text();
            String mode = in.has() ? in.text() : "r";
            if (!mode.matches("[rwa][+bt]{0,3}")) {
                throw in.bad("invalid mode");
            }
            return attempt(name + ": ", () -> open(name, mode));
        });
        binder.function("os.remove(name: string): boolean", in -> {
            String name = in.text();
            return attempt(name + ": ", () -> {
                if (!files.writable().delete(files.nameToWrite(files.at(name)))) {
                    throw new IOException("scripts have written no such file");
                }
                return true;
            });
        });
        binder.function("os.rename(from: string, to: string): boolean", in -> {
            String from = in.text();
            String to = in.text();
            return attempt(from + ": ", () -> {
                files.writable().rename(files.nameToWrite(files.at(from)), files.nameToWrite(files.at(to)));
                return true;
            });
        });
        binder.onClose("open files", this::saveAll);
    }

    private @Nullable Object attempt(String subject, Work work) {
        try {
            return work.run();
        } catch (IOException failed) {
            return new @Nullable Object[] {null, subject + failed.getMessage()};
        } catch (OutsideFolderException outside) {
            if (!binder.isForgiving()) {
                throw outside;
            }
            binder.warn(String.valueOf(outside.getMessage()));
            return new @Nullable Object[] {null, outside.getMessage()};
        }
    }

    private OpenFile open(String name, String mode) throws IOException {
        saveAll();
        boolean fresh = mode.startsWith("w");
        Location found = files.find(name);
        if (found == null && mode.startsWith("r")) {
            throw new IOException("No such file or directory");
        }
        Location place = found != null ? found : files.at(name);
        if (mode.startsWith("r") && !mode.contains("+")) {
            return new OpenFile(files, mode, place.read(GameFiles.MAX_MEGABYTES), null, true);
        }
        String target = files.nameToWrite(place);
        boolean inPlace = files.writable().kind(target) == Folder.Kind.FILE && !fresh;
        // A log that is only added to may be of any length.
        boolean needsContent = found != null && !fresh && (!inPlace || mode.contains("+"));
        OpenFile file = new OpenFile(
                files, mode, needsContent ? place.read(GameFiles.MAX_MEGABYTES) : new byte[0], target, inPlace);
        if (found == null) {
            file.save();
        } else {
            saveSoon(file);
        }
        return file;
    }

    private static OpenFile usable(OpenFile file) {
        if (file.closed) {
            throw new IllegalStateException("attempt to use a closed file");
        }
        return file;
    }

    private static Object[] read(OpenFile file, Arguments in) throws IOException {
        if (!file.readable) {
            throw new IOException("the file is not open for reading");
        }
        List<@Nullable Object> pieces = new ArrayList<>();
        do {
            pieces.add(readOne(file, in));
        } while (in.left() > 0 && pieces.get(pieces.size() - 1) != null);
        in.skip(in.left());
        return pieces.toArray();
    }

    private static @Nullable Object readOne(OpenFile file, Arguments in) {
        boolean ended = file.peek() < 0;
        if (in.nextIs("number")) {
            long count = in.longInteger();
            if (count < 0) {
                throw in.bad("a count of 0 or more expected, got " + count);
            }
            return ended ? null : file.read(count);
        }
        String format = in.has() ? in.text().replaceFirst("^\\*", "") : "l";
        return switch (format.isEmpty() ? ' ' : format.charAt(0)) {
            case 'a' -> file.read(Integer.MAX_VALUE);
            case 'l', 'L' -> ended ? null : file.readLine(format.startsWith("L"));
            case 'n' -> readNumber(file);
            default -> throw in.bad("invalid format");
        };
    }

    private static @Nullable Object readNumber(OpenFile file) {
        while (Character.isWhitespace(file.peek())) {
            file.read(1);
        }
        StringBuilder text = new StringBuilder();
        while (OF_NUMBERS.indexOf(file.peek()) >= 0) {
            text.append(new String(file.read(1), ISO_8859_1));
        }
        String number = text.toString();
        try {
            return number.matches("[+-]?\\d{1,18}") ? (Object) Long.valueOf(number) : (Object) Double.valueOf(number);
        } catch (NumberFormatException none) {
            return null;
        }
    }

    private OpenFile write(OpenFile file, Arguments in) throws IOException {
        if (file.nameToWrite == null) {
            in.skip(in.left());
            throw new IOException("the file is not open for writing");
        }
        saveSoon(file);
        while (in.left() > 0) {
            file.write(in.bytes());
        }
        return file;
    }

    private static int seek(OpenFile file, Arguments in) throws IOException {
        long from = switch (in.has() ? in.text() : "cur") {
            case "set" -> 0;
            case "cur" -> file.position();
            case "end" -> file.length();
            default -> throw in.bad("'set', 'cur' or 'end' expected");
        };
        file.seek(from + (in.has() ? in.longInteger() : 0));
        return file.position();
    }

    private OpenFile save(OpenFile file) throws IOException {
        unsaved.remove(file);
        file.save();
        return file;
    }

    private void saveSoon(OpenFile file) {
        if (unsaved.add(file) && unsaved.size() == 1) {
            binder.director().getScheduler().post(this::saveAll);
        }
    }

    private void saveAll() {
        for (OpenFile file : List.copyOf(unsaved)) {
            try {
                save(file);
            } catch (IOException failed) {
                binder.warn("'" + file.nameToWrite + "' cannot be saved: " + failed.getMessage());
            }
        }
    }
}
