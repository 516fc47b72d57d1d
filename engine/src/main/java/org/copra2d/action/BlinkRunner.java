package org.copra2d.action;

/** Hides the target for the first half of each period, or backwards for the second. */
final class BlinkRunner extends TweenRunner {
    private final Shared shared;
    private final int times;
    private final boolean backwards;

    private BlinkRunner(Run run, ActionTarget target, long duration, int times, boolean backwards) {
        super(run, target, duration);
        this.shared = run.blinksOf(target);
        this.times = times;
        this.backwards = backwards;
    }

    static Primitive.Maker maker(int times, boolean backwards) {
        return (run, target, ticks) -> new BlinkRunner(run, target, ticks, times, backwards);
    }

    @Override
    void begin() {
        if (shared.underWay++ == 0) {
            shared.wasVisible = target.isVisible();
        }
    }

    @Override
    void update(double progress) {
        boolean blinking = times > 0 && progress >= 0 && progress < 1;
        boolean secondHalf = (progress * times) % 1 >= 0.5;
        target.setVisible(blinking ? secondHalf != backwards : shared.wasVisible);
    }

    @Override
    void end() {
        shared.underWay--;
        target.setVisible(shared.wasVisible);
    }

    /** What overlapping blinks restore. Alone, one that starts in another's dark half would leave the target hidden. */
    static final class Shared {
        private int underWay;
        private boolean wasVisible;
    }
}
