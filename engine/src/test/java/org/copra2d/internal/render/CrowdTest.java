package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.math.Affine;
import org.copra2d.render.Canvas;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sprites with so many siblings that the walk passes over most of them behave like any others. */
class CrowdTest extends DrawingTestBase {
    private static final int CROWD = 100;

    private final Texture texture = texture(2, 2);
    private final Node parent = add(new Node(), 0, 0);
    private final List<Sprite> crowd = new ArrayList<>();

    /** Sprite i has its left edge at i. */
    @BeforeEach
    void drawTheCrowdOnce() {
        for (int i = 0; i < CROWD; i++) {
            crowd.add(new Sprite(texture));
            crowd.get(i).setPosition(i + 1, 50);
            parent.addChild(crowd.get(i));
        }
        frame();
    }

    @Test
    void aDrawThatIsInheritedFromAnOverrideIsCalledInEveryFrame() {
        int[] calls = {0};
        class Counting extends Sprite {
            Counting() {
                super(texture);
            }

            @Override
            protected void draw(Canvas canvas) {
                calls[0]++;
            }
        }
        parent.addChild(new Counting() {});
        frame();
        frame();
        frame();

        assertThat(calls[0]).isEqualTo(3);
    }

    @Test
    void whatADrawDoesToALaterSiblingShowsAtOnceAndToAnEarlierOneInTheNextFrame() {
        putAt(20, () -> {
            crowd.get(10).setPositionX(151);
            crowd.get(30).setPositionX(161);
            crowd.get(40).removeFromParent();
        });

        frame();
        assertThat(leftEdges()).hasSize(CROWD - 1).contains(10f, 160f).doesNotContain(150f, 30f, 40f);
        frame();
        assertThat(leftEdges()).contains(150f, 160f).doesNotContain(10f);
    }

    @Test
    void aPictureThatIsPartlyOutOfSightStaysWhereItIsWhenASiblingLeavesItsBlock() {
        Node block = add(new Node(), 0, 0);
        Node pair = new Node() {
            @Override
            @Retained
            protected void draw(Canvas canvas) {
                canvas.drawTexture(texture, -100, 0, 2, 2);
                canvas.drawTexture(texture, 150, 0, 2, 2);
            }
        };
        block.addChild(pair);
        while (block.getChildrenCount() < 64) {
            block.addChild(new Sprite(texture));
        }
        frame();
        block.getChildAt(5).setLocalZOrder(1);
        block.getChildAt(63).setOpacity(99);
        frame();

        assertThat(leftEdges()).contains(150f).doesNotContain(-100f);
    }

    @Test
    void theDeepestTreeIsDrawnOnAStackOfTheUsualSizeThoughEachLevelIsACrowd() {
        Node deepest = crowd.get(0);
        for (int depth = 3; depth < Node.MAX_DEPTH; depth++) {
            Node above = deepest;
            for (int i = 0; i < 16; i++) {
                deepest = new Node();
                above.addChild(deepest);
            }
        }
        deepest.getParent().addChild(new Sprite(texture));
        frame();

        assertThat(device.drawn).hasSize(CROWD + 1);
    }

    @Test
    void aDrawThatHasTheSiblingsSortedAgainSkipsNoneAndRepeatsNone() {
        putAt(20, () -> {
            crowd.get(90).setLocalZOrder(-1);
            parent.getChildAt(0);
        });
        frame();

        assertThat(leftEdges()).isEqualTo(edgesFrom(0));
    }

    @Test
    void aSpriteThatKeepsItsPlaceAmongItsSiblingsStillPassesItsParent() {
        Sprite body = add(new Sprite(texture), 1, 1);
        for (Sprite sprite : crowd) {
            sprite.removeFromParent();
            body.addChild(sprite, -1);
        }
        frame();
        assertThat(leftEdges()).endsWith(99f, 0f);

        // With the children out of order, the next change of z moves nothing.
        crowd.get(0).setLocalZOrder(-2);
        crowd.get(99).setLocalZOrder(0);
        frame();
        assertThat(leftEdges()).endsWith(0f, 99f);
    }

    @Test
    void aSceneThatATransitionDrawsTwiceShowsInBothPlaces() {
        director.replaceScene(new Scene(), new Transition() {
            @Override
            public double getDuration() {
                return 1;
            }

            @Override
            public void draw(Stage stage, float progress) {
                stage.drawOutgoing(new Affine(), 255);
                stage.drawOutgoing(new Affine().set(1, 0, 0, 1, 64, 0), 255);
            }
        });
        frame();
        frame();

        assertThat(leftEdges().subList(0, CROWD)).isEqualTo(edgesFrom(0));
        assertThat(leftEdges().subList(CROWD, 2 * CROWD)).isEqualTo(edgesFrom(64));
    }

