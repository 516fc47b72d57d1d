package org.copra2d.particle;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for particles, which any number of {@link ParticleSystem}s can play. It never changes: each {@code with}
 * method returns another. Until it is told otherwise, it makes soft white dots of 16 points, which fly off in all
 * directions at 100 ± 50 points a second and fade out in 0.6 ± 0.2 seconds.
 *
 * <p>A <em>variance</em> is how far a particle may differ from a value, either way. A number that is not finite, or is
 * negative where that means nothing, is refused with {@link IllegalArgumentException}.
 */
public final class ParticleEffect {
    /** The most particles that one system can have alive. */
    public static final int MAX_PARTICLES = 1_000_000;

    /** The duration of an effect that emits until it is stopped. */
    public static final double FOREVER = Double.POSITIVE_INFINITY;

    /** A last size or radius that keeps each particle's first. */
    public static final float SAME_AS_START = -1;

    /** A particle {@code .plist} file of cocos2d-x, with the texture that it names or has inside. */
    public static final AssetType<ParticleEffect> TYPE = AssetType.of("particle effect", ParticleLoader::load);

    /** The same without its texture, for a game that gives it a frame of a sheet. */
    public static final AssetType<ParticleEffect> TYPE_WITHOUT_TEXTURE =
            AssetType.of("particle effect", ParticleLoader::loadWithoutTexture);

    static final List<Trait> START_COLOR =
            List.of(Trait.START_RED, Trait.START_GREEN, Trait.START_BLUE, Trait.START_ALPHA);
    static final List<Trait> END_COLOR = List.of(Trait.END_RED, Trait.END_GREEN, Trait.END_BLUE, Trait.END_ALPHA);

    final Settings settings;

    ParticleEffect(Settings settings) {
        this.settings = settings;
    }

    /** Returns an effect that emits so many particles at once, and then no more. */
    public static ParticleEffect burst(int count) {
        return plain().withBurst(count);
    }

    /** Returns an effect that emits so many particles a second, until it is stopped. */
    public static ParticleEffect stream(double perSecond) {
        return plain().withRate(perSecond).withDuration(FOREVER);
    }

    /**
     * Returns the effect of a particle file that has been parsed, with the texture that is inside it, if any. The file
     * that it names is the caller's to find.
     *
     * @throws IOException with what is wrong in it
     */
    public static ParticleEffect fromPlist(Map<?, ?> plist, Assets assets) throws IOException {
        return ParticleLoader.read(requireNonNull(plist, "plist is null"), requireNonNull(assets, "assets is null"));
    }

    /** Plays this effect at a point of {@code parent}, in a new child that removes itself when it has finished. */
    public ParticleSystem playAt(Node parent, float x, float y) {
        requireNonNull(parent, "parent is null");
        ParticleSystem system = new ParticleSystem(this);
        system.setPosition(x, y);
        system.setAutoRemoveOnFinish(true);
        parent.addChild(system);
        return system;
    }

    /** Does the same with a point. */
    public ParticleSystem playAt(Node parent, Vec2 point) {
        return playAt(parent, point.x(), point.y());
    }

    // How many, and when

    /** Sets how many are emitted at the start. */
    public ParticleEffect withBurst(int count) {
        return changed(copy -> copy.burst = checkCount("count", count));
    }

    /** Sets how many are emitted each second. Any rate above 60 times the capacity, such as an infinite one, counts as that. */
    public ParticleEffect withRate(double perSecond) {
        return changed(copy -> copy.rate = notNegative("perSecond", perSecond));
    }

    /** Sets for how many seconds the rate holds, which is at least 1/60, or {@link #FOREVER}. */
    public ParticleEffect withDuration(double seconds) {
        return changed(copy -> copy.duration = notNegative("seconds", seconds));
    }

    /** Sets the most that are alive at once, which starts as {@link #MAX_PARTICLES}. */
    public ParticleEffect withCapacity(int count) {
        return changed(copy -> copy.capacity = checkCount("count", count));
    }

    /** Sets the seconds for which each lives. */
    public ParticleEffect withLife(double seconds, double variance) {
        return with(Trait.LIFE, (float) notNegative("seconds", seconds), (float) variance);
    }

