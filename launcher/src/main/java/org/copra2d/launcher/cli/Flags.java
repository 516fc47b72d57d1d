package org.copra2d.launcher.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.copra2d.file.Location;
import org.copra2d.jvm.Folders;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a command line with picocli, and checks its values. What is wrong is thrown as a {@link UsageException}. */
public final class Flags {
    private Flags() {}

    /** Fills in an object that has picocli's annotations, and returns it. Of a flag that is given twice, the last counts. */
    public static <T> T parse(T command, List<String> arguments) {
        try {
            new CommandLine(command)
                    .setOverwrittenOptionsAllowed(true)
                    .setExpandAtFiles(false)
                    .parseArgs(arguments.toArray(String[]::new));
            return command;
        } catch (MissingParameterException missing) {
            OptionSpec flag = (OptionSpec) missing.getMissing().get(0);
            throw new UsageException(flag.longestName() + " needs " + describe(flag.paramLabel()) + " after it");
        } catch (UnmatchedArgumentException unknown) {
            throw new UsageException(
                    "there is no flag '" + unknown.getUnmatched().get(0) + "'");
        } catch (ParameterException wrong) {
            throw wrong.getCause() instanceof UsageException refusal
                    ? refusal
                    : new UsageException(String.valueOf(wrong.getMessage()));
        }
    }

    /** Returns a line or more for each flag of an object that has picocli's annotations. */
    public static String help(Object command) {
        CommandLine line = new CommandLine(command).setSeparator(" ").setUsageHelpWidth(110);
        line.getCommandSpec().usageMessage().sortOptions(false);
        return line.setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .getHelp()
                .optionList();
    }

    /** Reads a whole number, which messages call {@code what}. */
    public static long number(String what, String text, long min, long max) {
        String refusal = what + " must be a whole number from " + min + " to " + max + ", but is '" + text + "'";
        long number;
        try {
            number = Long.parseLong(text);
        } catch (NumberFormatException notANumber) {
            throw new UsageException(refusal);
        }
        UsageException.refuseIf(number < min || number > max, refusal);
        return number;
    }

    /** Reads the name of a file, and returns its absolute path. */
    public static Path path(String flag, String text) {
        UsageException.refuseIf(text.isEmpty() || text.startsWith("--"), flag + " needs a file after it");
        try {
            return Path.of(text).toAbsolutePath();
        } catch (InvalidPathException invalid) {
            throw new UsageException(flag + " '" + text + "' is no file name: " + invalid.getReason());
        }
    }

    /** Reads the name of a file to write, and refuses now what would only fail after all the frames were played. */
    public static Path fileToWrite(String flag, String text) {
        Path file = path(flag, text);
        Path folder = file.getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new UsageException(flag + " must be a file, but '" + text + "' is a folder");
        }
        UsageException.refuseIf(
                !Files.isDirectory(folder), flag + " '" + text + "' cannot be written: there is no folder " + folder);
        return file;
    }

    /** Follows the links of an absolute path, as far as it exists. */
    public static Path resolved(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException absent) {
            Path folder = file.getParent();
            return folder == null ? file : resolved(folder).resolve(file.getFileName());
        }
    }

    /** Returns a file that is there as the engine reads one. */
    public static Location locate(Path file) {
        Path real = resolved(file);
        return Folders.onDisk(requireNonNull(real.getParent())).at(String.valueOf(real.getFileName()));
    }

    private static String describe(String label) {
        return switch (label) {
            case "N", "X" -> "a number";
            case "WxH" -> "a size";
            default -> "a file";
        };
    }
}
