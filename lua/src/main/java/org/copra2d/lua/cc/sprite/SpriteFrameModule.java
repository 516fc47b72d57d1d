package org.copra2d.lua.cc.sprite;

import java.io.IOException;
import java.util.List;
import org.copra2d.format.sheet.SheetFile;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.SpriteGrid;
import org.copra2d.render.Texture;

/** {@code cc.SpriteFrame} and {@code cc.SpriteFrameCache}. */
public final class SpriteFrameModule implements LuaModule {
    private static final String PACKED = "pixels: Rect, rotated: boolean, offset: Point, originalSize: Size";

    @Override
    public void bind(Binder binder) {
        bindFrame(binder);
        bindCache(binder);
    }

    /** Takes a frame, which is nil if its name was unknown. */
    public static SpriteFrame takeFrame(Arguments in) {
        if (!in.has()) {
            throw in.mistake("the frame is nil");
        }
        return in.object(SpriteFrame.class);
    }

    /** Takes a rectangle in points, and returns that part of a texture. */
    public static SpriteFrame takePart(Texture texture, Arguments in) {
        return part(texture, takePixels(texture, in), false);
    }

    static SpriteFrame part(Texture texture, Rect pixels, boolean rotated) {
        return SpriteFrame.overhanging(texture, pixels, rotated, Vec2.ZERO, new Size(pixels.width(), pixels.height()));
    }

    /** Takes a rectangle in points. A bar that is cut to a share often gets a negative size, or NaN from 0 / 0. */
    static Rect takePixels(Texture texture, Arguments in) {
        Rect rect = in.rect();
        if (!(rect.width() >= 0 && rect.height() >= 0)) {
            in.forgive("a rectangle cannot be " + rect.width() + " by " + rect.height());
            rect = new Rect(
                    rect.x(), rect.y(), rect.width() > 0 ? rect.width() : 0, rect.height() > 0 ? rect.height() : 0);
        }
        return Points.on(texture).toPixels(rect);
    }

    private static void bindFrame(Binder binder) {
        TextureCache textures = TextureCache.of(binder);
        binder.type("cc.SpriteFrame", SpriteFrame.class)
                .maker("create(file: string, rect: Rect)", in -> takePart(textures.take(in), in))
                .maker("create(file: string, " + PACKED + ")", in -> takePacked(textures.take(in), in))
                .maker(
                        "createWithTexture(texture: cc.Texture2D, rect: Rect)",
                        in -> takePart(in.object(Texture.class), in))
                .maker(
                        "createWithTexture(texture: cc.Texture2D, " + PACKED + ")",
                        in -> takePacked(in.object(Texture.class), in))
                .function(
                        "createGrid(picture: string|cc.Texture2D, width: number, height: number, margin?: number,"
                                + " spacing?: number, count?: integer): cc.SpriteFrame[]",
                        in -> takeGrid(in.nextIs("cc.Texture2D") ? in.object(Texture.class) : textures.take(in), in))
                .getter("clone(): cc.SpriteFrame", SpriteFrameModule::copy)
                .getter("getTexture(): cc.Texture2D", SpriteFrame::getTexture)
                .getter("getRect(): Rect", frame -> Points.on(frame).of(frame.getRect()))
                .getter("getRectInPixels(): Rect", SpriteFrame::getRect)
                .getter("getOffset(): Point", frame -> Points.on(frame).of(frame.getOffset()))
                .getter("getOffsetInPixels(): Point", SpriteFrame::getOffset)
                .getter("getOriginalSize(): Size", frame -> Points.on(frame).of(frame.getOriginalSize()))
                .getter("getOriginalSizeInPixels(): Size", SpriteFrame::getOriginalSize)
                .getter("isRotated(): boolean", SpriteFrame::isRotated)
                .getter("hasAnchorPoint(): boolean", SpriteFrame::hasAnchorPoint)
                .getter("getAnchorPoint(): Point", SpriteFrame::getAnchorPoint);
    }

    private static void bindCache(Binder binder) {
        SpriteFrameCache cache = SpriteFrameCache.of(binder);
        TextureCache textures = TextureCache.of(binder);
        binder.service("cc.SpriteFrameCache")
                .command("addSpriteFrames(file: string)", in -> cache.addSheet(in.file(), in))
                .command(
                        "addSpriteFrames(file: string, picture: string|cc.Texture2D)",
                        in -> cache.addSheetOn(in.file(), in))
                .alias("addSpriteFramesWithFile", "addSpriteFrames")
                .command(
                        "addSpriteFramesWithFileContent(text: string, texture: cc.Texture2D)",
                        in -> cache.addFrames(takeSheet(in), in.object(Texture.class), in))
                .command("addSpriteFrame(frame: cc.SpriteFrame, name: string)", in -> {
                    SpriteFrame frame = in.object(SpriteFrame.class);
                    cache.put(in.text(), frame);
                })
                .function("getSpriteFrame(name: string): cc.SpriteFrame|nil", in -> cache.find(in.text()))
                .alias("getSpriteFrameByName", "getSpriteFrame")
                .alias("spriteFrameByName", "getSpriteFrame")
                .function(
                        "isSpriteFramesWithFileLoaded(file: string): boolean",
                        in -> cache.isLoaded(textures.takeName(in)))
                .command("removeSpriteFrameByName(name: string)", in -> cache.remove(in.text()))
                .command("removeSpriteFramesFromFile(file: string)", in -> cache.removeSheet(in.file()))
                .command("removeSpriteFramesFromFileContent(text: string)", in -> cache.removeFrames(takeSheet(in)))
                .command("removeSpriteFramesFromTexture(texture?: cc.Texture2D)", in -> {
                    if (in.has()) {
                        cache.removeFramesOn(in.object(Texture.class));
                    }
                })
                .command("removeUnusedSpriteFrames()", in -> cache.removeUnused())
                .command("removeSpriteFrames()", in -> cache.removeAll())
                .alias("destroyInstance", "removeSpriteFrames");
    }

    /** Takes a grid's lengths in points, and how many of its cells are frames. */
    private static List<SpriteFrame> takeGrid(Texture texture, Arguments in) {
        float density = texture.getDensity();
        SpriteGrid grid = new SpriteGrid(
                texture,
                Math.round(in.real() * density),
                Math.round(in.real() * density),
                Math.round(in.real(0) * density),
                Math.round(in.real(0) * density));
        return grid.withCount(in.integer(grid.getCount())).frames();
    }

    private static SpriteFrame takePacked(Texture texture, Arguments in) {
        return SpriteFrame.overhanging(texture, in.rect(), in.truth(), in.point(), in.size());
    }

    private static SpriteFrame copy(SpriteFrame frame) {
        return SpriteFrame.overhanging(
                        frame.getTexture(),
                        frame.getRect(),
                        frame.isRotated(),
                        frame.getOffset(),
                        frame.getOriginalSize())
                .withTriangles(frame.getTriangles());
    }

    private static SheetFile takeSheet(Arguments in) {
        try {
            return SheetFile.parse(in.text().replaceFirst("^\uFEFF", ""));
        } catch (IOException damaged) {
            throw in.mistake(String.valueOf(damaged.getMessage()));
        }
    }
}
