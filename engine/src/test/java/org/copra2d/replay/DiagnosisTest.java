package org.copra2d.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two swarms run side by side, and the sketch of the one is held against the other. */
class DiagnosisTest {
    private Swarm recorded = new Swarm(20);
    private Swarm replayed = new Swarm(20);

    @Test
    void oneCellNamesOneOfThousandsOfMovingNodesWithBothValues() {
        recorded = new Swarm(3000);
        replayed = new Swarm(3000);

        assertThat(frame(1, swarm -> {}, swarm -> swarm.bat(2718).setPosition(0.5f, -7)))
                .isEqualTo(
                        "the position of Swarm > Node \"bat 2718\" is (0.5, -7.0), and was recorded as (2718.0, 1.0)");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 30, 2000})
    void aRichSketchNamesSomeOfManyAndOnlyTrueOnes(int differing) {
        recorded = new Swarm(2000);
        replayed = new Swarm(2000);

        String report = frame(46, swarm -> {}, swarm -> {
            for (int i = 0; i < differing; i++) {
                swarm.bat(i).setPositionY(9);
            }
        });

        assertThat(report.lines().map(String::strip).filter(line -> !line.startsWith("and ")))
                .isNotEmpty()
                .allMatch(line -> line.matches(
                        "the position of .*bat (\\d+). is .\\1.0, 9.0., and was recorded as .\\1.0, 1.0."));
    }

    @Test
    void anExtraNodeIsNamedByItsParentAndMovesNoBlameToItsSiblings() {
        assertThat(frame(4, swarm -> {}, swarm -> swarm.addChild(new Label("Boo", 9), -1)))
                .isEqualTo("the number of children of Swarm is 22, and was recorded as 21");
    }

    @Test
    void aMissingNodeIsNamedByItsParent() {
        assertThat(frame(4, swarm -> swarm.bat(3).addChild(new Label("Boo", 9)), swarm -> {}))
                .startsWith("the number of children of Swarm > Node \"bat 3\" is 0, and was recorded as 1");
    }

    @Test
    void aNewNodeInAnotherPlaceIsNamed() {
        assertThat(frame(1, swarm -> swarm.spawnAt(3), swarm -> swarm.spawnAt(4)))
                .isEqualTo("the position of Swarm > Node [21] is (4.0, 0.0), and was recorded as (3.0, 0.0)");
    }

    @ParameterizedTest
    @ValueSource(ints = {Sketch.ONLY_CHECK, 1})
    void changesThatTheRecordedGameDidNotMakeAreNamedEvenByABareCheck(int cells) {
        String report = frame(cells, swarm -> {}, swarm -> {
            swarm.bat(1).setOpacity(1);
            swarm.bat(2).setRotation(2);
        });

        assertThat(report).isEqualTo("""
                the opacity of Swarm > Node "bat 1" is 1, and was recorded as 255
                  the rotation of Swarm > Node "bat 2" is 2.0, and was recorded as 0.0""");
    }

    @Test
    void whatCannotBeWorkedOutIsCalledAGuessAndStartsWithWhatIsSudden() {
        String report = frame(1, swarm -> swarm.hurt(1), swarm -> swarm.hurt(2));

        assertThat(report.lines())
                .startsWith(
                        "the scene is not as it was recorded, and the recording is too brief here to say where."
                                + " The likeliest of this frame's changes:",
                        "  the lives of Swarm is 8",
                        "  the text of Swarm > Label [20] is \"Lives: 8 left\"");
    }

    @Test
    void ownValuesGoByTheirNamesAndATextComesBackIfOnlyItsNumberDiffers() {
        assertThat(frame(30, swarm -> {}, swarm -> swarm.hurt(2))).isEqualTo("""
                the lives of Swarm is 8, and was recorded as 10
                  the text of Swarm > Label [20] is "Lives: 8 left", and was recorded as "Lives: 10 left\"""");
    }

    @Test
    void ownValuesBeyondThoseKeptApartStillCount() {
        assertThat(frame(1, swarm -> {}, swarm -> swarm.grid[77] = 1))
                .startsWith("the sum of the values from the 50th on of Swarm is ");
    }

    @Test
    void aNodeWhoseAddToThrowsIsReportedAndTheRestIsStillChecked() {
        recorded.broken = true;
        replayed.broken = true;
        assertThatThrownBy(() -> recorded.director.getScheduler().faults().guard(recorded.state::update))
                .isInstanceOf(CallbackException.class)
                .hasRootCauseMessage("broken");
        replayed.director.getScheduler().setErrorHandler(fault -> {});
        replayed.state.update();
        recorded.broken = false;
        replayed.broken = false;

        assertThat(frame(1, swarm -> swarm.spawnAt(3), swarm -> swarm.spawnAt(3)))
                .isEmpty();
    }

    /** The stored file has only rich sketches. If this fails, recordings of format 2 no longer verify. */
    @Test
    void sketchesOfEverySizeKeepTheirBytes() {
        Encoder out = new Encoder();
        for (int cells = Sketch.ONLY_CHECK; cells <= Sketch.MAX_CELLS; cells++) {
            recorded.step(swarm -> {
                swarm.hurt(1);
                swarm.spawnAt((float) (swarm.director.getRandom().nextLong() >>> 56));
            });
            Sketch sketch = new Sketch();
            sketch.fill(recorded.state.changes, cells);
            sketch.write(out);
        }
        CRC32 crc = new CRC32();
        crc.update(out.array(), 0, out.size());

        assertThat(crc.getValue()).isEqualTo(1_762_682_437L);
    }

    /** Runs a frame of both, and returns the report, which is empty if they are alike. */
    private String frame(int cells, Consumer<Swarm> inRecording, Consumer<Swarm> inReplay) {
        recorded.step(inRecording);
        replayed.step(inReplay);
        Sketch sketch = new Sketch();
        sketch.fill(recorded.state.changes, cells);
        Encoder out = new Encoder();
        sketch.write(out);
        Sketch read = new Sketch();
        read.read(new Decoder(ByteBuffer.wrap(out.array(), 0, out.size())));
        Sketch difference = new Sketch();
        difference.fillDifference(replayed.state.changes, read);
        return difference.isEmpty() ? "" : Diagnosis.of(replayed.state, difference);
    }

    /** Bats that all fly upwards, and a label. */
    private static final class Swarm extends Scene implements Checksummed {
        final Director director = Director.headless();
        final SceneState state = new SceneState(director);
        final int[] grid = new int[100];
        boolean broken;

        private final List<Node> bats = new ArrayList<>();
        private final Label label = new Label("Lives: 10 left", 9);
        private int lives = 10;

        Swarm(int size) {
            for (int i = 0; i < size; i++) {
                Node bat = new Node();
                bat.setName("bat " + i);
                bat.setPosition(i, -2);
                bats.add(bat);
                addChild(bat);
            }
            addChild(label);
            director.runWithScene(this);
            director.mainLoop(0);
            step(swarm -> {});
            step(swarm -> {});
        }

        Node bat(int number) {
            return bats.get(number);
        }

        void step(Consumer<Swarm> change) {
            bats.forEach(bat -> bat.setPositionY(bat.getPositionY() + 1));
            change.accept(this);
            state.update();
        }

        void spawnAt(float x) {
            Node node = new Node();
            node.setPositionX(x);
            addChild(node);
        }

        void hurt(int damage) {
            lives -= damage;
            label.setString("Lives: " + lives + " left");
        }

        @Override
        public void addTo(Checksum checksum) {
            if (broken) {
                throw new IllegalStateException("broken");
            }
            checksum.add("lives", lives);
            for (int cell : grid) {
                checksum.add(cell);
            }
        }
    }
}
