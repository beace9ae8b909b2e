package dev.wordmill.hadoop.fs;

import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Where our use of {@code s3a:} calls for other settings than Hadoop's defaults. */
public final class S3Settings {
  private static final String PREFIX = "fs.s3a.";
  private static final String STREAM_TYPE = PREFIX + "input.stream.type";
  private static final String COMMITTER = "committer.name";

  private S3Settings() {}

  /** Hadoop 3.5's own choice caches what it reads, in the heap that we have given to counting. */
  static void forReading(Configuration configuration) {
    configuration.setIfUnset(STREAM_TYPE, "classic");
  }

  static boolean isS3(FileSystem files) {
    return "s3a".equals(files.getUri().getScheme());
  }

  /** Whether this is S3A with its classic stream, which fails if an object's ETag has changed. */
  static boolean readsByEtag(FileSystem files) {
    Configuration settings = files.getConf();
    return isS3(files)
        && settings.getTrimmed(STREAM_TYPE, "classic").equals("classic")
        && settings.getTrimmed(PREFIX + "change.detection.source", "etag").equals("etag")
        && settings.getTrimmed(PREFIX + "change.detection.mode", "server").matches("server|client");
  }

  /**
   * Picks the committer for a job's output: the one named for its bucket, or for all buckets, or
   * else the one that copies nothing, where Hadoop has it.
   */
  public static void forJob(Configuration job, Path output) {
    String bucket = PREFIX + "bucket." + output.toUri().getAuthority() + ".";
    String ofBucket = job.getTrimmed(bucket + COMMITTER, "");
    boolean isUnchosen =
        Arrays.equals(
            job.getPropertySources(PREFIX + COMMITTER), new String[] {"core-default.xml"});
    if (!ofBucket.isEmpty()) {
      // Hadoop lets the job's setting win over the bucket's, even if that is only its own default.
      job.set(PREFIX + COMMITTER, ofBucket);
    } else if (isUnchosen
        && isOn(job, bucket, "committer.magic.enabled")
        && isOn(job, bucket, "multipart.uploads.enabled")) {
      job.set(PREFIX + COMMITTER, "magic");
    }
    // Or the staging committers put an id into the name of each part.
    job.setBoolean("fs.s3a.committer.staging.unique-filenames", false);
  }

  private static boolean isOn(Configuration job, String bucket, String setting) {
    return job.getBoolean(bucket + setting, job.getBoolean(PREFIX + setting, true));
  }
}
