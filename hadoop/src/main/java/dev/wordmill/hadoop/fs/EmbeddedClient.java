package dev.wordmill.hadoop.fs;

import static dev.wordmill.options.JobProperties.DEFAULT_FILE_SYSTEM;

import dev.wordmill.options.GenericOptions;
import dev.wordmill.options.JobProperties;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Storage;
import java.io.File;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop as the embedded engine sees it. The command line makes one by reflection, in a class
 * loader of Hadoop's own, and uses it through these two interfaces alone.
 */
public final class EmbeddedClient implements Storage, JobProperties.Lookup {
  private static final Pattern HDFS_WITHOUT_HOST = Pattern.compile("(?i)hdfs:(?:/(?!/)|///|/*$)");

  private final ClientSettings settings;
  private final String defaultFileSystem;
  private final HadoopStorage configured;
  private final @Nullable HadoopStorage sandbox;

  /** {@code sandboxConf} is the running sandbox's folder of settings, if it may be used. */
  public EmbeddedClient(GenericOptions options, @Nullable File sandboxConf) {
    settings = new ClientSettings(new Configuration(), options);
    defaultFileSystem = settings.configuration().getTrimmed(DEFAULT_FILE_SYSTEM, "file:///");
    configured = new HadoopStorage(settings.configuration());
    sandbox = sandboxConf == null ? null : sandbox(sandboxConf, options);
  }

  /** Kept apart, so that its single replica never applies to another cluster's files. */
  private static HadoopStorage sandbox(File folder, GenericOptions options) {
    Configuration site = new Configuration();
    site.addResource(new Path(new File(folder, "core-site.xml").toURI()));
    site.addResource(new Path(new File(folder, "hdfs-site.xml").toURI()));
    Configuration configuration = new ClientSettings(site, options).configuration();
    configuration.set(DEFAULT_FILE_SYSTEM, site.get(DEFAULT_FILE_SYSTEM));
    return new HadoopStorage(configuration);
  }

  @Override
  public Location resolve(String path) throws IOException {
    boolean isBare = LocalLocation.schemeOf(path) == null;
    boolean namesNameNode = defaultFileSystem.matches("(?i)hdfs://[^/].*");
    if (namesNameNode
        || !HDFS_WITHOUT_HOST.matcher(isBare ? defaultFileSystem : path).lookingAt()) {
      return configured.resolve(path);
    }
    if (sandbox == null) {
      throw new IOException(
          path
              + ": no HDFS is configured; set HADOOP_CONF_DIR, write hdfs://HOST:PORT/PATH,"
              + " or start the sandbox with 'wordmill cluster start'");
    }
    return sandbox.resolve(path);
  }

  @Override
  public @Nullable String get(String name) {
    return settings.get(name);
  }
}
