package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.platform.GuestPlatform;
import org.copra2d.internal.render.GuestGraphics;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Platform;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.render.Canvas;
import org.jspecify.annotations.Nullable;

/**
 * Runs Directors, one after another, in the window of a host Director that outlives them. A replay's timeline is built
 * on it.
 *
 * <p>A guest draws into a picture, which the host can show for as long as it likes. It hears no input and saves only in
 * memory. The host's window takes its layout, its title and the size that it asks for. Run a guest's frames on the
 * host's thread, while the host is not drawing, and end each guest before the next is made and before the host ends.
 */
public final class Guests {
    private final Screen screen;
    private final Platform platform;
    private final GuestGraphics graphics;
    private final String firstTitle;
    private @Nullable Director guest;
    private @Nullable GuestPlatform guestPlatform;
    private @Nullable Size grantedSize;
    private boolean seen;

    /** Makes room for guests in the host's window. */
    public Guests(Director host) {
        screen = requireNonNull(host, "host is null").getScreen();
        platform = host.loop.platform;
        graphics = new GuestGraphics(host.loop.renderer);
        firstTitle = screen.getTitle();
    }

    /** Makes the next guest, which is neither seen nor heard at first. The picture stays as it is. */
    public Director next() {
        setSeen(false);
        guestPlatform = new GuestPlatform(platform, graphics, firstTitle, this::follow);
        guest = new Director(guestPlatform);
        setHeard(false);
        return guest;
    }

    /** Says whether the guest's next frames replace the picture. Its nodes draw either way, so it cannot tell. */
    public void setSeen(boolean seen) {
        this.seen = seen;
        graphics.setSeen(seen);
        if (seen && guest != null) {
            follow(guest.getScreen().getLayout());
        }
    }

    /** Says whether the guest's sounds are heard. They go on unheard, and come back at the place that they have reached. */
    public void setHeard(boolean heard) {
        if (guest != null) {
            guest.loop.hooks.setHeard(heard);
        }
    }

    /** Draws the last frame that was seen, if there is one, on the host's canvas. */
    public void drawPicture(Canvas canvas, Rect area) {
        graphics.drawPicture(canvas, area);
    }

    /** Frees the picture, until the next frame that is seen. */
    public void dropPicture() {
        graphics.dropPicture();
    }

    /** Returns the nanoseconds on the host's clock, by which to share its time. */
    public long nanoTime() {
        return platform.nanoTime();
    }

    private void follow(ScreenLayout layout) {
        if (seen) {
            followWindow(requireNonNull(guestPlatform));
            screen.setLayout(layout);
        }
    }

    /** Each guest asks for the same size again, and by then the user may have chosen another. */
    private void followWindow(GuestPlatform asking) {
        Size size = asking.askedSize();
        if (size != null && !size.equals(grantedSize)) {
            grantedSize = size;
            screen.setWindowSize((int) size.width(), (int) size.height());
        }
        if (!asking.title().equals(screen.getTitle())) {
            screen.setTitle(asking.title());
        }
    }
}
