package org.copra2d.scheduler;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds back what callbacks throw until the work around them is complete, so that one fault robs no other callback of
 * its turn. A loop that runs callbacks of its own beside the scheduler's shares {@link Scheduler#faults()}. Not
 * thread-safe.
 *
 * <p>A stack overflow or a lack of memory can strike anywhere. In a callback's own code it is a fault like any other.
 * If it leaves guarded work or a change to the scheduler half done, nothing can be trusted afterwards: the work is
 * abandoned at once, and the scheduler {@linkplain #hasHalted halts}.
 */
public final class Faults {
    /** Far from where the stack would overflow, which would leave the work half done. */
    private static final int MAX_DEPTH = 200;

    private static final int MAX_KEPT = 100;
    private static final int MAX_NAMED = 5;

    private final List<Throwable> kept = new ArrayList<>();
    private final List<String> sources = new ArrayList<>();
    private @Nullable Consumer<? super CallbackException> handler;
    private boolean handling;
    private long count;

    /** The calls of {@link #guard} and {@link #guardLoop} that are under way. */
    private int depth;

    /** Those of {@link #guard} alone. */
    private int nesting;

    /** What refuses nested work until the outermost has ended. */
    private @Nullable IllegalStateException runaway;

    private boolean runawayReported;

    /** The changes to the scheduler that have begun and not ended. No callback runs during one. */
    private int changes;

    /** What has left something half done. */
    private @Nullable Throwable fatal;

    private boolean halted;

    /** Makes a collector with no handler. */
    public Faults() {}

    /**
     * Runs {@code work}, and then throws what was {@linkplain #report reported} meanwhile. Inside another
     * {@code guard}, it leaves the throwing to the outermost.
     *
     * @throws CallbackException caused by the first fault, with up to 99 more suppressed
     * @throws IllegalStateException instead of running the work, inside 200 other guards or during a
     *     {@linkplain #stopRunaway runaway}
     */
    public void guard(Runnable work) {
        if (runaway != null) {
            throw runaway;
        }
        if (nesting == MAX_DEPTH) {
            throw stopRunaway("callbacks are nested " + MAX_DEPTH
                    + " deep, which is the limit: a hook probably adds or removes a node whose hook does the same");
        }
        nesting++;
        try {
            guardLoop(work);
        } finally {
            if (--nesting == 0) {
                runaway = null;
            }
        }
    }

    /** Like {@link #guard}, for work that cannot run away, such as a frame. It is never refused, and is not counted. */
    public void guardLoop(Runnable work) {
        depth++;
        try {
            work.run();
        } catch (RuntimeException | Error own) {
            // No call comes before this, since the stack may be full.
            if (fatal == null && (changes > 0 || own instanceof VirtualMachineError)) {
                fatal = own;
            }
            if (depth == 1 && fatal != null && !halted) {
                halted = true;
                throw withKept(haltedError());
            }
            if (depth == 1 && count > 0) {
                own.addSuppressed(takeAll());
            }
            throw own;
        } finally {
            depth--;
        }
        throwIfOutermost();
    }

    /**
     * Returns the error to throw at a limit on nesting, and refuses every {@link #guard} until the outermost has ended.
     * Refusing only the deepest call would not stop a runaway that branches, since each level would try again.
     */
    public IllegalStateException stopRunaway(String message) {
        IllegalStateException refusal = new IllegalStateException(message);
        if (nesting > 0) {
            runaway = refusal;
            runawayReported = false;
        }
        return refusal;
    }

    /** Tells whether an error of the JVM has left work half done. The scheduler then runs nothing more. */
    public boolean hasHalted() {
        return halted;
    }

    /**
     * Refuses to go on after an error of the JVM has left work half done, even if a callback caught that error.
     *
     * @throws CallbackException if one has
     */
    public void checkSound() {
        if (changes > 0 || fatal != null) {
            halted |= depth == 0;
            throw haltedError();
        }
    }

    // No finally block ends a change: one that was cut short stays counted, which is how it is found.

    void beginChange() {
        changes++;
    }

    void endChange() {
        changes--;
    }

    private CallbackException haltedError() {
        Throwable cause = fatal instanceof CallbackException earlier ? earlier.getCause() : fatal;
        return new CallbackException(
                (cause == null ? "a stack overflow or a lack of memory" : describe(cause))
                        + " left the engine's work half done, so the game cannot go on",
                cause);
    }

    private CallbackException withKept(CallbackException error) {
        if (count > 0) {
            error.addSuppressed(takeAll());
        }
        return error;
    }

    /** Tells whether a {@link #guard} is under way, so that a report will not throw. */
    boolean isGuarding() {
        return depth > 0;
    }

    /**
     * Takes note that a callback threw.
     *
     * @param owner whose callback it was, named by its {@code toString()}
     * @param callback what it was, such as {@code "onEnter"}
     * @throws CallbackException at once, if there is no handler and no {@link #guard} around this call, or if
     *     work has been left half done
     */
    @SuppressWarnings("ReferenceEquality")
    public void report(Object owner, String callback, Throwable thrown) {
        if (!halted) {
            if (fatal == null && changes > 0) {
                fatal = thrown;
            }
            checkSound();
        }
        if (thrown == runaway) {
            if (runawayReported) {
                return;
            }
            runawayReported = true;
        }
        String source = callback + " of " + describe(owner);
        if (handler == null || handling) {
            keep(source, thrown);
        } else {
            handling = true;
            try {
                handler.accept(new CallbackException(message(source, thrown), thrown));
            } catch (Throwable fromHandler) {
                keep(source, thrown);
                if (fromHandler.getCause() != thrown && fromHandler != thrown) {
                    keep("the error handler", fromHandler);
                }
            } finally {
                handling = false;
            }
        }
        throwIfOutermost();
    }

    void setHandler(@Nullable Consumer<? super CallbackException> handler) {
        this.handler = handler;
    }

    private void keep(String source, Throwable thrown) {
        if (count++ < MAX_KEPT) {
            sources.add(source);
            kept.add(thrown);
        }
    }

    private void throwIfOutermost() {
        if (depth == 0 && count > 0) {
            throw takeAll();
        }
    }

    private CallbackException takeAll() {
        String message = message(sources.get(0), kept.get(0));
        if (count > 1) {
            String others = String.join(", ", sources.subList(1, Math.min(sources.size(), 1 + MAX_NAMED)));
            message += " (and " + (count - 1) + " more: " + others + (count > 1 + MAX_NAMED ? ", ...)" : ")");
        }
        CallbackException all = new CallbackException(message, kept.get(0));
        kept.subList(1, kept.size()).forEach(all::addSuppressed);
        kept.clear();
        sources.clear();
        count = 0;
        return all;
    }

    private static String message(String source, Throwable thrown) {
        return source + " threw " + describe(thrown);
    }

    /** An object whose callback has just failed may be too broken to describe itself. */
    static String describe(Object subject) {
        try {
            return Objects.requireNonNull(String.valueOf(subject));
        } catch (Throwable broken) {
            return subject.getClass().getName();
        }
    }
}
