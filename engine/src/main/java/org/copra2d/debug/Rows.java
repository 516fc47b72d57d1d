package org.copra2d.debug;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.copra2d.debug.Snapshot.Cost;
import org.copra2d.debug.Snapshot.Kind;
import org.copra2d.debug.Snapshot.Obstacle;
import org.copra2d.debug.Snapshot.Reason;
import org.copra2d.debug.Snapshot.Row;
import org.copra2d.internal.profile.Owners;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduled;
import org.jspecify.annotations.Nullable;

/** Turns a live entry into a row, and works out why it stands still, in time proportional to its node's depth. */
final class Rows {
    private final List<Obstacle> obstacles = new ArrayList<>();

    private Rows() {}

    static Snapshot snapshot(List<Scheduled> entries, @Nullable Director director, Function<Scheduled, Cost> costs) {
        return new Snapshot(entries.stream()
                .map(entry -> of(entry, director, costs.apply(entry)))
                .toList());
    }

    /** The entry must not be over. The Director is needed only for one that belongs to no node. */
    static Row of(Scheduled entry, @Nullable Director director, Cost cost) {
        Agenda agenda = requireNonNull(entry.agenda());
        Rows why = new Rows();
        why.explain(entry, agenda, director);
        return new TakenRow(
                kindOf(entry),
                Owners.nameOf(agenda.getOwner()),
                Scheduled.nameOf(entry.callback()),
                requireNonNullElse(entry.key(), ""),
                entry.interval(),
                entry.remaining(),
                entry.calls(),
                cost,
                List.copyOf(why.obstacles));
    }

    private static Kind kindOf(Scheduled entry) {
        return switch (entry.phase()) {
            case FIXED_UPDATES -> Kind.FIXED_UPDATE;
            case ACTIVITIES -> Kind.ACTION;
            case UPDATES -> Kind.UPDATE;
            case TIMERS -> Kind.TIMER;
            case SCRIPT_TIMERS -> Kind.SCRIPT_TIMER;
            case POSTS -> throw new AssertionError("a posted function is no entry");
        };
    }

    @SuppressWarnings("ReferenceEquality") // A game may make an agenda of its own with a node as the owner.
    private void explain(Scheduled entry, Agenda agenda, @Nullable Director director) {
        note(entry.isPaused(), Reason.TIMER_PAUSED, "the timer");
        // Entering a scene resumes a node, so outside one its pause is no obstacle.
        note(agenda.isAttached() && agenda.isPaused(), Reason.OWNER_PAUSED, agenda.getOwner());
        Node node = agenda.getOwner() instanceof Node owner && owner.timers() == agenda ? owner : null;
        if (!entry.isRealTime()) {
            if (node == null) {
                note(agenda.isHeld(), Reason.TREE_PAUSED, agenda.getOwner());
                note(agenda.getTimeScale() == 0, Reason.ZERO_SCALE, agenda.getOwner());
            } else {
                explainClocks(node);
            }
        }
        if (node != null && !node.isRunning()) {
            Node root = rootOf(node);
            note(true, root instanceof Scene ? Reason.SCENE_NOT_RUNNING : Reason.NOT_IN_SCENE, root);
        } else {
            explainDirector(
                    node == null ? requireNonNull(director) : node.getDirector(),
                    !entry.isRealTime() && !agenda.isRealTime());
        }
    }

    private void explainClocks(Node node) {
        for (Node above = node; above != null; above = above.isRealTime() ? null : above.getParent()) {
            note(above.isTreePaused(), Reason.TREE_PAUSED, above);
            note(above.getTimeScale() == 0, Reason.ZERO_SCALE, above);
        }
    }

    private void explainDirector(Director director, boolean onGameTime) {
        note(onGameTime && director.getScheduler().getTimeScale() == 0, Reason.ZERO_SCALE, director.getScheduler());
        note(onGameTime && director.isPaused(), Reason.DIRECTOR_PAUSED, "the Director");
        note(director.isAnimationStopped(), Reason.ANIMATION_STOPPED, "the Director");
    }

    private void note(boolean holds, Reason reason, Object culprit) {
        if (holds) {
            obstacles.add(new Obstacle(reason, Owners.nameOf(culprit)));
        }
    }

    private static Node rootOf(Node node) {
        Node parent = node.getParent();
        return parent == null ? node : rootOf(parent);
    }
}
