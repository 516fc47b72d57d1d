package org.copra2d.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.copra2d.action.Actions.moveBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.copra2d.debug.Snapshot.Kind;
import org.copra2d.debug.Snapshot.Row;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.transition.Transitions;
import org.junit.jupiter.api.Test;

class SnapshotTest extends InspectedGame {
    private List<String> reasons() {
        return Snapshot.of(director).rows().stream().map(Row::why).toList();
    }

    @Test
    void listsEveryKindWithItsNameAndFigures() {
        Enemy enemy = enemy(scene, "boss");
        enemy.scheduleUpdate();
        enemy.scheduleFixedUpdate();
        enemy.scheduleOnce(enemy::fire, 2, "reload");
        enemy.runAction(moveBy(3, 100, 0));
        frames(80);

        List<Row> rows = Snapshot.of(director).rows();
        assertThat(rows)
                .extracting(Row::kind, Row::callback, Row::key, Row::interval, Row::calls)
                .containsExactly(
                        tuple(Kind.TIMER, "Enemy::fire", "", 1.0, 1L),
                        tuple(Kind.UPDATE, "Enemy::update", "", 0.0, 80L),
                        tuple(Kind.FIXED_UPDATE, "Enemy::fixedUpdate", "", 1 / 60.0, 75L),
                        tuple(Kind.TIMER, "Enemy::fire", "reload", Double.NaN, 0L),
                        tuple(Kind.ACTION, "moveBy(3, 100, 0)", "", Double.NaN, 80L));
        assertThat(rows.get(0).remaining()).isEqualTo(0.75);
        assertThat(rows.get(4).remaining()).isEqualTo(1.75);
        assertThat(rows).allMatch(row -> row.owner().equals("Enemy \"boss\"") && !row.isStandingStill());
    }

    @Test
    void givesEveryReasonNearestFirstAndNamesTheCulprit() {
        Node world = layer(scene, "world");
        Node wave = layer(world, "wave");
        Enemy enemy = enemy(wave, "boss");
        enemy.timers().find(enemy::fire).orElseThrow().pause();
        enemy.pause();
        wave.setTimeScale(0);
        world.pauseTree();
        director.getScheduler().setTimeScale(0);
        director.pause();
        director.stopAnimation();

        assertThat(reasons())
                .containsExactly("timer paused; Enemy \"boss\" is paused; time scale 0 at Node \"wave\";"
                        + " tree paused at Node \"world\"; time scale 0 at the scheduler; Director paused;"
                        + " animation stopped");
    }

    @Test
    void aRowStandsStillExactlyWhenItsTimeDoesNotPass() {
        Random random = new Random(4);
        List<Node> nodes = new ArrayList<>(List.of(scene));
        List<TimerHandle> timers = new ArrayList<>();
        for (int i = 1; i <= 12; i++) {
            Node node = layer(nodes.get(random.nextInt(i)), "n" + i);
            nodes.add(node);
            timers.add(node.schedule(dt -> {}, 1000, "game " + i));
            timers.add(node.schedule(dt -> {}, 1000, "real " + i).useRealTime());
        }
        int still = 0;
        for (int round = 0; round < 500; round++) {
            Node node = nodes.get(1 + random.nextInt(12));
            TimerHandle timer = timers.get(random.nextInt(timers.size()));
            boolean on = random.nextInt(4) == 0;
            Runnable change = switch (random.nextInt(7)) {
                case 0 -> on ? node::pause : node::resume;
                case 1 -> on ? node::pauseTree : node::resumeTree;
                case 2 -> () -> node.setTimeScale(on ? 0 : 0.5);
                case 3 -> () -> node.setRealTime(on);
                case 4 -> on ? timer::pause : timer::resume;
                case 5 -> on ? director::pause : director::resume;
                default -> () -> director.getScheduler().setTimeScale(on ? 0 : 1);
            };
            change.run();
            List<Row> before = Snapshot.of(director).rows();
            frames(1);
            List<Row> after = Snapshot.of(director).rows();
            for (int i = 0; i < timers.size(); i++) {
                Row row = before.get(i);
                assertThat(row.isStandingStill())
                        .as("round %d: %s", round, row)
                        .isEqualTo(after.get(i).remaining() == row.remaining());
                still += row.isStandingStill() ? 1 : 0;
            }
        }
        assertThat(still).isBetween(2_000, 10_000);
    }

