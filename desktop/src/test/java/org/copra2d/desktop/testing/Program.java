package org.copra2d.desktop.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.copra2d.scheduler.TimeSource;

/**
 * A child process that a test follows through what it prints, on both streams together. Every wait is for a line or
 * for the end, and fails with all the output so far after two minutes.
 */
public final class Program implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 120;

    private final Process process;
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();
    private final List<String> read = new ArrayList<>();
    private boolean atEnd;

    private Program(Process process) {
        this.process = process;
        Thread reader = new Thread(this::readAll, "output of " + process.pid());
        reader.setDaemon(true);
        reader.start();
    }

    /** Describes a JVM that runs {@code main} on the tests' class path, cut off from the user's own desktop. */
    public static ProcessBuilder java(Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"));
        if (Runtime.version().feature() >= 23) {
            command.addAll(List.of(
                    "--enable-native-access=ALL-UNNAMED",
                    "--sun-misc-unsafe-memory-access=allow",
                    "-Dstdout.encoding=UTF-8"));
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(WAYLAND_)?DISPLAY|SDL_.*|XMODIFIERS|JAVA_TOOL_OPTIONS"));
        builder.environment().put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        builder.environment().put("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        return builder;
    }

    /** Makes a Linux process find no OpenGL, by pointing it at libraries in {@code emptyFolder}. */
    public static ProcessBuilder withoutOpenGl(ProcessBuilder builder, Path emptyFolder) {
        builder.environment()
                .put("SDL_OPENGL_LIBRARY", emptyFolder.resolve("libGL.so").toString());
        builder.environment()
                .put(
                        "__EGL_VENDOR_LIBRARY_FILENAMES",
                        emptyFolder.resolve("vendor.json").toString());
        return builder;
    }

    /** Starts a process. */
    public static Program start(ProcessBuilder builder) {
        try {
            return new Program(builder.redirectErrorStream(true).start());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Reads on to the next line that starts with {@code prefix}, and returns the rest of it. */
    public String awaitLine(String prefix) {
        return awaitLine("starts with '" + prefix + "'", line -> line.startsWith(prefix))
                .substring(prefix.length());
    }

    /** Reads on to the next line that passes {@code test}, and returns it. A failure asks for a line that "what". */
    public String awaitLine(String what, Predicate<String> test) {
        long deadline = deadline();
        while (readLine(deadline, "a line that " + what)) {
            String line = read.get(read.size() - 1);
            if (test.test(line)) {
                return line;
            }
        }
        throw new AssertionError("It ended with no line that " + what + ":\n" + output());
    }

    /** Reads to the end, and returns the exit status. */
    public int awaitExit() {
        long deadline = deadline();
        while (!atEnd) {
            readLine(deadline, "the end");
        }
        return process.onExit()
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    /** Returns the lines that the waits have read so far. */
    public List<String> lines() {
        return List.copyOf(read);
    }

    /** Returns {@link #lines} as one text. */
    public String output() {
        return String.join("\n", read);
    }

    /** Writes a line to its standard input. */
    public void send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Asks it to end with SIGTERM, which a JVM treats as it does Ctrl-C. */
    public void terminate() {
        process.toHandle().destroy();
    }

    /** Kills it, if it still runs. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    long pid() {
        return process.pid();
    }

    private static long deadline() {
        return TimeSource.system().nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    }

    private boolean readLine(long deadline, String awaited) {
        if (atEnd) {
            return false;
        }
        long left = deadline - TimeSource.system().nanoTime();
        Optional<String> line;
        try {
            line = left > 0 ? unread.poll(left, TimeUnit.NANOSECONDS) : null;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new AssertionError("Interrupted while waiting for " + awaited, interrupted);
        }
        if (line == null) {
            throw new AssertionError("Gave up waiting for " + awaited + " after:\n" + output());
        }
        line.ifPresent(read::add);
        atEnd = line.isEmpty();
        return !atEnd;
    }

    private void readAll() {
        try (BufferedReader reader = process.inputReader(UTF_8)) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                unread.add(Optional.of(line));
            }
        } catch (IOException killed) {
            // Killing the process closes the stream under this thread.
        } finally {
            unread.add(Optional.empty());
        }
    }
}
