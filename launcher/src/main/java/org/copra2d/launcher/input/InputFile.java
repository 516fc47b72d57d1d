package org.copra2d.launcher.input;

import static org.copra2d.launcher.cli.UsageException.refuseIf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.desktop.FixedRun;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.Screenshots;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;

/** The taps, keys and screenshots of {@code --input}, one on a line. */
public final class InputFile {
    private static final int MAX_MEGABYTES = 4;
    private static final int MAX_LINE_LENGTH = 1_000;

    /** A step, and its file and line as messages give them. */
    private record Line(String place, Step step) {}

    private final List<Line> lines;

    private InputFile(List<Line> lines) {
        this.lines = lines;
    }

    /** Reads and checks the whole file. A {@link UsageException} names the file, the line and the cause. */
    public static InputFile read(Path file) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String text : textOf(file).lines().toList()) {
            String place = file + ":" + ++number;
            try {
                refuseIf(text.length() > MAX_LINE_LENGTH, "a line may have 1,000 characters, but has " + text.length());
                Step.parse(text).ifPresent(step -> {
                    refuseIf(step.toString().contains("\uFFFD"), "it is not UTF-8; save the file as UTF-8");
                    lines.add(new Line(place, step));
                });
            } catch (UsageException wrong) {
                throw new UsageException(Console.printable(place + ": " + wrong.getMessage()));
            }
        }
        refuseIf(lines.isEmpty(), file + ": it has no line to play");
        return new InputFile(lines);
    }

    /** Returns the files that its lines save. */
    public List<Path> shots() {
        return lines.stream()
                .map(Line::step)
                .filter(Step.Shot.class::isInstance)
                .map(step -> ((Step.Shot) step).file())
                .toList();
    }

    /** Plays the lines until they or the game end, and tells whether every shot was saved. */
    public boolean play(FixedRun run, Console console) {
        Hand hand = new Hand(run, Long.MAX_VALUE);
        boolean saved = true;
        for (Line line : lines) {
            Step step = line.step();
            if (step instanceof Step.Wait wait) {
                hand.rest(wait.frames());
            } else if (step instanceof Step.Tap tap) {
                hand.tap(tap.point());
                warnIfOffScreen(line, tap.point(), run, console);
            } else if (step instanceof Step.Drag drag) {
                hand.drag(drag.from(), drag.to());
                warnIfOffScreen(line, drag.from(), run, console);
            } else if (step instanceof Step.Hold hold) {
                hand.hold(List.of(hold.key()), hold.frames());
            } else if (step instanceof Step.Type type) {
                hand.type(type.text());
            } else if (step instanceof Step.Shot shot) {
                hand.awaitScene();
                saved &= Screenshots.save(run, shot.file(), console);
            }
        }
        hand.awaitScene();
        return saved;
    }

    private static void warnIfOffScreen(Line line, Vec2 point, FixedRun run, Console console) {
        Rect screen = run.getDirector().getVisibleRegion();
        if (!run.getDirector().hasEnded() && !screen.contains(point)) {
            console.complain(line.place() + ": " + describe(point.x(), point.y()) + " is off the screen, which is from "
                    + describe(screen.x(), screen.y()) + " to " + describe(screen.maxX(), screen.maxY()));
        }
    }

    private static String describe(float x, float y) {
        return "(" + Math.round(x) + ", " + Math.round(y) + ")";
    }

    private static String textOf(Path file) {
        refuseIf(!Files.isRegularFile(file), "--input needs a file of lines to play, but there is no file " + file);
        try {
            return Flags.locate(file).readLenientText(MAX_MEGABYTES);
        } catch (IOException failure) {
            throw new UsageException(file + ": " + failure.getMessage());
        }
    }
}
