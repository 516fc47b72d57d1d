package org.copra2d.testkit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotation;

import java.lang.annotation.Annotation;
import java.util.Optional;
import java.util.ServiceLoader;
import org.copra2d.math.Size;
import org.copra2d.platform.OffscreenProvider;
import org.copra2d.platform.Platform;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.opentest4j.TestAbortedException;

/**
 * Opens a game before each test and ends it afterwards. JUnit shares one instance among tests on many threads, so it has
 * no fields: a game lives in its own test's store.
 */
final class GameExtension
        implements BeforeEachCallback,
                AfterEachCallback,
                ParameterResolver,
                TestExecutionExceptionHandler,
                LifecycleMethodExecutionExceptionHandler {
    static final int DEFAULT_WIDTH = 960;
    static final int DEFAULT_HEIGHT = 640;

    private static final int MAX_SIDE = 16_384;
    private static final Namespace GAMES = Namespace.create(GameExtension.class);

    static Optional<GameDriver> gameOf(ExtensionContext context) {
        return Optional.ofNullable(context.getStore(GAMES).get(GameDriver.class, GameDriver.class));
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        Settings settings = Settings.of(context);
        Optional<GameTest> asked = nearest(context, GameTest.class);
        int width = checkSide(asked.map(GameTest::width).orElse(DEFAULT_WIDTH), "width");
        int height = checkSide(asked.map(GameTest::height).orElse(DEFAULT_HEIGHT), "height");
        GameDriver game;
        if (nearest(context, WithPixels.class).isPresent()) {
            Platform platform = openOffscreen(width, height, settings.requirePixels());
            String test = context.getRequiredTestClass().getName() + "."
                    + context.getRequiredTestMethod().getName();
            game = new GameDriver(
                    new FrameRunner(new Director(platform), settings.seed()),
                    new Pictures(platform.graphics(), settings, test));
        } else {
            game = new GameDriver(new FrameRunner(Director.headless(new Size(width, height)), settings.seed()), null);
        }
        context.getStore(GAMES).put(GameDriver.class, game);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        try {
            gameOf(context).ifPresent(game -> game.runner.tearDown());
        } catch (RuntimeException failure) {
            throw explained(context, failure);
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == GameDriver.class;
    }

    @Override
    public GameDriver resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return gameOf(context)
                .orElseThrow(() -> new ParameterResolutionException("each test has a game of its own, so "
                        + parameter.getDeclaringExecutable().getName() + " cannot have one: ask for the GameDriver in"
                        + " the test, or in a @BeforeEach or @AfterEach method"));
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        throw explained(context, failure);
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        throw explained(context, failure);
    }

    @Override
    public void handleAfterEachMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        throw explained(context, failure);
    }

    /** A test that is skipped needs no report, and one that has failed already has its own. */
    private static <T extends Throwable> T explained(ExtensionContext context, T failure) {
        if (!(failure instanceof TestAbortedException)
                && context.getExecutionException().isEmpty()) {
            gameOf(context).ifPresent(game -> failure.addSuppressed(new GameReport(game, context)));
        }
        return failure;
    }

    /** Looks on the method, on its class, and then on the classes that it is nested in. */
    private static <A extends Annotation> Optional<A> nearest(ExtensionContext context, Class<A> type) {
        return findAnnotation(context.getElement(), type)
                .or(() -> context.getParent().flatMap(parent -> nearest(parent, type)));
    }

    private static int checkSide(int side, String name) {
        if (side < 1 || side > MAX_SIDE) {
            throw new ExtensionConfigurationException(
                    "@GameTest's " + name + " must be from 1 to 16,384, but is " + side);
        }
        return side;
    }

    private static Platform openOffscreen(int width, int height, boolean required) {
        OffscreenProvider provider = ServiceLoader.load(OffscreenProvider.class)
                .findFirst()
                .orElseThrow(() -> new ExtensionConfigurationException(
                        "@WithPixels has nothing to draw with: add copra-desktop to the test's dependencies"));
        try {
            return provider.open(width, height);
        } catch (UnsupportedOperationException missing) {
            if (required) {
                throw new AssertionError(
                        "CI or copra.test.requirePixels is set, so this test is not skipped. " + missing.getMessage(),
                        missing);
            }
            throw new TestAbortedException(missing.getMessage(), missing);
        }
    }
}
