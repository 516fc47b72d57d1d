package org.copra2d.particle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.copra2d.camera.World;
import org.copra2d.camera.WorldView;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParticleMotionTest extends ParticleFixture {
    @ParameterizedTest
    @ValueSource(ints = {1, 10, 60, 144})
    void aThrowEndsWherePhysicsSaysAtAnyFrameRate(int rate) {
        show(ONE.withAngle(90, 0).withSpeed(80, 0).withGravity(20, -100));
        play(1, rate);
        assertAt(110, 80);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 60, 144})
    void dragSlowsAParticleAndLimitsItsFall(int rate) {
        show(ONE.withSpeed(100, 0).withGravity(0, -40).withDrag(2));
        play(1, rate);
        float way = (float) (1 - Math.exp(-2)) / 2;
        assertAt(100 + 100 * way, 50 - 40 * (1 - way) / 2);
    }

    @Test
    void radialAccelerationPushesOutAndTangentialTurnsAnticlockwise() {
        ParticleSystem system = show(ONE.with(Trait.X, 10).with(Trait.RADIAL_ACCELERATION, 40));
        play(1, 60);
        assertAt(130, 50);
        system.setEffect(ONE.with(Trait.X, 50).with(Trait.TANGENTIAL_ACCELERATION, 2));
        system.restart();
        play(1, 60);
        assertAt(150, 51);
    }

    @Test
    void anOrbitStartsOppositeItsAngleAndShrinksOverItsLife() {
        show(ONE.withLife(2, 0).withOrbit(80, 0, 90));
        play(1, 10);
        assertAt(100, 10);
    }

    @Test
    void colourSizeAndSpinChangeEvenlyAndTheNodeTintsThem() {
        ParticleSystem system = show(ONE.withLife(2, 0)
                .withSize(10, 30)
                .with(Trait.END_SPIN, 180)
                .withColor(Color.argb(0xFFFF0000), Color.argb(0x010000FF))
                .withBlendMode(BlendMode.ADDITIVE));
        play(1, 10);
        assertNear(edgeOf(only()), 0, -20);
        assertThat(only().color()).isEqualTo(0x807F007F);
        assertThat(only().blend()).isEqualTo(BlendMode.ADDITIVE);
        system.setColor(Color.rgb(0xFF0000));
        system.setOpacity(128);
        director.mainLoop(0);
        assertThat(only().color()).isEqualTo(0x407F0000);
    }

    @ParameterizedTest
    @CsvSource({"FIXED, 8, 0", "LAUNCH, 0, 8", "TRAVEL, 0, -8"})
    void aPictureKeepsItsShapeAndFacesAsItIsTold(Facing facing, float x, float y) {
        show(ONE.withTexture(texture(16, 8))
                .withAngle(90, 0)
                .withSpeed(10, 0)
                .withGravity(0, -20)
                .withFacing(facing));
        play(1, 10);
        assertNear(edgeOf(only()), x, y);
    }

    @Test
    void aPackedFrameIsDrawnAsASpriteDrawsIt() {
        SpriteFrame packed =
                new SpriteFrame(texture(16, 16), new Rect(2, 3, 4, 6), true, new Vec2(1, -2), new Size(8, 16));
        for (SpriteFrame frame :
                List.of(packed, packed.withTriangles(List.of(new Vec2(3, 3), new Vec2(7, 3), new Vec2(3, 9))))) {
            scene.removeAllChildren();
            show(ONE.withFrame(frame).withSize(16, 16).with(Trait.START_SPIN, 90));
            add(new Sprite(frame), 100, 50).setRotation(90);
            director.mainLoop(0);
            assertThat(device.drawn).hasSize(2);
            assertThat(device.drawn.get(0)).isEqualTo(device.drawn.get(1));
        }
    }

    @Test
    void theSameParticlesAreInTheSamePlacesAtAnyFrameRate() {
        ParticleEffect whirl = ParticleEffect.stream(40.3)
                .withSpeed(30, 10)
                .withGravity(0, -10)
                .with(Trait.RADIAL_ACCELERATION, -20)
                .with(Trait.TANGENTIAL_ACCELERATION, 30);
        List<Vec2> slow = middlesAfterTwoSeconds(whirl, 20);
        List<Vec2> fast = middlesAfterTwoSeconds(whirl, 144);
        assertThat(slow).hasSizeGreaterThan(15).hasSameSizeAs(fast);
        for (int i = 0; i < slow.size(); i++) {
            assertThat(slow.get(i).distanceTo(fast.get(i))).isLessThan(0.1f);
        }
    }

    @Test
    void aFastEmitterLeavesAnEvenTrailUnlessItTeleports() {
        ParticleSystem system = show(ONE.withBurst(0).withRate(240).withDuration(ParticleEffect.FOREVER));
        director.mainLoop(0);
        system.setPositionX(140);
        frame();
        system.teleport(20, 50);
        frame();
        assertThat(middles()).map(point -> Math.round(point.x())).containsExactly(110, 120, 130, 140, 20, 20, 20, 20);
    }

    @ParameterizedTest
    @CsvSource({"DETACHED, 110, 50", "FREE, 90, 50", "RELATIVE, 90, 70", "GROUPED, 120, 70"})
    void aPositionTypeSaysWhatFollowsAMoveAndAFlip(PositionType type, float x, float y) {
        Node parent = add(new Node(), 0, 0);
        ParticleSystem system = ONE.with(Trait.X, 10).withPositionType(type).playAt(parent, 100, 50);
        play(0.1, 60);
        assertAt(110, 50);
        system.setPositionX(130);
        system.setScale(-1, 1);
        parent.setPositionY(20);
        frame();
        assertAt(x, y);
    }

    @Test
    void aDetachedParticleIsLaunchedByItsNodeAndFallsInTheWorld() {
        ParticleSystem system = add(new ParticleSystem(ONE.withSpeed(10, 0).withGravity(-10, 0)), 100, 50);
        system.setRotation(-90);
        system.setScale(2);
        director.mainLoop(0);
        play(1, 60);
        assertAt(90, 70);
        assertNear(edgeOf(only()), 0, 8);
    }

    @ParameterizedTest
    @EnumSource(names = {"DETACHED", "FREE"})
    void particlesStayPutBehindAnInterpolatedNode(PositionType type) {
        Node hero = add(new Node(), 100, 50);
        ONE.withPositionType(type).playAt(hero, 0, 0);
        play(0.1, 60);
        hero.setInterpolated(true);
        hero.timers().scheduleFixedUpdate(dt -> hero.setPositionX(hero.getPositionX() + 300 * dt), 0);
        for (int i = 0; i < 20; i++) {
            director.mainLoop(1 / 144.0);
            assertAt(100, 50);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DETACHED", "FREE"})
    void particlesStayPutInTheWorldThroughEveryCamera(PositionType type) {
        World world = add(new World(), 0, 0);
        WorldView map = add(new WorldView(world, 40, 20), 0, 0);
        ParticleSystem system = ONE.withPositionType(type).playAt(world, 110, 50);
        play(0.1, 60);
        system.setPosition(500, 500);
        world.getCamera().setPosition(120, 55);
        world.getCamera().setZoom(2);
        map.getCamera().setPosition(100, 50);
        map.getCamera().setZoom(0.5f);
        frame();
        assertThat(middles()).hasSize(2);
        assertNear(middles().get(0), 80, 40);
        assertNear(middles().get(1), 25, 10);
    }

    private List<Vec2> middlesAfterTwoSeconds(ParticleEffect effect, int rate) {
        scene.removeAllChildren();
        ParticleSystem system = new ParticleSystem(effect);
        system.setSeed(7);
        add(system, 100, 50);
        director.mainLoop(0);
        play(2, rate);
        return middles();
    }
}
