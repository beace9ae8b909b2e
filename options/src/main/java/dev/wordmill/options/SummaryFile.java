package dev.wordmill.options;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.wordmill.listing.Output;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.LocalLocation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option for the summary for programs. {@link Messages} writes it when the run ends. */
@Heading(GroupedHelp.GENERAL)
public final class SummaryFile {
  static final String OPTION = "--summary";

  @Option(
      names = OPTION,
      paramLabel = "FILE",
      description = "Also write the summary as JSON, to a local file or - for standard output.")
  private @Nullable Path path;

  private @Nullable Path file() {
    return path == null || path.toString().equals("-") ? null : path;
  }

  /**
   * Throws if writing is bound to fail, so that nobody waits for a count to learn that.
   *
   * @param others files and folders that the command reads or writes, apart from its inputs
   * @return the file, if there is one, which must not be counted
   */
  public List<Output> prepare(List<Path> others) throws IOException {
    Path file = file();
    if (file == null) {
      return Collections.emptyList();
    }
    LocalLocation place = new LocalLocation(file);
    try {
      LocalLocation real =
          (Files.exists(file) && !Files.isRegularFile(file)) ? place : place.canonical();
      if (Files.isDirectory(file)) {
        throw new IOException("it is a folder");
      }
      (Files.exists(file) ? place : requireNonNull(real.parent())).checkWritable();
      List<Path> used = new ArrayList<>(others);
      used.add(Paths.get("/dev/stdin"));
      for (Path other : used) {
        boolean isUsed =
            Files.isRegularFile(other)
                ? Files.exists(file) && Files.isSameFile(file, other)
                : (Files.isDirectory(other) || !Files.exists(other))
                    && real.path().startsWith(new LocalLocation(other).canonical().path());
        if (isUsed) {
          throw new UsageException("--summary " + file + ": this command has another use for it");
        }
      }
    } catch (IOException e) {
      throw Failures.cannot("write", file, e);
    }
    return Collections.singletonList(
        new Output(place, () -> file.toFile().length() == 0 || isSummary(file)));
  }

  /** Whether a file holds the summary of some run. */
  static boolean isSummary(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] head = new byte[64];
      return RunSummary.isStartOfOne(new String(head, 0, Math.max(0, in.read(head)), ISO_8859_1));
    } catch (IOException unreadable) {
      return false;
    }
  }
}
