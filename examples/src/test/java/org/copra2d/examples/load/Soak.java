package org.copra2d.examples.load;

import static org.copra2d.examples.load.CountingPlatform.RATE;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.copra2d.examples.shooter.Shooter;
import org.copra2d.launcher.Game;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;

/**
 * Plays the shooter for hours of simulated time, and looks for leaks and miscounted timers. {@code examples/soak} starts it.
 *
 * <p>A run is cut into periods of at most an hour. Each ends in the same state, the pause menu of a game that has just
 * begun, so that what is held then can be compared with what was held after a short warm-up.
 */
final class Soak {
    static final double MIN_HOURS = 0.05;
    static final double MAX_HOURS = 10_000;

    /**
     * How far the live heap may rise above its size after the warm-up. Buffers grow to fit the busiest frame so far,
     * and classes and glyphs are loaded as the game first meets them.
     */
    static final long HEAP_ALLOWANCE = 512 * 1024;

    private static final int MIN_PERIODS = 3;
    private static final int MAX_GLYPH_PAGES = 8;
    private static final int MAX_PROBLEMS = 20;
    private static final int LONGEST_PLAY_SECONDS = 60;

    /** More than a round's menus and the way to the end of a period can take together. */
    private static final int RESERVE_SECONDS = 22;

    private final PrintStream out;
    private final Consumer<Director> meddler;
    private final Random random;
    private final List<String> problems = new ArrayList<>();
    private final Game shooter = new Shooter();
    private final CountingPlatform platform = new CountingPlatform(shooter.window());
    private final Director director = new Director(platform);
    private final Player player = new Player(director, this::frame);
    private final Set<Scene> scenes = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<Scene> lostGames = Collections.newSetFromMap(new WeakHashMap<>());
    private final Probes probes;
    private final TimerAudit audit;
    private long frames;
    private int rounds;
    private int scenesSeen;
    private int gamesLost;

    /** Makes a run in which {@code meddler} is called before every frame, for tests that plant a fault. */
    Soak(long seed, PrintStream out, Consumer<Director> meddler) {
        this.out = out;
        this.meddler = meddler;
        random = new Random(seed);
        director.setSeed(seed);
        shooter.start(director, true);
        probes = new Probes(director, this::report);
        director.setNotificationNode(probes);
        director.mainLoop(0);
        audit = new TimerAudit(director, this::report);
    }

    /** Takes the hours, 24 if none are given, and then a seed. Exits with 1 if a check fails, and 2 for a bad argument. */
    public static void main(String[] arguments) {
        double hours;
        long seed;
        try {
            hours = arguments.length > 0 ? Double.parseDouble(arguments[0]) : 24;
            seed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 1;
        } catch (NumberFormatException notANumber) {
            hours = Double.NaN;
            seed = 0;
        }
        if (arguments.length > 2 || !(hours >= MIN_HOURS && hours <= MAX_HOURS)) {
            System.err.printf(
                    "soak: expected [HOURS [SEED]], with %s to %d hours and a whole seed, but got: %s%n",
                    MIN_HOURS, (long) MAX_HOURS, String.join(" ", arguments));
            System.exit(2);
        }
        System.exit(new Soak(seed, System.out, director -> {}).run(hours).isEmpty() ? 0 : 1);
    }

    /** Plays to the end, or to the end of the first period with a problem, and returns the problems. */
    List<String> run(double hours) {
        out.printf("%s hours with seed %d, in a heap of %d MB%n", hours, director.getSeed(), maxHeapMegabytes());
        out.println("    time  heap KB  scenes  pictures  glyph pages  sounds  voices    probe calls   game calls");
        warmUp();
        Holdings first = takeStock(0);
        int periods = Math.max(MIN_PERIODS, (int) Math.ceil(hours));
        long start = frames;
        for (int period = 1; period <= periods && problems.isEmpty(); period++) {
            playUntil(start + Math.round(hours * 3600 * RATE * period / periods));
            compare(takeStock(frames - start), first);
            probes.check();
        }
        end();
        summarise();
        return problems;
    }

    private void warmUp() {
        player.watch(10);
        player.pause();
        player.takeABreak();
        player.visitTitle();
        player.pause();
        player.watch(4);
    }

