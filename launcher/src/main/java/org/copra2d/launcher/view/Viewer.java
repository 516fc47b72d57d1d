package org.copra2d.launcher.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.copra2d.launcher.cli.UsageException.refuseIf;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.DesktopUnavailableException;
import org.copra2d.desktop.FixedRun;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.Screenshots;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.CallbackException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code ./run view}. It writes UTF-8 whatever the locale, so that a listing is the same everywhere. */
public final class Viewer {
    private static final String USAGE = "./run view FILE [--list | --screenshot PNG | --export PNG]";
    private static final WindowConfig WINDOW = new WindowConfig("Copra viewer", Gallery.WIDTH, Gallery.HEIGHT);

    /** What follows {@code view} on the command line. */
    private static final class Arguments {
        @Parameters
        List<String> files = new ArrayList<>();

        @Option(names = "--list")
        boolean list;

        @Option(names = "--screenshot", paramLabel = "FILE")
        @Nullable
        String screenshot;

        @Option(names = "--export", paramLabel = "FILE")
        @Nullable
        String export;
    }

    private final Console console;

    private Viewer(PrintStream out, PrintStream err) {
        console = new Console("run", new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
    }

    /** Runs the arguments that follow {@code view}, and returns the exit status. */
    public static int run(List<String> arguments, PrintStream out, PrintStream err) {
        Viewer viewer = new Viewer(out, err);
        try {
            boolean done = viewer.view(Flags.parse(new Arguments(), arguments));
            if (out.checkError()) {
                viewer.complain("the output could not be written");
                return Console.FAILED;
            }
            return done ? Console.OK : Console.FAILED;
        } catch (UsageException wrong) {
            viewer.complain(String.valueOf(wrong.getMessage()));
            viewer.console.err().println("Usage: " + USAGE);
            return Console.BAD_USAGE;
        } catch (AssetException
                | CallbackException
                | DesktopUnavailableException
                | InvalidPathException
                | UncheckedIOException failure) {
            String.valueOf(failure.getMessage()).lines().forEach(viewer::complain);
            return Console.FAILED;
        }
    }

    private boolean view(Arguments arguments) {
        List<String> files = arguments.files;
        refuseIf(files.isEmpty() || files.get(0).isEmpty(), "view needs a map, particles, a sprite sheet or a font");
        refuseIf(files.size() > 1, "view takes one file, but got " + String.join(" and ", files));
        String file = files.get(0);
        String screenshot = arguments.screenshot;
        if (arguments.export != null) {
            refuseIf(arguments.list || screenshot != null, "--export cannot go with --list or --screenshot");
            return export(file, Flags.fileToWrite("--export", arguments.export));
        }
        if (!arguments.list) {
            return show(file, screenshot == null ? null : Flags.fileToWrite("--screenshot", screenshot));
        }
        refuseIf(screenshot != null, "--list draws nothing, so it cannot go with --screenshot");
        headless(assets -> Subject.of(assets, file).list(assets, file))
                .forEach(line -> console.report(Console.printable(line)));
        return true;
    }

    private boolean show(String file, @Nullable Path screenshot) {
        // A bad file is told as such before a window flashes up, and on a machine that can open none.
        List<String> textures = texturesOf(file);
        if (screenshot != null) {
            checkTarget("--screenshot", screenshot, file, textures);
            return save(file, screenshot);
        }
        try {
            Desktop.run(WINDOW, director -> sceneOf(director, file));
            return true;
        } catch (DesktopUnavailableException noWindow) {
            console.err().println(noWindow.getMessage());
            return save(file, Path.of("copra-view.png").toAbsolutePath());
        }
    }

    private boolean export(String file, Path picture) {
        refuseIf(
                !(headless(assets -> Subject.of(assets, file)) instanceof MapSubject),
                "--export takes a map, but " + file + " is none");
        checkTarget("--export", picture, file, texturesOf(file));
        Image image;
        try {
            image = MapExport.draw(file);
        } catch (IOException tooLarge) {
            complain(file + ": " + tooLarge.getMessage());
            return false;
        }
        try {
            image.savePng(picture);
        } catch (IOException failure) {
            complain(String.valueOf(failure.getMessage()));
            return false;
        }
        console.report("Saved " + picture);
        return true;
    }

    private static List<String> texturesOf(String file) {
        return headless(assets -> Subject.of(assets, file).exhibit(assets, file).textures());
    }

    private static void checkTarget(String flag, Path picture, String file, List<String> textures) {
        String name = baseName(picture.toString());
        refuseIf(
                Files.exists(picture)
                        && Stream.concat(Stream.of(file), textures.stream())
                                .map(Viewer::baseName)
                                .anyMatch(name::equalsIgnoreCase),
                flag + " would overwrite " + picture + ", which has the name of a file being viewed");
        Screenshots.checkReplaceable(flag, picture);
    }

    private boolean save(String file, Path picture) {
        try (FixedRun run = FixedRun.offscreen(WINDOW)) {
            run.getDirector().runWithScene(sceneOf(run.getDirector(), file));
            run.play(1);
            return Screenshots.save(run, picture, console);
        }
    }

    private static Scene sceneOf(Director director, String file) {
        Assets assets = director.getAssets();
        return Subject.of(assets, file).exhibit(assets, file).scene(baseName(file), director::end);
    }

    private static String baseName(String file) {
        return file.substring(file.replace('\\', '/').lastIndexOf('/') + 1);
    }

    private static <T> T headless(Function<Assets, T> work) {
        Director director = Director.headless();
        try {
            return work.apply(director.getAssets());
        } finally {
            director.end();
            director.mainLoop();
        }
    }

    private void complain(String problem) {
        console.complain(Console.printable(problem));
    }
}
