package dev.wordmill.hadoop.job;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.Codec;
import dev.wordmill.options.JobProperties;
import dev.wordmill.options.UsageException;
import dev.wordmill.output.OutputSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the parts of a job's result look like. The codecs that the embedded engine has are written
 * by the same code, and need no native library; any other is the cluster's own.
 */
public final class ResultLayout {
  private final OutputSettings settings;
  private final @Nullable String clusterCodec;

  private ResultLayout(OutputSettings settings, @Nullable String clusterCodec) {
    this.settings = settings;
    this.clusterCodec = clusterCodec;
  }

  /** Adds the compression that the properties ask for. */
  public static ResultLayout of(
      OutputSettings settings, JobProperties properties, Configuration configuration) {
    try {
      return new ResultLayout(settings.withCodec(properties.codec()), null);
    } catch (UsageException notOurs) {
      String name = configuration.getTrimmed(FileOutputFormat.COMPRESS_CODEC, "");
      Class<?> type = configuration.getClassByNameOrNull(name);
      if (!configuration.getBoolean(FileOutputFormat.COMPRESS, false)
          || type == null
          || !CompressionCodec.class.isAssignableFrom(type)) {
        throw notOurs;
      }
      return new ResultLayout(settings, name);
    }
  }

  OutputSettings settings() {
    return settings;
  }

  String partName(int part, Configuration job) throws IOException {
    String suffix = clusterCodec == null ? "" : codec(clusterCodec, job).getDefaultExtension();
    return settings.partName(part) + suffix;
  }

  OutputStream compress(OutputStream stored, Configuration job) throws IOException {
    return clusterCodec == null
        ? settings.codec().compress(stored)
        : codec(clusterCodec, job).createOutputStream(stored);
  }

  private static CompressionCodec codec(String name, Configuration job) throws IOException {
    try {
      return (CompressionCodec) ReflectionUtils.newInstance(job.getClassByName(name), job);
    } catch (ClassNotFoundException e) {
      throw new IOException(name + " is missing from the tasks' class path; see -libjars", e);
    }
  }

  /** All that a reducer needs. */
  Map<String, String> toProperties() {
    Map<String, String> properties = new TreeMap<>();
    properties.put("separator", settings.separator());
    properties.put("base-name", settings.baseName());
    properties.put("codec", settings.codec().name());
    if (clusterCodec != null) {
      properties.put("cluster-codec", clusterCodec);
    }
    return properties;
  }

  static ResultLayout fromProperties(Map<String, String> properties) {
    return new ResultLayout(
        OutputSettings.DEFAULT
            .withSeparator(requireNonNull(properties.get("separator")))
            .withBaseName(requireNonNull(properties.get("base-name")))
            .withCodec(Codec.valueOf(requireNonNull(properties.get("codec")))),
        properties.get("cluster-codec"));
  }
}
