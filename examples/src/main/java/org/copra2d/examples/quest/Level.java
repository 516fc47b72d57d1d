package org.copra2d.examples.quest;

import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeFinder;
import org.copra2d.tiled.Cell;
import org.copra2d.tiled.MapObject;
import org.copra2d.tiled.Tile;
import org.copra2d.tiled.TileLayer;
import org.copra2d.tiled.Walls;

/** The island with the hero, her enemies and the embers, each where the map puts it. */
final class Level extends Island {
    enum Event {
        EMBER_FOUND,
        WON,
        LOST
    }

    final Walls walls;
    final Hero hero;
    final Beacon beacon;
    final NodeFinder<Enemy> enemies;
    final NodeFinder<Spore> spores;

    /** How many embers the beacon needs: all that the map has. */
    final int embers;

    Level(Art art) {
        super(art);
        walls = Walls.byProperties(map);
        enemies = new NodeFinder<>(things, Enemy.class);
        spores = new NodeFinder<>(things, Spore.class);
        embers = map.getObjects("Ember").size();
        hero = place(new Hero(this), map.getObject("start").getPosition());
        beacon = place(new Beacon(this), map.getObject("beacon").getPosition());

        for (MapObject object : map.getObjectLayer("Spawns").getObjects()) {
            Vec2 at = object.getPosition();
            switch (object.getType()) {
                case "Slime" -> place(new Slime(this, object.getProperties()), at);
                case "Bat" -> place(new Bat(this), at);
                case "Toadstool" -> place(new Toadstool(this), at);
                case "Ember" -> place(new Pickup(this, Pickup.Kind.EMBER), at);
                default -> {}
            }
        }

        getCamera().follow(hero);
        getCamera().setSmoothing(0.12);
        getCamera().setDeadZone(24, 16);
    }

    <T extends Node> T place(T thing, Vec2 at) {
        thing.setPosition(at);
        things.addChild(thing);
        return thing;
    }

    /** Cuts the grass and the bushes in the cells around a point. A cut bush no longer stops anyone. */
    void cut(Vec2 at, float reach) {
        TileLayer plants = map.getTileLayer("Plants");
        Cell first = map.cellAt(at.plus(new Vec2(-reach, reach)));
        Cell last = map.cellAt(at.plus(new Vec2(reach, -reach)));
        for (int row = first.row(); row <= last.row(); row++) {
            for (int column = first.column(); column <= last.column(); column++) {
                Tile tile = plants.getTile(column, row);
                if (tile != null && tile.getProperties().getBoolean("cuttable", false)) {
                    plants.setTile(column, row, tile.getTileset().getTile("Stubble"));
                    art.effects.leaves.playAt(air, map.centerOf(column, row));
                    Cue.CUT.play(this);
                    dropLoot(map.centerOf(column, row), 0.3);
                }
            }
        }
    }

    /** Leaves a coin or, less often, a heart, with a chance from 0 to 1. */
    void dropLoot(Vec2 at, double chance) {
        double luck = getDirector().getRandom().nextDouble();
        if (luck < chance) {
            place(new Pickup(this, luck < chance / 4 ? Pickup.Kind.HEART : Pickup.Kind.COIN), at);
        }
    }
}
