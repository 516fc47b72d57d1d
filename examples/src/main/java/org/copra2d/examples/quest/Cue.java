package org.copra2d.examples.quest;

import org.copra2d.audio.Audio;
import org.copra2d.scene.Node;

/** The sound effects. {@code MakeAssets}, among the tests, synthesises them and the tune. */
enum Cue {
    SWING("swing.wav"),
    CUT("cut.wav"),
    HIT("hit.wav"),
    POOF("poof.wav"),
    OUCH("ouch.wav"),
    SPIT("spit.wav"),
    PICKUP("pickup.wav"),
    EMBER("ember.wav"),
    WON("won.ogg"),
    LOST("lost.ogg");

    private final String file;

    Cue(String name) {
        file = "quest/" + name;
    }

    /** Reads them all now, so that none is late the first time. */
    static void preload(Audio audio) {
        for (Cue cue : values()) {
            audio.preload(cue.file);
        }
    }

    /** Plays it for a node that is in the running scene. */
    void play(Node source) {
        source.getDirector().getAudio().playEffect(file);
    }
}
