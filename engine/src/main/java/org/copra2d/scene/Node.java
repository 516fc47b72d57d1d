package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.copra2d.action.Action;
import org.copra2d.action.ActionHandle;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.DrawnPosition;
import org.copra2d.action.RunningActions;
import org.copra2d.input.Listeners;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Checks;
import org.copra2d.internal.render.CachedQuad;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Shader;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Selector;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.scheduler.Timers;
import org.copra2d.scheduler.Updatable;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a scene: a place in the tree, a transform, and timers, actions and listeners that live and die with it.
 * Those can be set up at any time, in a constructor too, and run while the node is in a running scene.
 *
 * <p>y points up, angles are clockwise degrees and times are seconds. A number that is not finite is refused with
 * {@link IllegalArgumentException}. A node that is in no running scene can be built on any thread; changing a running
 * one from a thread other than its Director's throws {@link IllegalStateException}.
 *
 * <p>A subclass overrides the hooks: {@link #update}, {@link #fixedUpdate}, {@link #draw}, {@link #visit} and the
 * {@code on} methods. It may extend a setter, calling super, but the engine draws what was set and does not ask an overridden getter.
 */
public class Node implements ActionTarget, Updatable {
    /** The most ancestors that a node may have. */
    public static final int MAX_DEPTH = 1000;

    /** The tag of a node that has been given none. */
    public static final int NO_TAG = -1;

    // A node itself holds what it takes to move it and draw it, so that a frame fetches few cache lines for each.
    // Time a new field before you add one: see "Where the time goes" in docs/benchmarks.md.

    float x;
    float y;
    float rotation;

    /** See {@link Flags}. */
    int flags = Flags.DIRTY | Overrides.flagsOf(this);

    // Its box holds it for as long as it stays within the slack of where it was boxed.
    float boxedX;
    float boxedY;
    float slack;

    // Among the parent's children. Its arrival is when it was added or last given a z, by the parent's count.
    int index;
    int localZ;
    long arrival;

    float scaleX = 1;
    float scaleY = 1;
    float anchorX;
    float anchorY;
    float width;
    float height;
    boolean positionIgnoresAnchor;

    /** Whether the size follows the screen's. */
    boolean visible = true;

    int argb = Argb.WHITE;

    float globalZ;

    /** Where its subtree's quads began among its parent's in the last frame, and their number, unless it is in a crowd. */
    int firstQuad;

    int quadCount;

    @Nullable
    Director director;

    @Nullable
    Node parent;

    @Nullable
    Extras extras;

    /** Its block in the parent's crowd. It may be an earlier one while its place in the crowd is stale anyway. */
    @Nullable
    Block block;

    @Nullable
    Children children;

    BlendMode blendMode = BlendMode.NORMAL;

    /** Its subtree's quads in its own space, while it is {@link Flags#CACHED}. */
    @Nullable
    CachedQuad cache;

    /** Null until it is first measured. */
    @Nullable
    Extent extent;

    @Nullable
    NodeRuntime runtime;

    final Agenda agenda = new Agenda(this);
    final Place place = new Place();

    /** Makes a node at the origin, with no size and the anchor point (0, 0). */
    public Node() {}

    /** For scenes and layers, which are placed by their corner but turn and scale about their middle. */
    Node(boolean screenSized) {
        place.screenSized = screenSized;
        anchorX = 0.5f;
        anchorY = 0.5f;
        positionIgnoresAnchor = true;
    }

    // Hooks

    /** Called once every step after {@link #scheduleUpdate()}, with the step's seconds in this node's time. */
    @Override
    public void update(float dt) {}

    /** Called in every fixed step after {@link #scheduleFixedUpdate()}, with its seconds in this node's time. */
    public void fixedUpdate(float dt) {}

    /** Called when the node has come into a running scene, before its children are. No hook needs to call super. */
    public void onEnter() {}

    /** Called after the whole subtree has entered, and any transition has ended. */
    public void onEnterTransitionDidFinish() {}

    /** Called when the node is about to leave, at the start of any transition. */
    public void onExitTransitionDidStart() {}

    /** Called as the node leaves the running scene, before its children do. It is still running. */
    public void onExit() {}

    /** Called when the node is removed with cleanup, just before its update, timers and actions are cancelled. */
    public void onCleanup() {}

    /**
     * Draws this node in its own coordinates, above its children with a negative z and below the others. It may change
     * the tree, but what it adds or reorders may first show in the next frame. An override is called in every frame in
     * which the node is shown, on the screen or off it, unless it is marked {@link Retained}.
     */
    @Retained
    protected void draw(Canvas canvas) {}

    /**
     * Draws this node and its children, with the canvas in its own coordinates. An override can begin a clip, a mask, a
     * group, a view or a target around them. It is called in every frame in which the node is shown.
     */
    protected void visit(Canvas canvas, Visit visit) {
        visit.drawContents();
    }

    /** Says that a {@link Retained} draw would now draw something else. */
    protected final void invalidateDrawing() {
        Flags.redrawn(this);
    }

    /** Says the same more cheaply, if it would draw as many quads as before within the same bounds. */
    protected final void invalidateDrawingInPlace() {
        Flags.redrawnInPlace(this);
    }

    /** Is called when a child's content size has been set, for a node whose own size follows it. */
    protected void childResized(Node child) {}

    /** Is called likewise when a child's scale has changed. */
    protected void childScaled(Node child) {}

    // The tree

    /** Adds a child with the local z that it has. See {@link #addChild(Node, int)}. */
    public void addChild(Node child) {
        addChild(child, requireNonNull(child, "child is null").localZ);
    }

    /**
     * Adds a child, above those with the same z. If this node is running, the child enters at once.
     *
     * @throws IllegalArgumentException if the child has a parent, is this node or an ancestor, belongs to a Director, or
     *     would make the tree deeper than {@link #MAX_DEPTH}
     */
    public void addChild(Node child, int z) {
        Tree.checkAddable(this, child);
        Tree.add(this, child, z);
    }

    /** Removes a child with cleanup. See {@link #removeChild(Node, boolean)}. */
    public void removeChild(Node child) {
        removeChild(child, true);
    }

    /**
     * Removes a child, whose subtree stops at once. With {@code cleanup} its updates, timers and actions are cancelled;
     * without, they go on if it is added again. Listeners stay either way. A node with no parent is left alone.
     *
     * @throws IllegalArgumentException if it is another node's child
     */
    public void removeChild(Node child, boolean cleanup) {
        Tree.remove(this, child, cleanup);
    }

    /** Removes every child, with cleanup. */
    public void removeAllChildren() {
        removeAllChildren(true);
    }

    /** Removes every child. See {@link #removeChild(Node, boolean)}. */
    public void removeAllChildren(boolean cleanup) {
        checkThread();
        Tree.removeAll(this, cleanup);
    }

    /** Cleans up this node and all below it as a removal does, hooks included, but leaves them where they are. */
    public void cleanUpTree() {
        checkThread();
        Tree.cleanUp(this);
    }

    /** Removes this node from its parent, if it has one, with cleanup. */
    public void removeFromParent() {
        removeFromParent(true);
    }

    @Override
    public void removeFromParent(boolean cleanup) {
        if (parent != null) {
            parent.removeChild(this, cleanup);
        }
    }

    /** Returns the parent, or null. */
    public @Nullable Node getParent() {
        return FoundNodes.found(parent);
    }

    /** Returns a copy of the list of children, in drawing order, so the tree may be changed while it is walked. */
    public List<Node> getChildren() {
        List<Node> children = FoundNodes.childrenOf(this);
        children.forEach(FoundNodes::markFound);
        return children;
    }

    /** Returns a child by its index in drawing order, or throws {@link IndexOutOfBoundsException}. */
    public Node getChildAt(int index) {
        Node child = Tree.childAt(this, index);
        FoundNodes.markFound(child);
        return child;
    }

    /** Like {@link #getChildren()}, with only those of one type. */
    public <T> List<T> getChildren(Class<T> type) {
        return getChildren().stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Returns the number of children. */
    public int getChildrenCount() {
        return children == null ? 0 : children.count();
    }

    /** Returns the first child in drawing order with this name, or null. */
    public @Nullable Node getChildByName(String wanted) {
        return FoundNodes.found(Lookup.byName(this, wanted, false));
    }

    /** Returns the first node at any depth below this one with this name, or null. Parents come before children. */
    public @Nullable Node getDescendantByName(String wanted) {
        return FoundNodes.found(Lookup.byName(this, wanted, true));
    }

    /** Returns the first child in drawing order with this tag, or null. */
    public @Nullable Node getChildByTag(int wanted) {
        return FoundNodes.found(Lookup.byTag(this, wanted));
    }

    /** Returns the name, which is empty at first. */
    public String getName() {
        return place.name;
    }

    /** Sets the name by which the node is found, and which errors give. */
    public void setName(String newName) {
        Lookup.label(this, place.tag, newName);
    }

    /** Returns the tag, which is {@link #NO_TAG} at first. */
    public int getTag() {
        return place.tag;
    }

    /** Sets a number by which the node is found. */
    public void setTag(int newTag) {
        Lookup.label(this, newTag, place.name);
    }

    /** Returns the place among its siblings. */
    public int getLocalZOrder() {
        return localZ;
    }

    /** Sets the place among its siblings: higher is on top, and below 0 is behind the parent. A change goes last. */
    public void setLocalZOrder(int z) {
        if (z != localZ) {
            Tree.reorder(this, z);
        }
    }

    /**
     * Gives a child a local z, and puts it on top of its equals even if the z is the same.
     *
     * @throws IllegalArgumentException if it is not a child of this node
     */
    public void reorderChild(Node child, int z) {
        if (requireNonNull(child, "child is null").parent != this) {
            throw new IllegalArgumentException("cannot reorder " + child + ": it is not a child of " + this);
        }
        Tree.reorder(child, z);
    }

    /** Tells whether the children are sorted by y. */
    public boolean isSortChildrenByY() {
        return (flags & Flags.SORTS_BY_Y) != 0;
    }

    /**
     * Has the children that share a local z drawn from the highest y to the lowest, in whole points, wherever they move.
     * Touches follow that order. It tells apart a z of up to ±2,047, and a y of up to ±524,287.
     */
    public void setSortChildrenByY(boolean sort) {
        checkThread();
        Tree.sortByY(this, sort);
    }

    /** Returns the place in the whole scene's drawing order. */
    public float getGlobalZOrder() {
        return globalZ;
    }

    /** Sets the place in the whole scene's drawing order, which outranks the tree's. Children do not inherit it. */
    public void setGlobalZOrder(float z) {
        checkThread();
        // Adding 0 turns -0 into 0, which would otherwise sort below it.
        globalZ = Checks.finite("z", z) + 0f;
        Flags.restyled(this);
        Tree.drawOrderChanged(this);
    }

    /** Tells whether the node is in a running scene: from the start of its {@code onEnter} to the end of its exit. */
    @Override
    public boolean isRunning() {
        return director != null;
    }

    /** Tells whether the node has entered with all its children, and has not begun to exit. */
    public boolean isTreeRunning() {
        return place.treeRunning;
    }

    /**
     * Returns the Director that runs this node.
     *
     * @throws IllegalStateException if the node is not running
     */
    public Director getDirector() {
        if (director == null) {
            throw new IllegalStateException(Lifecycle.whyNotRunning(this));
        }
        return director;
    }

    // The transform

    @Override
    public float getPositionX() {
        return x;
    }

    @Override
    public float getPositionY() {
        return y;
    }

    /** Returns where the anchor point is, in the parent's points. */
    public Vec2 getPosition() {
        return new Vec2(x, y);
    }

    @Override
    public void setPosition(float x, float y) {
        checkThread();
        // One test covers both, and a sum that overflows is then let through.
        if (!Float.isFinite(x + y)) {
            Checks.finite("y", y);
            Checks.finite("x", x);
        }
        if (extras != null) {
            extras.beforeMove(this);
        }
        boolean moved = x != this.x || y != this.y;
        boolean restacked = (flags & Flags.SORTED_BY_Y) != 0 && Math.floor(y) != Math.floor(this.y);
        this.x = x;
        this.y = y;
        if (moved) {
            Flags.moved(this);
        }
        if (restacked) {
            Tree.reorder(this, localZ);
        }
    }

    /** Returns what {@link #setNormalizedPosition} was given, or null if the position was last set in points. */
    public @Nullable Vec2 getNormalizedPosition() {
        return extras == null ? null : extras.normalizedPosition;
    }

    /** Keeps the position at fractions of the parent's content size, whatever that is, until it is set in points. */
    public void setNormalizedPosition(float x, float y) {
        checkThread();
        Extras.of(this).normalizedPosition = new Vec2(Checks.finite("x", x), Checks.finite("y", y));
        Shares.place(this);
    }

    /** Sets the position, and keeps an {@linkplain #setInterpolated interpolated} node from being drawn on the way. */
    public void teleport(float x, float y) {
        setPosition(x, y);
        cutInterpolation();
    }

    /**
     * Has the node drawn between its positions before and after the last fixed step, so that it moves smoothly at any
     * frame rate. Only drawing is affected. A move outside a fixed step, or in the one in which the node entered, is a
     * {@link #teleport}.
     */
    public void setInterpolated(boolean interpolate) {
        checkThread();
        if (interpolate != Extras.isInterpolated(this)) {
            Extras.of(this).interpolation = interpolate ? new Interpolation() : null;
            Flags.reshaped(this);
            cutInterpolation();
        }
    }

    @Override
    public DrawnPosition drawnPosition() {
        return new Interpolation.Drawn(this);
    }

    /** Sets where the anchor point is, in the parent's points. */
    public void setPosition(Vec2 position) {
        setPosition(position.x(), position.y());
    }

    /** Sets x and leaves y. */
    public void setPositionX(float x) {
        setPosition(x, y);
    }

    /** Sets y and leaves x. */
    public void setPositionY(float y) {
        setPosition(x, y);
    }

    @Override
    public float getRotation() {
        return rotation;
    }

    @Override
    public void setRotation(float degrees) {
        checkThread();
        Checks.finite("rotation", degrees);
        if (extras != null && extras.axesApart) {
            extras.axesApart = false;
            Flags.reshaped(this);
        } else if (degrees != rotation) {
            Flags.turned(this);
        }
        rotation = degrees;
    }

    /** Returns how far upright lines are turned, in clockwise degrees. It is what {@link #getRotation} returns. */
    @Override
    public float getRotationSkewX() {
        return rotation;
    }

    /** Returns how far level lines are turned, in clockwise degrees. */
    @Override
    public float getRotationSkewY() {
        return extras != null && extras.axesApart ? extras.rotationSkewY : rotation;
    }

    /**
     * Turns upright lines by {@code x} and level lines by {@code y}, in clockwise degrees. Unlike a skew, that keeps
     * their lengths. {@link #setRotation} sets both to one angle.
     */
    @Override
    public void setRotationSkew(float x, float y) {
        checkThread();
        Checks.finite("rotationSkewX", x);
        Checks.finite("rotationSkewY", y);
        rotation = x;
        Extras.of(this).rotationSkewY = y;
        Extras.of(this).axesApart = x != y;
        Flags.reshaped(this);
    }

    @Override
    public float getScaleX() {
        return scaleX;
    }

    @Override
    public float getScaleY() {
        return scaleY;
    }

    @Override
    public void setScale(float x, float y) {
        checkThread();
        Checks.finite("scaleY", y);
        if (Checks.finite("scaleX", x) != scaleX || y != scaleY) {
            scaleX = x;
            scaleY = y;
            Flags.scaled(this);
            if (parent != null) {
                parent.childScaled(this);
            }
        }
    }

    /** Sets the same scale along x and y. */
    public void setScale(float scale) {
        setScale(scale, scale);
    }

    @Override
    public float getSkewX() {
        return extras == null ? 0 : extras.skewX;
    }

    @Override
    public float getSkewY() {
        return extras == null ? 0 : extras.skewY;
    }

    @Override
    public void setSkew(float x, float y) {
        checkThread();
        Extras.of(this).setSkew(x, y);
        Flags.reshaped(this);
    }

    /** Returns the anchor point, as fractions of the content size. */
    public Vec2 getAnchorPoint() {
        return new Vec2(anchorX, anchorY);
    }

    /** Returns the anchor's x, without allocating. */
    public float getAnchorPointX() {
        return anchorX;
    }

    /** Returns the anchor's y, without allocating. */
    public float getAnchorPointY() {
        return anchorY;
    }

    /** Sets the point that the node is placed by and turns about: (0, 0) is the lower left, (1, 1) the upper right. */
    public void setAnchorPoint(float x, float y) {
        checkThread();
        Checks.finite("the anchor's y", y);
        if (Checks.finite("the anchor's x", x) != anchorX || y != anchorY) {
            Flags.reshaped(this);
        }
        anchorX = x;
        anchorY = y;
    }

    /** Tells whether the position places the lower left corner, and not the anchor point. */
    public boolean isIgnoreAnchorPointForPosition() {
        return positionIgnoresAnchor;
    }

    /** Has the position place the lower left corner, as a layer's does, while turning stays about the anchor point. */
    public void setIgnoreAnchorPointForPosition(boolean ignore) {
        checkThread();
        positionIgnoresAnchor = ignore;
        Flags.reshaped(this);
    }

    /** Returns the size in the node's own points, before scaling. */
    public Size getContentSize() {
        return new Size(width, height);
    }

    /** Returns the content size's width. */
    @Override
    public float getWidth() {
        return width;
    }

    /** Returns the content size's height. */
    @Override
    public float getHeight() {
        return height;
    }

    /** Sets the size that the anchor point, the bounding box and hit tests go by. It must not be negative. */
    @Override
    public void setContentSize(float width, float height) {
        checkThread();
        resize(width, height);
        place.screenSized = false;
        Tree.resized(this);
    }

    /** Returns the smallest upright rectangle around the content, in the parent's points. */
    public Rect getBoundingBox() {
        return getNodeToParentTransform().mapBounds(new Rect(0, 0, width, height));
    }

    /** Returns a new map from this node's space to its parent's. */
    public Affine getNodeToParentTransform() {
        return Transform.toParent(this, new Affine());
    }

    /** Sets {@code result} to that map, and returns it. */
    public Affine getNodeToParentTransform(Affine result) {
        return Transform.toParent(this, result);
    }

    /** Maps a point from this node's space to the world's. */
    public Vec2 convertToWorldSpace(Vec2 point) {
        return Spaces.toScreen(this).map(point);
    }

    /** Maps a point from the world's space to this node's. The result is not finite if a scale on the way is 0. */
    public Vec2 convertToNodeSpace(Vec2 point) {
        return Spaces.toScreen(this).unmap(point);
    }

    /** Tells whether a world point, such as a touch's, is on the content as it is turned, scaled and clipped. */
    public boolean containsWorldPoint(Vec2 point) {
        return Spaces.isShownAt(this, point);
    }

    // Looks

    @Override
    public boolean isVisible() {
        return visible;
    }

    /** Tells whether this node and all its ancestors are visible. */
    public boolean isShown() {
        return visible && (parent == null || parent.isShown());
    }

    @Override
    public void setVisible(boolean show) {
        checkThread();
        if (show != visible) {
            visible = show;
            Flags.reshaped(this);
        }
    }

    @Override
    public int getOpacity() {
        return argb >>> 24;
    }

    @Override
    public void setOpacity(int opacity) {
        checkThread();
        setArgb((Math.max(0, Math.min(255, opacity)) << 24) | getRgb());
    }

    @Override
    public int getRgb() {
        return argb & 0xFFFFFF;
    }

    @Override
    public void setRgb(int rgb) {
        checkThread();
        setArgb((argb & 0xFF000000) | (rgb & 0xFFFFFF));
    }

    /** Returns the tint, which is opaque. */
    public Color getColor() {
        return Color.rgb(getRgb());
    }

    /** Sets the tint. Its alpha is ignored: that is {@link #setOpacity}'s. */
    public void setColor(Color color) {
        setRgb(color.toArgb());
    }

    /** Tells whether the children's opacity is multiplied by this node's. */
    public boolean isCascadeOpacityEnabled() {
        return (flags & Flags.CASCADES_OPACITY) != 0;
    }

    /** Tells whether the children's tint is multiplied by this node's. */
    public boolean isCascadeColorEnabled() {
        return (flags & Flags.CASCADES_COLOR) != 0;
    }

    /** Has the children's opacity multiplied by the one that this node is drawn with. Off at first. */
    public void setCascadeOpacityEnabled(boolean cascade) {
        setCascade(Flags.CASCADES_OPACITY, cascade);
    }

    /** Has the children's tint multiplied by the one that this node is drawn with. Off at first. */
    public void setCascadeColorEnabled(boolean cascade) {
        setCascade(Flags.CASCADES_COLOR, cascade);
    }

    /** Returns the tint and, as its alpha, the opacity that the node is drawn with, after cascading. */
    public Color getDisplayedColor() {
        return Color.argb(Visitor.displayedArgb(this));
    }

    /** Returns the blend mode, which starts as {@link BlendMode#NORMAL}. */
    public BlendMode getBlendMode() {
        return blendMode;
    }

    /** Sets how what this node draws is combined with what is below it. Children do not inherit it. */
    public void setBlendMode(BlendMode mode) {
        checkThread();
        blendMode = requireNonNull(mode, "mode is null");
        Flags.restyled(this);
    }

    /** Returns the shader of what this node draws itself, or null. */
    public @Nullable Shader getShader() {
        return extras == null ? null : extras.shader;
    }

    /** Sets the shader of what this node draws itself, or with null the ordinary one. Children do not inherit it. */
    public void setShader(@Nullable Shader shader) {
        checkThread();
        Shading.setOwn(this, shader);
    }

    /** Returns the shader of this node and all below it, or null. */
    public @Nullable Shader getTreeShader() {
        return extras == null ? null : extras.treeShader;
    }

    /** Has this node and all below it make one picture, which is drawn through a shader. Null undoes that. */
    public void setTreeShader(@Nullable Shader shader) {
        checkThread();
        Shading.setForTree(this, shader);
    }

    // Recordings

    /** Tells whether {@link #setChecksummed} has left this node itself in, as it is at first. */
    public boolean isChecksummed() {
        return place.checksummed;
    }

    /**
     * With false, leaves this node and all below it out of a recording's checksums. That is for what a replay cannot
     * repeat, such as the frame rate or a saved high score.
     */
    public void setChecksummed(boolean include) {
        checkThread();
        place.checksummed = include;
    }

    // Timers

    /** Returns all of this node's timer calls, of which the usual ones are repeated here. */
    public Timers timers() {
        return agenda;
    }

    /** Has {@link #update} called once every step, at priority 0. */
    public void scheduleUpdate() {
        scheduleUpdateWithPriority(0);
    }

    /** Has {@link #update} called once every step, lowest priority first. Calling again changes the priority. */
    public void scheduleUpdateWithPriority(int priority) {
        agenda.scheduleOwnerUpdate(priority);
    }

    /** Stops the calls of {@link #update}. */
    public void unscheduleUpdate() {
        agenda.unscheduleUpdate();
    }

    /** Has {@link #fixedUpdate} called at the rate of the scheduler's fixed step, at priority 0. */
    public void scheduleFixedUpdate() {
        scheduleFixedUpdateWithPriority(0);
    }

    /** Has {@link #fixedUpdate} called in every fixed step, lowest priority first. */
    public void scheduleFixedUpdateWithPriority(int priority) {
        agenda.scheduleFixedUpdate(this::fixedUpdate, priority);
    }

    /** Stops the calls of {@link #fixedUpdate}. */
    public void unscheduleFixedUpdate() {
        agenda.unscheduleFixedUpdate();
    }

    /** Calls the selector once every step, after the updates. {@link Timers} has the rules for all these calls. */
    public TimerHandle schedule(Selector selector) {
        return agenda.schedule(selector);
    }

    /** Calls the selector every {@code interval} seconds. If it is scheduled, only its interval changes. */
    public TimerHandle schedule(Selector selector, double interval) {
        return agenda.schedule(selector, interval);
    }

    /** Calls the selector {@code repeat} + 1 times, the first after {@code delay} if that is above 0. */
    public TimerHandle schedule(Selector selector, double interval, int repeat, double delay) {
        return agenda.schedule(selector, interval, repeat, delay);
    }

    /** Calls {@code callback} every {@code interval} seconds, in a timer that {@code key} names. */
    public TimerHandle schedule(Selector callback, double interval, String key) {
        return agenda.schedule(callback, interval, key);
    }

    /** Calls the selector once, after {@code delay} seconds. If it is already waiting for that, it keeps its time. */
    public TimerHandle scheduleOnce(Selector selector, double delay) {
        return agenda.scheduleOnce(selector, delay);
    }

    /** Calls {@code callback} once, after {@code delay} seconds, in a timer that {@code key} names. */
    public TimerHandle scheduleOnce(Selector callback, double delay, String key) {
        return agenda.scheduleOnce(callback, delay, key);
    }

    /** Cancels the selector's timer, if any. */
    public void unschedule(Selector selector) {
        agenda.unschedule(selector);
    }

    /** Cancels the timer with this key, if any. */
    public void unschedule(String key) {
        agenda.unschedule(key);
    }

    /** Tells whether the selector has a timer on this node with a call still to come. */
    public boolean isScheduled(Selector selector) {
        return agenda.isScheduled(selector);
    }

    /** Tells whether the key names a timer on this node with a call still to come. */
    public boolean isScheduled(String key) {
        return agenda.isScheduled(key);
    }

    /** Cancels this node's timers and its updates, and leaves its actions. */
    public void unscheduleAllSelectors() {
        agenda.unscheduleAll();
    }

    // Actions and listeners

    /** Returns this node's running actions, to tag, find and stop them. */
    public RunningActions actions() {
        return NodeRuntime.of(this).actions();
    }

    /** Starts an action, which first moves in the next step. */
    public ActionHandle runAction(Action action) {
        return actions().run(action);
    }

    /** Stops this node's actions where they are. */
    public void stopAllActions() {
        checkThread();
        actions().stopAll();
    }

    /** Returns the number of actions that have neither ended nor been stopped. */
    public int getNumberOfRunningActions() {
        return runtime == null ? 0 : actions().count();
    }

    /** Returns this node's listeners, which hear an event before those of the nodes drawn under it. */
    public Listeners listeners() {
        return NodeRuntime.of(this).listeners();
    }

    /**
     * Has {@code listener} told of each later {@link NodeEvent}, after the node's own hook, for a node that one cannot
     * subclass. It hears them while the node is paused too, and stays through cleanup. Adding it twice adds it once.
     */
    public void addLifecycleListener(Consumer<? super NodeEvent> listener) {
        requireNonNull(listener, "listener is null");
        checkThread();
        LifecycleListeners.of(this).early.add(listener);
    }

    /**
     * Like {@link #addLifecycleListener}, but tells of each event once the node's children have had it. So the node is
     * no longer running when {@code listener} hears of its exit.
     */
    public void addLifecycleListenerAfterChildren(Consumer<? super NodeEvent> listener) {
        requireNonNull(listener, "listener is null");
        checkThread();
        LifecycleListeners.of(this).late.add(listener);
    }

    /** Removes a lifecycle listener of either kind at once. Harmless if the listener is not there. */
    public void removeLifecycleListener(Consumer<? super NodeEvent> listener) {
        requireNonNull(listener, "listener is null");
        checkThread();
        if (place.listeners != null) {
            place.listeners.early.remove(listener);
            place.listeners.late.remove(listener);
        }
    }

    // Pausing and time

    /** Stops this one node's update, timers, actions and listeners, later ones too. Entering a scene undoes it. */
    public void pause() {
        NodeRuntime.of(this).setPaused(true);
    }

    /** Undoes {@link #pause()}, however often that was called, from the next step. */
    public void resume() {
        NodeRuntime.of(this).setPaused(false);
    }

    /** Tells whether the node has been paused, or has left a scene, and has not been resumed or entered one since. */
    public boolean isPaused() {
        return agenda.isPaused();
    }

    /**
     * The name of {@link #pause()} in cocos2d-x 2.
     *
     * @deprecated use {@link #pause()}
     */
    @Deprecated
    public void pauseSchedulerAndActions() {
        pause();
    }

    /**
     * The name of {@link #resume()} in cocos2d-x 2.
     *
     * @deprecated use {@link #resume()}
     */
    @Deprecated
    public void resumeSchedulerAndActions() {
        resume();
    }

    /** Stops this node and all below it. Only {@link #resumeTree()} on this node undoes it. */
    public void pauseTree() {
        NodeRuntime.of(this).setTreePaused(true);
    }

    /** Undoes {@link #pauseTree()}, from the next step. Nodes that are paused for another reason stay so. */
    public void resumeTree() {
        NodeRuntime.of(this).setTreePaused(false);
    }

    /** Tells whether {@link #pauseTree()} is in force on this node itself. */
    public boolean isTreePaused() {
        return runtime != null && runtime.isTreePaused();
    }

    /**
     * Sets how fast time runs for this node and all below it, from the next step. Scales multiply down the tree.
     *
     * @throws IllegalArgumentException unless the scale is from 0 to 1,000,000, where their product is cut off too
     */
    public void setTimeScale(double scale) {
        NodeRuntime.of(this).setTimeScale(scale);
    }

    /** Returns this node's own time scale. */
    public double getTimeScale() {
        return runtime == null ? 1 : runtime.timeScale();
    }

    /**
     * Takes this node and all below it off their ancestors' and the Director's pauses and time scales, or puts them
     * back, as a pause menu needs. Their own pauses and scales still count, and timers keep the time they have left.
     */
    public void setRealTime(boolean realTime) {
        NodeRuntime.of(this).setOptedOut(realTime);
    }

    /** Tells whether {@link #setRealTime} is in force on this node itself. */
    public boolean isRealTime() {
        return runtime != null && runtime.hasOptedOut();
    }

    /**
     * For a subclass's setters: refuses a change from the wrong thread.
     *
     * @throws IllegalStateException if the node is running and this is not its Director's thread
     */
    protected final void checkThread() {
        if (director != null) {
            director.getScheduler().checkThread();
        }
    }

    /** Returns the class's name, followed by the node's if it has one. */
    @Override
    public String toString() {
        String type = getClass().isAnonymousClass()
                ? getClass().getName()
                : getClass().getSimpleName();
        return place.name.isEmpty() ? type : type + " \"" + place.name + "\"";
    }

    final void fitTo(Director entering) {
        if (place.screenSized) {
            // Where a design is cut on both sides, this reaches from the origin to as far beyond the other edge.
            Rect region = entering.getVisibleRegion();
            resize(region.x() + region.maxX(), region.y() + region.maxY());
            Tree.resized(this);
        }
    }

    final void cutInterpolation() {
        if (extras != null && extras.interpolation != null) {
            extras.interpolation.cut(this);
        }
    }

    private void setCascade(int flag, boolean cascade) {
        checkThread();
        Flags.set(this, flag, cascade);
        Flags.restyled(this);
    }

    private void setArgb(int newArgb) {
        if (newArgb != argb) {
            argb = newArgb;
            Flags.restyled(this);
        }
    }

    private void resize(float newWidth, float newHeight) {
        if (Checks.finite("width", newWidth) < 0 || Checks.finite("height", newHeight) < 0) {
            throw new IllegalArgumentException(
                    "width and height must not be negative, but are " + newWidth + " and " + newHeight);
        }
        if (newWidth != width || newHeight != height) {
            Flags.redrawn(this);
            if (anchorX != 0 || anchorY != 0) {
                // The anchor point moves with the size.
                Flags.reshaped(this);
            }
        }
        width = newWidth;
        height = newHeight;
    }
}