    @Test
    void anInterpolatedSpriteIsDrawnOnItsWay() {
        Sprite runner = crowd.get(70);
        runner.setInterpolated(true);
        runner.timers().scheduleFixedUpdate(dt -> runner.setPositionX(81), 0);
        director.mainLoop(director.getScheduler().getFixedStep().getInterval() * 1.5);

        assertThat(leftEdges().get(70)).isEqualTo(75f);
    }

    @Test
    void aNewFilterReachesTheDeviceThoughNoSpriteChanged() {
        Texture other = texture(2, 2);
        crowd.get(50).setTexture(other);
        frame();
        other.setFilter(TextureFilter.NEAREST);
        frame();

        assertThat(device.filtersSet).containsExactly(TextureFilter.NEAREST);
    }

    @Test
    void aSpriteWhoseTextureWasReleasedIsBlamedAndTheOthersAreDrawn() {
        Texture other = texture(2, 2);
        crowd.get(50).setTexture(other);
        crowd.get(50).setName("late");
        assets.release(other);
        frame();

        assertThatThrownBy(this::frame).hasMessageContaining("late").rootCause().hasMessageContaining("released");
        assertThat(device.drawn).hasSize(CROWD - 1);
    }

    @Test
    void anotherDirectorDrawsNoneOfThem() {
        parent.removeFromParent();
        Director other = Director.headless();
        Scene foreign = new Scene();
        foreign.addChild(parent);
        other.runWithScene(foreign);

        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(() -> other.mainLoop(0)).rootCause().hasMessageContaining("another Director");
            assertThat(other.getStats().quads()).isZero();
        }
    }

    @Test
    void aReleaseWhileTheyAreOutOfTheSceneIsNoticedWhenTheyComeBack() {
        parent.removeFromParent();
        assets.release(texture);
        frame();
        scene.addChild(parent);

        assertThatThrownBy(this::frame).rootCause().hasMessageContaining("released");
        assertThat(device.drawn).isEmpty();
    }

    @Test
    void aParentThatADrawMovesFurtherOnShowsInBothPlacesOnce() {
        Node later = new Node();
        add(
                new Node() {
                    @Override
                    protected void draw(Canvas canvas) {
                        parent.removeFromParent();
                        later.addChild(parent);
                    }
                },
                0,
                0);
        add(later, 64, 0);
        frame();
        assertThat(leftEdges().subList(0, CROWD)).isEqualTo(edgesFrom(0));
        assertThat(leftEdges().subList(CROWD, 2 * CROWD)).isEqualTo(edgesFrom(64));

        frame();
        assertThat(leftEdges()).isEqualTo(edgesFrom(64));
    }

    @Test
    void thoseThatATransitionCutOffComeBackWhenItEnds() {
        director.pushScene(new Scene());
        frame();
        director.popScene(new Transition() {
            @Override
            public double getDuration() {
                return 1;
            }

            @Override
            public void draw(Stage stage, float progress) {
                stage.drawIncoming(new Affine().set(1, 0, 0, 1, 150, 0), 255);
            }
        });
        frame();
        frame();
        assertThat(leftEdges()).hasSize(CROWD / 2);

        for (int i = 0; i < 61; i++) {
            frame();
        }
        assertThat(leftEdges()).isEqualTo(edgesFrom(0));
    }

    /** Adds a node that runs {@code inDraw}, just before a sprite of the crowd. */
    private void putAt(int place, Runnable inDraw) {
        parent.addChild(new Node() {
            @Override
            protected void draw(Canvas canvas) {
                inDraw.run();
            }
        });
        crowd.subList(place, CROWD).forEach(sprite -> sprite.setLocalZOrder(1));
    }

    /** Leaves out the backgrounds that a transition draws. */
    private List<Float> leftEdges() {
        return device.drawn.stream()
                .filter(quad -> quad.texture() != RecordingPlatform.NO_TEXTURE)
                .map(quad -> quad.corners().get(0).x())
                .toList();
    }

    private static List<Float> edgesFrom(int first) {
        return IntStream.range(first, first + CROWD).mapToObj(x -> (float) x).toList();
    }
}
