package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(FreshClasses.class)
class CallbackNamesTest {
    static class Unit {
        void fire(float dt) {}

        static void spawn(float dt) {}

        Selector trigger() {
            return this::fire;
        }
    }

    static class Tank extends Unit {}

    record Shot(float speed) {}

    @Test
    void aMethodIsNamedAfterItsReceiversClass() {
        Selector spawn = Tank::spawn;
        assertThat(Scheduled.nameOf(new Tank().trigger())).isEqualTo("Tank::fire");
        assertThat(Scheduled.nameOf(new Unit().trigger())).isEqualTo("Unit::fire");
        assertThat(Scheduled.nameOf(spawn)).isEqualTo("CallbackNamesTest$Unit::spawn");
    }

    @Test
    void aLambdaSaysWhereItWasWritten() {
        // The constants make the class file hold a long and a double, which take two places each.
        int line = new Throwable().getStackTrace()[0].getLineNumber();
        Selector first = dt -> new Scheduler().update(dt * 0.123 + 12_345_678_901L);
        Selector second = dt -> {};
        String place = "lambda in CallbackNamesTest.aLambdaSaysWhereItWasWritten:";
        assertThat(Scheduled.nameOf(first)).isEqualTo(place + (line + 1));
        assertThat(Scheduled.nameOf(second)).isEqualTo(place + (line + 2));
        assertThat(Scheduled.nameOf(first)).as("asked again").isEqualTo(place + (line + 1));
    }

    @Test
    void aSelectorOfItsOwnClassCanNameItself() {
        class Plain implements Selector {
            @Override
            public void call(float dt) {}
        }
        class Script extends Plain {
            @Override
            public String toString() {
                return "boss.lua:12";
            }
        }
        assertThat(Scheduled.nameOf(new Script())).isEqualTo("boss.lua:12");
        assertThat(Scheduled.nameOf(new Plain())).isEqualTo(Plain.class.getName());
    }

    @Test
    void constructorsAnonymousClassesAndLambdasHaveReadableMethodNames() {
        Unit anonymous = new Unit() {};
        Updatable lambda = dt -> {};
        assertThat(Scheduled.nameOf((Selector) Shot::new)).endsWith("Shot::new");
        assertThat(Scheduled.nameOf(anonymous.trigger())).matches("CallbackNamesTest\\$\\d+::fire");
        assertThat(Scheduled.nameOf((Selector) lambda::update)).isEqualTo("Updatable::update");
        assertThat(Scheduled.nameOf("an action")).isEqualTo("an action");
    }
}
