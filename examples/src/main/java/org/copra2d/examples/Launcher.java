package org.copra2d.examples;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.DesktopUnavailableException;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.examples.api.Example;
import org.copra2d.examples.script.BadConfigException;
import org.copra2d.examples.script.ScriptFile;
import org.copra2d.examples.view.Viewer;
import org.copra2d.lua.LuaException;
import org.copra2d.math.Size;
import org.copra2d.replay.Recording;
import org.copra2d.replay.RecordingException;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.CallbackException;
import org.jspecify.annotations.Nullable;

/**
 * Starts an example with the best that the machine has: a window, else an offscreen surface, else no graphics at all.
 * Results go to standard output, and what went wrong to standard error. A script has standard output to itself.
 */
public final class Launcher {
    private static final int OK = 0;
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private final Options options;
    private final Play play;
    private final WindowConfig config;
    private final PrintStream out;
    private final PrintStream err;

    private Launcher(Options options, List<Example> examples, PrintStream out, PrintStream err) throws UsageException {
        this.options = options;
        this.err = err;
        Recording recording = options.replay() == null ? null : Recording.open(options.replay());
        Path script = recording == null ? options.script() : RecordedPlay.scriptOf(recording, options);
        this.out = script == null ? out : err;
        Example example;
        if (script != null) {
            example = new ScriptFile(script, options.watch(), out);
        } else if (recording != null) {
            example = RecordedPlay.exampleOf(recording, options, examples);
        } else {
            example = requireNonNullElse(options.example(), examples.get(0));
        }
        play = recording == null
                ? new LivePlay(example, options, this.out, err)
                : RecordedPlay.open(example, recording, options, this.out, err);
        config = play.example().window();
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
        if (arguments.indexOf("view") == 0) {
            return Viewer.run(arguments.subList(1, arguments.size()), out, err);
        }
        try {
            return new Launcher(Options.parse(arguments, examples), examples, out, err).play() ? OK : FAILED;
        } catch (UsageException wrong) {
            err.println("run: " + wrong.getMessage());
            err.println("Try ./run --help");
            return BAD_USAGE;
        } catch (RecordingException refused) {
            err.println("run: " + refused.getMessage());
            return BAD_USAGE;
        } catch (BadConfigException refused) {
            err.println("run: " + refused.getMessage());
            return FAILED;
        } catch (LuaException | CallbackException thrown) {
            if (!Failures.isFromScript(thrown)) {
                throw thrown;
            }
            Failures.print(thrown, err);
            return FAILED;
        }
    }

    private boolean play() {
        if (options.wantsWindow()) {
            return playInWindow();
        }
        boolean headless = options.headless() || (options.replay() != null && options.screenshot() == null);
        return headless ? playHeadless() : playOffscreen(options.screenshot());
    }

    private boolean playInWindow() {
        Long fps = options.fps();
        Desktop desktop;
        try {
            desktop = Desktop.openWindow(fps == null ? config : config.withFrameLimit(fps.doubleValue()));
        } catch (DesktopUnavailableException noWindow) {
            err.println(noWindow.getMessage());
            if (options.replay() != null) {
                err.println("The recording is replayed headless instead.");
                return playHeadless();
            }
            err.println("The example plays by itself for a few seconds instead.");
            return playOffscreen(
                    Path.of("copra-" + play.example().name() + ".png").toAbsolutePath());
        }
        try (desktop) {
            return play.inWindow(desktop);
        }
    }

    private boolean playOffscreen(@Nullable Path picture) {
        Desktop desktop;
        try {
            desktop = Desktop.openOffscreen(config);
        } catch (DesktopUnavailableException noOpenGl) {
            err.println(noOpenGl.getMessage());
            boolean played = playHeadless();
            if (options.screenshot() != null) {
                return notSaved(options.screenshot(), "it was played headless");
            }
            err.println("It was played headless, so there is no picture.");
            return played;
        }
        try (desktop) {
            boolean played = play.withoutWindow(desktop.getDirector());
            if (options.screenshot() == null && desktop.getDirector().getRunningScene() == null) {
                // No one asked for a picture, and this one would be blank.
                return played;
            }
            return (picture == null || save(desktop, picture)) && played;
        }
    }

    private boolean playHeadless() {
        Director director = Director.headless(new Size(config.width(), config.height()));
        try {
            return play.withoutWindow(director);
        } finally {
            director.end();
            director.mainLoop();
        }
    }

    private boolean save(Desktop desktop, Path picture) {
        if (desktop.getDirector().hasEnded()) {
            return notSaved(picture, "the example ended before the last frame");
        }
        if (desktop.getDirector().getTotalFrames() == 0) {
            return notSaved(picture, "there was no frame to play");
        }
        try {
            desktop.saveScreenshot(picture);
        } catch (UncheckedIOException failure) {
            err.println("run: " + failure.getMessage());
            return false;
        }
        out.println("Saved " + picture);
        return true;
    }

    private boolean notSaved(Path picture, String reason) {
        err.println("run: the screenshot " + picture + " was not saved: " + reason);
        return false;
    }
}
