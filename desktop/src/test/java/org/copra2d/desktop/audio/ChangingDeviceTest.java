package org.copra2d.desktop.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.desktop.audio.Mix.LEFT;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Devices come and go under the real sound thread. The music is at 440 Hz, and the effects an octave higher. */
class ChangingDeviceTest {
    @AutoClose
    private final Loopback out = new Loopback();

    @Test
    void soundFollowsTheDefaultDevice() {
        out.audio.playMusic("stereo-16.wav", true);
        out.pass(1);

        out.systemDefault = "headphones";
        out.pass(1);

        assertThat(out.playingOn).isEqualTo("headphones");
        assertThat(out.warnings).isEmpty();
        assertOnlyMusicIsHeard();
    }

    @Test
    void musicComesBackWithTheDeviceAndEffectsThatAreOverDoNot() {
        out.audio.playMusic("stereo-16.wav", true);
        out.audio.playEffect("stereo-16.wav", false, 2, 0, 1);
        out.mix(0.01);
        out.systemDefault = "";
        out.playingOn = "";
        out.audio.playEffect("stereo-16.wav", false, 2, 0, 1);
        out.pass(5);
        out.pass(5);

        out.systemDefault = "speakers";
        out.pass(1);

        assertThat(out.playingOn).isEqualTo("speakers");
        assertThat(out.warnings).containsExactly("The game runs without sound: the sound device is gone");
        assertOnlyMusicIsHeard();
    }

    @Test
    void aDeviceThatAppearsAfterTheStartIsUsed() {
        out.systemDefault = "";
        out.audio.playMusic("stereo-16.wav", true);
        out.audio.playEffect("stereo-16.wav", false, 2, 0, 1);
        out.pass(5);

        out.systemDefault = "headphones";
        out.pass(1);

        assertThat(out.playingOn).isEqualTo("headphones");
        assertThat(out.warnings).containsExactly("The game runs without sound: no sound device was found");
        assertOnlyMusicIsHeard();
    }

    private void assertOnlyMusicIsHeard() {
        Mix mix = out.mix(0.2).between(0.05, 0.15);
        assertThat(mix.level(LEFT, 440)).isCloseTo(0.5, within(0.03));
        assertThat(mix.level(LEFT, 880)).isLessThan(0.01);
    }
}
