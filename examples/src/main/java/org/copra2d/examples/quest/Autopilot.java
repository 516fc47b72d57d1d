package org.copra2d.examples.quest;

import java.util.List;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.tiled.Walls;

/** Plays when nobody else does. It walks along the map's route, and swings at whatever is in the way. */
final class Autopilot extends Node {
    private final Level level;
    private final List<Vec2> route;
    private int next;

    Autopilot(Level level) {
        this.level = level;
        route = level.map.getObject("route").getPoints();
        scheduleFixedUpdateWithPriority(-1);
    }

    @Override
    public void fixedUpdate(float dt) {
        Hero hero = level.hero;
        Vec2 here = hero.getPosition();
        if (here.distanceTo(route.get(next)) < 4 && next < route.size() - 1) {
            next++;
        }
        Node spore = level.spores.nearest(here.x(), here.y(), 24);
        Node threat = spore != null ? spore : level.enemies.nearest(here.x(), here.y(), 24);
        Vec2 goal = threat == null ? route.get(next) : threat.getPosition();
        Vec2 way = goal.minus(here).normalized();
        Vec2 ahead = here.plus(way.times(10));
        hero.steer(way);
        if (threat != null || level.walls.kindAt(ahead.x(), ahead.y()) == Walls.Kind.SOLID) {
            hero.swing();
        }
    }
}
