package dev.wordmill.cluster;

import static java.util.Objects.requireNonNull;

import com.sun.management.OperatingSystemMXBean;
import dev.wordmill.cluster.SiteFile.Value;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a sandbox's Hadoop configuration. The settings, and the reasons for them, are in the
 * {@code .properties} resources of this package, where {@code @name@} stands for a value from here.
 * The {@link UserSettings} are added to them.
 */
final class SiteFiles {
  private static final Pattern PLACEHOLDER = Pattern.compile("@(\\w+)@");

  /** What MapReduce asks for a task unless told otherwise, and what we give its master. */
  private static final int CONTAINER_MEGABYTES = 1024;

  private static final int FEWEST_TASKS = 4;

  private final SandboxFolder folder;
  private final UserSettings user;

  SiteFiles(SandboxFolder folder, UserSettings user) {
    this.folder = folder;
    this.user = user;
  }

  void writeHdfs(Ports ports, PlainPaths paths) throws IOException {
    Map<String, String> values = ports.byName();
    values.put("tmp", paths.folder().tmp().toString());
    values.put("user", System.getProperty("user.name"));
    // The NameNode decodes its folder as a URI. The DataNode takes its own literally.
    values.put("nameUri", folder.hdfsNames().toFile().toURI().toString());
    values.put("data", folder.hdfsBlocks().toString());
    write(Layer.HDFS, values);
  }

  void writeYarn(Ports ports, PlainPaths paths, String containerTag) throws IOException {
    int taskMegabytes = CONTAINER_MEGABYTES * tasksAtOnce();
    HadoopHome home = paths.home();
    Map<String, String> values = ports.byName();
    values.put("yarnLocal", paths.folder().yarn().resolve("local").toString());
    values.put("containerLogs", paths.folder().yarn().resolve("logs").toString());
    values.put("classPath", paths.folder().conf() + "," + String.join(",", home.classPath()));
    values.put("containerOptions", "@" + home.jvmOptions() + " " + home.agentOption());
    values.put("containerTag", containerTag);
    values.put("masterMegabytes", Integer.toString(CONTAINER_MEGABYTES));
    values.put("taskMegabytes", Integer.toString(taskMegabytes));
    values.put("nodeMegabytes", Integer.toString(taskMegabytes + CONTAINER_MEGABYTES));
    write(Layer.YARN, values);
  }

  /** Writes what {@link #removeYarn} leaves for jobs that run inside their client. */
  void writeLocalMode(HadoopHome home) throws IOException {
    Map<String, Value> own = SiteFile.read(Site.MAPRED.in(home.clientDefaults()));
    FileTrees.replace(localMode(folder), withUsers(Site.MAPRED, own));
  }

  /** Whether a layer that is up was started with the user's properties as they are now. */
  boolean isCurrent(Layer layer) throws IOException {
    Path file = fingerprintFile(layer);
    return user.fingerprint(layer).equals(Files.exists(file) ? Files.readString(file) : "");
  }

  /** Sends jobs back to local mode, and keeps clients off ports that another sandbox may take. */
  static void removeYarn(SandboxFolder folder) throws IOException {
    Files.deleteIfExists(Site.YARN.in(folder.conf()));
    Files.deleteIfExists(Site.SCHEDULER.in(folder.conf()));
    Path mapred = Site.MAPRED.in(folder.conf());
    Files.deleteIfExists(mapred);
    if (Files.exists(localMode(folder))) {
      // A link needs no block of the disk, and a sandbox must stop on a full one.
      Files.createSymbolicLink(mapred, localMode(folder).getFileName());
    }
  }

  /** One for each core, as far as half of the machine's memory goes. */
  private static int tasksAtOnce() {
    OperatingSystemMXBean machine =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long fitting = (machine.getTotalMemorySize() >> 20) / 2 / CONTAINER_MEGABYTES;
    return (int) Math.max(FEWEST_TASKS, Math.min(machine.getAvailableProcessors(), fitting));
  }

  private void write(Layer layer, Map<String, String> values) throws IOException {
    for (Site site : Site.of(layer)) {
      Properties templates = new Properties();
      try (InputStream in = SiteFiles.class.getResourceAsStream(site.baseName + ".properties")) {
        templates.load(in);
      }
      Map<String, Value> own = new TreeMap<>();
      for (String name : templates.stringPropertyNames()) {
        own.put(name, new Value(fill(templates.getProperty(name), values), false));
      }
      FileTrees.replace(site.in(folder.conf()), withUsers(site, own));
    }
    FileTrees.replace(fingerprintFile(layer), user.fingerprint(layer));
  }

  /** The user's come last, so that they also win where they use an older name for a property. */
  private String withUsers(Site site, Map<String, Value> own) {
    Map<String, Value> merged = new LinkedHashMap<>(own);
    merged.keySet().removeAll(user.of(site).keySet());
    merged.putAll(user.of(site));
    return SiteFile.toXml(merged);
  }

  private Path fingerprintFile(Layer layer) {
    return folder.runFile(layer, ".settings");
  }

  private static Path localMode(SandboxFolder folder) {
    return folder.conf().resolve("mapred-site.xml.without-yarn");
  }

  private static String fill(String template, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    requireNonNull(values.get(found.group(1)), found.group())));
  }
}
