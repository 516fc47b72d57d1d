package org.copra2d.lua;

/** Lua's side of a sweep, which is in sweep.lua and trace.lua. None of it runs a script's code or counts against a limit. */
final class Collector {
    private final Machine machine;
    private final Stack stack;

    Collector(Machine machine) {
        this.machine = machine;
        stack = machine.stack;
        machine.runOwn("sweep.lua");
        machine.runOwn("trace.lua");
    }

    /** Lets go of records. Each id is followed by that of the first loose record of its tree, which may be itself. */
    void loosen(int[] ids) {
        ask("loosen", ids);
    }

    /** Leaves the loose records to the collector. */
    void startMarking() {
        ask("dropBatch");
    }

    /** Runs the collector for some steps, and tells whether it has finished marking. */
    boolean mark(int steps) {
        return ask("mark", steps)[0] == 1;
    }

    void finishMarking() {
        ask("mark");
    }

    /** Anchors those of some loose records that were marked, and returns the others. */
    int[] sortOut(int[] ids) {
        return ask("sortOut", ids);
    }

    /** Returns how much work it was, and then the vertices that a vertex refers to. A pair's record is anchored. */
    int[] trace(int vertex) {
        return ask("trace", vertex);
    }

    /** Drops the records that are still loose. */
    void endSweep() {
        ask("endSweep");
    }

    private int[] ask(String function, int... arguments) {
        int base = machine.enter();
        boolean suspended = machine.budget.suspended;
        machine.budget.suspended = true;
        try {
            stack.reserve(arguments.length);
            stack.pushGlobal(function);
            for (int argument : arguments) {
                stack.pushInteger(argument);
            }
            int first = machine.call(base, Stack.ALL_RESULTS);
            int[] results = new int[stack.top() - first + 1];
            for (int index = 0; index < results.length; index++) {
                results[index] = (int) stack.toInteger(first + index);
            }
            return results;
        } finally {
            machine.budget.suspended = suspended;
            machine.leave(base);
        }
    }
}