    // How they move

    /** Has them born anywhere in a rectangle around the emitter. */
    public ParticleEffect withArea(float width, float height) {
        return with(Trait.X, get(Trait.X), width / 2).with(Trait.Y, get(Trait.Y), height / 2);
    }

    /** Sets the way in which they fly, in degrees anticlockwise from the right: 90 is up. */
    public ParticleEffect withAngle(float degrees, float variance) {
        return with(Trait.ANGLE, degrees, variance);
    }

    /** Sets their first speed, in points a second. */
    public ParticleEffect withSpeed(float speed, float variance) {
        return with(Trait.SPEED, speed, variance);
    }

    /** Sets the points a second that they gain each second. */
    public ParticleEffect withGravity(float x, float y) {
        return changed(copy -> copy.gravity = new Vec2(finite("x", x), finite("y", y)));
    }

    /** Slows them as air does: their speed falls to about a third in 1 / {@code drag} seconds. */
    public ParticleEffect withDrag(float drag) {
        return changed(copy -> copy.drag = finite("drag", (float) notNegative("drag", drag)));
    }

    /** Has them circle the emitter from one radius to another, anticlockwise, in {@link EmitterMode#RADIUS}. */
    public ParticleEffect withOrbit(float startRadius, float endRadius, float degreesPerSecond) {
        return withMode(EmitterMode.RADIUS)
                .with(Trait.START_RADIUS, startRadius)
                .with(Trait.END_RADIUS, endRadius)
                .with(Trait.ORBIT_SPEED, degreesPerSecond);
    }

    /** Sets how they move, which starts as {@link EmitterMode#GRAVITY}. */
    public ParticleEffect withMode(EmitterMode mode) {
        return changed(copy -> copy.mode = requireNonNull(mode, "mode is null"));
    }

    /** Sets whether they go along with their node. It starts as detached, and as free for a file or a preset. */
    public ParticleEffect withPositionType(PositionType type) {
        return changed(copy -> copy.positionType = requireNonNull(type, "type is null"));
    }

    // How they look

    /** Sets their height in points, at birth and at death. */
    public ParticleEffect withSize(float start, float end) {
        return with(Trait.START_SIZE, start).with(Trait.END_SIZE, end);
    }

    /** Gives them one colour, in which they fade out. */
    public ParticleEffect withColor(Color color) {
        return withColor(color, requireNonNull(color, "color is null").withAlpha(0));
    }

    /** Sets their colour and opacity at birth and at death. */
    public ParticleEffect withColor(Color start, Color end) {
        return withColor(START_COLOR, requireNonNull(start, "start is null"))
                .withColor(END_COLOR, requireNonNull(end, "end is null"));
    }

    /** Has each born at any rotation up to so many degrees either way, and turn to another by its death. */
    public ParticleEffect withTumble(float degrees) {
        return with(Trait.START_SPIN, 0, degrees).with(Trait.END_SPIN, 0, degrees);
    }

    /** Sets where their pictures point, which starts as {@link Facing#FIXED}. */
    public ParticleEffect withFacing(Facing facing) {
        return changed(copy -> copy.facing = requireNonNull(facing, "facing is null"));
    }

    /** Has them show a texture, in its own proportions. */
    public ParticleEffect withTexture(Texture texture) {
        return withFrame(new SpriteFrame(texture));
    }

    /** Has them show a frame, in its own proportions. */
    public ParticleEffect withFrame(SpriteFrame frame) {
        float height = requireNonNull(frame, "frame is null").getHeight();
        return changed(copy -> copy.frame = frame).withAspect(height > 0 ? frame.getWidth() / height : 1);
    }

    /** Sets their width as a multiple of their height. */
    public ParticleEffect withAspect(float aspect) {
        return changed(copy -> copy.aspect = finite("aspect", (float) notNegative("aspect", aspect)));
    }

    /** Sets the blend mode that a system takes from this effect. {@link BlendMode#ADDITIVE} makes them glow. */
    public ParticleEffect withBlendMode(BlendMode mode) {
        return withBlendMode(mode, AlphaMode.PREMULTIPLIED);
    }

