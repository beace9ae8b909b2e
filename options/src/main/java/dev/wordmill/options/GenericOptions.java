package dev.wordmill.options;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Hadoop's generic options. */
public final class GenericOptions {
  @Option(
      names = "-D",
      paramLabel = "NAME=VALUE",
      description = "Set a Hadoop property. The last one wins, also over -conf.")
  private List<String> definitions = new ArrayList<>();

  @Option(names = "-conf", paramLabel = "FILE", description = "Read a Hadoop configuration file.")
  private List<String> confFiles = new ArrayList<>();

  @Option(names = "-fs", paramLabel = "URI", description = "The file system of bare paths.")
  private @Nullable String fileSystem;

  /** What {@code -fs} and {@code -D} set, under each property's newest name. */
  public Map<String, String> definitions() {
    Map<String, String> properties = new LinkedHashMap<>();
    if (fileSystem != null) {
      properties.put(JobProperties.DEFAULT_FILE_SYSTEM, fileSystem);
    }
    for (String definition : definitions) {
      int equals = definition.indexOf('=');
      if (equals < 1) {
        throw new UsageException("-D " + definition + ": write -D NAME=VALUE");
      }
      String name = JobProperties.newestName(definition.substring(0, equals).trim());
      properties.put(name, definition.substring(equals + 1));
    }
    return properties;
  }

  public List<String> confFiles() {
    return new ArrayList<>(confFiles);
  }
}