    /** Begins and ends in the pause menu. */
    private void playUntil(long lastFrame) {
        for (long spare; (spare = (lastFrame - frames) / RATE - RESERVE_SECONDS) > 0; ) {
            switch (rounds++ % 4) {
                case 0 -> player.visitTitle();
                case 2 -> player.restart();
                default -> player.resume();
            }
            if (rounds % 8 == 2) {
                player.switchOffTheAutopilot();
            }
            if (rounds % 8 == 2 || rounds % 8 == 0) {
                watchUntilLost(spare);
            } else {
                player.watch(Math.min(spare, 1 + random.nextInt(LONGEST_PLAY_SECONDS)));
            }
            player.pause();
            player.takeABreak();
        }
        player.restart();
        player.pause();
        while (frames < lastFrame) {
            frame();
        }
    }

    private void watchUntilLost(long mostSeconds) {
        int before = gamesLost;
        for (long second = 0; second < mostSeconds && gamesLost == before; second++) {
            player.watch(1);
        }
    }

    private void frame() {
        meddler.accept(director);
        probes.beforeFrame();
        director.mainLoop(1.0 / RATE);
        frames++;
        Scene scene = director.getRunningScene();
        scenesSeen += scenes.add(scene) ? 1 : 0;
        if (frames % RATE == 0 && showsGameOver(scene) && lostGames.add(scene)) {
            gamesLost++;
        }
    }

    private static boolean showsGameOver(Scene scene) {
        return scene.getChildren().stream()
                .anyMatch(child -> child.getClass().getSimpleName().equals("GameOver"));
    }

    private record Holdings(long heap, int scenes, int pictures, int glyphPages, int sounds, int voices) {}

    private Holdings takeStock(long elapsedFrames) {
        Holdings held = new Holdings(
                Heap.liveBytes(),
                scenes.toArray().length,
                platform.openPictures(),
                platform.openGlyphPages(),
                platform.speakers.heldSounds(),
                platform.speakers.heldVoices());
        long seconds = elapsedFrames / RATE;
        out.printf(
                Locale.ROOT,
                "%2d:%02d:%02d %,8d %7d %9d %12d %7d %7d %,14d %,12d%n",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60,
                held.heap / 1024,
                held.scenes,
                held.pictures,
                held.glyphPages,
                held.sounds,
                held.voices,
                probes.calls(),
                audit.calls);
        return held;
    }

    private void compare(Holdings held, Holdings first) {
        atMost("bytes of live heap", held.heap, first.heap + HEAP_ALLOWANCE);
        atMost("scenes held", held.scenes, 1);
        atMost("pictures open", held.pictures, first.pictures);
        atMost("glyph pages open", held.glyphPages, MAX_GLYPH_PAGES);
        atMost("sounds held", held.sounds, first.sounds);
        atMost("voices held", held.voices, first.voices);
    }

    private void end() {
        director.end();
        director.mainLoop(0);
        atMost("textures open after the end", platform.openPictures() + platform.openGlyphPages(), 0);
        atMost("voices sounding after the end", platform.speakers.soundingVoices(), 0);
        atMost("audio devices open after the end", platform.speakers.closed ? 0 : 1, 0);
    }

    private void summarise() {
        out.printf(
                Locale.ROOT,
                """
                %,d frames, %,d scenes, %,d titles, %,d pauses, %,d games lost, %,d intermissions
                %,d textures made and %,d freed; %,d sounds loaded and %,d played
                %,d calls of %,d probes and %,d calls of %,d of the game's timers were checked
                """,
                frames,
                scenesSeen,
                player.titles,
                player.pauses,
                gamesLost,
                player.intermissions,
                platform.texturesMade,
                platform.texturesFreed,
                platform.speakers.soundsSeen,
                platform.speakers.voicesStarted,
                probes.calls(),
                probes.size(),
                audit.calls,
                audit.timers);
        problems.forEach(out::println);
        out.println(problems.isEmpty() ? "PASSED" : "FAILED");
    }

    private void atMost(String what, long actual, long most) {
        if (actual > most) {
            report(what + ": " + actual + ", where " + most + " is the most");
        }
    }

    private void report(String problem) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add("frame " + frames + ": " + problem);
        }
    }

    private static long maxHeapMegabytes() {
        return Runtime.getRuntime().maxMemory() >> 20;
    }
}
