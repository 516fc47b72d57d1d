package org.copra2d.benchmarks.churn;

import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Wheel;

/** Agrona's wheel. Each node keeps its timer's id, as Copra's keep a handle. */
public final class AgronaChurn extends Churn {
    private static final class Owner extends Counter {
        long timer;
    }

    private final Owner[] nodes;
    private final Wheel wheel = new Wheel(table);

    /** Fills the wheel. */
    public AgronaChurn(int count) {
        super(count);
        nodes = Scenes.fill(new Owner[count], i -> new Owner());
        for (int i = 0; i < count; i++) {
            nodes[i].timer = wheel.schedule(table.interval(i), i);
        }
    }

    @Override
    void replace(int node, int interval) {
        Owner owner = nodes[node];
        wheel.cancel(owner.timer);
        owner.timer = wheel.schedule(interval, node);
    }

    @Override
    void pass(int units) {
        wheel.advanceTo(units, (unit, now, id) -> {
            nodes[wheel.owner(id)].count(DT);
            return true;
        });
    }

    @Override
    long calls(int node) {
        return nodes[node].calls();
    }
}
