package org.copra2d.cocos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.copra2d.cocos.check.Finding;
import org.copra2d.cocos.check.ProjectCheck;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/**
 * A cocos2d-x Lua project: a folder with {@code src}, {@code res} and perhaps {@code config.json}. Its files are found
 * in any letter case, and are never changed.
 *
 * <pre>{@code
 * CocosProject project = CocosProject.open(Folders.onDisk(Path.of("my-game")));
 * project.newScripts(Director.headless(project.getWindowSize())).run(project.getEntry());
 * }</pre>
 */
public final class CocosProject {
    private static final List<String> USUAL_ENTRIES = List.of("src/main.lua", "main.lua");
    private static final Size USUAL_WINDOW = new Size(960, 640);
    private static final Pattern COMPILED = Pattern.compile("\\x1BL|XXTEA");
    private static final int MAX_MEGABYTES = 16;

    /** The ways in which a project with no {@code config.json} states its size, the most telling first. */
    private static final List<Pattern> SIZES = Stream.of(
                    "createWithRect\\s*\\([^()]{0,200}\\(\\s*0\\s*,\\s*0\\s*,\\s*N\\s*,\\s*N\\s*\\)",
                    "CC_DESIGN_RESOLUTION\\s*=\\s*\\{\\s*width\\s*=\\s*N\\s*,\\s*height\\s*=\\s*N\\b",
                    "CONFIG_SCREEN_WIDTH\\s*=\\s*N\\s+CONFIG_SCREEN_HEIGHT\\s*=\\s*N\\b",
                    "setDesignResolutionSize\\s*\\(\\s*N\\s*,\\s*N\\s*,")
            .map(form -> Pattern.compile(form.replace("*N", "*([1-9]\\d{2,3})")))
            .toList();

    private final Folder folder;
    private final ProjectConfig config;
    private final Location entry;

    private CocosProject(Folder exact, @Nullable String chosenEntry) {
        folder = requireNonNull(exact, "folder is null").ignoringCase();
        try {
            config = ProjectConfig.read(folder.at("config.json"));
            entry = findEntry(chosenEntry);
        } catch (OutsideFolderException outside) {
            throw new ProjectException(String.valueOf(outside.getMessage()));
        }
    }

    /**
     * Opens a project whose first script is the one that {@code config.json} names or, if that is not there as source
     * text, {@code src/main.lua}.
     *
     * @throws ProjectException if there is no such script, or {@code config.json} is damaged
     */
    public static CocosProject open(Folder folder) {
        return new CocosProject(folder, null);
    }

    /** Like {@link #open(Folder)}, with the first script's name in the folder. */
    public static CocosProject open(Folder folder, String entry) {
        return new CocosProject(folder, requireNonNull(entry, "entry is null"));
    }

    /** Returns the name in {@code config.json}, or {@code otherwise}. */
    public String getTitle(String otherwise) {
        return requireNonNullElse(config.name(), otherwise);
    }

    /** Returns the first script's name, for {@link LuaScripts#run}. */
    public String getEntry() {
        return entry.name();
    }

    /**
     * Returns the size in {@code config.json}. Without one it is the size that the first script or the
     * {@code config.lua} beside it plainly states, or else 960 by 640.
     */
    public Size getWindowSize() {
        if (config.window() != null) {
            return config.window();
        }
        String code = (code(entry) + "\n" + code(entry.parent().resolve("config.lua"))).replaceAll("--.*", "");
        return SIZES.stream()
                .map(form -> form.matcher(code))
                .filter(Matcher::find)
                .findFirst()
                .map(found -> new Size(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))))
                .orElse(USUAL_WINDOW);
    }

    /** Makes a Lua state that is as cocos2d-x leaves one for a game's first script. It has not been used yet. */
    public LuaScripts newScripts(Director director) {
        LuaScripts lua = LuaScripts.inFolder(director, folder);
        lua.install(new ProjectModule(List.of("src", "res", entry.parent().name())));
        return lua;
    }

    /** Returns what the project uses and Copra lacks, by file and line, without running any of it. */
    public List<Finding> check() {
        Director director = Director.headless();
        try {
            return ProjectCheck.run(folder, entry.name().replaceFirst("(/.*|[^/]*)$", ""), newScripts(director));
        } finally {
            director.end();
            director.mainLoop();
        }
    }

    private Location findEntry(@Nullable String chosen) {
        List<String> names = chosen != null
                ? List.of(chosen)
                : Stream.concat(Stream.ofNullable(config.entry()), USUAL_ENTRIES.stream())
                        .toList();
        for (String name : names) {
            if (folder.kind(name) == Folder.Kind.FILE
                    && !COMPILED.matcher(code(folder.at(name))).lookingAt()) {
                return folder.at(name);
            }
        }
        for (String name : names) {
            Location compiled = folder.at(folder.kind(name) == Folder.Kind.FILE ? name : name + "c");
            if (compiled.kind() == Folder.Kind.FILE) {
                throw new ProjectException(
                        compiled + ": the file is compiled or encrypted Lua, and only source text is loaded");
            }
        }
        if (chosen == null && folder.kind("scripts/main.lua") == Folder.Kind.FILE) {
            throw new ProjectException(folder.fullName("") + " has scripts/main.lua, as a game for quick-cocos2d-x 2"
                    + " does, and Copra runs only those for version 3. If this is one, name that script as its entry");
        }
        throw new ProjectException(folder.fullName("") + " has no " + names.get(0)
                + (chosen != null ? "" : ": is it a cocos2d-x Lua project? If it starts elsewhere, name its entry"));
    }

    /** Only ASCII is looked for, so the encoding does not matter. Running the file says why it cannot be read. */
    private static String code(Location file) {
        try {
            return new String(file.read(MAX_MEGABYTES), ISO_8859_1);
        } catch (IOException | OutsideFolderException unreadable) {
            return "";
        }
    }
}
