package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.WindowEvent;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.platform.ScreenLayout;
import org.junit.jupiter.api.Test;

class ScreenTest {
    private final HeadlessPlatform platform = new HeadlessPlatform(new Size(400, 200));
    private final Director director = new Director(platform);
    private final Screen screen = director.getScreen();

    @Test
    void theRegionTheLayersAndTheFrameFollowANewDesignAtOnce() {
        Layer layer = new Layer();
        director.setNotificationNode(layer);

        screen.setDesign(new Size(100, 100), ResolutionPolicy.FIXED_HEIGHT);
        assertThat(director.getVisibleRegion()).isEqualTo(new Rect(0, 0, 200, 100));
        assertThat(layer.getContentSize()).isEqualTo(new Size(200, 100));
        assertThat(screen.getDesignSize()).isEqualTo(new Size(100, 100));
        assertThat(screen.getWindowSize()).isEqualTo(new Size(400, 200));
        assertThat(platform.graphics().frameWidth()).isEqualTo(400);

        screen.setDesign(new Size(100, 100), ResolutionPolicy.SHOW_ALL);
        assertThat(platform.graphics().frameWidth()).isEqualTo(200);
    }

    @Test
    void aNewWindowSizeIsSeenAtOnceAndToldInTheNextFrame() {
        List<WindowEvent> heard = new ArrayList<>();
        director.listeners(1).on(WindowEvent.class, heard::add);
        screen.setDesign(new Size(100, 100), ResolutionPolicy.FIXED_WIDTH);

        screen.setWindowSize(200, 600);
        assertThat(director.getVisibleRegion()).isEqualTo(new Rect(0, 0, 100, 300));
        director.mainLoop(0);
        screen.setWindowSize(200, 600);
        director.mainLoop(0);
        assertThat(heard).containsExactly(new WindowEvent.Resized(200, 600));
    }

    @Test
    void listenersOfAResizeSeeTheNewRegionAndASizeWithoutTheDisplaysScale() {
        Director dense = Director.headless(
                new ScreenLayout(new Size(100, 100), ResolutionPolicy.NO_BORDER, new Size(100, 100), 2));
        List<Rect> seen = new ArrayList<>();
        dense.listeners(1).on(WindowEvent.Resized.class, event -> seen.add(dense.getVisibleRegion()));

        dense.getInput().inject(new WindowEvent.Resized(800, 400));
        dense.mainLoop(0);
        assertThat(seen).containsExactly(new Rect(0, 25, 100, 50));
        assertThat(dense.getScreen().getWindowSize()).isEqualTo(new Size(400, 200));
    }

    @Test
    void theTitleAndTheFrameLimitAreKept() {
        screen.setTitle("Harbour");
        screen.setFrameLimit(25);
        assertThat(screen.getTitle()).isEqualTo("Harbour");
        assertThat(screen.getFrameLimit()).hasValue(25);
        assertThat(screen.getFrameInterval()).isEqualTo(0.04);

        screen.clearFrameLimit();
        assertThat(screen.getFrameInterval()).isEqualTo(1 / 60.0);
    }

    @Test
    void badValuesAreNamedAndChangeNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> screen.setDesign(new Size(0, 100), ResolutionPolicy.SHOW_ALL))
                .withMessageContaining("designSize");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> screen.setWindowSize(100, 16_385))
                .withMessageContaining("16385");
        assertThatIllegalArgumentException().isThrownBy(() -> screen.setWindowSize(0, 100));
        assertThatIllegalArgumentException().isThrownBy(() -> screen.setFrameLimit(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> screen.setTitle("x".repeat(1001)));

        assertThat(screen.getLayout()).isEqualTo(ScreenLayout.of(new Size(400, 200)));
        assertThat(screen.getFrameLimit()).isEmpty();
        assertThat(screen.getTitle()).isEmpty();
    }
}
