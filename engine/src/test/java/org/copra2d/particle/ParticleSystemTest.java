package org.copra2d.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticleSystemTest extends ParticleFixture {
    private static final ParticleEffect TEN_A_SECOND =
            ONE.withBurst(0).withRate(10).withDuration(ParticleEffect.FOREVER);

    @Test
    void aBurstRemovesItselfWhenItsLastParticleDies() {
        ParticleSystem burst = ParticleEffect.burst(30).withLife(0.5, 0).playAt(scene, 100, 50);
        director.mainLoop(0);
        play(0.4, 60);
        assertThat(device.drawn).hasSize(30);
        assertThat(device.calls).containsExactly("draw 30");
        play(0.15, 60);
        assertThat(burst.isFinished()).isTrue();
        assertThat(scene.getChildrenCount()).isZero();
        assertThat(director.getScheduler().getTimerCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60, 144})
    void aStreamEmitsItsRateTimesItsDuration(int rate) {
        ParticleSystem system = show(TEN_A_SECOND.withDuration(1.5));
        play(3, rate);
        assertThat(system.getParticleCount()).isEqualTo(15);
        assertThat(system.isEmitting()).isFalse();
    }

    @Test
    void aRateHoldsForAFrameHoweverShortItsDuration() {
        ParticleSystem system = show(TEN_A_SECOND.withRate(600).withDuration(0));
        play(1, 144);
        assertThat(system.getParticleCount()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aSystemWhoseDeathsBalanceItsBirthsStaysFull(int rate) {
        ParticleSystem system = show(TEN_A_SECOND.withCapacity(50).withRate(100).withLife(0.5, 0));
        play(1, rate);
        for (int i = 0; i < rate; i++) {
            director.mainLoop(1.0 / rate);
            assertThat(system.getParticleCount()).isBetween(49, 50);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void anInfiniteRateKeepsItNearlyFullEvenIfHalfAreBornDead(int rate) {
        ParticleSystem system = show(TEN_A_SECOND
                .withCapacity(200)
                .withRate(Double.POSITIVE_INFINITY)
                .withLife(0, 2));
        play(2, rate);
        assertThat(system.getParticleCount()).isBetween(185, 200);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aFlashAtAnInfiniteRateTriesEachPlaceOnce(int rate) {
        ParticleSystem system = show(TEN_A_SECOND
                .withCapacity(400)
                .withRate(Double.POSITIVE_INFINITY)
                .withDuration(0.01)
                .withLife(0, 100));
        play(0.1, rate);
        assertThat(system.getParticleCount()).isBetween(170, 230);
    }

    @Test
    void stoppingLetsParticlesFinishAndStartingGoesOnBesideThem() {
        ParticleSystem system = show(TEN_A_SECOND.withBurst(3));
        play(1, 60);
        system.stop();
        play(1, 60);
        assertThat(system.getParticleCount()).isEqualTo(13);
        system.start();
        play(1, 60);
        assertThat(system.getParticleCount()).isEqualTo(26);
        system.restart();
        play(0.5, 60);
        assertThat(system.getParticleCount()).isEqualTo(8);
        system.setEmissionPaused(true);
        play(0.5, 60);
        assertThat(system.getParticleCount()).isEqualTo(8);
    }

    @Test
    void oneSystemEmitsAtSeveralPlacesInAStep() {
        ParticleSystem system = show(ONE.withBurst(0).withCapacity(3));
        system.emit(1);
        system.setPosition(20, 30);
        system.emit(5);
        frame();
        assertThat(middles()).containsExactly(new Vec2(100, 50), new Vec2(20, 30), new Vec2(20, 30));
    }

    @Test
    void whatIsEmittedBeforeEnteringIsInItsPlaceInTheFirstFrame() {
        add(new ParticleSystem(ONE.withBurst(0).withOrbit(30, 30, 0)), 100, 50).emit(1);
        director.mainLoop(0);
        assertAt(70, 50);
    }

    @Test
    void particlesFollowTheirNodesPauseAndTimeScale() {
        show(ONE.withSpeed(10, 0));
        scene.setTimeScale(2);
        play(1, 60);
        assertAt(120, 50);
        scene.pauseTree();
        play(1, 60);
        assertAt(120, 50);
    }

    @Test
    void aSystemGoesOnWhenItIsAddedAgainAfterItsCleanup() {
        ParticleSystem system = show(ONE.withSpeed(10, 0));
        play(1, 60);
        system.removeFromParent();
        play(1, 60);
        scene.addChild(system);
        play(1, 60);
        assertAt(120, 50);
    }

    @Test
    void fastForwardingShowsInTheFirstFrameHoweverFarItGoes() {
        ParticleSystem system = new ParticleSystem(TEN_A_SECOND);
        system.fastForward(1e6);
        add(system, 100, 50);
        director.mainLoop(0);
        assertThat(device.drawn).hasSizeBetween(99, 101);
    }

    @Test
    void particlesFollowFromTheSeedAndTakeNoneOfTheGamesNumbers() {
        director.mainLoop(0);
        director.setSeed(5);
        long expected = director.getRandom().nextLong();
        List<Vec2> first = twoBursts(5);
        assertThat(director.getRandom().nextLong()).isEqualTo(expected);
        assertThat(first).hasSize(10).doesNotHaveDuplicates().isEqualTo(twoBursts(5));
        assertThat(twoBursts(6)).doesNotContainAnyElementsOf(first);
    }

    @Test
    void allSystemsShareOneDotAndItComesBackAfterARelease() {
        show(ONE);
        show(ONE);
        frame();
        assertThat(device.calls).containsExactly("draw 2");
        assertThat(device.uploaded.get(0).getPixel(32, 32) >>> 24).isGreaterThan(250);
        assertThat(device.uploaded.get(0).getPixel(0, 32) >>> 24).isZero();
        assets.release(ParticlePresets.dot(assets));
        play(0.05, 60);
        assertThat(device.calls).containsExactly("draw 2");
        assertThat(device.liveTextures).hasSize(1);
    }

    @Test
    void aSystemThatIsScaledToNothingDrawsNothingAndRecovers() {
        ParticleSystem system = show(ONE);
        frame();
        system.setScale(0);
        frame();
        assertThat(device.drawn).isEmpty();
        system.setScale(1);
        frame();
        assertAt(100, 50);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Director headless = Director.headless();
        Scene stage = new Scene();
        Node carrier = new Node();
        stage.addChild(carrier);
        ParticleEffect stream = ParticleEffect.stream(600).withDrag(1).withFacing(Facing.TRAVEL);
        for (ParticleEffect effect : List.of(stream, stream.withOrbit(50, 0, 90), ParticlePresets.SUN)) {
            effect.playAt(carrier, 200, 200).fastForward(2);
        }
        headless.runWithScene(stage);
        Allocations.assertNoneInSteady(20, frame -> {
            carrier.setRotation(frame);
            headless.mainLoop(1 / 60.0);
        });
    }

    @Test
    void aBadNumberIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ParticleEffect.burst(1_000_001))
                .withMessage("count must be 0 to 1000000, but is 1000001");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ParticleEffect.stream(Double.NaN))
                .withMessage("perSecond must be 0 or more, but is NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ONE.withSpeed(1, Float.NaN))
                .withMessage("the variance of SPEED must be finite, but is NaN");
    }

    private List<Vec2> twoBursts(long seed) {
        scene.removeAllChildren();
        director.setSeed(seed);
        ParticleEffect.burst(5).playAt(scene, 100, 50);
        ParticleEffect.burst(5).playAt(scene, 100, 50);
        play(0.2, 60);
        return middles();
    }
}
