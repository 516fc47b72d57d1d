package org.copra2d.scheduler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Memory really runs out, in a small JVM of its own. */
class OutOfMemoryTest {
    @Test
    void runningOutOfMemoryWhileSchedulingCostsNoOtherTimerACall() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String path =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        Process small = new ProcessBuilder(java, "-Xmx16m", "-XX:+UseSerialGC", "-cp", path, Greedy.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(small.getInputStream().readAllBytes(), UTF_8)).contains("calls: [20, 20, 20, 20]");
    }

    static final class Greedy {
        private Greedy() {}

        public static void main(String[] arguments) {
            List<Long> calls = new ArrayList<>();
            for (int megabytes = 4; megabytes < 8; megabytes++) {
                calls.add(callsInTheNextSecond(megabytes));
            }
            System.out.println("calls: " + calls);
        }

        private static long callsInTheNextSecond(int megabytesKeptBack) {
            Scheduler scheduler = new Scheduler();
            TimerHandle bystander = scheduler.every(0.05, dt -> {});
            Agenda culprit = new Agenda("the culprit");
            culprit.attach(scheduler);
            Random random = new Random(1);
            List<byte[]> reserve = new ArrayList<>(List.of(new byte[megabytesKeptBack << 20]));
            while (!reserve.isEmpty()) {
                try {
                    culprit.after(random.nextDouble() * 0.3, dt -> {});
                } catch (OutOfMemoryError expected) {
                    reserve.clear();
                }
            }
            culprit.clear();
            for (int i = 0; i < 60; i++) {
                scheduler.update(1 / 60.0);
            }
            return bystander.calls();
        }
    }
}
