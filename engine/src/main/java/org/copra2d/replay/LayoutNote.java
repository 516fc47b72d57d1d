package org.copra2d.replay;

import java.util.List;
import org.copra2d.math.Size;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.platform.ScreenLayout;

/** The screen's layout at a recording's start. It travels as a note, for which format 1 has always had room. */
final class LayoutNote {
    static final String KEY = "copra.screen";

    private LayoutNote() {}

    static String write(ScreenLayout layout) {
        Size design = layout.designSize();
        Size window = layout.windowSize();
        return design.width() + " " + design.height() + " " + layout.policy() + " " + window.width() + " "
                + window.height() + " " + layout.pixelDensity();
    }

    static ScreenLayout read(String note) {
        List<String> words = List.of(note.split(" ", -1));
        try {
            return new ScreenLayout(
                    new Size(Float.parseFloat(words.get(0)), Float.parseFloat(words.get(1))),
                    ResolutionPolicy.valueOf(words.get(2)),
                    new Size(Float.parseFloat(words.get(3)), Float.parseFloat(words.get(4))),
                    Float.parseFloat(words.get(5)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException bad) {
            throw new BadDataException("the note " + KEY + " is not a screen's layout");
        }
    }
}
