package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;
import org.junit.jupiter.api.Test;

class LineFinderTest {
    private static final String SAMPLE = Sample.class.getName().replace('.', '/');

    /** Has an interface, fields with and without attributes, an exception handler, and a method with no code. */
    abstract static class Sample implements Cloneable {
        static final long CONSTANT = 12_345_678_901L;
        int plain;

        abstract void bodiless();

        static int line() {
            int line = new Throwable().getStackTrace()[0].getLineNumber();
            try {
                return Math.toIntExact(line % CONSTANT);
            } catch (ArithmeticException never) {
                return -1;
            }
        }
    }

    @Test
    void aMethodsFirstLineIsReadFromItsClassFile() {
        assertThat(LineFinder.firstLine(Sample.class, SAMPLE, "line")).isEqualTo(Sample.line());
    }

    @Test
    void whatIsMissingOrHasNoCodeHasNoLine() {
        assertThat(LineFinder.firstLine(Sample.class, SAMPLE, "bodiless")).isZero();
        assertThat(LineFinder.firstLine(Sample.class, SAMPLE, "missing")).isZero();
        assertThat(LineFinder.firstLine(Sample.class, "no/Such", "line")).isZero();
    }

    @Test
    void aLambdaWithNoClassFileIsNamedWithoutALineWhicheverCompilerMadeIt() {
        assertThat(nameOfLambda("lambda$onEnter$1f$1")).isEqualTo("lambda in Boss.onEnter");
        assertThat(nameOfLambda("onEnter$lambda$0")).isEqualTo("lambda in Boss.onEnter");
        assertThat(nameOfLambda("lambda$0")).isEqualTo("lambda in Boss.0");
    }

    private static String nameOfLambda(String body) {
        SerializedLambda form = new SerializedLambda(
                Sample.class, "", "", "", MethodHandleInfo.REF_invokeStatic, "game/Boss", body, "", "", new Object[0]);
        return CallbackNames.ofLambda(form, Sample.class);
    }
}
