package org.copra2d.replay;

import static java.lang.Float.floatToIntBits;

import java.util.List;
import org.copra2d.scene.Node;

/** What format 2 checks of every node, in 64 bits each. The order and the first values are part of the format. */
enum Property {
    CHILDREN("number of children", Notation.FAMILY, 0),
    POSITION("position", Notation.POINT, 0),
    SCALE("scale", Notation.POINT, pair(1, 1)),
    SKEW("skew", Notation.POINT, 0),
    ROTATION("rotation", Notation.ANGLES, 0),
    GLOBAL_Z("global z", Notation.FLOAT, 0),
    LOCAL_Z("local z", Notation.WHOLE, 0),
    TAG("tag", Notation.WHOLE, Node.NO_TAG),
    OPACITY("opacity", Notation.WHOLE, 255),
    TINT("tint", Notation.COLOR, 0xFFFFFF),
    SWITCHES("state", Notation.SWITCHES, 1),
    TIME_SCALE("time scale", Notation.DOUBLE, Double.doubleToLongBits(1)),
    TEXT("text", Notation.TEXT, 0),
    OWN_VALUES("number of own values", Notation.WHOLE, 0);

    static final List<Property> ALL = List.of(values());

    /** How many there are. A node's {@linkplain OwnValues own values} have the slots from here on. */
    static final int COUNT = ALL.size();

    final String words;
    final Notation notation;

    /** The bits of a node that has just been made. Only what differs from them counts as a change. */
    final long first;

    @SuppressWarnings("EnumOrdinal") // The format fixes the order.
    final int slot = ordinal();

    Property(String words, Notation notation, long first) {
        this.words = words;
        this.notation = notation;
        this.first = first;
    }

    static long pair(float high, float low) {
        return Checksum.pair(floatToIntBits(high), floatToIntBits(low));
    }
}
