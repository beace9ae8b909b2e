package dev.wordmill.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/** The build's entry point. Its argument is the module's target folder. */
public final class Convert {
  private Convert() {}

  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    Path folder = Files.createDirectories(target.resolve("classes/dev/wordmill/words"));
    Path model = folder.resolve("chinese.model");
    if (isCurrent(model, target)) {
      return;
    }
    StopLists.write(folder);
    OpenNlpModels.write(folder);
    // Last and in one step, so that a killed build leaves nothing that looks current.
    Path unfinished = target.resolve("chinese.model.new");
    ModelFile.write(unfinished);
    Files.move(unfinished, model, StandardCopyOption.ATOMIC_MOVE);
  }

  private static boolean isCurrent(Path model, Path target) throws IOException {
    long converted = model.toFile().lastModified();
    try (Stream<Path> sources = Files.walk(target.resolve("../src/main"))) {
      return Stream.concat(sources, Stream.of("../pom.xml", "../../pom.xml").map(target::resolve))
          .allMatch(source -> source.toFile().lastModified() < converted);
    }
  }
}
