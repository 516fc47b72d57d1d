package org.copra2d.benchmarks;

/** One engine, loaded with nodes that each have a repeating timer whose callback counts on its own node. */
interface Contender {
    int STEPS_PER_SECOND = 60;

    /** Runs one step of 1/60 s. */
    void step();

    /**
     * Checks every node's count against the steps so far.
     *
     * @throws IllegalStateException if the engine has not done the work
     */
    void check();

    static void require(long calls, long least, long most, int millis) {
        if (calls < least || calls > most) {
            throw new IllegalStateException(
                    "a timer of " + millis + " ms made " + calls + " calls, not " + least + " to " + most);
        }
    }
}
