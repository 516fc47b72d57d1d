package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTimersTest {
    private final Game saving = new Game();
    private final Game loaded = new Game();

    @Test
    void aTimerComesBackWithItsProgressAndItsWholeLength() {
        saving.timers.scheduleOnce(saving::wearOff, 8);
        saving.scheduler.update(7.5);
        loaded.timers.restore(saving.timers.save(), loaded::wearOff);

        TimerHandle shield = loaded.timers.find(loaded::wearOff).orElseThrow();
        assertThat(shield.progress()).isEqualTo(0.9375);
        loaded.scheduler.update(0.2);
        assertThat(loaded.timers.scheduleOnce(loaded::wearOff, 8).rewind().remaining())
                .isEqualTo(8);
    }

    @Test
    void restoringReplacesTheTimersAndLeavesTheUpdate() {
        saving.timers.schedule(saving::fire, 1);
        TimerHandle old = loaded.timers.every(0, loaded::wearOff);
        loaded.timers.scheduleUpdate(dt -> loaded.log.add("update"), 0);
        loaded.timers.restore(saving.timers.save(), loaded::fire, loaded::wearOff);
        loaded.scheduler.update(1);
        assertThat(old.isActive()).isFalse();
        assertThat(loaded.log).containsExactly("update", "fire 1.0");
    }

    @Test
    void aSavedUpdateIsNeverStartedByTheText() {
        saving.timers.scheduleUpdate(saving::fire, 0);
        loaded.timers.restore(saving.timers.save(), loaded::fire);
        loaded.scheduler.update(1);
        assertThat(loaded.log).isEmpty();
    }

    @Test
    void aCallThatWasStillOwedComesFirstInTheNextStep() {
        String[] saved = {""};
        saving.timers.schedule(saving::fire, 1.5);
        saving.timers.scheduleUpdate(dt -> saved[0] = saving.timers.save(), 0);
        saving.scheduler.update(1.75);

        loaded.timers.restore(saved[0], loaded::fire);
        loaded.scheduler.update(1.25);
        assertThat(loaded.log).containsExactly("fire 1.75", "fire 1.25");
    }

    @Test
    void tiesKeepTheirOrderAcrossOwnersAndNewTimersGoLast() {
        List<String> texts = new ArrayList<>();
        List<Agenda> owners = List.of(saving.newOwner(), saving.newOwner());
        for (int i = 0; i < 4; i++) {
            owners.get(i % 2).schedule(dt -> {}, 1, "timer " + i);
        }
        owners.forEach(owner -> texts.add(owner.save()));

        loaded.newOwner().restore(texts.get(1), loaded.says("timer 1"), loaded.says("timer 3"));
        loaded.timers.every(1, loaded.says("new"));
        Agenda late = new Agenda("late");
        late.restore(texts.get(0), loaded.says("timer 0"), loaded.says("timer 2"));
        late.attach(loaded.scheduler);
        loaded.scheduler.update(1);
        assertThat(loaded.log).containsExactly("timer 0", "timer 1", "timer 2", "timer 3", "new");
    }

    @Test
    void oneTextCanBeGivenToManyOwners() {
        saving.timers.schedule(saving::fire, 0.25);
        String saved = saving.timers.save();
        List<Agenda> clones = List.of(loaded.newOwner(), loaded.newOwner(), loaded.newOwner());
        clones.forEach(clone -> clone.restore(saved, loaded::fire));
        for (int step = 0; step < 3; step++) {
            loaded.scheduler.update(0.25);
            clones.get(step).unschedule(loaded::fire);
        }
        assertThat(loaded.log).hasSize(3 + 2 + 1);
    }

    @Test
    void aKeyFindsALambdaOrLeavesItToTheMethod() {
        saving.timers.schedule(dt -> {}, 1, "spawn");
        saving.timers.schedule(saving::fire, 1, "gun");
        loaded.timers.restore(saving.timers.save(), loaded::fire, loaded.says("spawn"));
        loaded.scheduler.update(1);
        assertThat(loaded.log).containsExactly("spawn", "fire 1.0");
        assertThat(loaded.timers.isScheduled("gun")).isTrue();
        assertThat(loaded.timers.isScheduled(loaded::fire)).isFalse();
    }

    @Test
    void aNamedLambdaIsSavedAndFoundByItsName() {
        saving.timers.schedule(saving.says("blink"), 1);
        saving.timers.after(1, saving.says("boom"));
        loaded.timers.restore(saving.timers.save(), loaded.says("blink"), loaded.says("boom"));
        loaded.timers.unschedule(Selector.named("blink", dt -> {}));
        loaded.scheduler.update(1);
        assertThat(loaded.log).containsExactly("boom");
    }

    @Test
    void aRenamedMethodIsHandedOverUnderItsOldName() {
        saving.timers.schedule(saving::fire, 1);
        loaded.timers.restore(saving.timers.save(), Selector.named("Game::fire", loaded::wearOff));
        assertThat(loaded.timers.isScheduled(loaded::wearOff)).isTrue();
    }

    @Test
    void namesHoldNothingThatACompilerChooses() {
        class Local {
            void tick(float dt) {}
        }
        var anonymous = new Object() {
            void tock(float dt) {}
        };
        Game heir = new Game() {};
        assertThat(List.<Selector>of(new Local()::tick, anonymous::tock, heir::fire, Game::nothing))
                .extracting(SelectorSite::savedName)
                .containsExactly("Local::tick", "SavedTimersTest::tock", "Game::fire", "Game::nothing");
    }

    @Test
    void aLambdaWithNoNameIsRefusedAtTheSave() {
        saving.timers.after(1, dt -> {});
        assertThatIllegalStateException()
                .isThrownBy(saving.timers::save)
                .withMessageContainingAll("lambda in SavedTimersTest.aLambdaWithNoName", "Selector.named");
    }

    @Test
    void oneMethodOnTwoReceiversNeedsKeys() {
        saving.timers.schedule(saving::fire, 1, "own");
        saving.timers.schedule(new Game()::fire, 1, "other");
        assertRefused(saving.timers.save(), "one of them calls own", loaded::fire);

        saving.timers.schedule(saving::fire, 1);
        assertThatIllegalStateException()
                .isThrownBy(saving.timers::save)
                .withMessageContaining("Game::fire is scheduled on more than one receiver");
    }

    @Test
    void aMethodThatIsMissingOrInDoubtIsNamed() {
        saving.timers.schedule(saving::wearOff, 1);
        saving.timers.schedule(saving::fire, 1);
        String saved = saving.timers.save();
        assertRefused(saved, "Game::fire, which is not among the given methods [Game::wearOff]", loaded::wearOff);
        assertRefused(
                saved, "more than one of the given methods is called Game::wearOff", loaded::wearOff, saving::wearOff);
        assertRefused(
                saved,
                "two of them would be named by Game::fire",
                loaded::fire,
                Selector.named("Game::wearOff", loaded::fire));
        assertThatNullPointerException().isThrownBy(() -> loaded.timers.restore(null));
        assertThatNullPointerException().isThrownBy(() -> loaded.timers.restore(saved, loaded::fire, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", " ", "a b=c", "100%", "%0041", "line\r\nend 0", "\"\\", "Zoë 火 \uD83D\uDE00", "\uD83D", "\0"
            })
    void anyKeyStaysText(String key) {
        saving.timers.schedule(dt -> {}, 1, key);
        String saved = saving.timers.save();
        assertThat(saved).matches("[A-Za-z0-9 _.:=%-]+");
        loaded.timers.restore(saved, loaded.says(key));
        assertThat(loaded.timers.isScheduled(key)).isTrue();
    }

    @Test
    void blanksAndAByteOrderMarkChangeNothing() {
        saving.timers.schedule(saving::fire, 1);
        String saved = saving.timers.save();
        loaded.timers.restore("\uFEFF\r\n " + saved.replace(" timer", "\r\n\ttimer") + "\r\n", loaded::fire);
        assertThat(loaded.timers.save()).isEqualTo(saved);
    }

    @Test
    void everyCutAndEveryChangedCharacterIsNoticed() {
        saving.timers.schedule(saving::fire, 0.1, 3, 2);
        String saved = saving.timers.save();
        for (int i = 0; i < saved.length(); i++) {
            assertRefused(saved.substring(0, i), "cannot restore the timers", loaded::fire);
            char other = (char) (saved.charAt(i) ^ 1);
            assertRefused(saved.substring(0, i) + other + saved.substring(i + 1), "cannot restore", loaded::fire);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                          | the text is empty
            {"gold":3}                  | must begin with copra-timers, but begins with "{"gold":3}"
            copra-action 1 run end 0    | begins with "copra-action"
            copra-timers 2 new things   | format 2, which needs a newer Copra
            copra-timers one            | its format is "one"
            copra-timers 1 clock timer  | cut short
            copra-timers 1 clock end 0  | does not match its checksum
            """)
    void foreignAndNewerTextsAreNamed(String text, String reason) {
        assertRefused(text, reason);
    }

    @Test
    void valuesThatMakeNoSenseAreNamedThoughTheChecksumFits() {
        assertRefused(made(timer -> timer.put("interval", -1)), "interval must be from 0 to", loaded::fire);
        assertRefused(made(timer -> timer.put("due", Long.MAX_VALUE)), "due must be from", loaded::fire);
        assertRefused(made(timer -> timer.put("paused", "yes")), "paused must be a whole number", loaded::fire);
        assertRefused(new SavedText("timers", 1).write(), "0 items of the type clock");
    }

    @Test
    void aTextAboveTheLimitIsRefusedUnread() {
        assertRefused(" ".repeat(SavedText.MAX_LENGTH + 1), "the limit is 64000000");
    }

    /** The text was saved in an update, at half speed, and the calls are those of the game that saved it. */
    @Test
    void aTextOfFormat1KeepsOpening() throws IOException {
        String saved = Files.readString(Path.of("src/test/resources/saved/timers-format-1.txt"));
        loaded.scheduler.setTimeScale(0.5);
        loaded.timers.restore(
                saved, loaded::fire, loaded::wearOff, loaded.says("wave 1"), loaded.says("blink"), loaded.says("real"));
        loaded.scheduler.update(1);
        assertThat(String.join(", ", loaded.log))
                .isEqualTo("fire 0.25, fire 0.25, wave 1, blink, fire 0.25, real, fire 0.25, blink");
        TimerHandle shield = loaded.timers.find(loaded::wearOff).orElseThrow();
        assertThat(shield.isPaused()).isTrue();
        assertThat(shield.remaining()).isEqualTo(8);
        assertThat(loaded.scheduler.getTimerCount()).isEqualTo(2);
    }

    private static String made(Consumer<SavedText.Item> change) {
        SavedText text = new SavedText("timers", 1);
        text.add("clock");
        change.accept(text.add("timer").put("method", "Game::fire"));
        return text.write();
    }

    private void assertRefused(String text, String reason, Selector... methods) {
        TimerHandle own = loaded.timers.schedule(loaded::wearOff, 5);
        String before = loaded.timers.save();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> loaded.timers.restore(text, methods))
                .withMessageContaining(reason);
        assertThat(own.isActive()).isTrue();
        assertThat(loaded.timers.save()).isEqualTo(before);
    }

    private static class Game {
        final Scheduler scheduler = new Scheduler();
        final Timers timers = scheduler.timers();
        final List<String> log = new ArrayList<>();

        static void nothing(float dt) {}

        void fire(float dt) {
            log.add("fire " + dt);
        }

        void wearOff(float dt) {
            log.add("wearOff " + dt);
        }

        Selector says(String name) {
            return Selector.named(name, dt -> log.add(name));
        }

        Agenda newOwner() {
            Agenda owner = new Agenda("an owner");
            owner.attach(scheduler);
            return owner;
        }
    }
}
