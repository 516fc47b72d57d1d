package org.copra2d.desktop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * Works out the command that starts this program again with other arguments, in the way that the user started it.
 *
 * @param environment in which {@code run} and the starter's {@code exec:exec} leave their marks
 * @param process the executable and all its arguments; empty if the system does not tell them
 * @param arguments those that {@code main} was given
 */
record Command(Map<String, String> environment, Properties properties, List<String> process, List<String> arguments) {
    static Command ofThisProgram(List<String> arguments) {
        return new Command(
                System.getenv(), System.getProperties(), Launch.current().command(), arguments);
    }

    String with(List<String> newArguments) {
        boolean windows = property("os.name").startsWith("Windows");
        String pom = environment.getOrDefault("COPRA_POM", "");
        List<String> words = new ArrayList<>();
        if (pom.isEmpty()) {
            words.addAll(program(windows));
            words.addAll(newArguments);
        } else {
            String inOne = newArguments.stream()
                    .map(word -> quoteForMaven(word, windows ? "'" : "\"", windows ? "\"" : "'"))
                    .collect(joining(" "));
            words.addAll(List.of("mvn", "-q", "-f", pom, "compile", "exec:exec", "-Dgame.args=" + inOne));
        }
        return (windows ? Shell.CMD : Shell.POSIX).line(words);
    }

    private List<String> program(boolean windows) {
        String script = environment.getOrDefault("COPRA_RUN", property("jpackage.app-path"));
        if (!script.isEmpty()) {
            return List.of(script);
        }
        int own = process.size() - arguments.size();
        if (own > 1 && process.subList(own, process.size()).equals(arguments)) {
            return process.subList(0, own);
        }
        String java = property("java.home") + (windows ? "\\bin\\java" : "/bin/java");
        String classPath = property("java.class.path");
        String started = property("sun.java.command");
        if (!classPath.isEmpty() && (started + " ").startsWith(classPath + " ")) {
            return List.of(java, "-jar", classPath);
        }
        List<String> words = new ArrayList<>(List.of(java));
        if (!classPath.isEmpty()) {
            words.addAll(List.of("-cp", classPath));
        }
        String main = started.split(" ", 2)[0];
        if (properties.containsKey("jdk.module.path")) {
            words.addAll(List.of("-p", property("jdk.module.path")));
        }
        words.addAll(main.contains("/") ? List.of("-m", main) : List.of(main));
        return words;
    }

    /** Maven's plugin splits at spaces outside quotes of either kind, and knows no escape. */
    private static String quoteForMaven(String word, String quote, String other) {
        return word.matches("[^\\s'\"]+")
                ? word
                : quote + word.replace(quote, quote + other + quote + other + quote) + quote;
    }

    private String property(String name) {
        return properties.getProperty(name, "");
    }
}
