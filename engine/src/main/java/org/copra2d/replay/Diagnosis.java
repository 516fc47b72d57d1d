package org.copra2d.replay;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Works out from the difference between two {@linkplain Sketch sketches} which properties of which nodes differ. */
final class Diagnosis {
    private static final int MAX_SHOWN = 5;

    private final SceneState scene;
    private final Changes changes;
    private final Sketch sketch;
    private final boolean[] solved = new boolean[Sketch.MAX_CELLS];
    private final List<Difference> found = new ArrayList<>();

    private Diagnosis(SceneState scene, Sketch difference) {
        this.scene = scene;
        changes = scene.changes;
        sketch = difference;
        for (int cell = 0; cell < sketch.cells(); cell++) {
            solved[cell] = sketch.isEmpty(cell);
        }
    }

    /** Says what differs, a line for each property. */
    static String of(SceneState scene, Sketch difference) {
        Diagnosis diagnosis = new Diagnosis(scene, difference);
        diagnosis.findLoneSlots();
        diagnosis.findUnrecordedChanges(diagnosis.changes::isSudden);
        diagnosis.findUnrecordedChanges(change -> true);
        return diagnosis.found.isEmpty() ? diagnosis.guess() : diagnosis.report();
    }

    /** Tries each slot as the only one that differs in its cell. A wrong one passes once in 4,000,000,000 tries. */
    private void findLoneSlots() {
        if (!sketch.hasBits()) {
            return;
        }
        for (NodeState state : scene.states()) {
            for (int slot = 0; slot < state.slots.length; slot++) {
                int cell = sketch.cellOf(state, slot);
                long recorded = state.slots[slot] ^ sketch.bits[cell];
                if (!solved[cell] && Sketch.checkOf(state, slot, state.slots[slot], recorded) == sketch.checks[cell]) {
                    solved[cell] = true;
                    found.add(new Difference(state, slot, recorded));
                }
            }
        }
    }

    /** Tries for each cell whether all that differs is that the recorded game did not make some of its changes. */
    private void findUnrecordedChanges(IntPredicate tried) {
        int[] checks = sketch.checks.clone();
        for (int i = 0; i < changes.size(); i++) {
            if (tried.test(i)) {
                NodeState state = changes.state(i);
                int slot = changes.slot(i);
                checks[cellOf(i)] ^= Sketch.checkOf(state, slot, changes.before(i), state.slots[slot]);
            }
        }
        boolean[] open = solved.clone();
        for (int i = 0; i < changes.size(); i++) {
            if (tried.test(i) && !open[cellOf(i)] && checks[cellOf(i)] == 0) {
                solved[cellOf(i)] = true;
                found.add(new Difference(changes.state(i), changes.slot(i), changes.before(i)));
            }
        }
    }

    private String report() {
        // Where the tree has another shape, its new nodes differ only by being there.
        if (found.stream().anyMatch(each -> each.isOfShape() && !each.isOfNewNode())) {
            found.removeIf(Difference::isOfNewNode);
        }
        found.sort(comparing((Difference each) -> !each.isOfShape())
                .thenComparing(each -> each.state().node() == null)
                .thenComparing(each -> each.state().place)
                .thenComparing(Difference::slot));
        List<String> lines = new ArrayList<>();
        found.stream().limit(MAX_SHOWN).forEach(each -> lines.add(each.describe(scene)));
        boolean unsolved = IntStream.range(0, sketch.cells()).anyMatch(cell -> !solved[cell]);
        if (found.size() > MAX_SHOWN) {
            lines.add(
                    "and " + (unsolved ? "at least " : "") + (found.size() - MAX_SHOWN + (unsolved ? 1 : 0)) + " more");
        } else if (unsolved) {
            lines.add("and more, which the recording is too brief to name");
        }
        return String.join("\n  ", lines);
    }

    /** With no cell solved, the likeliest are the sudden changes, and those in the smallest cells that differ. */
    private String guess() {
        List<String> lines = IntStream.range(0, changes.size())
                .filter(change -> !solved[cellOf(change)])
                .boxed()
                .sorted(comparing((Integer change) -> !changes.isSudden(change))
                        .thenComparing(change -> -cellOf(change)))
                .limit(MAX_SHOWN)
                .map(i -> new Difference(changes.state(i), changes.slot(i), changes.before(i)).describeNow(scene))
                .toList();
        String known = "the scene is not as it was recorded, and the recording is too brief here to say where";
        return lines.isEmpty()
                ? known + ". The recorded game changed something that this one did not"
                : known + ". The likeliest of this frame's changes:\n  " + String.join("\n  ", lines);
    }

    private int cellOf(int change) {
        return sketch.cellOf(changes.state(change), changes.slot(change));
    }
}
