package org.copra2d.prefs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Another process that saves preferences. */
final class Saver {
    static final int KEYS = 40;

    private Saver() {}

    static List<String> command(String job, Path file) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), Saver.class.getName(), job, file.toString()));
        return command;
    }

    static String filler(int round) {
        return String.valueOf((char) ('a' + round % 26)).repeat(500_000);
    }

    static void addKeys(Preferences preferences, String prefix) {
        for (int i = 0; i < KEYS; i++) {
            preferences.setInt(prefix + i, i);
            preferences.flush();
        }
    }

    public static void main(String[] arguments) throws IOException {
        Preferences preferences = arguments[0].equals("application")
                ? Preferences.forApplication("Test Game")
                : Preferences.open(Path.of(arguments[1]));
        switch (arguments[0]) {
            case "forever" -> {
                while (true) {
                    int round = preferences.getInt("round", 0) + 1;
                    saveRound(preferences, round);
                    System.out.println(round);
                }
            }
            case "large" -> {
                try {
                    saveRound(preferences, 1);
                } catch (PreferencesException failed) {
                    System.out.println(failed.getMessage());
                }
            }
            case "return" -> preferences.setInt("round", 7);
            case "exit" -> {
                preferences.setInt("round", 7);
                System.exit(0);
            }
            case "hook" -> {
                preferences.setInt("round", 5);
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    preferences.setInt("round", 6);
                    preferences.setInt("round", 7);
                }));
            }
            case "application" -> saveRound(preferences, 7);
            default -> {
                System.out.println("ready");
                System.in.read();
                addKeys(preferences, arguments[0]);
            }
        }
    }

    private static void saveRound(Preferences preferences, int round) {
        preferences.setString("filler", filler(round));
        preferences.setInt("round", round);
        preferences.flush();
    }
}
