package org.copra2d.cocos.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.copra2d.cocos.check.Names.PathUse;
import org.copra2d.cocos.check.Names.Use;
import org.copra2d.file.Folder;
import org.copra2d.lua.LuaScripts;
import org.jspecify.annotations.Nullable;

/**
 * Lists what a project's scripts use that neither Copra nor the project has, without running them.
 *
 * <p>It goes by names, since Lua has no types to go by. So a method that any class has passes on every object, and a
 * name that a script puts together as it runs is not seen.
 */
public final class ProjectCheck {
    private static final Pattern FRAMEWORK = Pattern.compile("(?i)(^|/)(cocos|framework|quick|packages/mvc)/");
    private static final Pattern DEBUGGER =
            Pattern.compile("(?i)(^|/)(mobdebug|debugger|LuaDebug(jit)?|LuaPanda)\\.lua$");
    private static final String UNDEFINED = "neither Copra nor the project defines it";

    private final Engine engine;
    private final ScriptFiles files;
    private final Set<List<String>> assigned = new HashSet<>();
    private final Set<List<String>> replaced = new HashSet<>();
    private final Set<List<String>> replacedByGame = new HashSet<>();
    private final Set<String> fields = new HashSet<>();
    private final SortedSet<Finding> findings = new TreeSet<>();

    private ProjectCheck(Engine engine, ScriptFiles files) {
        this.engine = engine;
        this.files = files;
    }

    /**
     * Returns the findings in order, one for each line and name.
     *
     * @param project the project's folder, in which a {@code require} may find any script
     * @param scripts the folder inside it whose scripts are checked, such as {@code "src"}
     * @param lua a state that is set up for the project and has run none of it. It is good for nothing else afterwards.
     * @throws UncheckedIOException if a folder cannot be listed
     * @throws IllegalArgumentException if the project has more than 200,000 files, or folders more than 64 deep
     */
    public static List<Finding> run(Folder project, String scripts, LuaScripts lua) {
        try {
            Engine engine = new Engine(lua);
            return new ProjectCheck(engine, new ScriptFiles(project, scripts, engine)).check();
        } catch (IOException unlisted) {
            throw new UncheckedIOException(project.fullName(scripts) + ": " + unlisted.getMessage(), unlisted);
        }
    }

    private List<Finding> check() {
        List<Script> games = new ArrayList<>();
        for (Script script : files.scripts()) {
            assigned.addAll(script.names().assigned);
            replaced.addAll(script.names().replaced);
            fields.addAll(script.names().fields);
            if (script.fault() != null) {
                findings.add(script.fault());
            } else if (!FRAMEWORK.matcher(script.file()).find()
                    && !DEBUGGER.matcher(script.file()).find()) {
                replacedByGame.addAll(script.names().replaced);
                games.add(script);
            }
        }
        for (Script script : games) {
            Set<Use> explained = new HashSet<>();
            script.names().paths.forEach(use -> checkPath(script, use, explained));
            script.names().methods.stream()
                    .filter(use -> !explained.contains(use))
                    .forEach(use -> checkMethod(script, use));
            script.names().modules.forEach(use -> checkModule(script, use));
        }
        return List.copyOf(findings);
    }

    /** Reports the shortest part of a path that is lacking. A method at its end then needs no finding of its own. */
    private void checkPath(Script script, PathUse use, Set<Use> explained) {
        List<String> whole = use.path();
        for (int length = 1; length <= whole.size(); length++) {
            List<String> path = whole.subList(0, length);
            String why = whyLacking(path, script.names());
            if (why != null) {
                String last = whole.get(whole.size() - 1);
                String what = use.withColon() && length == whole.size()
                        ? String.join(".", whole.subList(0, length - 1)) + ":" + last
                        : String.join(".", path);
                findings.add(new Finding(script.file(), use.line(), what, why));
                explained.add(new Use(use.line(), last));
                return;
            }
            if (!engine.isNamespace(path) || (length > 1 && replacedByGame.contains(path))) {
                return;
            }
        }
    }

    private @Nullable String whyLacking(List<String> path, Names user) {
        String unsupported = replacedByGame.contains(path) ? null : engine.whyUnsupported(String.join(".", path));
        if (unsupported != null) {
            return unsupported;
        }
        return engine.has(path) || isDefined(path) || user.tested.contains(path) ? null : UNDEFINED;
    }

    private boolean isDefined(List<String> path) {
        String name = path.get(path.size() - 1);
        if (assigned.contains(path)) {
            return true;
        }
        // A table of the project's own, such as a bundled framework's `display`, may be built under any name.
        List<String> owner = path.subList(0, path.size() - 1);
        if (replaced.contains(owner) && fields.contains(name)) {
            return true;
        }
        String parent = engine.parentOf(String.join(".", owner));
        return parent != null && isDefined(List.of((parent + "." + name).split("\\.")));
    }

    private void checkMethod(Script script, Use use) {
        String what = ":" + use.name();
        if (!engine.hasMethod(use.name())
                && !fields.contains(use.name())
                && !script.names().tested.contains(List.of(what))) {
            findings.add(new Finding(script.file(), use.line(), what, "no class of Copra or of the project has it"));
        }
    }

    private void checkModule(Script script, Use use) {
        String name = use.name();
        String why = engine.whyUnsupportedModule(name);
        // A bundled framework's script of such a name only wraps what is lacking.
        boolean isOwn = files.findModule(name) != null
                && (why == null || !FRAMEWORK.matcher(name.replace('.', '/')).find());
        if (isOwn || assigned.contains(List.of("package", "preload", name))) {
            return;
        }
        if (why != null || !engine.hasModule(name)) {
            findings.add(new Finding(
                    script.file(),
                    use.line(),
                    "require \"" + name + "\"",
                    why != null ? why : "neither Copra nor the project has such a script"));
        }
    }
}
