package org.copra2d.desktop.gl;

import java.util.BitSet;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.lwjgl.opengl.GL33C;

/**
 * The graphics device on an OpenGL 3.3 core context, whose state it owns.
 *
 * <p>A frame is drawn into a target of its own and copied to the screen at its end. That costs one copy, and keeps the
 * frame readable after the swap and under other windows, where the screen's own pixels are undefined. A faded layer
 * takes a second target of the same size. A steady frame allocates nothing on the Java heap.
 */
public final class GlGraphics implements Graphics, AutoCloseable {
    private static final int OPAQUE = 255;

    private final Runnable makeCurrent;
    private final int screen = GL33C.glGetInteger(GL33C.GL_DRAW_FRAMEBUFFER_BINDING);
    private final int quadProgram = Programs.quads();
    private final int viewUniform = GL33C.glGetUniformLocation(quadProgram, "view");
    private final int overlayProgram = Programs.overlay();
    private final int opacityUniform = GL33C.glGetUniformLocation(overlayProgram, "opacity");
    private final QuadBuffer buffer;
    private final RenderTarget frame = new RenderTarget();
    private final RenderTarget fadedLayer = new RenderTarget();
    private final BitSet textures = new BitSet();
    private final int white;

    private int viewportX;
    private int viewportY;
    private int viewportWidth = 1;
    private int viewportHeight = 1;
    private boolean hasBars;
    private Rect visible = new Rect(0, 0, 1, 1);
    private int layerOpacity = OPAQUE;
    private boolean finished;
    private boolean closed;

    /**
     * Sets up the current context. The framebuffer that is bound now is the screen.
     *
     * @param makeCurrent makes that context current again; it runs before every use, so it must be cheap
     */
    public GlGraphics(Runnable makeCurrent) {
        this(makeCurrent, GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_BUFFER_SIZE));
    }

    /** The same, for a driver whose buffer textures hold at most {@code maxTexels}. */
    GlGraphics(Runnable makeCurrent, int maxTexels) {
        this.makeCurrent = makeCurrent;
        buffer = new QuadBuffer(GL33C.glGetUniformLocation(quadProgram, "count"), maxTexels);
        Image dot = new Image(1, 1);
        dot.setPixel(0, 0, Color.WHITE.toArgb());
        white = createTexture(dot);
        GL33C.glEnable(GL33C.GL_BLEND);
        GL33C.glDisable(GL33C.GL_DITHER);
        GL33C.glUseProgram(quadProgram);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(quadProgram, "quads"), QuadBuffer.UNIT);
    }

    /** Says where the next frames go on the screen, in pixels from its lower left corner. The rest is black. */
    public void setViewport(int x, int y, int width, int height, int surfaceWidth, int surfaceHeight) {
        viewportX = x;
        viewportY = y;
        viewportWidth = Math.max(1, width);
        viewportHeight = Math.max(1, height);
        hasBars = x > 0 || y > 0 || x + width < surfaceWidth || y + height < surfaceHeight;
    }

    @Override
    public int frameWidth() {
        return viewportWidth;
    }

    @Override
    public int frameHeight() {
        return viewportHeight;
    }

    @Override
    public int createTexture(Image image) {
        enter();
        int texture = Textures.allocate(image.getWidth(), image.getHeight());
        textures.set(texture);
        Textures.write(texture, 0, 0, image);
        return texture;
    }

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {
        enter();
        Textures.write(texture, x, y, image);
    }

    @Override
    public void setFilter(int texture, TextureFilter filter) {
        enter();
        Textures.setFilter(texture, filter);
    }

    @Override
    public void deleteTexture(int texture) {
        if (textures.get(texture)) {
            enter();
            textures.clear(texture);
            GL33C.glDeleteTextures(texture);
        }
    }

    @Override
    public void clear(Color color) {
        enter();
        finished = false;
        frame.bind(viewportWidth, viewportHeight);
        GL33C.glViewport(0, 0, viewportWidth, viewportHeight);
        GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
        GL33C.glClearColor(color.red() / 255f, color.green() / 255f, color.blue() / 255f, 1);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }

    @Override
    public void setQuads(Quads quads, Rect visible) {
        enter();
        this.visible = visible;
        GL33C.glUniform4f(viewUniform, visible.x(), visible.y(), 1 / visible.width(), 1 / visible.height());
        buffer.take(quads);
    }

    @Override
    public void drawQuads(int first, int count, int texture, BlendMode blend) {
        enter();
        use(texture == NO_TEXTURE ? white : texture, blend);
        buffer.draw(first, count);
    }

    @Override
    public void beginLayer(int opacity, Rect clip) {
        enter();
        layerOpacity = opacity;
        if (opacity < OPAQUE) {
            fadedLayer.bind(frame.width(), frame.height());
        }
        int left = toPixel(clip.x() - visible.x(), visible.width(), frame.width());
        int right = toPixel(clip.maxX() - visible.x(), visible.width(), frame.width());
        int bottom = toPixel(clip.y() - visible.y(), visible.height(), frame.height());
        int top = toPixel(clip.maxY() - visible.y(), visible.height(), frame.height());
        GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
        GL33C.glScissor(left, bottom, Math.max(0, right - left), Math.max(0, top - bottom));
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }

    @Override
    public void endLayer() {
        enter();
        if (layerOpacity < OPAQUE) {
            frame.bind();
            use(fadedLayer.texture(), BlendMode.NORMAL);
            GL33C.glUseProgram(overlayProgram);
            GL33C.glUniform1f(opacityUniform, layerOpacity / 255f);
            GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
            GL33C.glUseProgram(quadProgram);
        }
        GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
    }

    @Override
    public void endFrame() {
        enter();
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, screen);
        if (hasBars) {
            GL33C.glClearColor(0, 0, 0, 1);
            GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        }
        GL33C.glBlitFramebuffer(
                0,
                0,
                frame.width(),
                frame.height(),
                viewportX,
                viewportY,
                viewportX + viewportWidth,
                viewportY + viewportHeight,
                GL33C.GL_COLOR_BUFFER_BIT,
                GL33C.GL_NEAREST);
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, screen);
        finished = true;
    }

    @Override
    public Image readPixels() {
        enter();
        if (!finished) {
            throw new IllegalStateException(
                    "there is no finished frame to read: none was drawn, or one is being drawn");
        }
        Image image = frame.read();
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, screen);
        return image;
    }

    /** Frees all that was made in the context, textures that were never deleted too. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        enter();
        closed = true;
        textures.stream().forEach(GL33C::glDeleteTextures);
        textures.clear();
        frame.delete();
        fadedLayer.delete();
        buffer.delete();
        GL33C.glDeleteProgram(quadProgram);
        GL33C.glDeleteProgram(overlayProgram);
    }

    /** Without a context, a call into OpenGL would take the JVM down. */
    private void enter() {
        if (closed) {
            throw new IllegalStateException("the graphics device is closed");
        }
        makeCurrent.run();
    }

    private static void use(int texture, BlendMode blend) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
        GL33C.glBlendFunc(
                blend == BlendMode.MULTIPLY ? GL33C.GL_DST_COLOR : GL33C.GL_ONE,
                blend == BlendMode.ADDITIVE ? GL33C.GL_ONE : GL33C.GL_ONE_MINUS_SRC_ALPHA);
    }

    private static int toPixel(float offset, float points, int pixels) {
        return Math.max(0, Math.min(pixels, Math.round(offset / points * pixels)));
    }
}
