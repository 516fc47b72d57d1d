package org.copra2d.replay;

import static java.lang.Float.floatToIntBits;
import static org.copra2d.replay.Property.pair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.copra2d.internal.math.GameRandom;
import org.copra2d.scene.Director;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.text.Label;
import org.jspecify.annotations.Nullable;

/**
 * A copy of all that format 2 checks, from which each check finds what has changed. What it reads, and how it makes ids,
 * can never change, or old recordings would diverge.
 *
 * <p>A check visits each node once. A node that follows the same one as last time is found with no lookup, and only a new
 * node allocates. A node that a check has missed counts as new if it comes back.
 */
final class SceneState {
    /** The time follows from the deltas. Reading it in every check would leave no frame without a change. */
    private static final int CHECKS_FOR_THE_TIME = 60;

    final Changes changes = new Changes();

    private final Director director;
    private final NodeState root = new NodeState(null, null, 0, 0);
    private final Checksummed directorsValues = this::addDirectorTo;
    private final OwnValues own = new OwnValues();
    private final NodeStates known = new NodeStates();
    private List<NodeState> walk = new ArrayList<>();
    private List<NodeState> lastWalk = new ArrayList<>();
    private int expected;
    private int metAgain;
    private long checks;
    private double time;

    SceneState(Director director) {
        this.director = director;
    }

    /** Makes the next check, which fills {@link #changes}. */
    void update() {
        List<NodeState> spare = lastWalk;
        lastWalk = walk;
        walk = spare;
        changes.clear();
        expected = 0;
        metAgain = 0;
        if (++checks % CHECKS_FOR_THE_TIME == 0) {
            time = director.getScheduler().getTime();
        }
        meet(root);
        readOwn(root, directorsValues);
        readChildren(root, null);
        forgetThoseGone();
    }

    /** Frees its memory, after the last check. */
    void clear() {
        changes.clear();
        known.clear();
        walk.clear();
    }

    /** Returns the Director's state and then the nodes', parents first. */
    List<NodeState> states() {
        return walk;
    }

    /** Returns how many nodes the last check covered. */
    int nodes() {
        return Math.max(0, walk.size() - 1);
    }

    /** Tells whether a check would now cover more nodes than this. It counts no further. */
    boolean hasMoreNodesThan(int limit) {
        return roomAfter(null, limit) < 0;
    }

    /** Reads the own values of a state's node again, with their names. They last until the next call. */
    OwnValues ownValuesOf(NodeState state) {
        own.read(state.node() instanceof Checksummed owner ? owner : directorsValues);
        return own;
    }

    private void addDirectorTo(Checksum sum) {
        Scheduler scheduler = director.getScheduler();
        sum.add("number of random draws", GameRandom.drawsOf(director.getRandom()));
        sum.add("number of timers", scheduler.getTimerCount());
        sum.add("time", time);
        sum.add("time scale", scheduler.getTimeScale());
        sum.add("pause", director.isPaused());
        sum.add("transition", director.isInTransition());
    }

    private void readChildren(NodeState parent, @Nullable Node node) {
        int places = placesOf(node);
        long family = 0;
        int count = 0;
        int newcomers = 0;
        for (int i = 0; i < places; i++) {
            Node child = childOf(node, i);
            if (child != null && child.isChecksummed()) {
                NodeState state = find(child, parent);
                if (state == null) {
                    long id = Checksum.step(Checksum.step(parent.id, checks), newcomers++);
                    state = new NodeState(child, parent, id, checks);
                    known.add(state);
                }
                read(child, state);
                family = Checksum.step(family, state.id);
                count++;
            }
        }
        set(parent, Property.CHILDREN, Checksum.pair((int) family, count));
    }

    /** Returns what is left of {@code room} after a place for each checked node below this one, or the Director. */
    private int roomAfter(@Nullable Node node, int room) {
        int left = room;
        for (int i = 0; i < placesOf(node) && left >= 0; i++) {
            Node child = childOf(node, i);
            if (child != null && child.isChecksummed()) {
                left = roomAfter(child, left - 1);
            }
        }
        return left;
    }

    private static int placesOf(@Nullable Node parent) {
        return parent == null ? 2 : parent.getChildrenCount();
    }

    private @Nullable Node childOf(@Nullable Node parent, int place) {
        if (parent != null) {
            return FoundNodes.childAt(parent, place);
        }
        return place == 0 ? director.getRunningScene() : director.getNotificationNode();
    }

    private @Nullable NodeState find(Node node, NodeState parent) {
        NodeState state = expected < lastWalk.size() ? lastWalk.get(expected) : null;
        return state != null && state.node() == node && state.parent == parent ? state : known.find(node, parent);
    }

    private void meet(NodeState state) {
        if (state.seen > 0) {
            expected = state.place + 1;
            metAgain++;
        }
        state.seen = checks;
        state.place = walk.size();
        state.changedBefore = state.changed;
        state.changed = 0;
        walk.add(state);
    }

    @SuppressWarnings({"ReferenceEquality", "StringEquality"}) // An equal text only costs the work of finding that out.
    private void read(Node node, NodeState state) {
        meet(state);
        set(state, Property.POSITION, pair(node.getPositionX(), node.getPositionY()));
        set(state, Property.SCALE, pair(node.getScaleX(), node.getScaleY()));
        set(state, Property.SKEW, pair(node.getSkewX(), node.getSkewY()));
        set(state, Property.ROTATION, pair(node.getRotationSkewX(), node.getRotationSkewY()));
        set(state, Property.GLOBAL_Z, Integer.toUnsignedLong(floatToIntBits(node.getGlobalZOrder())));
        set(state, Property.LOCAL_Z, node.getLocalZOrder());
        set(state, Property.TAG, node.getTag());
        set(state, Property.OPACITY, node.getOpacity());
        set(state, Property.TINT, node.getRgb());
        set(state, Property.SWITCHES, SceneSum.flags(node));
        set(state, Property.TIME_SCALE, Double.doubleToLongBits(node.getTimeScale()));
        if (node instanceof Label label && label.getString() != state.text) {
            state.text = label.getString();
            set(state, Property.TEXT, TextBits.of(label.getString()));
        }
        if (state.addsValues) {
            readOwn(state, (Checksummed) node);
        }
        readChildren(state, node);
    }

    private void readOwn(NodeState state, Checksummed owner) {
        try {
            own.read(owner);
        } catch (RuntimeException thrown) {
            // The walk must end, or this copy would no longer be the one that a replay makes.
            director.getScheduler().faults().report(owner, "addTo", thrown);
        }
        set(state, Property.OWN_VALUES, own.added);
        if (state.slots.length < Property.COUNT + own.kept()) {
            state.slots = Arrays.copyOf(state.slots, Property.COUNT + own.kept());
        }
        for (int i = 0; i < own.kept(); i++) {
            set(state, Property.COUNT + i, own.bits[i]);
        }
    }

    private void set(NodeState state, Property property, long bits) {
        set(state, property.slot, bits);
    }

    private void set(NodeState state, int slot, long bits) {
        if (state.slots[slot] != bits) {
            changes.make(state, slot, bits);
        }
    }

    private void forgetThoseGone() {
        for (int i = 0; metAgain < lastWalk.size() && i < lastWalk.size(); i++) {
            NodeState state = lastWalk.get(i);
            if (state.seen != checks) {
                known.remove(state);
            }
        }
        lastWalk.clear();
    }
}
