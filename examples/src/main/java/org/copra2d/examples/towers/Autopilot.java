package org.copra2d.examples.towers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** Plays by a plan: it fills the best plots, and then upgrades its lowest tower whenever it can. */
final class Autopilot extends Node {
    private record Site(int plot, Tower.Kind kind) {}

    private static final List<Site> PLAN = List.of(
            new Site(3, Tower.Kind.ARROW),
            new Site(6, Tower.Kind.CANNON),
            new Site(4, Tower.Kind.FROST),
            new Site(8, Tower.Kind.ARROW),
            new Site(0, Tower.Kind.ARROW),
            new Site(10, Tower.Kind.CANNON),
            new Site(7, Tower.Kind.ARROW),
            new Site(5, Tower.Kind.CANNON),
            new Site(9, Tower.Kind.FROST),
            new Site(2, Tower.Kind.ARROW),
            new Site(11, Tower.Kind.ARROW),
            new Site(1, Tower.Kind.CANNON));

    private final Playfield field;
    private final List<Tower> built = new ArrayList<>();

    Autopilot(Playfield field) {
        this.field = field;
        schedule(this::decide, 0.4);
    }

    private void decide(float dt) {
        if (field.waves().number() < 3) {
            field.waves().callEarly();
        }
        // Each wave allows one more plot, and the gold that is left over goes into upgrades.
        if (built.size() < Math.min(PLAN.size(), 3 + field.waves().number())) {
            build(PLAN.get(built.size()));
        } else {
            built.stream().min(Comparator.comparingInt(Tower::level)).ifPresent(field::upgrade);
        }
    }

    private void build(Site site) {
        Vec2 plot = Meadow.PLOTS.get(site.plot());
        field.build(site.kind(), plot);
        Tower tower = field.towerOn(plot);
        if (tower != null) {
            built.add(tower);
        }
    }
}
