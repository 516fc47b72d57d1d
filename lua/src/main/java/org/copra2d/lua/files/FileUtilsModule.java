package org.copra2d.lua.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.file.SearchPaths;
import org.copra2d.format.plist.Plist;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.jspecify.annotations.Nullable;

/** {@code cc.FileUtils}. */
public final class FileUtilsModule {
    private interface Change {
        void make(String nameToWrite) throws IOException;
    }

    private static final int MAX_LISTED = 100_000;

    private final GameFiles files;
    private final SearchPaths paths;
    private final Binder binder;
    private boolean notifies = true;

    private FileUtilsModule(Binder binder, GameFiles files) {
        this.binder = binder;
        this.files = files;
        paths = files.paths;
    }

    /** Declares the class in one state. */
    public static void bind(Binder binder, GameFiles files) {
        FileUtilsModule module = new FileUtilsModule(binder, files);
        LuaClass<Void> type = binder.service("cc.FileUtils");
        module.bindSearching(type);
        module.bindNames(type);
        module.bindReading(type);
        module.bindWriting(type);
    }

    private void bindSearching(LuaClass<Void> type) {
        type.command("addSearchPath(folder: string, first?: boolean)", in -> {
                    String folder = in.text();
                    if (in.truth(false)) {
                        paths.addFirst(files.at(folder));
                    } else {
                        paths.add(files.at(folder));
                    }
                })
                .command("setSearchPaths(folders: string[])", in -> {
                    List<Location> places = new ArrayList<>();
                    for (String folder : texts(in)) {
                        Location place = ifInside(in, folder, files::at);
                        if (place != null) {
                            places.add(place);
                        }
                    }
                    places.add(files.at(""));
                    paths.setPaths(places);
                })
                .function(
                        "getSearchPaths(): string[]",
                        in -> paths.getPaths().stream()
                                .map(path -> asFolder(files.pathOf(path)))
                                .toList())
                .alias("getOriginalSearchPaths", "getSearchPaths")
                .command("addSearchResolutionsOrder(folder: string, first?: boolean)", in -> {
                    List<String> order = new ArrayList<>(paths.getResolutions());
                    String folder = in.text();
                    order.add(in.truth(false) ? 0 : order.size(), folder);
                    paths.setResolutions(order);
                })
                .command("setSearchResolutionsOrder(folders: string[])", in -> paths.setResolutions(texts(in)))
                .function(
                        "getSearchResolutionsOrder(): string[]",
                        in -> paths.getResolutions().stream()
                                .map(FileUtilsModule::asFolder)
                                .toList())
                // No answer is remembered, so there is nothing to purge.
                .command("purgeCachedEntries()", in -> {})
                .command("setPopupNotify(on: boolean)", in -> notifies = in.truth())
                .function("isPopupNotify(): boolean", in -> notifies);
    }

    private void bindNames(LuaClass<Void> type) {
        type.function("getWritablePath(): string", in -> GameFiles.WRITABLE)
                .function("getDefaultResourceRootPath(): string", in -> GameFiles.GAME)
                .function("isAbsolutePath(name: string): boolean", in -> GameFiles.isAbsolute(in.text()))
                .function("fullPathForFilename(name: string): string", in -> {
                    String name = in.text();
                    if (GameFiles.isAbsolute(name)) {
                        return name;
                    }
                    Location found = ifInside(in, name, files::find);
                    found = found != null || name.isEmpty() ? found : ifInside(in, name, files::findFolder);
                    return found == null ? "" : files.pathOf(found);
                })
                .function("fullPathFromRelativeFile(name: string, beside: string): string", in -> {
                    String name = in.text();
                    return in.text().replaceFirst("[^/]*$", "") + name;
                })
                .function("getFileExtension(name: string): string", in -> {
                    String name = in.text();
                    return name.contains(".")
                            ? name.substring(name.lastIndexOf('.')).toLowerCase(Locale.ROOT)
                            : "";
                });
    }

    private void bindReading(LuaClass<Void> type) {
        type.function("isFileExist(name: string): boolean", in -> ifInside(in, in.text(), files::find) != null)
                .function(
                        "isDirectoryExist(name: string): boolean",
                        in -> ifInside(in, in.text(), files::findFolder) != null)
                .function("getFileSize(name: string): integer", in -> {
                    Location file = ifInside(in, in.text(), files::find);
                    try {
                        return file == null ? -1 : file.folder().size(file.name());
                    } catch (IOException unreadable) {
                        return -1;
                    }
                })
                .function("getStringFromFile(name: string): string", this::read)
                .alias("getDataFromFile", "getStringFromFile")
                .function("getValueMapFromFile(name: string): table", in -> plist(in, read(in)))
                .alias("getValueVectorFromFile", "getValueMapFromFile")
                .function("getValueMapFromData(text: string, length?: integer): table", in -> {
                    byte[] bytes = in.bytes();
                    return plist(
                            in, Arrays.copyOf(bytes, Math.max(0, Math.min(bytes.length, in.integer(bytes.length)))));
                })
                .function("listFiles(folder: string): string[]", in -> list(in, false))
                .function("listFilesRecursively(folder: string): string[]", in -> list(in, true));
    }

