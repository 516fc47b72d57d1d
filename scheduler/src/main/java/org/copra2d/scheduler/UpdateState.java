package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * Where an update or a fixed update stands at one moment.
 *
 * @param nextRank where it goes after the call that it is owed, if its priority has just been changed
 * @param promisedDt the dt of the call that a fixed update is owed, and otherwise NaN
 * @param stepsLeft the fixed steps that the step under way had yet to begin
 */
record UpdateState(int priority, Turn turn, UpdateEntry.@Nullable Rank nextRank, float promisedDt, int stepsLeft) {
    private static final int NO_DT = Float.floatToIntBits(Float.NaN);

    static UpdateState read(SavedText.Item item) {
        return new UpdateState(
                item.integer("priority"),
                Turn.read(item),
                item.flag("moves")
                        ? new UpdateEntry.Rank(
                                item.integer("nextPriority"), item.number("nextPlace", 0, Turn.MAX_PLACE))
                        : null,
                Float.intBitsToFloat((int) item.number("dtBits", 0, Float.floatToIntBits(Float.MAX_VALUE), NO_DT)),
                (int) item.number("stepsLeft", 0, FixedStep.MAX_OWED_STEPS));
    }

    void writeTo(SavedText.Item item) {
        turn.writeTo(item.put("priority", priority));
        if (nextRank != null) {
            item.put("moves", true).put("nextPriority", nextRank.priority()).put("nextPlace", nextRank.place());
        }
        item.put("dtBits", Float.floatToIntBits(promisedDt), NO_DT).put("stepsLeft", stepsLeft);
    }
}
