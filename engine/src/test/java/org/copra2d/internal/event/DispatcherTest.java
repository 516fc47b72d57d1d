package org.copra2d.internal.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.copra2d.event.NamedEvent;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The order of many listeners while they come, go and change places, and what keeping it costs. */
class DispatcherTest {
    private static final int CROWD = 5000;

    private record Signal(String name) implements NamedEvent {}

    /** Stands for a node with one listener. */
    private final class Owner {
        final ListenerGroup group = new ListenerGroup(this, ListenerGroup.SCENE_GRAPH);
        final @Nullable String name;
        int depth = random.nextInt(720);

        Owner(@Nullable String name) {
            this.name = name;
            if (name == null) {
                group.on(NamedEvent.class, event -> hear(this));
            } else {
                group.on(Signal.class, name, event -> hear(this));
            }
            group.attach(dispatcher);
        }
    }

    private final Random random = new Random(1);
    private final Scheduler scheduler = new Scheduler();
    private final Dispatcher dispatcher = new Dispatcher(scheduler, this::compare);

    /** In the order in which they were attached. */
    private final List<Owner> owners = new ArrayList<>();

    private List<Owner> heard = new ArrayList<>();
    private Runnable reaction = () -> {};
    private int comparisons;

    @Test
    void amongRandomChangesEachEventIsHeardAsASortedListWouldHaveIt() {
        for (int round = 0; round < 2000; round++) {
            int changes = random.nextInt(30) == 0 ? 600 : random.nextInt(4);
            for (int i = 0; i < changes; i++) {
                changeOne(round / 400 % 2 == 0 ? 700 : 2);
            }
            String name = "n" + random.nextInt(4);

            assertThat(send(name)).isEqualTo(listenersOf(name));
        }
    }

    @Test
    void anEventKeepsItsOrderThroughTheChangesAndEventsInsideIt() {
        for (int round = 0; round < 300; round++) {
            changeOne(100);
            List<Owner> expected = new ArrayList<>(listenersOf("n0"));
            List<Owner> before = List.copyOf(owners);
            reaction = () -> {
                for (int i = 0; i < 5; i++) {
                    changeOne(100);
                }
                expected.subList(1, expected.size()).retainAll(owners);
                assertThat(send("n0"))
                        .isEqualTo(listenersOf("n0").stream()
                                .filter(before::contains)
                                .toList());
            };

            assertThat(send("n0")).isEqualTo(expected);
        }
    }

    @Test
    void anEventAfterASpawnAndARemovalComparesOnlyAFewListeners() {
        gatherCrowd();

        for (int i = 0; i < 100; i++) {
            owners.remove(0).group.detach();
            owners.add(new Owner("crowd"));
            send("crowd");
        }

        assertThat(comparisons / 100).isLessThan(30);
    }

    @Test
    void anEventAfterOneHasMovedComparesEachListenerAboutOnce() {
        gatherCrowd();

        for (int i = 0; i < 100; i++) {
            move(owners.get(i));
            send("crowd");
        }

        assertThat(comparisons / 100).isLessThan(CROWD * 3 / 2);
    }

    @Test
    void anEventComparesNoneOfThoseWhoWaitForAnotherName() {
        gatherCrowd();
        Owner single = new Owner("single");
        move(owners.get(0));

        assertThat(send("single")).containsExactly(single);
        assertThat(send("nobody")).isEmpty();
        assertThat(comparisons).isZero();
    }

    @Test
    void listenersThatComeAndGoUnheardLeaveNoSeatsBehind() {
        dispatcher.begin();
        Audience audience = dispatcher.listenersFor(Signal.class);
        dispatcher.end();

        for (int i = 0; i < 1000; i++) {
            new Owner(null).group.detach();
        }

        assertThat(audience.size()).isLessThan(3);
    }

    private int compare(Object a, Object b) {
        comparisons++;
        return Integer.compare(((Owner) a).depth, ((Owner) b).depth);
    }

    private void hear(Owner owner) {
        heard.add(owner);
        Runnable once = reaction;
        reaction = () -> {};
        once.run();
    }

    private List<Owner> send(String name) {
        List<Owner> outer = heard;
        List<Owner> inner = new ArrayList<>();
        heard = inner;
        scheduler.faults().guard(() -> dispatcher.dispatch(new Signal(name)));
        heard = outer;
        return inner;
    }

    private List<Owner> listenersOf(String name) {
        return owners.stream()
                .filter(owner -> owner.name == null || owner.name.equals(name))
                .sorted(Comparator.comparingInt(owner -> owner.depth))
                .toList();
    }

    private void gatherCrowd() {
        for (int i = 0; i < CROWD; i++) {
            owners.add(new Owner("crowd"));
        }
        send("crowd");
        comparisons = 0;
    }

    private void changeOne(int wanted) {
        if (owners.isEmpty() || random.nextInt(10) < (owners.size() < wanted ? 6 : 1)) {
            owners.add(new Owner(random.nextBoolean() ? null : "n" + random.nextInt(3)));
        } else if (random.nextInt(3) == 0) {
            move(owners.get(random.nextInt(owners.size())));
        } else {
            owners.remove(random.nextInt(owners.size())).group.detach();
        }
    }

    private void move(Owner owner) {
        owner.depth = random.nextInt(720);
        dispatcher.drawOrderChanged();
    }
}
