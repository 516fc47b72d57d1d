package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import org.copra2d.math.Rect;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * An upright box that moves through a map and slides along its {@link Walls}. It is placed by its middle, in the map's
 * coordinates. A move follows the straight line however long it is, so the box never passes through a wall, and allocates
 * nothing. A box that starts inside a wall can leave it.
 *
 * <p>A number that is not finite, or a size that is not above 0, is refused with {@link IllegalArgumentException}.
 */
public final class MovingBox {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final Walls walls;
    private final Axis across = new Axis(false);
    private final Axis down = new Axis(true);
    private final Contacts contacts = new Contacts();
    private float x;
    private float y;
    private float width;
    private float height;
    private boolean dropping;

    /** Whether the last {@link #sweep} was stopped by a column, and not by a row. */
    private boolean stoppedAcross;

    /** Makes a box at (0, 0). */
    public MovingBox(Walls walls, float width, float height) {
        this.walls = requireNonNull(walls, "walls is null");
        setSize(width, height);
    }

    /** Returns the x of its middle. */
    public float getX() {
        return x;
    }

    /** Returns the y of its middle. */
    public float getY() {
        return y;
    }

    /** Puts its middle somewhere, whatever is in the way. */
    public void setPosition(float newX, float newY) {
        checkFinite("x and y", newX, newY);
        x = newX;
        y = newY;
    }

    /** Resizes it about its middle, whatever is in the way. */
    public void setSize(float newWidth, float newHeight) {
        checkFinite("width and height", newWidth, newHeight);
        if (newWidth <= 0 || newHeight <= 0) {
            throw new IllegalArgumentException(
                    "width and height must be above 0, but are " + newWidth + " and " + newHeight);
        }
        width = newWidth;
        height = newHeight;
    }

    /** Returns what it covers. */
    public Rect getBounds() {
        return new Rect(x - width / 2, y - height / 2, width, height);
    }

    /** Tells whether it falls through one-way platforms. */
    public boolean isDroppingThrough() {
        return dropping;
    }

    /** Sets that. One move down is enough to get through the platform that it stands on. */
    public void setDroppingThrough(boolean drop) {
        dropping = drop;
    }

    /**
     * Moves a node as this box would move from the node's position. The node's parent must have the map's coordinates, as
     * the map itself has.
     *
     * @return whether anything stopped it
     */
    public boolean move(Node node, float dx, float dy) {
        checkFinite("dx and dy", dx, dy);
        setPosition(node.getPositionX(), node.getPositionY());
        boolean stopped = move(dx, dy);
        node.setPosition(x, y);
        return stopped;
    }

    /**
     * Moves it. Where a wall stops it along one axis, it makes the rest of its way along the other.
     *
     * @return whether anything stopped it
     */
    public boolean move(float dx, float dy) {
        checkFinite("dx and dy", dx, dy);
        checkFinite("x + dx and y + dy", x + dx, y + dy);
        contacts.clear();
        float goalX = x + dx;
        float goalY = y + dy;
        double right = dx;
        double up = dy;
        while (right != 0 || up != 0) {
            TileLayer layer = firstInTheWay(right, up);
            if (layer == null) {
                break;
            }
            double time = sweep(layer, right, up);
            boolean sideways = stoppedAcross;
            float stop = (float) (sideways ? across.stop() : down.stop());
            addContacts(right, up, time, sideways);
            x = sideways ? stop : (float) (x + right * time);
            y = sideways ? (float) (y + up * time) : stop;
            goalX = sideways ? stop : goalX;
            goalY = sideways ? goalY : stop;
            right = (double) goalX - x;
            up = (double) goalY - y;
        }
        x = goalX;
        y = goalY;
        return contacts.count() > 0;
    }

    /** Tells whether the last move was stopped on a side. */
    public boolean isBlocked(Side side) {
        return contacts.has(requireNonNull(side, "side is null"));
    }

    /** Tells whether the last move was stopped from below. A box that stands must keep being moved down, as by gravity. */
    public boolean isOnGround() {
        return contacts.has(Side.BOTTOM);
    }

    /** Returns how many cells stopped the last move. */
    public int getContactCount() {
        return contacts.count();
    }

    /**
     * Returns one of them, in the order in which they were met.
     *
     * @throws IndexOutOfBoundsException unless the index is from 0 to below {@link #getContactCount}
     */
    public Contact getContact(int index) {
        return contacts.get(index);
    }

    private @Nullable TileLayer firstInTheWay(double right, double up) {
        TileLayer first = null;
        double firstTime = NEVER;
        for (int i = 0; i < walls.layers.size(); i++) {
            double time = sweep(walls.layers.get(i), right, up);
            if (time < firstTime || (time == firstTime && time != NEVER && stoppedAcross)) {
                first = walls.layers.get(i);
                firstTime = time;
            }
        }
        return first;
    }

    /** Returns when one layer first stops a move. At a tie columns come first, so a box that meets a corner lands on it. */
    private double sweep(TileLayer layer, double right, double up) {
        across.start(layer, x, width, right);
        down.start(layer, y, height, up);
        while (true) {
            stoppedAcross = across.nextTime() <= down.nextTime();
            Axis crossing = stoppedAcross ? across : down;
            double time = crossing.nextTime();
            if (time > 1) {
                return NEVER;
            }
            if (isWallAhead(layer, time, false)) {
                return time;
            }
            crossing.enterNext();
        }
    }

    /** Notes the cells of every layer that stop a move at the same time and along the same axis. */
    private void addContacts(double right, double up, double time, boolean sideways) {
        for (int i = 0; i < walls.layers.size(); i++) {
            TileLayer layer = walls.layers.get(i);
            if (sweep(layer, right, up) == time && stoppedAcross == sideways) {
                isWallAhead(layer, time, true);
            }
        }
    }

    /** Looks at the cells along the box's front, in the column or the row that it is about to enter. */
    private boolean isWallAhead(TileLayer layer, double time, boolean noting) {
        Axis along = stoppedAcross ? down : across;
        Side side = stoppedAcross
                ? (across.isRising() ? Side.RIGHT : Side.LEFT)
                : (down.isRising() ? Side.BOTTOM : Side.TOP);
        boolean found = false;
        for (int i = along.first(time); i <= along.last(time); i++) {
            int column = stoppedAcross ? across.next() : i;
            int row = stoppedAcross ? i : down.next();
            Walls.Kind kind = walls.kindOf(layer, column, row);
            if (kind == Walls.Kind.SOLID || (kind == Walls.Kind.ONE_WAY && side == Side.BOTTOM && !dropping)) {
                found = true;
                if (noting) {
                    contacts.add(side, layer, column, row);
                }
            }
        }
        return found;
    }

    private static void checkFinite(String names, float first, float second) {
        if (!Float.isFinite(first) || !Float.isFinite(second)) {
            throw new IllegalArgumentException(names + " must be finite, but are " + first + " and " + second);
        }
    }
}
