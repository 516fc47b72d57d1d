package org.copra2d.examples.towers;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.copra2d.math.Vec2;
import org.copra2d.replay.Checksum;
import org.copra2d.replay.Checksummed;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** The rules, and all that moves on the map. Its time scale is the game's speed. */
final class Playfield extends Node implements Checksummed {
    static final int FIRST_GOLD = 240;
    static final int FIRST_LIVES = 15;

    /** Dispatched as an event when the game ends. */
    enum Outcome {
        VICTORY,
        DEFEAT
    }

    private final Art art;
    private final Node actors = new Node();
    private final Effects effects;
    private final Waves waves;
    private final Map<Vec2, Tower> towers = new HashMap<>();
    private int gold = FIRST_GOLD;
    private int lives = FIRST_LIVES;
    private @Nullable Outcome outcome;

    Playfield(Art art, RandomGenerator random) {
        this.art = art;
        effects = new Effects(art);
        waves = new Waves(this, random);
        addChild(actors);
        addChild(effects);
        addChild(waves);
    }

    /** Returns the z order that draws what is lower on the map in front. */
    static int depthOf(Vec2 feet) {
        return -Math.round(feet.y());
    }

    Art art() {
        return art;
    }

    Effects effects() {
        return effects;
    }

    Waves waves() {
        return waves;
    }

    int gold() {
        return gold;
    }

    int lives() {
        return lives;
    }

    @Nullable
    Outcome outcome() {
        return outcome;
    }

    @Nullable
    Tower towerOn(Vec2 plot) {
        return towers.get(plot);
    }

    /** Returns the creeps within a circle, those nearest to the gate first. */
    List<Creep> creepsNear(Vec2 centre, float radius) {
        return actors.getChildren(Creep.class).stream()
                .filter(creep -> creep.getPosition().distanceTo(centre) <= radius)
                .sorted(Comparator.comparingDouble(Creep::walked).reversed())
                .toList();
    }

    /** Builds a tower, if the plot is free and there is gold enough. */
    void build(Tower.Kind kind, Vec2 plot) {
        if (!towers.containsKey(plot) && pay(kind.price, plot)) {
            add(new Tower(this, kind, plot));
        }
    }

    /** Upgrades a tower, if it has a level to go and there is gold enough. */
    void upgrade(Tower tower) {
        if (tower.level() < Tower.TOP_LEVEL && pay(tower.upgradePrice(), tower.getPosition())) {
            tower.upgrade();
        }
    }

    void sell(Tower tower) {
        towers.remove(tower.getPosition());
        cashIn(tower, tower.refund());
    }

    void earn(int coins) {
        gold += coins;
    }

    void add(Creep creep) {
        actors.addChild(creep, creep.getLocalZOrder());
    }

    void slay(Creep creep) {
        cashIn(creep, creep.kind.bounty);
        endIfDecided();
    }

    void breach(Creep creep) {
        lives = Math.max(0, lives - creep.kind.harm);
        effects.breach(creep.getPosition(), creep.kind.harm);
        creep.removeFromParent();
        endIfDecided();
    }

    /** Returns all that decides how the game goes on. Smoke and rising numbers are left out. */
    JsonObject save() {
        JsonObject saved = new JsonObject();
        saved.addProperty("gold", gold);
        saved.addProperty("lives", lives);
        saved.add("waves", waves.save());
        List<Creep> creeps = actors.getChildren(Creep.class);
        saved.add("creeps", saveAll(creeps, Creep::save));
        saved.add("towers", saveAll(actors.getChildren(Tower.class), Tower::save));
        saved.add("shots", saveAll(effects.getChildren(Shot.class), shot -> shot.save(creeps)));
        return saved;
    }

    /** Fills a new field from what {@link #save} returned. */
    void restore(JsonObject saved) {
        gold = saved.get("gold").getAsInt();
        lives = saved.get("lives").getAsInt();
        waves.restore(saved.getAsJsonObject("waves"));
        for (JsonElement creep : saved.getAsJsonArray("creeps")) {
            add(Creep.load(this, creep.getAsJsonObject()));
        }
        for (JsonElement tower : saved.getAsJsonArray("towers")) {
            add(Tower.load(this, tower.getAsJsonObject()));
        }
        for (JsonElement shot : saved.getAsJsonArray("shots")) {
            effects.addChild(Shot.load(this, shot.getAsJsonObject(), actors.getChildren(Creep.class)));
        }
    }

    @Override
    public void addTo(Checksum checksum) {
        checksum.add(gold);
        checksum.add(lives);
    }

    private static <T> JsonArray saveAll(List<T> things, Function<T, JsonObject> save) {
        JsonArray all = new JsonArray();
        things.forEach(thing -> all.add(save.apply(thing)));
        return all;
    }

    private void add(Tower tower) {
        towers.put(tower.getPosition(), tower);
        actors.addChild(tower, depthOf(tower.getPosition()));
    }

    private boolean pay(int price, Vec2 plot) {
        if (price > gold) {
            return false;
        }
        gold -= price;
        effects.building(plot);
        return true;
    }

    private void cashIn(Node node, int coins) {
        earn(coins);
        effects.reward(node.getPosition(), coins);
        node.removeFromParent();
    }

    private void endIfDecided() {
        boolean cleared = waves.areAllOut() && actors.getChildren(Creep.class).isEmpty();
        if (outcome == null && (lives == 0 || cleared)) {
            outcome = lives == 0 ? Outcome.DEFEAT : Outcome.VICTORY;
            getDirector().dispatchEvent(outcome);
        }
    }
}