    private void bindWriting(LuaClass<Void> type) {
        type.function("writeStringToFile(text: string, name: string): boolean", in -> {
                    byte[] bytes = in.bytes();
                    return change(in, in.text(), name -> files.writable().write(name, bytes));
                })
                .function("writeValueMapToFile(values: table, name: string): boolean", in -> {
                    byte[] bytes = Plist.toXml(requireNonNull(in.data())).getBytes(UTF_8);
                    return change(in, in.text(), name -> files.writable().write(name, bytes));
                })
                .alias("writeValueVectorToFile", "writeValueMapToFile")
                .alias("writeToFile", "writeValueMapToFile")
                .function(
                        "createDirectory(name: string): boolean",
                        in -> change(in, in.text(), name -> files.writable().makeFolder(name)))
                .function(
                        "removeDirectory(name: string): boolean",
                        in -> change(in, in.text(), name -> files.writable().removeFolder(name)))
                .function("removeFile(name: string): boolean", in -> {
                    String file = in.text();
                    return ifInside(in, file, files::find) != null
                            && change(in, file, name -> {
                                if (!files.writable().delete(name)) {
                                    throw new IOException("the game's own files stay as they are");
                                }
                            });
                })
                .function(
                        "renameFile(from: string, to: string) or (folder: string, from: string, to: string): boolean",
                        in -> {
                            String folder = in.left() > 2 ? in.text() : "";
                            String from = folder + in.text();
                            String to = folder + in.text();
                            return change(
                                    in, from, name -> files.writable().rename(name, files.nameToWrite(files.at(to))));
                        });
    }

    private byte[] read(Arguments in) {
        String name = in.text();
        Location file = ifInside(in, name, files::find);
        if (file == null && !binder.isForgiving()) {
            throw in.bad(files.missing(name));
        }
        // Old games read a save that may not be there yet, and test for the empty result.
        if (file == null && !name.startsWith(GameFiles.WRITABLE)) {
            in.warn(files.missing(name));
        }
        return file == null ? new byte[0] : GameFiles.read(file);
    }

    private static @Nullable Object plist(Arguments in, byte[] bytes) {
        try {
            return bytes.length == 0 ? List.of() : Plist.parse(bytes);
        } catch (IOException damaged) {
            in.forgive("it is not a whole plist: " + damaged.getMessage());
            return List.of();
        }
    }

    private List<String> list(Arguments in, boolean deep) {
        Location top = ifInside(in, in.text(), files::findFolder);
        List<Location> folders = new ArrayList<>(top == null ? List.of() : List.of(top));
        List<String> listed = new ArrayList<>();
        for (int i = 0; i < folders.size(); i++) {
            Location folder = folders.get(i);
            try {
                for (String name : folder.folder().list(folder.name())) {
                    Location place = folder.resolve(name);
                    boolean isFolder = place.kind() == Folder.Kind.FOLDER;
                    listed.add(files.pathOf(place) + (isFolder ? "/" : ""));
                    if (isFolder && deep) {
                        folders.add(place);
                    }
                }
            } catch (IOException failed) {
                in.warn("'" + files.pathOf(folder) + "' cannot be listed: " + failed.getMessage());
            }
            if (listed.size() > MAX_LISTED) {
                throw in.bad("it holds more than " + MAX_LISTED + " files, which is the limit");
            }
        }
        return listed;
    }

    private boolean change(Arguments in, String name, Change change) {
        try {
            change.make(files.nameToWrite(files.at(name)));
            return true;
        } catch (IOException failed) {
            in.warn("'" + name + "' cannot be changed: " + failed.getMessage());
        } catch (OutsideFolderException outside) {
            in.forgive(requireNonNull(outside.getMessage()));
        }
        return false;
    }

    /** Old games try places of other systems, such as {@code /sdcard}, and expect to find nothing there. */
    private static @Nullable Location ifInside(Arguments in, String name, Function<String, @Nullable Location> finder) {
        try {
            return finder.apply(name);
        } catch (OutsideFolderException outside) {
            in.forgive(requireNonNull(outside.getMessage()));
            return null;
        }
    }

    private static List<String> texts(Arguments in) {
        if (in.data() instanceof List<?> list && list.stream().allMatch(String.class::isInstance)) {
            return list.stream().map(String.class::cast).toList();
        }
        throw in.bad("table of string expected");
    }

    private static String asFolder(String name) {
        return name.isEmpty() || name.endsWith("/") ? name : name + "/";
    }
}