    /** Does the same for factors that were chosen for cocos2d-x. */
    public ParticleEffect withBlendMode(BlendMode mode, AlphaMode alpha) {
        return changed(copy -> {
            copy.blendMode = requireNonNull(mode, "mode is null");
            copy.alphaMode = requireNonNull(alpha, "alpha is null");
        });
    }

    /** Gives its blend factors the meaning that they have in cocos2d-x, with a picture {@linkplain AlphaMode#OF_PICTURE of this kind}. */
    public ParticleEffect blendedAsInCocos(AlphaMode picture) {
        if (getBlendMode() != BlendMode.NORMAL) {
            return withBlendMode(getBlendMode(), picture);
        }
        return picture == AlphaMode.STRAIGHT
                ? withBlendMode(BlendMode.of(BlendFactor.SOURCE_ALPHA, BlendFactor.ONE_MINUS_SOURCE_ALPHA), picture)
                : withBlendMode(BlendMode.NORMAL);
    }

    /** Sets any of the numbers that a particle is born with. */
    public ParticleEffect with(Trait trait, float value, float variance) {
        requireNonNull(trait, "trait is null");
        return changed(copy ->
                copy.set(trait, finite(trait.name(), value), finite("the variance of " + trait.name(), variance)));
    }

    /** Does the same, and keeps its variance. */
    public ParticleEffect with(Trait trait, float value) {
        return with(trait, value, getVariance(requireNonNull(trait, "trait is null")));
    }

    // What it says

    /** Returns a trait's value. */
    public float get(Trait trait) {
        return settings.value(trait);
    }

    /** Returns a trait's variance. */
    public float getVariance(Trait trait) {
        return settings.variance(trait);
    }

    /** Returns how many are emitted each second. */
    public double getRate() {
        return settings.rate;
    }

    /** Returns for how many seconds the rate holds, or {@link #FOREVER}. */
    public double getDuration() {
        return settings.duration;
    }

    /** Returns the most that are alive at once. */
    public int getCapacity() {
        return settings.capacity;
    }

    /** Returns how they move. */
    public EmitterMode getMode() {
        return settings.mode;
    }

    /** Returns the points a second that they gain each second. */
    public Vec2 getGravity() {
        return settings.gravity;
    }

    /** Returns whether they go along with their node. */
    public PositionType getPositionType() {
        return settings.positionType;
    }

    /** Returns where their pictures point. */
    public Facing getFacing() {
        return settings.facing;
    }

    /** Returns their picture, or null for the built-in dot. */
    public @Nullable SpriteFrame getFrame() {
        return settings.frame;
    }

    /** Returns the blend mode that a system takes from this effect. */
    public BlendMode getBlendMode() {
        return settings.blendMode;
    }

    /** Returns which colours are multiplied by their alpha before the blend. */
    public AlphaMode getAlphaMode() {
        return settings.alphaMode;
    }

    /** Returns where a file's emitter stood in its editor. cocos2d-x puts the node there, and Copra's Java does not. */
    public Vec2 getEditorPosition() {
        return settings.editorPosition;
    }

    static int checkCount(String name, int count) {
        if (count < 0 || count > MAX_PARTICLES) {
            throw new IllegalArgumentException(name + " must be 0 to " + MAX_PARTICLES + ", but is " + count);
        }
        return count;
    }

    ParticleEffect changed(Consumer<Settings> change) {
        Settings copy = settings.copy();
        change.accept(copy);
        return new ParticleEffect(copy);
    }

    private static ParticleEffect plain() {
        return new ParticleEffect(new Settings())
                .withLife(0.6, 0.2)
                .withAngle(90, 180)
                .withSpeed(100, 50)
                .withSize(16, SAME_AS_START)
                .withColor(Color.WHITE);
    }

    private ParticleEffect withColor(List<Trait> parts, Color color) {
        return with(parts.get(0), color.red() / 255f)
                .with(parts.get(1), color.green() / 255f)
                .with(parts.get(2), color.blue() / 255f)
                .with(parts.get(3), color.alpha() / 255f);
    }

    private static double notNegative(String name, double value) {
        if (!(value >= 0)) {
            throw new IllegalArgumentException(name + " must be 0 or more, but is " + value);
        }
        return value;
    }
}
