package org.copra2d.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Where a command writes: results to {@code out}, and what went wrong to {@code err}, after the program's name. */
public record Console(String program, PrintStream out, PrintStream err) {
    /** The exit status of a run that went well. */
    public static final int OK = 0;

    /** The exit status of a game that failed, or of a file that could not be saved. */
    public static final int FAILED = 1;

    /** The exit status of a command line that was refused. */
    public static final int BAD_USAGE = 2;

    /** Escapes what would break a line or steer a terminal, for text that comes from a file. */
    public static String printable(String text) {
        return text.codePoints()
                .mapToObj(character -> Character.isISOControl(character) || character == 0x2028 || character == 0x2029
                        ? "\\u%04X".formatted(character)
                        : Character.toString(character))
                .collect(Collectors.joining());
    }

    /** Prints a result. */
    public void report(String line) {
        out.println(line);
    }

    /** Prints a line of a game's own text, in UTF-8 whatever the locale. */
    public void print(String line) {
        writeUtf8(out, line);
    }

    /** Like {@link #print}, for a game's warning. */
    public void warn(String line) {
        writeUtf8(err, line);
    }

    /** Prints a problem of the command's own. */
    public void complain(String problem) {
        err.println(program + ": " + problem);
    }

    /** Returns a console whose results go to {@code err} too, which leaves standard output to the game. */
    public Console aside() {
        return new Console(program, err, err);
    }

    /** Returns a console that writes nothing for as long as {@code muted} says. */
    public Console mutedWhile(BooleanSupplier muted) {
        return new Console(program, mutedWhile(muted, out), mutedWhile(muted, err));
    }

    private static PrintStream mutedWhile(BooleanSupplier muted, PrintStream stream) {
        return new PrintStream(stream, true, UTF_8) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                if (!muted.getAsBoolean()) {
                    super.write(bytes, offset, length);
                }
            }
        };
    }

    private static void writeUtf8(PrintStream stream, String line) {
        stream.writeBytes((line + System.lineSeparator()).getBytes(UTF_8));
        stream.flush();
    }
}
