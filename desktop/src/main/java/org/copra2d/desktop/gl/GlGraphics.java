package org.copra2d.desktop.gl;

import org.copra2d.format.image.ImageFile;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.lwjgl.opengl.GL33C;

/**
 * The graphics device on an OpenGL 3.3 core context, whose state it owns. It makes only calls that WebGL 2 has too.
 *
 * <p>A frame is drawn into a texture of its own and copied to the screen at its end. That costs one copy, and keeps the
 * frame readable after the swap and under other windows, where the screen's own pixels are undefined. A steady frame
 * allocates nothing on the Java heap.
 */
public final class GlGraphics implements Graphics, AutoCloseable {
    private static final int WHITE = 0xFFFFFFFF;

    private final Runnable makeCurrent;
    private final int screen = GL33C.glGetInteger(GL33C.GL_DRAW_FRAMEBUFFER_BINDING);
    private final Table<GlShader> shaders = new Table<>();
    private final Table<GlTexture> textures = new Table<>();
    private final VertexBuffers buffers = new VertexBuffers();
    private final Affine identity = new Affine();
    private final Pass pass = new Pass();
    private GlTexture frame = new GlTexture(1, 1);

    private int viewportX;
    private int viewportY;
    private int viewportWidth = 1;
    private int viewportHeight = 1;
    private boolean hasBars;
    private boolean finished;
    private boolean closed;

    /**
     * Sets up the current context. The framebuffer that is bound now is the screen.
     *
     * @param makeCurrent makes that context current again; it runs before every use, so it must be cheap
     */
    public GlGraphics(Runnable makeCurrent) {
        this.makeCurrent = makeCurrent;
        // Each is the first of its table, and so has the number that stands for it.
        createShader(ShaderSource.PLAIN);
        Image dot = new Image(1, 1);
        dot.setPixel(0, 0, WHITE);
        createTexture(dot);
        GL33C.glEnable(GL33C.GL_BLEND);
        GL33C.glDisable(GL33C.GL_DITHER);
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
        int texture = createTarget(image.getWidth(), image.getHeight());
        textures.get(texture).write(0, 0, image);
        return texture;
    }

    @Override
    public int createTarget(int width, int height) {
        enter();
        return textures.add(new GlTexture(width, height));
    }

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {
        enter();
        textures.get(texture).write(x, y, image);
    }

