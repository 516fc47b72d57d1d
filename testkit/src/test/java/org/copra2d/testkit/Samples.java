package org.copra2d.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Disabled;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class of sample tests through JUnit's launcher, and keeps how they went. */
final class Samples implements TestExecutionListener {
    /** Keeps a class, whose tests may fail on purpose, out of every other run. */
    @Retention(RetentionPolicy.RUNTIME)
    @Disabled("a sample, which another test runs")
    @interface Sample {}

    /** The name of each test that ran, in the order in which they ended. */
    final List<String> names = new CopyOnWriteArrayList<>();

    /** What the samples gave their {@code TestReporter}. */
    final List<String> said = new CopyOnWriteArrayList<>();

    final List<Throwable> failures = new CopyOnWriteArrayList<>();
    final List<Throwable> skips = new CopyOnWriteArrayList<>();

    private Samples() {}

    static Samples run(Class<?> samples) {
        return run(samples, Map.of());
    }

    static Samples run(Class<?> samples, Map<String, String> settings) {
        Samples outcome = new Samples();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(samples))
                                .enableImplicitConfigurationParameters(false)
                                .configurationParameter("junit.jupiter.conditions.deactivate", "*DisabledCondition")
                                .configurationParameters(settings)
                                .build(),
                        outcome);
        return outcome;
    }

    Samples allPassed() {
        assertThat(failures).isEmpty();
        assertThat(skips).isEmpty();
        assertThat(names).isNotEmpty();
        return this;
    }

    Throwable onlyFailure() {
        assertThat(failures).hasSize(1);
        return failures.get(0);
    }

    /** Returns what the kit added to the only failure. */
    String report() {
        Throwable[] suppressed = onlyFailure().getSuppressed();
        assertThat(suppressed).singleElement().isInstanceOf(GameReport.class);
        return suppressed[0].getMessage();
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest()) {
            names.add(test.getDisplayName());
        }
        result.getThrowable()
                .ifPresent((result.getStatus() == TestExecutionResult.Status.ABORTED ? skips : failures)::add);
    }

    @Override
    public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
        said.addAll(entry.getKeyValuePairs().values());
    }
}
