package org.copra2d.examples;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.DesktopUnavailableException;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.examples.api.Example;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/**
 * Starts an example with the best that the machine has: a window, else an offscreen surface, else no graphics at all.
 * Results go to standard output, and what went wrong to standard error.
 */
public final class Launcher {
    private static final int OK = 0;
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private final Options options;
    private final Example example;
    private final PrintStream out;
    private final PrintStream err;

    private Launcher(Options options, PrintStream out, PrintStream err) {
        this.options = options;
        this.example = options.example();
        this.out = out;
        this.err = err;
    }

    /** Runs the command line that {@code --help} describes. */
    public static void main(String[] arguments) {
        System.exit(launch(List.of(arguments), Catalog.examples(), System.out, System.err));
    }

    /** Returns the exit status. */
    static int launch(List<String> arguments, List<Example> examples, PrintStream out, PrintStream err) {
        if (arguments.contains("--help") || arguments.contains("-h")) {
            out.print(Options.help(examples));
            return OK;
        }
        try {
            return new Launcher(Options.parse(arguments, examples), out, err).play();
        } catch (UsageException wrong) {
            err.println("run: " + wrong.getMessage());
            err.println("Try ./run --help");
            return BAD_USAGE;
        }
    }

    private int play() {
        if (!options.wantsWindow()) {
            return playOffscreen(options.screenshot());
        }
        WindowConfig config = example.window();
        Long fps = options.fps();
        Desktop desktop;
        try {
            desktop = Desktop.openWindow(fps == null ? config : config.withFrameLimit(fps.doubleValue()));
        } catch (DesktopUnavailableException noWindow) {
            err.println(noWindow.getMessage());
            err.println("The example plays by itself for a few seconds instead.");
            return playOffscreen(Path.of("copra-" + example.name() + ".png").toAbsolutePath());
        }
        try (desktop) {
            long seed = requireNonNullElseGet(options.seed(), () -> new Random().nextLong(1_000_000));
            Example.Result result = start(desktop.getDirector(), seed, false);
            desktop.run();
            report(result, desktop.getDirector(), seed);
        }
        return OK;
    }

    private int playOffscreen(@Nullable Path picture) {
        Desktop desktop;
        try {
            desktop = Desktop.openOffscreen(example.window());
        } catch (DesktopUnavailableException noOpenGl) {
            err.println(noOpenGl.getMessage());
            return playHeadless();
        }
        try (desktop) {
            autoplay(desktop.getDirector());
            return picture == null ? OK : save(desktop, picture);
        }
    }

    private int playHeadless() {
        WindowConfig config = example.window();
        Director director = Director.headless(new Size(config.width(), config.height()));
        try {
            autoplay(director);
        } finally {
            director.end();
            director.mainLoop();
        }
        if (options.screenshot() == null) {
            err.println("It was played headless, so there is no picture.");
            return OK;
        }
        err.println("run: the screenshot " + options.screenshot() + " was not saved: it was played headless");
        return FAILED;
    }

    private int save(Desktop desktop, Path picture) {
        if (desktop.getDirector().hasEnded()) {
            err.println("run: the screenshot " + picture + " was not saved: the example ended before the last frame");
            return FAILED;
        }
        try {
            desktop.saveScreenshot(picture);
        } catch (UncheckedIOException failure) {
            err.println("run: " + failure.getMessage());
            return FAILED;
        }
        out.println("Saved " + picture);
        return OK;
    }

    private void autoplay(Director director) {
        long seed = requireNonNullElse(options.seed(), Options.DEFAULT_SEED);
        long frames = requireNonNullElse(options.frames(), Options.DEFAULT_FRAMES);
        Example.Result result = start(director, seed, true);
        for (long frame = 0; frame < frames && !director.hasEnded(); frame++) {
            director.mainLoop(1 / 60.0);
        }
        report(result, director, seed);
    }

    private Example.Result start(Director director, long seed, boolean autoplay) {
        director.setDisplayStats(options.stats());
        return example.start(director, seed, autoplay);
    }

    private void report(Example.Result result, Director director, long seed) {
        out.println(example.name() + ": " + result.describe() + " (frame " + director.getTotalFrames() + ", seed "
                + seed + ")");
    }
}
