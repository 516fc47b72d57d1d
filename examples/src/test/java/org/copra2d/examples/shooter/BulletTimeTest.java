package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.testkit.AtEveryRate;
import org.copra2d.testkit.WithPixels;
import org.copra2d.ui.ProgressBar;
import org.junit.jupiter.api.Test;

class BulletTimeTest extends ShooterFixture {
    @AtEveryRate
    void itSlowsTheEnemiesAndTheirShotsButNotTheShipOrItsShots() {
        Enemy weaver = new Weaver(field, 450, 0);
        field.enemies().add(weaver);
        float top = weaver.getPositionY();
        Shot orb = fly(field.orbs());
        Shot bolt = fly(field.bolts());

        collect(Capsule.Kind.BULLET_TIME);
        game.hold(Key.LEFT);
        game.hold(Key.SPACE);
        game.advance(0.5);
        assertThat(top - weaver.getPositionY()).isCloseTo(0.3f * 0.5f * 840 / 7.5f, within(0.01f));
        assertThat(orb.getPositionX()).isCloseTo(15, within(0.01f));
        assertThat(bolt.getPositionX()).isCloseTo(50, within(0.01f));
        assertThat(ship.getPositionX()).isCloseTo(270 - Ship.SPEED / 2, within(0.01f));
        assertThat(field.bolts()).hasSize(1 + 3);
    }

    @Test
    void theEnemiesGunsAndTheirSquadsWaitLongerToo() {
        parked(new Weaver(field, 0, 0), new Vec2(100, 600));
        collect(Capsule.Kind.BULLET_TIME);
        game.advance(3.99);
        assertThat(field.orbs()).isEmpty();
        assertThat(field.enemies()).hasSize(1);
        game.advance(0.02);
        assertThat(field.orbs()).as("after 1.2 s of their time").hasSize(1);
        assertThat(field.enemies()).hasSize(2);
    }

    @AtEveryRate
    void itsBarAndItsTintKeepNormalTimeAndItEndsAfterFiveSeconds() {
        Node bar = scene.getDescendantByName("BULLET TIME");
        assertThat(bar.isVisible()).isFalse();
        assertThat(field.bulletTime().getOpacity()).isZero();

        collect(Capsule.Kind.BULLET_TIME);
        game.advance(1.25);
        assertThat(bar.isVisible()).isTrue();
        assertThat(bar.getChildren(ProgressBar.class).get(0).getProgress()).isEqualTo(0.75);
        assertThat(field.bulletTime().getOpacity()).isPositive();
        assertThat(ship.powerLeft()).isZero();

        game.advance(3.749);
        assertThat(field.enemySpeed()).isEqualTo(0.3f);
        game.advance(0.001);
        assertThat(field.enemySpeed()).isEqualTo(1);
        assertThat(bar.isVisible()).isFalse();
        game.advance(0.3);
        assertThat(field.bulletTime().getOpacity()).isZero();
    }

    @AtEveryRate
    void itMultipliesThePaceOfAWaveThatStartsMeanwhile() {
        dodgeCapsules();
        keepThePeace();
        game.advance(11.3);
        assertThat(field.wave()).isEqualTo(1);
        collect(Capsule.Kind.BULLET_TIME);
        clearUntilWave(2);

        Shot orb = fly(field.orbs());
        game.advance(1);
        assertThat(orb.getPositionX()).isCloseTo(100 * 1.08f * 0.3f, within(0.01f));

        clearUntil("it runs out", () -> field.bulletTime().left() == 0);
        orb.setPositionX(0);
        game.advance(1);
        assertThat(orb.getPositionX()).isCloseTo(100 * 1.08f, within(0.01f));
    }

    @Test
    void aSecondCapsuleStartsTheTimeAgainAndSlowsNoFurther() {
        dodgeCapsules();
        collect(Capsule.Kind.BULLET_TIME);
        game.advance(2);
        collect(Capsule.Kind.BULLET_TIME);
        assertThat(field.enemySpeed()).isEqualTo(0.3f);
        assertThat(clearUntil("it runs out", () -> field.enemySpeed() == 1)).isEqualTo(5);
    }

    /** The sky is left out for the file's size, and the text since its pixels vary with the font library. */
    @Test
    @WithPixels
    void itTintsTheScreenAndSendsOutARing() {
        scene.getChildren().forEach(layer -> layer.setVisible(layer == field));
        collect(Capsule.Kind.BULLET_TIME);
        parked(new Gunship(field, 0), new Vec2(270, 600));
        parked(new Weaver(field, 0, 0), new Vec2(120, 520));
        parked(new Dart(field, 0), new Vec2(420, 520));
        game.advance(0.5);
        field.capsules().add(new Capsule(field.art(), Capsule.Kind.TRIPLE_SHOT, 170));
        field.capsules().add(new Capsule(field.art(), Capsule.Kind.BULLET_TIME, 370));
        game.advance(1.65);
        game.assertLooksLike("shooter/bullet-time.png", 16, 20);
    }

    /** Adds a shot that goes right from the left edge, at 100 points a second. */
    private Shot fly(Group<Shot> shots) {
        Shot shot = new Shot(field.art().sprite("orb.png"), new Vec2(0, 400), 90, 100);
        shots.add(shot);
        return shot;
    }
}
