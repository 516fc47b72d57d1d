package org.copra2d.examples.tour;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Game;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;

/** Small pages that each show one part of the engine. A page's file is the code to read beside it. */
public final class Tour implements Game {
    private final String name;
    private final String summary;
    private final Function<Texture, List<Supplier<Page>>> pages;

    Tour(String name, String summary, Function<Texture, List<Supplier<Page>>> pages) {
        this.name = name;
        this.summary = summary;
        this.pages = pages;
    }

    /** Returns the main tour. Stored recordings hold its page numbers, so further pages make tours of their own. */
    public static Tour basics() {
        return new Tour(
                "tour",
                "small pages that show timers, actions, easings, transitions, input and drawing",
                Tour::basicPages);
    }

    /** Returns the tour of curves and showy transitions. */
    public static Tour motion() {
        return new Tour("motion", "two more such pages: splines and following, flips and zooms", Tour::motionPages);
    }

    /** Returns the tour of shaders, masks and the transitions that cut a scene up. */
    public static Tour effects() {
        return new Tour(
                "effects", "five more: shaders, masks and targets, tiles, wipes and page turns", Tour::effectPages);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String summary() {
        return summary;
    }

    @Override
    public WindowConfig window() {
        return new WindowConfig("A tour of Copra", Theme.WIDTH, Theme.HEIGHT);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        director.setClearColor(Theme.BACKGROUND);
        Navigator navigator = new Navigator(pages.apply(director.getAssets().createTexture(Fish.paint())), autoplay);
        director.setNotificationNode(navigator);
        return navigator::describe;
    }

    static List<Supplier<Page>> effectPages(Texture fish) {
        return List.of(
                () -> new ShadersPage(fish),
                () -> new MasksPage(fish),
                () -> ReplacePage.tiled(1),
                () -> ReplacePage.wiped(1),
                () -> ReplacePage.turned(1));
    }

    static List<Supplier<Page>> motionPages(Texture fish) {
        return List.of(() -> new CurvingPage(fish), () -> ReplacePage.showy(1));
    }

    /** A page is made afresh for every visit. */
    static List<Supplier<Page>> basicPages(Texture fish) {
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
                () -> ReplacePage.plain(1),
                () -> new StackPage(1),
                PointerPage::new,
                KeyboardPage::new,
                ShapesPage::new,
                OrderPage::new);
    }
}
