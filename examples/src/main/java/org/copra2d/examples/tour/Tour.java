package org.copra2d.examples.tour;

import java.util.List;
import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Game;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;

/** Small pages that each show one part of the engine. A page's file is the code to read beside it. */
public final class Tour implements Game {
    @Override
    public String name() {
        return "tour";
    }

    @Override
    public String summary() {
        return "small pages that show timers, actions, easings, transitions, input and drawing";
    }

    @Override
    public WindowConfig window() {
        return new WindowConfig("A tour of Copra", Theme.WIDTH, Theme.HEIGHT);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        director.setClearColor(Theme.BACKGROUND);
        Navigator navigator = new Navigator(pages(director.getAssets().createTexture(Fish.paint())), autoplay);
        director.setNotificationNode(navigator);
        return navigator::describe;
    }

    /** A page is made afresh for every visit. */
    static List<Supplier<Page>> pages(Texture fish) {
        return List.of(
                TimersPage::new,
                HitchPage::new,
                PrioritiesPage::new,
                PausingPage::new,
                () -> new MovingPage(fish),
                () -> new TurningPage(fish),
                () -> new FadingPage(fish),
                () -> new CombiningPage(fish),
                EasingPage::smooth,
                EasingPage::lively,
                EasingPage::adjustable,
                () -> new ReplacePage(1),
                () -> new StackPage(1),
                PointerPage::new,
                KeyboardPage::new,
                ShapesPage::new,
                OrderPage::new);
    }
}
