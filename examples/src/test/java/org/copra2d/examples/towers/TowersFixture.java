package org.copra2d.examples.towers;

import java.util.List;
import java.util.stream.Stream;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.copra2d.text.Label;
import org.junit.jupiter.api.BeforeEach;

/** Starts each test in a game in which no time has gone by, and has the means to stage things in it. */
@GameTest(width = Towers.WIDTH, height = Towers.HEIGHT)
abstract class TowersFixture {
    /** Every kind of tower reaches the road's start from here. */
    static final Vec2 BY_THE_START = Meadow.along(0).plus(new Vec2(0, -50));

    GameDriver game;
    Campaign campaign;
    GameScene scene;
    Playfield field;

    @BeforeEach
    void startGame(GameDriver driver) {
        game = driver;
        campaign = new Campaign(game.getDirector(), false);
        scene = game.start(campaign.newGame());
        field = scene.field();
    }

    final Tower build(Tower.Kind kind, Vec2 at) {
        field.build(kind, at);
        return field.towerOn(at);
    }

    /** Puts a creep on the road that no tower can destroy. */
    final Creep walker(Creep.Kind kind) {
        Creep creep = new Creep(field, kind, 10_000, Vec2.ZERO);
        field.add(creep);
        return creep;
    }

    /** Puts one at the road's start that stays there. */
    final Creep dummy() {
        Creep creep = walker(Creep.Kind.SLIME);
        creep.pauseTree();
        return creep;
    }

    final Node named(String name) {
        return game.getDirector().getRunningScene().getDescendantByName(name);
    }

    final void tap(String name) {
        game.tap(named(name));
    }

    final List<String> texts() {
        return textsUnder(game.getDirector().getRunningScene()).toList();
    }

    private static Stream<String> textsUnder(Node node) {
        return node instanceof Label label
                ? Stream.of(label.getString())
                : node.getChildren().stream().flatMap(TowersFixture::textsUnder);
    }
}
