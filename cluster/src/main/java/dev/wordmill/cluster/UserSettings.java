package dev.wordmill.cluster;

import dev.wordmill.cluster.SiteFile.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The properties that the user has put in {@code $HADOOP_HOME/etc/hadoop}.
 *
 * <p>Hadoop never sees those files. Their properties are copied one by one into the sandbox's own,
 * without the {@link OwnedProperties}. So neither {@code <final>}, nor the order of the files, nor
 * a variable can give an owned property another value.
 */
final class UserSettings {
  /** What any release has shipped in those files. A user's copies outlive the release. */
  private static final Map<String, String> SHIPPED =
      Map.of(
          "fs.defaultFS", "hdfs://localhost:9000",
          "dfs.replication", "1",
          "yarn.resourcemanager.hostname", "127.0.0.1",
          "yarn.nodemanager.aux-services", "mapreduce_shuffle",
          "yarn.scheduler.capacity.root.queues", "default",
          "yarn.scheduler.capacity.root.default.capacity", "100",
          "mapreduce.jobtracker.staging.root.dir", "${hadoop.tmp.dir}/staging",
          "mapreduce.client.completion.pollinterval", "100",
          "mapreduce.client.progressmonitor.pollinterval", "100");

  private final Path folder;
  private final Map<Site, Map<String, Value>> taken = new EnumMap<>(Site.class);
  private final Set<String> ignored = new TreeSet<>();

  private UserSettings(Path folder) {
    this.folder = folder;
  }

  /** Neither the folder nor any of its files need exist. */
  static UserSettings read(Path folder) throws IOException {
    UserSettings settings = new UserSettings(folder);
    for (Site site : Site.values()) {
      if (Files.exists(site.in(folder))) {
        SiteFile.read(site.in(folder)).forEach((name, value) -> settings.add(site, name, value));
      }
    }
    return settings;
  }

  private void add(Site site, String name, Value value) {
    if (!value.isFinal() && value.text().equals(SHIPPED.get(name))) {
      return;
    }
    if (OwnedProperties.isOwned(name, value.text())) {
      ignored.add(name);
    } else {
      taken.computeIfAbsent(site, first -> new LinkedHashMap<>()).put(name, value);
    }
  }

  Path folder() {
    return folder;
  }

  boolean isEmpty() {
    return taken.isEmpty();
  }

  /** The properties of one file that take effect. */
  Map<String, Value> of(Site site) {
    return taken.getOrDefault(site, Map.of());
  }

  /** The names of the properties that do not. */
  Set<String> ignored() {
    return ignored;
  }

  /** A text that changes whenever a layer's properties do, and is empty if it has none. */
  String fingerprint(Layer layer) {
    return Site.of(layer).stream()
        .filter(taken::containsKey)
        .map(site -> site.baseName + "\n" + SiteFile.toXml(of(site)))
        .collect(Collectors.joining());
  }
}
