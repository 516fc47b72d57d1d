package org.copra2d.launcher.view;

import java.io.IOException;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.Shader;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Visit;
import org.copra2d.tiled.GroupLayer;
import org.copra2d.tiled.ImageLayer;
import org.copra2d.tiled.MapLayer;
import org.copra2d.tiled.ObjectLayer;
import org.copra2d.tiled.TileMap;

/**
 * Draws a whole map on a clear background, as Tiled's own export does: with no parallax, each image layer once, and room for
 * the layers' offsets. Object layers that hold shapes mark places for the game, and are left out.
 *
 * <p>A frame has no alpha and a limited size, so it draws piece by piece, first colours and then alpha.
 */
final class MapExport extends Scene {
    private static final int PIECE = 1024;
    private static final int MAX_SIDE = 16_384;

    /** In pixels. It sends a picture that lies halfway between two pixels to the right and down, as Tiled does. */
    private static final float NUDGE = 1 / 128f;

    private final Shader channel = new Shader("export", """
            uniform bool alpha;
            vec4 shade(vec2 uv, vec4 tint) {
                vec4 color = pixel(uv);
                return vec4(alpha ? vec3(color.a) : color.rgb / max(color.a, 0.001), 1.0);
            }""");

    private MapExport() {}

    /** Throws with the cause if the picture would be too large. */
    static Image draw(String file) throws IOException {
        try (Desktop desktop = Desktop.openOffscreen(new WindowConfig("Copra export", PIECE, PIECE))) {
            return new MapExport()
                    .draw(desktop, TileMap.load(desktop.getDirector().getAssets(), file));
        }
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        canvas.setShader(channel);
        canvas.beginGroup(255);
        visit.drawContents();
        canvas.end();
    }

    private Image draw(Desktop desktop, TileMap map) throws IOException {
        Rect bounds = prepare(map);
        Image whole = blank((int) bounds.width(), (int) bounds.height());
        addChild(map);
        desktop.getDirector().runWithScene(this);
        for (int top = 0; top < whole.getHeight(); top += PIECE) {
            for (int left = 0; left < whole.getWidth(); left += PIECE) {
                map.setPosition(-bounds.x() - left + NUDGE, PIECE + top - bounds.maxY() - NUDGE);
                copy(frame(desktop, false), frame(desktop, true), whole, left, top);
            }
        }
        return whole;
    }

    /** Returns what to draw of the map. */
    private static Rect prepare(TileMap map) {
        map.setBackgroundColor(null);
        float left = 0;
        float right = 0;
        float down = 0;
        float up = 0;
        for (MapLayer layer : map.getLayers()) {
            layer.setParallax(new Vec2(1, 1));
            if (layer instanceof ImageLayer picture) {
                picture.setRepeating(false, false);
            }
            if (layer instanceof ObjectLayer objects && holdsShapes(objects)) {
                layer.setVisible(false);
            }
            if (!(layer instanceof GroupLayer)) {
                Vec2 offset = layer.convertToWorldSpace(Vec2.ZERO);
                left = Math.max(left, (float) Math.ceil(-offset.x()));
                right = Math.max(right, (float) Math.ceil(offset.x()));
                down = Math.max(down, (float) Math.ceil(-offset.y()));
                up = Math.max(up, (float) Math.ceil(offset.y()));
            }
        }
        return new Rect(-left, -down, left + map.getWidth() + right, down + map.getHeight() + up);
    }

    private static boolean holdsShapes(ObjectLayer layer) {
        return layer.getObjects().stream().anyMatch(object -> layer.getNode(object) == null);
    }

    private static Image blank(int width, int height) throws IOException {
        String size = "its picture would be " + width + " by " + height + " pixels";
        if (Math.max(width, height) > MAX_SIDE) {
            throw new IOException(size + ", and the limit is " + MAX_SIDE + " on a side");
        }
        try {
            return new Image(width, height);
        } catch (OutOfMemoryError full) {
            throw new IOException(size + ", which is too large for the memory that Java has", full);
        }
    }

    private Image frame(Desktop desktop, boolean alpha) {
        channel.set("alpha", alpha);
        desktop.getDirector().mainLoop(0);
        return desktop.readPixels();
    }

    private static void copy(Image colors, Image alphas, Image whole, int left, int top) {
        for (int y = 0; y < Math.min(PIECE, whole.getHeight() - top); y++) {
            for (int x = 0; x < Math.min(PIECE, whole.getWidth() - left); x++) {
                int alpha = alphas.getPixel(x, y) & 0xFF;
                whole.setPixel(left + x, top + y, alpha == 0 ? 0 : alpha << 24 | (colors.getPixel(x, y) & 0xFFFFFF));
            }
        }
    }
}
