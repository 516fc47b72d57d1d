package org.copra2d.integrations.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.scenes.scene2d.Group;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.scheduler.Scheduler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stands in for a back end, which would read the real clock. */
class OrchardTest {
    private final Orchard orchard = new Orchard();
    private final List<Object> told = new ArrayList<>();
    private float delta;

    @BeforeEach
    void create() {
        Gdx.graphics = new MockGraphics() {
            @Override
            public float getDeltaTime() {
                return delta;
            }
        };
        Gdx.app = (Application) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Application.class}, (app, method, args) -> {
                    told.add(method.getName().equals("log") ? args[1] : method.getName());
                    return null;
                });
        orchard.create();
    }

    @AfterEach
    void forgetTheBackEnd() {
        Gdx.graphics = null;
        Gdx.app = null;
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void itEndsOnTheLastFrameOfTheThirdSecondThoughItsDeltasAreFloats(int hz) {
        render(3 * hz - 1, 1f / hz);
        assertThat(told).containsExactly("4 on the tree, 0 ripe", "8 on the tree, 3 ripe");

        render(1, 1f / hz);
        assertThat(told).endsWith("exit");
        assertThat(orchard.describe()).isEqualTo("8 on the tree, 4 ripe");
    }

    @Test
    void nothingGrowsWhileTheApplicationIsPaused() {
        render(30, 1 / 60f);
        orchard.pause();
        render(600, 1 / 60f);
        orchard.resume();
        render(15, 1 / 60f);

        assertThat(orchard.describe()).isEqualTo("3 on the tree, 0 ripe");
    }

    @Test
    void aStallCountsForAQuarterOfASecond() {
        render(1, 30);

        assertThat(told).isEmpty();
        assertThat(orchard.describe()).isEqualTo("1 on the tree, 0 ripe");
    }

    @Test
    void anActorsTimersWaitWhileItHasNoParent() {
        Scheduler scheduler = new Scheduler();
        Group tree = new Group();
        Fruit fruit = new Fruit(scheduler);
        tree.addActor(fruit);
        scheduler.update(0.75);

        fruit.remove();
        scheduler.update(10);
        assertThat(fruit.isRipe()).isFalse();
        assertThat(scheduler.getTimerCount()).isZero();

        tree.addActor(fruit);
        scheduler.update(0.25);
        assertThat(fruit.isRipe()).isTrue();
    }

    private void render(int frames, float seconds) {
        delta = seconds;
        for (int i = 0; i < frames; i++) {
            orchard.render();
        }
    }
}
