package org.copra2d.launcher;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.copra2d.launcher.Identity.Kind;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.UsageException;

/**
 * What a launcher can start: the one game that it was shipped with, or else its examples and any script or project.
 *
 * @param games the first is the default
 */
record Catalog(List<Game> games, boolean shipped) {
    Catalog {
        games = List.copyOf(games);
        if (games.isEmpty()) {
            throw new IllegalArgumentException("examples is empty");
        }
    }

    /** Returns the name that messages start with. */
    String program() {
        return shipped ? games.get(0).name() : "run";
    }

    String command() {
        return shipped ? program() : "./run";
    }

    Identity byDefault() {
        return new Identity(shipped ? Kind.SHIPPED : Kind.EXAMPLE, games.get(0).name());
    }

    /** Returns what the words of a command line that are no flags name, if anything. */
    Optional<Identity> named(Options options) {
        List<String> words = options.games;
        if (words.isEmpty()) {
            return shipped ? Optional.of(byDefault()) : Optional.empty();
        }
        String word = words.get(0);
        UsageException.refuseIf(shipped, "there is no flag '" + word + "'");
        if (words.size() > 1) {
            throw new UsageException("one example at a time, but '" + words.get(1) + "' follows '" + word + "'");
        }
        if (find(word).isPresent()) {
            return Optional.of(new Identity(Kind.EXAMPLE, word));
        }
        Path path = Flags.resolved(Flags.path("the game", word));
        if (Files.isDirectory(path)) {
            return Optional.of(Identity.ofFolder(path, options.entry));
        }
        if (word.toLowerCase(Locale.ROOT).endsWith(".lua")) {
            return Optional.of(new Identity(Kind.SCRIPT, path.toString()));
        }
        throw new UsageException("there is no example '" + word + "'; the examples are: "
                + games.stream().map(Game::name).collect(joining(", "))
                + "; a script's name ends in .lua, and there is no folder " + path);
    }

    Optional<Game> find(String name) {
        return games.stream().filter(game -> game.name().equals(name)).findFirst();
    }

    String help() {
        String flags = "Flags:" + System.lineSeparator() + Flags.help(new Options());
        if (shipped) {
            return "Usage: %s [FLAGS]%n%n%s".formatted(command(), flags);
        }
        String examples = games.stream()
                .map(game -> "  %-18s %s\n".formatted(game.name(), game.summary()))
                .collect(joining());
        return """
                Usage: ./run [EXAMPLE] [FLAGS]
                       ./run SCRIPT.lua [FLAGS]                      run a game that is written in Lua
                       ./run FOLDER [FLAGS]                          run a cocos2d-x Lua project, with src and res
                       ./run view FILE [--list | --screenshot PNG]   show or list a map, particles, a sprite sheet or a font
                       ./run view MAP --export PNG                   draw a whole tile map

                Examples (the first is the default):
                %s
                %s""".formatted(examples, flags);
    }
}
