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
    private int depth;

    /** Makes a collector with no handler. */
    public Faults() {}

    /**
     * Runs {@code work}, and then throws what was {@linkplain #report reported} meanwhile. Inside another
     * {@code guard}, it leaves the throwing to the outermost.
     *
     * @throws CallbackException caused by the first fault, with up to 99 more suppressed
     * @throws IllegalStateException instead of running the work, inside 200 other guards
     */
    public void guard(Runnable work) {
        if (depth == MAX_DEPTH) {
            throw new IllegalStateException("callbacks are nested " + MAX_DEPTH
                    + " deep, which is the limit: a hook probably adds or removes a node whose hook does the same");
        }
        depth++;
        try {
            work.run();
        } catch (RuntimeException | Error own) {
            if (depth == 1 && count > 0) {
                own.addSuppressed(takeAll());
            }
            throw own;
        } finally {
            depth--;
        }
        throwIfOutermost();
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
     * @throws CallbackException at once, if there is no handler and no {@link #guard} around this call
     */
    public void report(Object owner, String callback, Throwable thrown) {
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
