package org.copra2d.benchmarks.probes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Describes where a run takes place. The processor and the system are named in full only on Linux. */
public final class Machine {
    private Machine() {}

    /** Returns a phrase that names the hardware, the system and the JVM. */
    public static String describe() throws IOException {
        String processor = field("/proc/cpuinfo", "model name").orElse(System.getProperty("os.arch"));
        boolean virtual = field("/proc/cpuinfo", "flags").orElse("").contains("hypervisor");
        Path cache = Path.of("/sys/devices/system/cpu/cpu0/cache/index3/size");
        String l3 = "";
        if (Files.exists(cache)) {
            l3 = " with " + Integer.parseInt(Files.readString(cache).replaceAll("\\D", "")) / 1024 + " MiB of L3 cache";
        }
        return Runtime.getRuntime().availableProcessors() + (virtual ? " virtual " : " ") + processor + " cores" + l3
                + ", " + field("/etc/os-release", "PRETTY_NAME").orElse(System.getProperty("os.name"))
                + ", " + System.getProperty("java.vm.name") + " " + System.getProperty("java.version");
    }

    private static Optional<String> field(String file, String name) throws IOException {
        if (!Files.exists(Path.of(file))) {
            return Optional.empty();
        }
        return Files.readAllLines(Path.of(file)).stream()
                .filter(line -> line.startsWith(name))
                .findFirst()
                .map(line ->
                        line.replaceFirst("^[^:=]*[:=]", "").replace("\"", "").strip());
    }
}
