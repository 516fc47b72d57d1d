package org.copra2d;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .withImportOption(location -> !location.contains("/org/copra2d/scheduler/"))
            .importPackages("org.copra2d");

    private static final String[] JVM = {"org.copra2d.jvm", "org.copra2d.internal.jvm"};

    @Test
    void packagesDependOneWay() {
        slices().matching("org.copra2d.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    @Test
    void theEngineIsToldTheTimeAndNeverReadsTheDate() {
        noClasses()
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.time..")
                .check(CLASSES);
    }

    @Test
    void onlyTheJvmPackagesOpenFiles() {
        // A Path may be passed on, and opens nothing.
        noClasses()
                .that()
                .resideOutsideOfPackages(JVM)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.file\\.(?!Path$).*|java\\.nio\\.channels\\..*|java\\.net\\..*"
                        + "|java\\.io\\.(File.*|RandomAccessFile)|java\\.util\\.(zip\\.Zip|jar\\.Jar)File")
                .orShould()
                .callMethodWhere(target(nameMatching("getResources?|toRealPath|getenv")))
                .check(CLASSES);
    }

    @Test
    void onlyTheJvmPackagesStartThreadsOrWaitForThem() {
        noClasses()
                .that()
                .resideOutsideOfPackages(JVM)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.(Thread|Runtime|ProcessBuilder)|java\\.util\\.Timer"
                        + "|java\\.util\\.concurrent\\.(?!Executor$|atomic\\.|Concurrent|CopyOnWrite).*")
                .orShould()
                .callMethodWhere(target(nameMatching("parallel(Stream)?")))
                .check(CLASSES);
    }

    @Test
    void theEngineReflectsOnNothing() {
        // But for whether a game's class overrides draw or visit, which nothing else can tell.
        noClasses()
                .that()
                .haveNameNotMatching("org\\.copra2d\\.scene\\.Overrides(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.(reflect\\..*|invoke\\.(Method|Var)Handle.*)")
                .orShould()
                .callMethod(Class.class, "forName", String.class)
                .check(CLASSES);
    }

    @Test
    void theEngineNeedsNoNativeCode() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideOutsideOfPackages("org.lwjgl..", "java.awt..", "javax.imageio..")
                .check(CLASSES);
    }
}
