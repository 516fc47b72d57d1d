package org.copra2d.particle;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.math.GameRandom;
import org.copra2d.math.Affine;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.copra2d.scene.Projection;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * A node that plays a {@link ParticleEffect} from its origin, once it is in a running scene. Its particles follow its
 * clock, and are tinted by its colour and opacity. They move in its {@link #update}, at priority 1, so an override
 * calls super.
 *
 * <p>Its chance comes from the Director's seed, so it replays, but it takes no number from the Director's generator. A
 * steady frame allocates nothing.
 */
public class ParticleSystem extends Node {
    private static final Affine IDENTITY = new Affine();

    private final Emitter emitter;
    private final ParticlePainter painter = new ParticlePainter();
    private final Affine toParent = new Affine();
    private final Affine toSpace = new Affine();
    private ParticleEffect effect;
    private @Nullable SpriteFrame dot;
    private boolean seeded;
    private boolean autoRemove;

    // What was asked for before it was running.
    private int waitingParticles;
    private double waitingSeconds;

    /** Makes a system at the origin, with the effect's blend mode. */
    public ParticleSystem(ParticleEffect effect) {
        this.effect = requireNonNull(effect, "effect is null");
        emitter = new Emitter(effect.settings);
        setBlendMode(effect.getBlendMode());
        addLifecycleListener(this::hear);
    }

    /** Returns the effect. */
    public ParticleEffect getEffect() {
        return effect;
    }

    /**
     * Goes on with another effect, from the time that it has reached. Living particles keep the traits that they were
     * born with, unless the mode or the position type differs, which removes them. The node takes the effect's blend mode
     * if that differs from the last effect's.
     */
    public void setEffect(ParticleEffect newEffect) {
        checkThread();
        requireNonNull(newEffect, "effect is null");
        if (newEffect.getMode() != effect.getMode() || newEffect.getPositionType() != effect.getPositionType()) {
            clear();
        }
        if (newEffect.getBlendMode() != effect.getBlendMode()) {
            setBlendMode(newEffect.getBlendMode());
        }
        effect = newEffect;
        emitter.settings = newEffect.settings;
        emitter.particles.trim(newEffect.getCapacity());
    }

    /** Begins the effect anew, burst included, unless it is emitting. The living particles stay. */
    public void start() {
        checkThread();
        if (!emitter.emitting) {
            emitter.start();
            emitter.nozzle.cut();
        }
    }

    /** Ends the emission, and lets the living particles finish. */
    public void stop() {
        checkThread();
        emitter.emitting = false;
    }

    /** Removes all the particles, and begins the effect anew. */
    public void restart() {
        clear();
        emitter.start();
    }

    /** Removes all the particles. */
    public void clear() {
        checkThread();
        emitter.particles.trim(0);
        emitter.nozzle.cut();
        waitingParticles = 0;
    }

    /**
     * Emits particles from where the node is now, as far as the effect's capacity allows, even if it has stopped. One that
     * is not running does so when it enters.
     *
     * @throws IllegalArgumentException unless the count is 0 to {@link ParticleEffect#MAX_PARTICLES}
     */
    public void emit(int count) {
        checkThread();
        ParticleEffect.checkCount("count", count);
        if (isRunning()) {
            placeNozzle();
            emitter.emit(count, 0);
        } else {
            waitingParticles = Math.min(waitingParticles + count, ParticleEffect.MAX_PARTICLES);
        }
    }

    /**
     * Moves on at once, so that snow has already fallen when a scene first shows. One that is not running does so when
     * it enters.
     *
     * @throws IllegalArgumentException if the time is negative or not finite
     */
    public void fastForward(double seconds) {
        checkThread();
        Ticks.of(seconds, "seconds");
        if (isRunning()) {
            emitter.nozzle.cut();
            advance(seconds);
        } else {
            waitingSeconds += seconds;
        }
    }

    /** Tells whether it is emitting: it has not been stopped, and the effect's duration has not run out. */
    public boolean isEmitting() {
        return emitter.emitting;
    }

    /** Tells whether births are being left out. */
    public boolean isEmissionPaused() {
        return emitter.paused;
    }

    /** Has all births left out, or made again. The effect's duration runs on meanwhile, and so do the living particles. */
    public void setEmissionPaused(boolean paused) {
        checkThread();
        emitter.paused = paused;
    }

    /** Tells whether it has stopped emitting and its last particle has died. */
    public boolean isFinished() {
        return !emitter.emitting && emitter.particles.count == 0 && waitingParticles == 0;
    }

    /** Returns the number of living particles. */
    public int getParticleCount() {
        return emitter.particles.count;
    }

    /** Tells whether it removes itself. */
    public boolean isAutoRemoveOnFinish() {
        return autoRemove;
    }

    /** Has it remove itself from its parent, with cleanup, once it {@linkplain #isFinished has finished}. Off at first. */
    public void setAutoRemoveOnFinish(boolean remove) {
        checkThread();
        autoRemove = remove;
    }

    /** Decides the particles that are born from now on. Without this, each system has a seed of its own. */
    public void setSeed(long seed) {
        checkThread();
        emitter.births.seed = seed;
        seeded = true;
    }

    /**
     * Returns the picture that is drawn: the effect's, or else the built-in dot.
     *
     * @throws IllegalStateException if it is the dot and the node is not running, since a texture needs a Director
     */
    public SpriteFrame getFrame() {
        SpriteFrame own = effect.getFrame();
        if (own != null) {
            return own;
        }
        if (dot == null || dot.getTexture().isClosed()) {
            dot = new SpriteFrame(ParticlePresets.dot(getDirector().getAssets()));
        }
        return dot;
    }

    /** Also keeps it from leaving particles on the way. */
    @Override
    public void teleport(float x, float y) {
        super.teleport(x, y);
        emitter.nozzle.cut();
    }

    @Override
    public void update(float dt) {
        advance(dt);
        if (autoRemove && isFinished()) {
            removeFromParent();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        if (emitter.particles.count == 0) {
            return;
        }
        effect.getAlphaMode().applyTo(canvas, getBlendMode().source());
        Affine fromSpace = findSpace(true).invert();
        if (effect.getPositionType() == PositionType.DETACHED) {
            canvas.beginTransform(fromSpace);
            painter.draw(canvas, emitter.particles, emitter.settings, getFrame(), IDENTITY);
            canvas.end();
        } else {
            painter.draw(canvas, emitter.particles, emitter.settings, getFrame(), fromSpace);
        }
    }

    private void hear(NodeEvent event) {
        if (event != NodeEvent.ENTER) {
            return;
        }
        scheduleUpdateWithPriority(1);
        if (!seeded) {
            setSeed(GameRandom.sideSeedOf(getDirector().getRandom()));
        }
        // It may have come from another Director, or from another place in the tree.
        dot = null;
        emitter.nozzle.cut();
        if (waitingParticles > 0) {
            emit(waitingParticles);
        }
        if (waitingSeconds > 0) {
            advance(waitingSeconds);
        }
        waitingParticles = 0;
        waitingSeconds = 0;
        emitter.nozzle.cut();
    }

    private void advance(double seconds) {
        placeNozzle();
        emitter.advance(seconds);
    }

    private void placeNozzle() {
        emitter.nozzle.moveTo(findSpace(false), effect.getPositionType() == PositionType.DETACHED);
    }

    /** Returns the map from this node's space to the one in which its particles stay behind. */
    private Affine findSpace(boolean asDrawn) {
        return switch (effect.getPositionType()) {
            case DETACHED, FREE -> findWorld(asDrawn);
            case RELATIVE -> toSpace.set(parentMapOf(this, asDrawn));
            case GROUPED -> toSpace.set(IDENTITY);
        };
    }

    /** The world ends below a scene or a projection, so no transition or camera counts. */
    private Affine findWorld(boolean asDrawn) {
        toSpace.set(IDENTITY);
        Node node = this;
        while (node != null && !(node instanceof Scene || node instanceof Projection)) {
            toSpace.setProduct(parentMapOf(node, asDrawn), toSpace);
            node = FoundNodes.parentOf(node);
        }
        return toSpace;
    }

    /** An interpolated node is not drawn where it is. */
    private Affine parentMapOf(Node node, boolean asDrawn) {
        return asDrawn ? Projection.drawnTransform(node, toParent) : node.getNodeToParentTransform(toParent);
    }
}
