package dev.wordmill.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.hadoop.RandomStudy.Feature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way to choose, divide, group and list, apart and together, against a naive answer. */
final class StudiesContractTest extends Contract {
  /** The embedded engine is quick, so it gets so many studies for each one that the job gets. */
  private static final int EMBEDDED_STUDIES = 6;

  private int studies;

  @ParameterizedTest
  @EnumSource
  void eachFeatureAlone(Feature feature) throws IOException {
    Random random = new Random(feature.ordinal() * 7919L);
    Set<Feature> features = EnumSet.of(feature);
    if (feature == Feature.PARAGRAPHS || feature == Feature.SENTENCES) {
      // A plain count would be the same for any documents.
      features.add(Feature.DOCUMENT_FREQUENCY);
    }
    for (int i = 0; i < EMBEDDED_STUDIES; i++) {
      check(random, features, i % 2 == 0, i == feature.ordinal() % 2);
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, 12);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void featuresTogether(int seed) throws IOException {
    Random random = new Random(seed * 104_729L);
    for (int i = 0; i < EMBEDDED_STUDIES; i++) {
      Set<Feature> features = EnumSet.allOf(Feature.class);
      features.removeIf(unused -> seed > 1 && random.nextBoolean());
      check(random, features, (seed + i) % 2 == 0, i == 0);
    }
  }

  private void check(Random random, Set<Feature> features, boolean hasRecords, boolean runsJob)
      throws IOException {
    String name = "study" + ++studies;
    RandomStudy study;
    do {
      study = new RandomStudy(random, features, hasRecords, path(name));
    } while (!study.hasAnswer());
    for (Map.Entry<String, String> file : study.files.entrySet()) {
      file(file.getKey(), file.getValue().getBytes(UTF_8));
    }
    for (Engine engine : runsJob ? List.of(Engine.values()) : List.of(Engine.EMBEDDED)) {
      List<String> arguments = new ArrayList<>(study.arguments);
      if (engine == Engine.JOB) {
        arguments.add(SPLIT_BYTES + (300 + random.nextInt(600)));
      } else {
        arguments.add(SPLIT_BYTES + (1 + random.nextInt(200)));
        arguments.add("-D" + Engine.CHUNK_BYTES + "=" + (1 + random.nextInt(20)));
        arguments.add("-D" + Engine.THREADS + "=" + (1 + random.nextInt(16)));
      }
      Path out = folder.resolve(name + "-" + engine);
      arguments.add(out.toString());
      engine.run(site, arguments).ok();
      assertThat(Files.readAllLines(out.resolve("part-r-00000")))
          .as("%s %s", engine, arguments)
          .containsExactlyInAnyOrderElementsOf(study.rows());
    }
  }
}
