package org.copra2d.doctest;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.copra2d.desktop.DesktopUnavailableException;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.SessionInfoStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.opentest4j.TestAbortedException;

/** Sources from the manual, compiled in one run and loaded. Whatever fails is told by its page and line. */
final class Program extends ClassLoader implements AutoCloseable {
    private final Map<String, List<Line>> sources;
    private final Map<String, byte[]> classes = new TreeMap<>();
    private final LoggerRuntime coverage = new LoggerRuntime();
    private final RuntimeData counts = new RuntimeData();
    private final Path folder;

    /** Takes each source under the full name of its class, and an empty folder to work in. */
    Program(Map<String, List<Line>> sources, Path folder) throws Exception {
        super(Program.class.getClassLoader());
        this.sources = sources;
        this.folder = folder;
        compile();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString().replaceFirst("\\.class$", "");
                classes.put(name.replaceAll("[/\\\\]", "."), Files.readAllBytes(file));
            }
        }
        coverage.startup(counts);
    }

    private void compile() {
        Map<JavaFileObject, String> names = new HashMap<>();
        sources.forEach((name, lines) -> names.put(sourceFile(name, lines), name));
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "--release", "17", "-Xlint:deprecation", "-d", folder.toString());
        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, found, options, null, names.keySet())
                .call();
        List<String> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
            if (each.getKind() != Diagnostic.Kind.NOTE && each.getLineNumber() > 0) {
                errors.add(line(names.get(each.getSource()), (int) each.getLineNumber())
                                .place() + ": " + each.getMessage(Locale.ROOT));
            }
        }
        if (!compiled || !errors.isEmpty()) {
            errors.sort(null);
            throw new AssertionError(errors.isEmpty() ? found.getDiagnostics().toString() : String.join("\n", errors));
        }
    }

    private static JavaFileObject sourceFile(String name, List<Line> lines) {
        return new SimpleJavaFileObject(
                URI.create("manual:///" + name.replace('.', '/') + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return lines.stream()
                        .map(line -> line.text()
                                .replaceAll(
                                        "(?:Desktop|RecordedGame)\\.(run|launch)\\(",
                                        Fragment.class.getName() + ".$1Headless(")
                                .replace("Launcher.run(", Fragment.class.getName() + ".runHeadless("))
                        .collect(Collectors.joining("\n"));
            }
        };
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            throw new ClassNotFoundException(name);
        }
        try {
            byte[] counted = new Instrumenter(coverage).instrument(classes.get(name), name);
            return defineClass(name, counted, 0, counted.length);
        } catch (IOException broken) {
            throw new ClassNotFoundException(name, broken);
        }
    }

    /** Runs code, and blames the innermost line of the manual for what it throws, or else {@code place}. */
    void run(String place, Executable code) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            if (cause instanceof TestAbortedException
                    || (cause instanceof DesktopUnavailableException && System.getenv("CI") == null)) {
                throw new TestAbortedException(place + ": " + cause.getMessage(), cause);
            }
            throw new AssertionError(blame(cause, place) + ": " + cause, cause);
        }
    }

    private String blame(Throwable thrown, String otherwise) {
        String place = Stream.of(thrown.getStackTrace())
                .filter(frame -> classes.containsKey(frame.getClassName()) && frame.getLineNumber() > 0)
                .map(frame -> line(sourceOf(frame.getClassName()), frame.getLineNumber())
                        .place())
                .findFirst()
                .orElse(otherwise);
        return thrown.getCause() == null ? place : blame(thrown.getCause(), place);
    }

    /** Calls each {@code main} of the chosen sources, and runs their tests. Returns how many of both there were. */
    int runMainsAndTests(Predicate<String> chosen) throws Throwable {
        int mains = 0;
        LauncherDiscoveryRequestBuilder tests = LauncherDiscoveryRequestBuilder.request()
                .configurationParameter("copra.test.updatePictures", "true")
                .configurationParameter(
                        "copra.test.pictures", folder.resolve("pictures").toString());
        for (String name : classes.keySet()) {
            if (chosen.test(sourceOf(name))) {
                tests.selectors(selectClass(loadClass(name)));
                for (Method method : loadClass(name).getDeclaredMethods()) {
                    if (method.getName().equals("main")) {
                        method.setAccessible(true);
                        method.invoke(null, (Object) new String[0]);
                        mains++;
                    }
                }
            }
        }
        List<TestExecutionResult> results = new ArrayList<>();
        LauncherFactory.create().execute(tests.build(), new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (test.isTest() || result.getThrowable().isPresent()) {
                    results.add(result);
                }
            }
        });
        for (TestExecutionResult result : results) {
            if (result.getThrowable().isPresent()) {
                throw result.getThrowable().get();
            }
        }
        return mains + results.size();
    }

    /** Fails if a line that a reader sees is in the chosen sources, and has run in none of them. */
    void assertEveryLineRan(Predicate<String> chosen) throws IOException {
        ExecutionDataStore executed = new ExecutionDataStore();
        counts.collect(executed, new SessionInfoStore(), false);
        CoverageBuilder report = new CoverageBuilder();
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            if (chosen.test(sourceOf(each.getKey()))) {
                new Analyzer(executed, report).analyzeClass(each.getValue(), each.getKey());
            }
        }
        Set<String> missed = new LinkedHashSet<>();
        Set<String> ran = new LinkedHashSet<>();
        for (ISourceFileCoverage file : report.getSourceFiles()) {
            String name = (file.getPackageName() + "/" + file.getName())
                    .replaceAll("^/|\\.java$", "")
                    .replace('/', '.');
            for (int number = file.getFirstLine(); number <= file.getLastLine(); number++) {
                int status = file.getLine(number).getStatus();
                // A class's first line stands for a constructor that nobody wrote.
                if (status != ICounter.EMPTY
                        && line(name, number).shown()
                        && !line(name, number).text().matches(".*\\bclass \\w+.*")) {
                    (status == ICounter.NOT_COVERED ? missed : ran)
                            .add(line(name, number).place());
                }
            }
        }
        missed.removeAll(ran);
        if (!missed.isEmpty()) {
            throw new AssertionError(String.join(", ", missed) + ": nothing runs this; do so in an `after` comment");
        }
    }

    private static String sourceOf(String className) {
        return className.replaceFirst("\\$.*", "");
    }

    private Line line(String source, int number) {
        return sources.get(source).get(number - 1);
    }

    @Override
    public void close() {
        coverage.shutdown();
    }
}
