package dev.wordmill;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.codeUnits;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchCondition;
import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.storage.Location;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
  /** A package may use only those after it. */
  private static final List<String> LAYERS =
      List.of(
          ".rank",
          "",
          ".output",
          ".corpus",
          ".count",
          ".context",
          ".schedule",
          ".group",
          ".sort",
          ".words",
          ".words.cut",
          ".words.steps",
          ".words.chinese",
          ".words.japanese",
          ".words.korean",
          ".words.morphology",
          ".words.lists",
          ".words.text",
          ".listing",
          ".saved",
          ".format..",
          ".records",
          ".block",
          ".tokenize",
          ".table",
          ".input",
          ".codec",
          ".work",
          ".storage",
          ".fault",
          ".api");

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/dev/wordmill/data/"))
          .importPackages("dev.wordmill");

  @Test
  void packagesDependOneWayOnly() {
    List<String> packages = LAYERS.stream().map(layer -> "dev.wordmill" + layer).toList();
    classes().should().resideInAnyPackage(packages.toArray(String[]::new)).check(CORE);
    for (int i = 1; i < packages.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage(packages.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages.subList(0, i).toArray(String[]::new))
          .allowEmptyShould(true)
          .check(CORE);
    }
  }

  @Test
  void listingAndReadingChangeNoFile() {
    noClasses()
        .that()
        .resideInAnyPackage("..listing", "..format..", "..records", "..input")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(Location.class)
        .check(CORE);
  }

  @Test
  void languageLibrariesStayBehindTheWordRules() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.wordmill.words..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.ibm.icu..", "com.hankcs..", "org.apache.lucene..")
        .check(CORE);
  }

  @Test
  void theApiShowsOnlyItsOwnTypes() {
    codeUnits()
        .that()
        .arePublic()
        .and()
        .areDeclaredInClassesThat()
        .areAnnotatedWith(Api.class)
        .and()
        .areNotAnnotatedWith(Internal.class)
        .should(
            ArchCondition.from(
                DescribedPredicate.describe(
                    "take and return only types of the API or of Java",
                    (JavaCodeUnit unit) ->
                        unit.getAllInvolvedRawTypes().stream()
                            .allMatch(ArchitectureTest::isSupported))))
        .check(CORE);
  }

  private static boolean isSupported(JavaClass type) {
    return type.isPrimitive()
        || type.getPackageName().startsWith("java.")
        || type.isAnnotatedWith(Api.class);
  }
}
