package dev.wordmill.options;

import dev.wordmill.Resources;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a count on this machine may use. The job has none of these. */
@Heading("Resources")
public final class ResourceOptions {
  @Option(names = "--threads", paramLabel = "N", description = "Default: all cores.")
  private @Nullable Integer threads;

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      description =
          "Memory for counting, such as 512m or 2g; past it, counts spill to disk."
              + " Default: a quarter of the machine.")
  private @Nullable String memory;

  @Option(
      names = "--temp-dir",
      paramLabel = "DIR",
      description = "Where counts spill to. Default: TMPDIR, or the system's folder.")
  private @Nullable Path tempDir;

  public Resources resources() {
    // The launcher has sized the heap from --memory, or else from the machine.
    long bytes = Resources.wholeHeap();
    if (memory != null) {
      long asked = Sizes.parse("--memory", memory);
      if (asked < Resources.SMALLEST_MEMORY) {
        throw new UsageException("--memory " + memory + ": must be at least 32m");
      }
      bytes = Math.min(bytes, asked);
    }
    if (threads != null && threads < 1) {
      throw new UsageException("--threads must be at least 1");
    }
    Resources resources = Resources.defaults().afterRelease(System::gc).withMemory(bytes);
    resources = threads == null ? resources : resources.withThreads(threads);
    return tempDir == null ? resources : resources.withTempDir(tempDir);
  }
}
