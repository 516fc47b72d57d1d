package org.copra2d.launcher;

import static org.copra2d.launcher.cli.Console.BAD_USAGE;
import static org.copra2d.launcher.cli.Console.FAILED;
import static org.copra2d.launcher.cli.Console.OK;

import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.cocos.ProjectException;
import org.copra2d.cocos.check.Finding;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.FaultRecorder;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.launcher.view.Viewer;
import org.copra2d.lua.LuaException;
import org.copra2d.replay.Recording;
import org.copra2d.replay.RecordingException;
import org.copra2d.scheduler.CallbackException;

/**
 * Starts a game as its command line says; {@code --help} lists the flags.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *     Launcher.run(LuaGame.onClassPath("game", "My game"), args);
 * }
 * }</pre>
 *
 * <p>Results go to standard output, and what went wrong to standard error. A script has standard output to itself. The
 * exit status is 2 for a command line that is refused, and 1 for a run that fails. What a game in Java throws is thrown
 * on. The last lines after a fault are the command that opens its recording.
 */
public final class Launcher {
    private Launcher() {}

    /** Plays one game, and exits with the status. On macOS it may {@linkplain Desktop#relaunchIfNeeded relaunch}. */
    public static void run(Game game, String... arguments) {
        runAndExit(new Catalog(List.of(game), true), arguments);
    }

    /**
     * Is {@code ./run}: plays the example, script or project that the arguments name, or views a file, and exits with
     * the status. The first example is the default.
     */
    public static void run(List<Game> examples, String... arguments) {
        runAndExit(new Catalog(examples, false), arguments);
    }

    /** Like {@link #run(Game, String...)}, but writes to these streams and returns the status. */
    public static int execute(Game game, List<String> arguments, PrintStream out, PrintStream err) {
        return execute(new Catalog(List.of(game), true), arguments, out, err, err::println);
    }

    /** Like {@link #run(List, String...)}, but writes to these streams and returns the status. */
    public static int execute(List<Game> examples, List<String> arguments, PrintStream out, PrintStream err) {
        return execute(new Catalog(examples, false), arguments, out, err, err::println);
    }

    private static void runAndExit(Catalog catalog, String... arguments) {
        Desktop.relaunchIfNeeded();
        System.exit(execute(catalog, List.of(arguments), System.out, System.err, FaultRecorder::printAtExit));
    }

    private static int execute(
            Catalog catalog, List<String> arguments, PrintStream out, PrintStream err, Consumer<String> printLast) {
        Console console = new Console(catalog.program(), out, err);
        if (arguments.contains("--help") || arguments.contains("-h")) {
            out.print(catalog.help());
            return OK;
        }
        if (!catalog.shipped() && arguments.indexOf("view") == 0) {
            return Viewer.run(arguments.subList(1, arguments.size()), out, err);
        }
        FaultReport faults = new FaultReport(arguments);
        try {
            return play(catalog, Options.parse(arguments, System.getenv()), console, faults) ? OK : FAILED;
        } catch (UsageException wrong) {
            console.complain(String.valueOf(wrong.getMessage()));
            err.println("Try " + catalog.command() + " --help");
            return BAD_USAGE;
        } catch (RecordingException | ProjectException refused) {
            console.complain(String.valueOf(refused.getMessage()));
            return BAD_USAGE;
        } catch (BadConfigException | UncheckedIOException refused) {
            console.complain(String.valueOf(refused.getMessage()));
            return FAILED;
        } catch (LuaException | CallbackException thrown) {
            if (!Failures.isFromScript(thrown)) {
                throw thrown;
            }
            Failures.print(thrown, err);
            return FAILED;
        } finally {
            faults.finish().ifPresent(printLast);
        }
    }

    private static boolean play(Catalog catalog, Options options, Console console, FaultReport faults) {
        Recording recording = options.replay == null ? null : Recording.open(options.replay);
        Selection selection = Selection.of(catalog, options, recording, console);
        options.checkKindsOfOutputs();
        if (options.check) {
            return check(selection.game(), console);
        }
        Console own = selection.ownsOutput() ? console.aside() : console;
        Session session = new Session(options, own, faults);
        Play play = recording == null
                ? LivePlay.open(selection, session, options, own)
                : RecordedPlay.open(selection.game(), recording, session, options, own);
        try {
            boolean played = new Stage(selection, options, own).show(play);
            return session.wasFreeOfErrors() && played;
        } catch (UsageException | RecordingException refused) {
            throw refused;
        } catch (RuntimeException | Error fault) {
            faults.threw();
            throw fault;
        }
    }

    /** Prints what a project uses and Copra lacks, and tells whether that is nothing. */
    private static boolean check(Game game, Console console) {
        if (!(game instanceof LuaGame lua && lua.program() instanceof Project project)) {
            throw new UsageException("--check is for a cocos2d-x project, which '" + game.name() + "' is not");
        }
        List<Finding> findings = project.cocos().check();
        findings.forEach(finding -> console.print(Console.printable(finding.toString())));
        if (findings.isEmpty()) {
            console.err().println("Found nothing that Copra lacks.");
        }
        return findings.isEmpty();
    }
}
