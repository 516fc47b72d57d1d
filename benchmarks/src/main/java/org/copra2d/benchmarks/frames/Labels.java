package org.copra2d.benchmarks.frames;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.text.Label;

/** Short labels whose numbers change in every frame. Copra has its built-in TrueType font, and scene2d a bitmap font. */
public final class Labels extends Game {
    private static final String WORD = "HP:";
    private static final int MARGIN = 101;

    private record Start(float x, float y, int number) {}

    private final Start[] starts;
    private final List<Supplier<CharSequence>> shown = new ArrayList<>();

    /** Plans so many labels. */
    public Labels(int count) {
        starts = Scenes.fill(
                new Start[count],
                i -> new Start(
                        random.nextInt(MARGIN, WIDTH - MARGIN),
                        random.nextInt(MARGIN, HEIGHT - MARGIN),
                        random.nextInt(100_000)));
    }

    private static int number(Start start, int frame) {
        return (start.number + 7 * frame) % 100_000;
    }

    private static final class CountingLabel extends Label {
        private final Start start;
        private int frame;

        CountingLabel(Start start) {
            super(WORD, FONT_SIZE);
            this.start = start;
            setPosition(start.x, start.y);
            scheduleUpdate();
        }

        @Override
        public void update(float dt) {
            setString(WORD + number(start, ++frame));
        }
    }

    @Override
    Node build(SpriteFrame[] art) {
        Node board = new Node();
        for (Start start : starts) {
            Label label = new CountingLabel(start);
            board.addChild(label);
            shown.add(label::getString);
        }
        return board;
    }

    private static final class CountingCaption extends Caption {
        private final Start start;
        private int frame;

        CountingCaption(Start start, BitmapFont font) {
            super(font);
            this.start = start;
            setPosition(start.x, start.y);
        }

        @Override
        public void act(float dt) {
            show(WORD, number(start, ++frame));
        }
    }

    @Override
    Runnable build(Stage stage, TextureRegion[] art) {
        BitmapFont font = new BitmapFont();
        for (Start start : starts) {
            Caption caption = new CountingCaption(start, font);
            stage.addActor(caption);
            shown.add(() -> caption.text);
        }
        return () -> stage.act(Work.DT);
    }

    @Override
    void describe(int frame, Expected expected) {
        for (Start start : starts) {
            expected.text(Pose.at(start.x, start.y), WORD + number(start, frame));
        }
    }

    @Override
    void checkMore(int frame, float[] corners) {
        for (int i = 0; i < starts.length; i++) {
            CharSequence text = shown.get(i).get();
            Expect.count(
                    "a label's number",
                    Integer.parseInt(text, WORD.length(), text.length(), 10),
                    number(starts[i], frame));
        }
    }
}
