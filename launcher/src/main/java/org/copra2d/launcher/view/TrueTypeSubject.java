package org.copra2d.launcher.view;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.asset.Assets;
import org.copra2d.render.Font;
import org.copra2d.text.Label;

/** A TrueType or OpenType file. */
final class TrueTypeSubject implements Subject {
    private static final int EM = 1000;
    private static final int SHOWN_SIZE = 44;

    @Override
    public List<String> list(Assets assets, String file) {
        Font font = assets.font(file);
        List<String> lines = new ArrayList<>();
        lines.add("# TrueType or OpenType font, " + font.codePoints().count() + " characters");
        lines.add("# advances are for size=" + EM);
        font.codePoints().forEach(character -> {
            float advance = new Label(Characters.shown(character), font, EM).getWidth();
            lines.add("id=" + character + " xadvance=" + Math.round(advance) + Characters.letter(character));
        });
        return lines;
    }

    @Override
    public Exhibit exhibit(Assets assets, String file) {
        Font font = assets.font(file);
        return new Exhibit(
                "characters",
                List.of(),
                font.codePoints()
                        .mapToObj(character -> new Exhibit.Item(
                                Characters.code(character),
                                () -> new Label(Characters.shown(character), font, SHOWN_SIZE),
                                null))
                        .toList());
    }
}
