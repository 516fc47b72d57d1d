package org.copra2d.examples.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.DesktopUnavailableException;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.CallbackException;
import org.jspecify.annotations.Nullable;

/** The command {@code ./run view}. It writes UTF-8 whatever the locale, so that a listing is the same everywhere. */
public final class Viewer {
    private static final String USAGE = "./run view FILE [--list | --screenshot PNG]";
    private static final int OK = 0;
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;
    private static final WindowConfig WINDOW = new WindowConfig("Copra viewer", Gallery.WIDTH, Gallery.HEIGHT);

    private final PrintStream out;
    private final PrintStream err;

    private Viewer(PrintStream out, PrintStream err) {
        this.out = new PrintStream(out, true, UTF_8);
        this.err = new PrintStream(err, true, UTF_8);
    }

    /** Runs the arguments that follow {@code view}, and returns the exit status. */
    public static int run(List<String> arguments, PrintStream out, PrintStream err) {
        Viewer viewer = new Viewer(out, err);
        try {
            int status = viewer.parseAndRun(arguments.iterator());
            if (out.checkError()) {
                viewer.complain("the output could not be written");
                return FAILED;
            }
            return status;
        } catch (AssetException
                | CallbackException
                | DesktopUnavailableException
                | InvalidPathException
                | UncheckedIOException failure) {
            String.valueOf(failure.getMessage()).lines().forEach(viewer::complain);
            return FAILED;
        }
    }

    private int parseAndRun(Iterator<String> arguments) {
        String file = null;
        String screenshot = null;
        boolean list = false;
        while (arguments.hasNext()) {
            String argument = arguments.next();
            if (argument.equals("--list")) {
                list = true;
            } else if (argument.startsWith("--screenshot=")) {
                screenshot = argument.substring(argument.indexOf('=') + 1);
            } else if (argument.equals("--screenshot")) {
                screenshot = arguments.hasNext() ? arguments.next() : "";
            } else if (argument.startsWith("--")) {
                return misused("view has no flag " + argument);
            } else if (file != null) {
                return misused("view takes one file, but got " + file + " and " + argument);
            } else {
                file = argument;
            }
        }
        if (file == null || file.isEmpty()) {
            return misused("view needs a sprite sheet or a font");
        }
        if (screenshot != null && (list || screenshot.isEmpty() || screenshot.startsWith("--"))) {
            return misused(
                    list ? "--list draws nothing, so it cannot go with --screenshot" : "--screenshot needs a file");
        }
        return list ? list(file) : show(file, screenshot == null ? null : Path.of(screenshot));
    }

    private int list(String file) {
        headless(assets -> Subject.of(assets, file).list(assets, file))
                .forEach(line -> out.println(Subject.printable(line)));
        return OK;
    }

    private int show(String file, @Nullable Path screenshot) {
        // A bad file is told as such before a window flashes up, and on a machine that can open none.
        List<String> textures = headless(
                assets -> Subject.of(assets, file).exhibit(assets, file).textures());
        if (screenshot != null) {
            String name = baseName(screenshot.toString());
            if (Files.exists(screenshot)
                    && Stream.concat(Stream.of(file), textures.stream())
                            .map(Viewer::baseName)
                            .anyMatch(name::equalsIgnoreCase)) {
                return misused(
                        "--screenshot would overwrite " + screenshot + ", which has the name of a file being viewed");
            }
            save(file, screenshot);
            return OK;
        }
        try {
            Desktop.run(WINDOW, director -> gallery(director, file));
        } catch (DesktopUnavailableException noWindow) {
            err.println(noWindow.getMessage());
            save(file, Path.of("copra-view.png").toAbsolutePath());
        }
        return OK;
    }

    private void save(String file, Path picture) {
        try (Desktop desktop = Desktop.openOffscreen(WINDOW)) {
            Director director = desktop.getDirector();
            director.runWithScene(gallery(director, file));
            director.mainLoop(0);
            desktop.saveScreenshot(picture);
        }
        out.println("Saved " + picture);
    }

    private static Gallery gallery(Director director, String file) {
        Assets assets = director.getAssets();
        return new Gallery(baseName(file), Subject.of(assets, file).exhibit(assets, file), director::end);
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

    private int misused(String problem) {
        complain(problem);
        err.println("Usage: " + USAGE);
        return BAD_USAGE;
    }

    private void complain(String problem) {
        err.println("run: " + Subject.printable(problem));
    }
}
