package org.copra2d.benchmarks.results;

/**
 * One thing to measure.
 *
 * @param n the job's size: how many timers, nodes or sprites, or for pacing the frames in a second
 */
public record Case(String job, String contender, int n) {
    @Override
    public String toString() {
        return job + " " + contender + " " + n;
    }
}
