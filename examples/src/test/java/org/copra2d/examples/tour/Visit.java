package org.copra2d.examples.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.launcher.Game;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.text.Label;

/** A headless run of the pages of all the tours. A fault in any callback is thrown from the frame in which it happened. */
final class Visit {
    final Director director = Director.headless(new Size(Theme.WIDTH, Theme.HEIGHT));
    final Game.Result result;
    final int pageCount;

    Visit(boolean autoplay) {
        result = new Tour("all", "", Visit::allPages).start(director, autoplay);
        pageCount = allPages(director.getAssets().createTexture(Fish.paint())).size();
        director.mainLoop(0);
    }

    static List<Supplier<Page>> allPages(Texture fish) {
        return Stream.of(Tour.basicPages(fish), Tour.effectPages(fish), Tour.motionPages(fish))
                .flatMap(List::stream)
                .toList();
    }

    static Visit at(String title) {
        Visit visit = new Visit(false);
        for (int i = 0; i < visit.pageCount && !visit.page().title.startsWith(title); i++) {
            visit.press(Key.RIGHT);
        }
        assertThat(visit.page().title).startsWith(title);
        return visit;
    }

    static Stream<Node> tree(Node root) {
        return Stream.concat(Stream.of(root), root.getChildren().stream().flatMap(Visit::tree));
    }

    static List<String> texts(Node root) {
        return tree(root)
                .filter(Label.class::isInstance)
                .map(label -> ((Label) label).getString())
                .toList();
    }

    Page page() {
        return (Page) director.getRunningScene();
    }

    List<Card> cards() {
        return tree(page()).filter(Card.class::isInstance).map(Card.class::cast).toList();
    }

    void play(double seconds) {
        for (long frame = Math.round(seconds * 60); frame > 0; frame--) {
            director.mainLoop(1 / 60.0);
        }
    }

    /** Plays in a few long frames, for tests that go through every page. */
    void skim(double seconds) {
        for (long frame = Math.round(seconds * 4); frame > 0; frame--) {
            director.mainLoop(0.25);
        }
    }

    void press(Key key) {
        director.getInput().inject(new KeyEvent.Pressed(key));
        director.getInput().inject(new KeyEvent.Released(key));
        director.mainLoop(0);
    }

    void click(Node node) {
        Vec2 middle = node.convertToWorldSpace(new Vec2(node.getWidth() / 2, node.getHeight() / 2));
        director.getInput().inject(new MouseEvent.Pressed(MouseButton.LEFT, middle));
        director.getInput().inject(new MouseEvent.Released(MouseButton.LEFT, middle));
        director.mainLoop(0);
    }
}
