package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;

class WindowConfigTest {
    private final WindowConfig plain = new WindowConfig("Hello", 640, 480);

    @Test
    void aChangedCopyKeepsTheRestAndLeavesTheOriginal() {
        WindowConfig changed = plain.withFrameLimit(45).withResizable(false);

        assertThat(changed.frameLimit()).hasValue(45);
        assertThat(changed.isResizable()).isFalse();
        assertThat(changed.title() + " " + changed.width() + " " + changed.height())
                .isEqualTo("Hello 640 480");
        assertThat(plain.frameLimit()).isEmpty();
        assertThat(plain.isResizable()).isTrue();
    }

    @Test
    void badValuesAreRefusedByNameAndValue() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new WindowConfig("", 0, 480))
                .withMessage("width must be from 1 to 16,384, but is 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new WindowConfig("", 640, 16_385))
                .withMessage("height must be from 1 to 16,384, but is 16385");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new WindowConfig("x".repeat(1_001), 640, 480))
                .withMessageContainingAll("title", "1001");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.withFrameLimit(Double.NaN))
                .withMessageContainingAll("framesPerSecond", "NaN");
        assertThatNullPointerException()
                .isThrownBy(() -> new WindowConfig(null, 640, 480))
                .withMessage("title");
    }
}
