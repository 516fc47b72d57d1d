/**
 * Exact, ordered timers and updates for any loop.
 *
 * <p>Most programs need only {@code Scheduler}, {@code Timers} and {@code TimerHandle}, and a server {@code TickLoop}.
 * {@code Agenda}, {@code Activity}, {@code Faults}, {@code Ticks} and {@code SavedText} are for building an engine on
 * it, and {@code Scheduled} and {@code StepObserver} for tools.
 *
 * <p>What is exported keeps working in later versions. An enum may gain constants and a sealed interface methods; any
 * other interface gains only default methods.
 */
module org.copra2d.scheduler {
    requires static org.jspecify;

    exports org.copra2d.scheduler;
}
