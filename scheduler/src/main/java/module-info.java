/** Exact, ordered timers and updates for any loop. */
module org.copra2d.scheduler {
    requires static org.jspecify;

    exports org.copra2d.scheduler;
}
