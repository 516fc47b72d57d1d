package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.lua54.Lua54;

/**
 * One Lua state, and the calls into it and out of it.
 *
 * <p>luajava gives a coroutine that calls Java a Java object and a registry entry, and never frees them, unless it has
 * an entry already. So sandbox.lua gives each the main thread's. A coroutine runs only through {@link #within} or
 * {@link #resume}, which point the {@link Stack} at it. No script's code may run on any other way into a coroutine, nor
 * in a real finalizer.
 *
 * <p>No exception leaves a Java function: each becomes a Lua error, which luajava raises once Java has returned.
 */
final class Machine {
    /** What the module's own chunks are called, so that errors can point past them. */
    private static final String OWN_CHUNK = "[copra]";

    private static final int CALL_COST = 50;
    private static final int MAX_OWN_LEVELS = 12;

    /** Lua can use 400 KB of the thread's stack with no check, so calls that nest must leave it that much. */
    private static final int MAX_JAVA_FRAMES = 2500;

    private static final int UNCHECKED_DEPTH = 3;

    /** Where the main thread's stack keeps the message handler and the records, between calls. */
    private static final int HANDLER = 1;

    static final int RECORDS = 2;

    final Stack stack;
    final Budget budget;

    private final Lua54 state = new Lua54();
    private int errorHandler;
    private int host;
    private int depth;
    private boolean isWithin;

    /** Lasts until the outermost call ends, or a runaway that branches would try again at every level. */
    private boolean tooDeep;

    private @Nullable String stopReport;
    private @Nullable Throwable lastThrown;
    private String lastMessage = "";

    Machine(Settings settings) {
        stack = new Stack(state);
        budget = new Budget(settings);
        state.openLibraries();
    }

    /** Runs one of this module's own files. */
    void runOwn(String file) {
        runOwn(Machine.class, file);
    }

