package org.copra2d.debug;

import java.util.List;

/** Not public, because a record's constructor would keep {@link Snapshot.Row} from ever gaining a column. */
record TakenRow(
        Snapshot.Kind kind,
        String owner,
        String callback,
        String key,
        double interval,
        double remaining,
        long calls,
        Snapshot.Cost cost,
        List<Snapshot.Obstacle> obstacles)
        implements Snapshot.Row {}
