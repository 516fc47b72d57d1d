package org.copra2d.tiled;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("org.copra2d.tiled");

    @Test
    void packagesDependOneWay() {
        slices().matching("org.copra2d.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    @Test
    void mapsUseNoFileThreadClockOrReflectionOfTheirOwnAndNothingInsideTheEngine() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(nio\\.(file|channels)|net|time|awt|lang\\.reflect|util\\.concurrent)\\..*"
                        + "|java\\.io\\.File.*|java\\.lang\\.Thread|org\\.copra2d\\.(internal|jvm)\\..*")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .check(CLASSES);
    }
}