    @Test
    void coversTheStackBothScenesOfATransitionAndTheNotificationNode() {
        enemy(scene, "below");
        Scene second = named(new Scene(), "second");
        enemy(second, "outgoing");
        director.pushScene(second);
        frames(1);
        Scene third = named(new Scene(), "third");
        enemy(third, "incoming");
        director.replaceScene(third, Transitions.fade(1));
        frames(2);
        director.setNotificationNode(new Node());
        enemy(director.getNotificationNode(), "toast");

        assertThat(Snapshot.of(director).rows())
                .extracting(Row::owner, Row::why)
                .containsExactlyInAnyOrder(
                        tuple("Enemy \"below\"", "Scene \"level\" is not the running scene"),
                        tuple("Enemy \"outgoing\"", ""),
                        tuple("Enemy \"incoming\"", ""),
                        tuple("Enemy \"toast\"", ""));
    }

    @Test
    void coversTheSchedulersOwnTimersAndOtherAgendas() {
        director.getScheduler().every(1, dt -> {});
        Agenda agenda = new Agenda("the weather");
        agenda.everyInScriptPhase(1, 3, 0, dt -> {});
        agenda.attach(director.getScheduler());
        agenda.pause();
        agenda.setHeld(true);

        assertThat(Snapshot.of(director).rows())
                .extracting(Row::kind, Row::owner, Row::why)
                .containsExactly(
                        tuple(Kind.TIMER, "the scheduler", ""),
                        tuple(Kind.SCRIPT_TIMER, "the weather", "the weather is paused; tree paused at the weather"));
    }

    @Test
    void aNodeInNoSceneNamesTheRootThatWasNeverAdded() {
        Node squad = named(new Node(), "squad");
        Enemy enemy = enemy(squad, "boss");
        assertThat(Snapshot.of(enemy).rows()).extracting(Row::why).containsExactly("Node \"squad\" is not in a scene");
        scene.addChild(squad);
        assertThat(Snapshot.of(squad).rows()).extracting(Row::why).containsExactly("");
    }

    @Test
    void printsAsATableWithWhatStandsStillFirst() {
        enemy(scene, "a").scheduleUpdate();
        enemy(scene, "two\nlines").pause();
        frames(16);

        assertThat(Snapshot.of(director)).hasToString("""
                3 scheduled, 1 standing still
                KIND    OWNER              CALLBACK         EVERY     LEFT  CALLS  COST  STANDING STILL
                timer   Enemy "two lines"  Enemy::fire    1.000 s  1.000 s      0     -  Enemy "two lines" is paused
                timer   Enemy "a"          Enemy::fire    1.000 s  0.750 s      0     -
                update  Enemy "a"          Enemy::update    frame        -     16     -""");
        assertThat(Snapshot.of(director).toTable(1)).endsWith("is paused\n... and 2 more");
        assertThat(Snapshot.of(director).filter(row -> false)).hasToString("no updates, timers or actions");
        assertThatThrownBy(() -> Snapshot.of(director).toTable(-1)).hasMessageContaining("-1");
    }

    @Test
    void anOwnerThatCannotDescribeItselfIsNamedByItsClass() {
        Node broken = new Node() {
            @Override
            public String toString() {
                throw new IllegalStateException("half built");
            }
        };
        broken.scheduleUpdate();
        assertThat(Snapshot.of(broken).rows().get(0).owner())
                .isEqualTo(broken.getClass().getName());
    }

    @Test
    void anotherThreadIsRefused() {
        assertThatThrownBy(
                        CompletableFuture.runAsync(() -> Snapshot.of(director), task -> new Thread(task).start())::join)
                .hasCauseInstanceOf(IllegalStateException.class);
    }
}
