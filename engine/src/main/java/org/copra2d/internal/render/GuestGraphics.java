package org.copra2d.internal.render;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.jspecify.annotations.Nullable;

/**
 * Lends one Director's device to others, whose frames go into a texture that the first can draw.
 *
 * <p>An unseen frame leaves that picture as it was. What it draws into other textures still goes to the device, since a
 * later frame may show them.
 */
public final class GuestGraphics implements Graphics {
    private static final BlendMode COPY = BlendMode.of(BlendFactor.ONE, BlendFactor.ZERO);
    private static final int OPAQUE = 0xFF000000;

    private final DeviceTextures hostTextures;
    private final Graphics device;
    private final Pass pass = new Pass();
    private final Pass whole = new Pass();
    private final Affine flip = new Affine();

    /** A device never frees a shader, so each guest takes over those of the ones before it. */
    private final Map<String, Integer> shaders = new HashMap<>();

    private @Nullable DeviceTexture picture;
    private int @Nullable [] unsent;
    private int unsentQuads;
    private boolean seen = true;
    private boolean drawing;

    /** Makes a device that draws on the host's. Use it only while the host is not drawing. */
    public GuestGraphics(Renderer host) {
        hostTextures = host.out.textures;
        device = hostTextures.graphics;
    }

    /** Says whether the next frames replace the picture. */
    public void setSeen(boolean seen) {
        this.seen = seen;
    }

    /** Draws the last frame that was seen, if there is one, on the host's canvas. */
    public void drawPicture(Canvas canvas, Rect area) {
        if (picture != null) {
            // A frame's first row is its lowest, and a texture's its top one.
            canvas.beginTransform(flip.set(1, 0, 0, -1, area.x(), area.maxY()));
            canvas.setBlendMode(COPY);
            canvas.drawTexture(picture, 0, 0, area.width(), area.height());
            canvas.end();
        }
    }

    /** Frees the picture. */
    public void dropPicture() {
        if (picture != null) {
            picture.close();
            picture = null;
        }
    }

    @Override
    public void beginFrame(Color background) {
        if (!seen) {
            return;
        }
        if (picture == null || whole.width != frameWidth() || whole.height != frameHeight()) {
            dropPicture();
            picture = DeviceTexture.undefined("a guest's frame", hostTextures, frameWidth(), frameHeight());
            whole.target = requireNonNull(picture.slot).number;
            whole.width = frameWidth();
            whole.height = frameHeight();
            whole.toColumn = whole.width;
            whole.toRow = whole.height;
        }
        device.setPass(whole);
        device.clear(background.toArgb() | OPAQUE);
    }

    @Override
    public void setPass(Pass next) {
        drawing = seen || next.target != FRAME;
        if (drawing) {
            pass.set(next);
            pass.target = next.target == FRAME ? whole.target : next.target;
            device.setPass(pass);
        }
    }

    @Override
    public void stream(int[] vertices, int quads) {
        // Most unseen frames draw nothing. A Submitter leaves the array alone until the frame ends.
        unsent = vertices;
        unsentQuads = quads;
    }

    @Override
    public void clear(int argb) {
        if (drawing) {
            device.clear(argb);
        }
    }

    @Override
    public void draw(int first, int count, Material material) {
        if (!drawing) {
            return;
        }
        if (unsent != null) {
            device.stream(unsent, unsentQuads);
            unsent = null;
        }
        device.draw(first, count, material);
    }

    @Override
    public void drawMesh(int mesh, Affine transform, int argb, Material material) {
        if (drawing) {
            device.drawMesh(mesh, transform, argb, material);
        }
    }

    @Override
    public void endFrame() {
        unsent = null;
    }

    @Override
    public int createShader(String source) {
        return shaders.computeIfAbsent(source, device::createShader);
    }

    // The rest is the device's own.

    @Override
    public int frameWidth() {
        return device.frameWidth();
    }

    @Override
    public int frameHeight() {
        return device.frameHeight();
    }

    @Override
    public int createTexture(Image image) {
        return device.createTexture(image);
    }

    @Override
    public int createTarget(int width, int height) {
        return device.createTarget(width, height);
    }

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {
        device.writeTexture(texture, x, y, image);
    }

    @Override
    public void readTexture(int texture, Image image) {
        device.readTexture(texture, image);
    }

    @Override
    public void setSampling(int texture, TextureFilter filter, boolean repeatingX, boolean repeatingY) {
        device.setSampling(texture, filter, repeatingX, repeatingY);
    }

    @Override
    public void deleteTexture(int texture) {
        device.deleteTexture(texture);
    }

    @Override
    public int createMesh(int[] vertices, int quads) {
        return device.createMesh(vertices, quads);
    }

    @Override
    public void deleteMesh(int mesh) {
        device.deleteMesh(mesh);
    }

    @Override
    public Image readPixels() {
        return device.readPixels();
    }
}