    @Override
    public void readTexture(int texture, Image image) {
        enter();
        textures.get(texture).read(image, false);
        ImageFile.straighten(image);
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, screen);
    }

    @Override
    public void setSampling(int texture, TextureFilter filter, boolean repeatingX, boolean repeatingY) {
        enter();
        textures.get(texture).setSampling(filter, repeatingX, repeatingY);
    }

    @Override
    public void deleteTexture(int texture) {
        if (textures.has(texture)) {
            enter();
            textures.remove(texture).delete();
        }
    }

    @Override
    public int createShader(String source) {
        enter();
        return shaders.add(new GlShader(source));
    }

    @Override
    public int createMesh(int[] vertices, int quads) {
        enter();
        return buffers.createMesh(vertices, quads);
    }

    @Override
    public void deleteMesh(int mesh) {
        if (!closed) {
            enter();
            buffers.deleteMesh(mesh);
        }
    }

    @Override
    public void beginFrame(Color background) {
        enter();
        finished = false;
        if (frame.width != viewportWidth || frame.height != viewportHeight) {
            GlTexture resized = new GlTexture(viewportWidth, viewportHeight);
            frame.delete();
            frame = resized;
        }
        frame.bindAsTarget(false);
        reset();
        clear(background.toArgb() | 0xFF000000);
    }

    @Override
    public void stream(int[] vertices, int quads) {
        enter();
        buffers.stream(vertices, quads);
    }

    @Override
    public void setPass(Pass next) {
        enter();
        pass.set(next);
        boolean testing = pass.stencil == Pass.Stencil.TEST;
        boolean stencilled = !testing || pass.stencilLevel > 0;
        (pass.target == FRAME ? frame : textures.get(pass.target)).bindAsTarget(stencilled);
        GL33C.glViewport(0, 0, pass.width, pass.height);
        GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
        GL33C.glScissor(pass.fromColumn, pass.fromRow, pass.toColumn - pass.fromColumn, pass.toRow - pass.fromRow);
        GL33C.glColorMask(testing, testing, testing, testing);
        if (stencilled) {
            int change = pass.stencil == Pass.Stencil.RAISE ? GL33C.GL_INCR : GL33C.GL_DECR;
            GL33C.glEnable(GL33C.GL_STENCIL_TEST);
            GL33C.glStencilFunc(GL33C.GL_EQUAL, pass.stencilLevel, 255);
            GL33C.glStencilOp(GL33C.GL_KEEP, GL33C.GL_KEEP, testing ? GL33C.GL_KEEP : change);
        } else {
            GL33C.glDisable(GL33C.GL_STENCIL_TEST);
        }
    }

    @Override
    public void clear(int argb) {
        enter();
        int color = GlTexture.premultiply(argb);
        GL33C.glClearColor(
                GlProgram.channel(color, 16),
                GlProgram.channel(color, 8),
                GlProgram.channel(color, 0),
                GlProgram.channel(color, 24));
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }

    @Override
    public void draw(int first, int count, Material material) {
        use(material, identity, WHITE);
        buffers.draw(VertexBuffers.STREAM, first, count);
    }

    @Override
    public void drawMesh(int mesh, Affine transform, int argb, Material material) {
        use(material, transform, argb);
        buffers.draw(mesh, 0, buffers.quadsOf(mesh));
    }

    @Override
    public void endFrame() {
        enter();
        frame.bindAsTarget(false);
        reset();
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, screen);
        if (hasBars) {
            clear(Color.BLACK.toArgb());
        }
        GL33C.glBlitFramebuffer(
                0,
                0,
                frame.width,
                frame.height,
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
        Image image = new Image(frame.width, frame.height);
        frame.read(image, true);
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
        textures.removeAll(GlTexture::delete);
        shaders.removeAll(GlShader::delete);
        frame.delete();
        buffers.delete();
    }

    /** Without a context, a call into OpenGL would take the JVM down. */
    private void enter() {
        if (closed) {
            throw new IllegalStateException("the graphics device is closed");
        }
        makeCurrent.run();
    }

    /** Undoes what the last pass did to clearing and copying. */
    private static void reset() {
        GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
        GL33C.glColorMask(true, true, true, true);
    }

    private void use(Material material, Affine transform, int argb) {
        enter();
        for (int i = 0, unit = 0; i < material.uniforms.size(); i++) {
            if (material.uniforms.get(i).texture() != null) {
                GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + ++unit);
                textures.get(material.textures[unit]).bind();
                GL33C.glActiveTexture(GL33C.GL_TEXTURE0);
            }
        }
        GlTexture picture = textures.get(material.textures[0]);
        picture.bind();
        GlProgram program = shaders.get(material.shader).program(picture.isMipmapped(), pass.alphaThreshold > 0);
        program.use(pass, transform, argb);
        program.setUniforms(material);
        int source = factorOf(material.blend.source());
        int destination = factorOf(material.blend.destination());
        // Light hides nothing, so in a group or a texture it must not make its pixels opaque.
        GL33C.glBlendFuncSeparate(
                source, destination, material.blend == BlendMode.ADDITIVE ? GL33C.GL_ZERO : source, destination);
    }

    private static int factorOf(BlendFactor factor) {
        return switch (factor) {
            case ZERO -> GL33C.GL_ZERO;
            case ONE -> GL33C.GL_ONE;
            case SOURCE_COLOR -> GL33C.GL_SRC_COLOR;
            case ONE_MINUS_SOURCE_COLOR -> GL33C.GL_ONE_MINUS_SRC_COLOR;
            case SOURCE_ALPHA -> GL33C.GL_SRC_ALPHA;
            case ONE_MINUS_SOURCE_ALPHA -> GL33C.GL_ONE_MINUS_SRC_ALPHA;
            case DESTINATION_COLOR -> GL33C.GL_DST_COLOR;
            case ONE_MINUS_DESTINATION_COLOR -> GL33C.GL_ONE_MINUS_DST_COLOR;
            case DESTINATION_ALPHA -> GL33C.GL_DST_ALPHA;
            case ONE_MINUS_DESTINATION_ALPHA -> GL33C.GL_ONE_MINUS_DST_ALPHA;
            case SOURCE_ALPHA_SATURATE -> GL33C.GL_SRC_ALPHA_SATURATE;
        };
    }
}
