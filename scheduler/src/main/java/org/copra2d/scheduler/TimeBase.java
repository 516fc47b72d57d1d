package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A scheduler's two clocks, in ticks. Real time is the sum of what it has been told; game time follows that at the time
 * scale, and not at all in a paused step.
 */
final class TimeBase {
    /** What orders the calls of one step: its ticks of real time, and how game time ran in it. */
    record Step(long ticks, Rate rate) {}

    private final Clock gameClock = new Clock(Clock.NORMAL);

    /** The game clock as the step began, since a scale that is set during a step holds from the next. */
    private final Clock inStep = new Clock(Clock.NORMAL);

    private long real;
    private long game;
    private long realAtStepStart;
    private long gameAtStepStart;
    private boolean gamePaused;
    private boolean realTimeUsed;

    /** The step in which a loaded game was saved, until that has been finished. */
    private @Nullable Step interrupted;

    long now(boolean realTime) {
        return realTime ? real : game;
    }

    long rate() {
        return gameClock.rate();
    }

    void setRate(long rate) {
        gameClock.setRate(real, rate);
    }

    /** See {@link Clock#fraction}. */
    long gameFraction() {
        return gameClock.fraction(real);
    }

    void setGameFraction(long fraction) {
        gameClock.setFraction(real, fraction);
    }

    /** Returns the step whose calls are not all made, if there is one. */
    @Nullable
    Step step(boolean underWay) {
        return interrupted == null && underWay ? new Step(real - realAtStepStart, Rate.of(inStep, real)) : interrupted;
    }

    void setInterruptedStep(@Nullable Step step) {
        interrupted = step;
    }

    boolean canAdvance(long ticks, boolean pauseGame) {
        return ticks < Clock.END - real && (pauseGame || gameClock.read(real + ticks) < Clock.END);
    }

    void advance(long ticks, boolean pauseGame) {
        long rate = rate();
        gamePaused = pauseGame;
        realAtStepStart = real;
        gameAtStepStart = game;
        setRate(pauseGame ? 0 : rate);
        real += ticks;
        game = gameClock.read(real);
        inStep.copy(gameClock);
        setRate(rate);
        interrupted = null;
    }

    /** Begins a step of no time that finishes the one in which a game was saved, and orders calls as that did. */
    void resumeStep(boolean pauseGame) {
        Step step = interrupted;
        advance(0, pauseGame);
        if (step != null) {
            realAtStepStart = real - step.ticks;
            inStep.set(step.rate, real, game);
        }
    }

    /** Returns the ticks of game time in the present step, or the last one. */
    long gameDelta() {
        return game - gameAtStepStart;
    }

    /** Tells whether the present step, or the last one, moves only real time. */
    boolean isGamePaused() {
        return gamePaused;
    }

    /** Until this has been called, steps do no work for real time. */
    void useRealTime() {
        realTimeUsed = true;
    }

    boolean isRealTimeUsed() {
        return realTimeUsed;
    }

    /**
     * Puts a time of this step, on either clock, on one axis for sorting. That is the axis of the faster clock, so that
     * two times on one clock never fall together.
     */
    long order(long time, boolean realTime) {
        if (inStep.rate() >= Clock.NORMAL) {
            return realTime ? inStep.readBack(time) : time;
        }
        return realTime ? time : inStep.whenReaches(time, realAtStepStart);
    }
}
