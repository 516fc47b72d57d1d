package org.copra2d.prefs;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.copra2d.platform.BackgroundWork;

/** Background work that runs when a test says so. */
final class SteppedWork implements BackgroundWork {
    private final List<Job> jobs = new CopyOnWriteArrayList<>();

    /** Runs each job once. */
    void step() {
        jobs.forEach(job -> job.work.run());
    }

    /** Returns the period of each job that has not been cancelled. */
    List<Double> seconds() {
        return jobs.stream().map(job -> job.seconds).toList();
    }

    @Override
    public Task start(String name, Runnable work) {
        throw new UnsupportedOperationException("such work would not run as the program exits");
    }

    @Override
    public Task repeat(String name, double seconds, Runnable work) {
        Job job = new Job(seconds, work);
        jobs.add(job);
        return job;
    }

    private final class Job implements Task {
        final double seconds;
        final Runnable work;

        Job(double seconds, Runnable work) {
            this.seconds = seconds;
            this.work = work;
        }

        @Override
        public boolean isDone() {
            return !jobs.contains(this);
        }

        @Override
        public void cancel() {
            jobs.remove(this);
        }

        @Override
        public void await() {}
    }
}
