import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The part of run.cmd that builds what is out of date. It runs in the repository's root, and its arguments are the
 * modules. A module's stamp lists the files that it was built from and those that came out, with their sizes and times.
 */
public final class Rebuild {
    private static final Path LIB = Path.of("examples/target/quick/lib");

    public static void main(String[] modules) throws IOException, InterruptedException {
        Path lock = Files.createDirectories(LIB.getParent()).resolve("run.lock");
        try (FileChannel file = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // A second run.cmd waits for the first one's build.
            file.lock();
            buildIfNeeded(modules);
        }
    }

    private static void buildIfNeeded(String[] modules) throws IOException, InterruptedException {
        List<String> sources = new ArrayList<>();
        List<String> stale = new ArrayList<>();
        for (String module : modules) {
            String inputs = describe("pom.xml", ".mvn", module + "/pom.xml", module + "/src/main");
            sources.add(inputs);
            if (!Files.exists(stamp(module)) || !Files.readString(stamp(module)).equals(inputs + outputs(module))) {
                stale.add(module);
            }
        }
        if (stale.isEmpty()) {
            return;
        }
        checkMaven();
        System.out.println(
                "Building " + String.join(" ", stale) + " (the first time, Maven also downloads the libraries)...");
        // Maven would leave deleted resources and dropped libraries behind.
        delete(LIB);
        for (String module : stale) {
            delete(stamp(module));
            delete(Path.of(module, "target/quick/classes"));
        }
        Process build = maven("-B -ntp -q -Dquick -Prun -pl examples -am compile");
        build.getInputStream().transferTo(System.out);
        if (build.waitFor() != 0) {
            fail("the build failed: see above.");
        }
        for (int i = 0; i < modules.length; i++) {
            Files.createDirectories(stamp(modules[i]).getParent());
            Files.writeString(stamp(modules[i]), sources.get(i) + outputs(modules[i]));
        }
    }

    private static void checkMaven() throws IOException {
        String about = new String(maven("-B --version").getInputStream().readAllBytes());
        Matcher version = Pattern.compile("Apache Maven (\\d+\\.\\d+\\.\\d+)").matcher(about);
        if (!version.find()) {
            fail("mvn is missing or does not start. Install Maven 3.8.7 or newer. " + about.strip());
        }
        int[] numbers = Stream.of(version.group(1).split("\\.")).mapToInt(Integer::parseInt).toArray();
        if (Arrays.compare(numbers, new int[] {3, 8, 7}) < 0) {
            fail("Maven 3.8.7 or newer is needed, but mvn is " + version.group(1) + ".");
        }
    }

    private static Process maven(String arguments) throws IOException {
        Process maven = new ProcessBuilder(("cmd /c mvn " + arguments).split(" "))
                .redirectErrorStream(true)
                .start();
        maven.getOutputStream().close();
        return maven;
    }

    private static Path stamp(String module) {
        return Path.of(module, "target/quick/run.files");
    }

    private static String outputs(String module) throws IOException {
        return describe(module + "/target/quick/classes", module + "/target/quick/lib");
    }

    private static String describe(String... roots) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (String root : roots) {
            for (Path path : deepestFirst(Path.of(root))) {
                if (Files.isRegularFile(path)) {
                    lines.append(path + " " + Files.size(path) + " " + Files.getLastModifiedTime(path) + "\n");
                }
            }
        }
        return lines.toString();
    }

    private static void delete(Path root) throws IOException {
        for (Path path : deepestFirst(root)) {
            try {
                Files.delete(path);
            } catch (IOException inUse) {
                fail("cannot replace " + path + ". If a game that run.cmd started is still open, close it.");
            }
        }
    }

    private static List<Path> deepestFirst(Path root) throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static void fail(String message) {
        System.err.println("run: " + message);
        System.exit(1);
    }
}
