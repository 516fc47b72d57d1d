package org.copra2d.launcher.view;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.format.sheet.SheetFile;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.Sprite;

/** A sprite sheet. */
final class SheetSubject implements Subject {
    private static final AssetType<SheetFile> DESCRIPTION =
            AssetType.of("sheet file", file -> SheetFile.parse(file.lenientText()));

    @Override
    public List<String> list(Assets assets, String file) {
        SheetFile sheet = assets.load(DESCRIPTION, file);
        List<String> lines = new ArrayList<>();
        lines.add("# " + sheet.format() + ", " + sheet.frames().size() + " frames");
        Size size = sheet.size();
        lines.add("# texture " + sheet.textureFor(file)
                + (size == null ? "" : " size=" + numbers(size.width(), size.height())));
        try {
            sheet.checkTextureKind();
            if (size != null) {
                sheet.checkInside(size.width(), size.height());
            }
        } catch (IOException problem) {
            lines.add("# warning: " + file + ": " + problem.getMessage());
        }
        sheet.frames().forEach(frame -> lines.add(line(frame)));
        return lines;
    }

    @Override
    public Exhibit exhibit(Assets assets, String file) {
        SpriteSheet sheet = assets.spriteSheet(file);
        SheetFile described = assets.load(DESCRIPTION, file);
        return new Exhibit(
                "frames",
                List.of(described.textureFor(file)),
                described.frames().stream()
                        .map(frame -> new Exhibit.Item(
                                frame.name(),
                                () -> new Sprite(sheet.frame(frame.name())),
                                new Exhibit.Source(sheet.getTexture(), frame.covered())))
                        .toList());
    }

    private static String line(SheetFile.Frame frame) {
        Rect rect = frame.rect();
        Vec2 anchor = frame.anchor();
        // A name must not make its line pass for a comment.
        return (frame.name().stripLeading().startsWith("#") ? "\\" : "") + frame.name()
                + ": rect=" + numbers(rect.x(), rect.y(), rect.width(), rect.height())
                + " rotated=" + frame.rotated()
                + " offset=" + numbers(frame.offset().x(), frame.offset().y())
                + " sourceSize="
                + numbers(frame.sourceSize().width(), frame.sourceSize().height())
                + (anchor == null ? "" : " anchor=" + numbers(anchor.x(), anchor.y()))
                + (frame.vertices() == 0
                        ? ""
                        : " vertices=" + frame.vertices() + " triangles="
                                + frame.triangles().size() / 3)
                + (frame.aliases().isEmpty() ? "" : " aliases=" + String.join(",", frame.aliases()));
    }

    private static String numbers(float... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> SheetFile.print(values[i]))
                .collect(joining(","));
    }
}
