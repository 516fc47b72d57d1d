package org.copra2d.testkit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotation;
import static org.junit.platform.commons.support.AnnotationSupport.isAnnotated;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Turns a method that is marked {@link AtEveryRate} into one test for each rate. */
final class RateInvocations implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return isAnnotated(context.getTestMethod(), AtEveryRate.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        AtEveryRate asked =
                findAnnotation(context.getTestMethod(), AtEveryRate.class).orElseThrow();
        List<FrameRate> rates = new ArrayList<>();
        for (int hz : asked.hz()) {
            rates.add(new FrameRate.Steady(hz));
        }
        if (asked.jitter()) {
            rates.add(new FrameRate.Jitter());
        }
        if (rates.isEmpty()) {
            throw new ExtensionConfigurationException("@AtEveryRate has no hz and no jitter, so nothing would run");
        }
        return rates.stream().map(Invocation::new);
    }

    private record Invocation(FrameRate rate) implements TestTemplateInvocationContext, BeforeEachCallback {
        @Override
        public String getDisplayName(int index) {
            return rate.toString();
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        /** JUnit calls an invocation's extensions after the method's, so the game is there and has had no frame. */
        @Override
        public void beforeEach(ExtensionContext context) {
            GameExtension.gameOf(context).orElseThrow().runner.setRate(rate);
        }
    }
}
