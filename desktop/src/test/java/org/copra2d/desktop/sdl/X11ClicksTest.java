package org.copra2d.desktop.sdl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.copra2d.desktop.sdl.X11Clicks.Change;
import org.junit.jupiter.api.Test;

class X11ClicksTest {
    private static final Change DOWN = new Change(7, true, 1000);
    private static final Change UP = new Change(7, false, 1000);

    private final X11Clicks clicks = new X11Clicks();

    @Test
    void aClickThatTheWindowManagerHeldBackIsNotSeenAgain() {
        assertThat(fromMouse(true, DOWN, UP)).containsExactly(DOWN, UP);
        assertThat(fromMaster(DOWN, UP)).isEmpty();
    }

    @Test
    void twoClicksInOneMillisecondStayTwo() {
        assertThat(fromMouse(true, DOWN, UP, DOWN, UP)).hasSize(4);
        assertThat(fromMaster(DOWN, UP, DOWN, UP)).isEmpty();
    }

    @Test
    void theMasterSpeaksForAMouseThatSdlIgnored() {
        assertThat(fromMouse(false, DOWN)).containsExactly(DOWN);
        assertThat(fromMaster(DOWN, UP)).containsExactly(DOWN, UP);
    }

    private List<Change> fromMouse(boolean focused, Change... changes) {
        return Stream.of(changes)
                .filter(change -> clicks.passes(change, false, focused))
                .toList();
    }

    private List<Change> fromMaster(Change... changes) {
        return Stream.of(changes)
                .filter(change -> clicks.passes(change, true, true))
                .toList();
    }
}
