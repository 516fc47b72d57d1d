package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.BACKDROPS;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.TEXT;
import static org.copra2d.examples.tour.Theme.chip;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.transition.Transitions.blinds;
import static org.copra2d.transition.Transitions.clockWipe;
import static org.copra2d.transition.Transitions.closeBox;
import static org.copra2d.transition.Transitions.crossFade;
import static org.copra2d.transition.Transitions.fade;
import static org.copra2d.transition.Transitions.fadeTiles;
import static org.copra2d.transition.Transitions.flip;
import static org.copra2d.transition.Transitions.jumpZoom;
import static org.copra2d.transition.Transitions.openBox;
import static org.copra2d.transition.Transitions.pageTurn;
import static org.copra2d.transition.Transitions.pageTurnBack;
import static org.copra2d.transition.Transitions.rotoZoom;
import static org.copra2d.transition.Transitions.shrinkGrow;
import static org.copra2d.transition.Transitions.slide;
import static org.copra2d.transition.Transitions.splitColumns;
import static org.copra2d.transition.Transitions.splitRows;
import static org.copra2d.transition.Transitions.turnOffTiles;
import static org.copra2d.transition.Transitions.wipe;
import static org.copra2d.transition.Transitions.zoomFlip;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.copra2d.scene.Transition;
import org.copra2d.sprite.LayerColor;
import org.copra2d.transition.Axis;
import org.copra2d.transition.Corner;
import org.copra2d.transition.Direction;

/** Transitions from one scene to another that takes its place. */
final class ReplacePage extends Page {
    private final int number;
    private final IntFunction<ReplacePage> maker;
    private final List<Card> buttons = new ArrayList<>();

    private ReplacePage(String title, int columns, int number, IntFunction<ReplacePage> maker) {
        super(
                title,
                "Click a card to replace this scene with a new one. Both scenes run during the transition, and neither hears input.",
                columns,
                2);
        this.number = number;
        this.maker = maker;
        addChild(new LayerColor(BACKDROPS.get((number - 1) % BACKDROPS.size())));
    }

    static ReplacePage plain(int number) {
        ReplacePage page = new ReplacePage("Transitions: replacing a scene", 2, number, ReplacePage::plain);
        page.offer("fade(1)", fade(1), "through black");
        page.offer("fade(1, TEAL)", fade(1, TEAL), "through any colour");
        page.offer("crossFade(1)", crossFade(1), "straight from one to the other");
        page.offer("slide(1, LEFT)", slide(1, Direction.LEFT), "the new scene pushes the old one out");
        return page;
    }

    static ReplacePage showy(int number) {
        ReplacePage page = new ReplacePage("Transitions: flips and zooms", 3, number, ReplacePage::showy);
        page.offer("flip(1, VERTICAL)", flip(1, Axis.VERTICAL), "turns over like a card");
        page.offer("zoomFlip(1, DIAGONAL)", zoomFlip(1, Axis.DIAGONAL), "shrinks as it turns");
        page.offer("rotoZoom(1)", rotoZoom(1), "spins away and back");
        page.offer("jumpZoom(1)", jumpZoom(1), "hops out and in");
        page.offer("shrinkGrow(1)", shrinkGrow(1), "one shrinks as the other grows");
        return page;
    }

    static ReplacePage tiled(int number) {
        ReplacePage page = new ReplacePage("Transitions: tiles and strips", 3, number, ReplacePage::tiled);
        page.offer("turnOffTiles(1)", turnOffTiles(1), "tiles vanish one by one");
        page.offer("fadeTiles(1, TOP_RIGHT)", fadeTiles(1, Corner.TOP_RIGHT), "tiles shrink in a wave");
        page.offer("blinds(1, UP)", blinds(1, Direction.UP), "strips get thinner");
        page.offer("splitColumns(1)", splitColumns(1), "columns slide apart");
        page.offer("splitRows(1)", splitRows(1), "rows slide apart");
        return page;
    }

    static ReplacePage wiped(int number) {
        ReplacePage page = new ReplacePage("Transitions: wipes", 2, number, ReplacePage::wiped);
        page.offer("wipe(1, RIGHT)", wipe(1, Direction.RIGHT), "behind a moving edge");
        page.offer("clockWipe(1, true)", clockWipe(1, true), "behind a clock's hand");
        page.offer("openBox(1)", openBox(1), "from the middle outwards");
        page.offer("closeBox(1)", closeBox(1), "from the edges inwards");
        return page;
    }

    static ReplacePage turned(int number) {
        ReplacePage page = new ReplacePage("Transitions: turning a page", 1, number, ReplacePage::turned);
        page.offer("pageTurn(1)", pageTurn(1), "turns over like a page");
        page.offer("pageTurnBack(1)", pageTurnBack(1), "turns a page back");
        return page;
    }

    private void offer(String call, Transition transition, String remark) {
        Card card = card("replaceScene(next, " + call + ")");
        card.note(remark);
        card.add(label("Scene " + number, 44, TEXT), 0, 48);
        card.add(chip("Go to scene " + (number + 1), 180, 44, TEAL), 0, -16);
        card.listeners().onTap(() -> getDirector().replaceScene(maker.apply(number + 1), transition));
        card.panel.setOpacity(170);
        buttons.add(card);
    }

    @Override
    void demonstrate(Robot robot) {
        buttons.forEach(card -> robot.point(card, 70, -22).click().rest(7.6 / buttons.size() - 0.5));
    }
}