    /** Runs a file that lies beside a class, with the real globals. */
    void runOwn(Class<?> neighbour, String file) {
        try (InputStream in = requireNonNull(neighbour.getResourceAsStream(file), file)) {
            byte[] source = in.readAllBytes();
            int base = enter();
            try {
                if (!stack.pushChunk(source, "=" + OWN_CHUNK) || !stack.protectedCall(0, 0, 0)) {
                    throw new IllegalStateException(file + ": " + stack.toText(-1));
                }
            } finally {
                leave(base);
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Takes the message handler of all later calls, the table of records and {@code host} from their globals. */
    void prepareForCalls() {
        stack.pushGlobal("explain");
        stack.pushGlobal("records");
        stack.pushCopy(HANDLER);
        errorHandler = stack.register();
        stack.pushGlobal("host");
        host = stack.register();
    }

    /**
     * Begins a call into Lua. The caller pushes a function and its arguments, uses {@link #call}, reads the results
     * and, whatever happens, gives {@link #leave} what this returned.
     */
    int enter() {
        tooDeep = tooDeep
                || (depth >= UNCHECKED_DEPTH
                        && StackWalker.getInstance()
                                .walk(frames ->
                                        frames.skip(MAX_JAVA_FRAMES).findAny().isPresent()));
        if (tooDeep) {
            throw new LuaException(place() + "stack overflow: Lua and Java call each other too deeply", null, true);
        }
        stack.reserve(1);
        int base = stack.top();
        stack.pushElement(stack.registry, errorHandler);
        if (depth++ == 0) {
            budget.refill();
        }
        return base;
    }

    /** Like {@link #enter}, with no native call, where no Lua is running and nothing has been pushed. See {@link #run}. */
    int enterFromEngine() {
        depth = 1;
        budget.refill();
        return RECORDS;
    }

    /** Calls what has been pushed since {@link #enter}, and returns the index of the first result. */
    int call(int base, int results) {
        check(stack.protectedCall(stack.top() - base - 2, results, base + 1));
        stack.reserve(0);
        return base + 2;
    }

    /** After {@link #enterFromEngine}, calls the function under the one argument on top, and drops its results. */
    void run() {
        check(stack.protectedCall(1, 0, HANDLER));
    }

    /**
     * Is a whole call, which resumes a coroutine that has been {@linkplain Stack#give given} its value and explains its
     * own errors. It tells whether the coroutine has yielded.
     */
    boolean resume(long coroutine) {
        boolean nested = isRunning();
        int base = nested ? enter() : enterFromEngine();
        boolean yielded = false;
        try {
            int status = stack.resume(coroutine);
            yielded = status == Stack.YIELDED;
            check(yielded || status == Stack.RETURNED);
            return yielded;
        } finally {
            if (nested || !yielded) {
                stack.setTop(base);
            }
            endCall();
        }
    }

    void leave(int base) {
        stack.setTop(base);
        endCall();
    }

    private void endCall() {
        if (--depth == 0) {
            tooDeep = false;
            lastThrown = null;
            if (stopReport != null) {
                // What the stopped code left above the top would seem to be in use once the next call's frames cover
                // it.
                stack.collectGarbage();
                stopReport = null;
            }
        }
    }

    boolean isRunning() {
        return depth > 0;
    }

    /** Keeps the first account of where the script was when it passed a limit. */
    void stoppedAt(String report) {
        if (stopReport == null) {
            stopReport = report;
        }
    }

    /** Pushes a function for scripts, which is charged for and does not run past a limit. */
    void pushFunction(String name, IntSupplier body) {
        pushFreeFunction(name, () -> {
            budget.charge(CALL_COST);
            checkBudget();
            return body.getAsInt();
        });
    }

    /** Pushes a function whose body returns the number of its results. */
    void pushFreeFunction(String name, IntSupplier body) {
        stack.pushFunction(unused -> {
            try {
                return body.getAsInt();
            } catch (Throwable thrown) {
                stack.setTop(0);
                stack.pushText(describe(name, thrown));
                return -1;
            }
        });
    }

    void checkBudget() {
        String excess = budget.excess();
        if (excess != null) {
            throw new Refusal(excess);
        }
    }

    /**
     * The body of {@code within(co, f, ...)}, where {@code f} resumes or closes the coroutine {@code co}. While it runs,
     * {@code host.isWithin} is true. Otherwise a thread that can yield is one that {@link #resume} runs.
     */
    int within() {
        boolean outer = isWithin;
        setWithin(true);
        try {
            boolean returned = stack.protectedCallInto(stack.toThread(1), stack.top() - 2);
            stack.reserve(0);
            return returned ? stack.top() - 1 : -1;
        } finally {
            setWithin(outer);
        }
    }

    private void setWithin(boolean within) {
        if (within != isWithin) {
            isWithin = within;
            stack.pushElement(stack.registry, host);
            stack.pushName("isWithin");
            stack.pushBoolean(within);
            stack.setEntry(-3);
            stack.pop(1);
        }
    }

    /** Returns the number by which luajava knows the main thread. */
    int stateId() {
        return state.getId();
    }

    /** Returns {@code "file:line: "} of the innermost line of a script on the call stack, or nothing. */
    String place() {
        return place(place -> true);
    }

    /** Like {@link #place()}, for the innermost line that is wanted. */
    String place(Predicate<String> wanted) {
        for (int level = 1; level <= MAX_OWN_LEVELS; level++) {
            stack.pushPlace(level);
            String place = stack.toText(-1);
            stack.pop(1);
            if (!place.isEmpty() && !place.startsWith(OWN_CHUNK) && wanted.test(place)) {
                return place;
            }
        }
        return "";
    }

    void close() {
        state.close();
    }

    /** Throws if the script has passed a limit, or has not come through and left its error on the stack. */
    private void check(boolean cameThrough) {
        String excess = budget.excess();
        if (excess != null) {
            throw new LuaException(stopReport != null ? stopReport : excess, null, true);
        }
        if (!cameThrough) {
            throw failure(stack.type(-1) == Stack.STRING ? stack.toText(-1) : "an error that cannot be shown");
        }
    }

    private LuaException failure(String message) {
        return new LuaException(message, message.contains(lastMessage) ? lastThrown : null, false);
    }

    private String describe(String function, Throwable thrown) {
        if (thrown instanceof Refusal) {
            return place() + thrown.getMessage();
        }
        boolean speaksForItself = thrown instanceof IllegalArgumentException
                || thrown instanceof IllegalStateException
                || thrown instanceof UnsupportedOperationException
                || thrown.getClass().getName().startsWith("org.copra2d.");
        String message = speaksForItself && thrown.getMessage() != null ? thrown.getMessage() : thrown.toString();
        lastThrown = thrown;
        lastMessage = message.lines().findFirst().orElse("");
        return place() + function + ": " + message;
    }
}
