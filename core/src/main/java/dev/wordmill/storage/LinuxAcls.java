package dev.wordmill.storage;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Linux's ACLs, through {@code getfacl} and {@code setfacl}. The JDK can only copy one along with a
 * file's bytes, and can neither read one nor remove one that a new file has inherited.
 */
final class LinuxAcls {
  /** Few enough for one command line, however long they are. */
  private static final int PATHS_AT_ONCE = 200;

  private static final String NEEDS_TOOLS =
      "it or its folder has an ACL; to keep that, install the package acl (getfacl and setfacl)";

  private LinuxAcls() {}

  /**
   * The entries for each path. There may be none where the mode tells all. Null if no program here
   * can tell whether there are any.
   */
  static @Nullable List<List<String>> read(List<Path> paths) throws IOException {
    List<List<String>> none = Collections.nCopies(paths.size(), Collections.emptyList());
    if (!"Linux".equals(System.getProperty("os.name"))) {
      return none;
    }
    List<String> lines = run(paths, "getfacl", "-c", "-E", "-n", "-p");
    if (lines == null) {
      return showsNone(paths) ? none : null;
    }
    List<List<String>> acls = new ArrayList<>();
    int start = 0;
    for (int end = 0; end < lines.size(); end++) {
      if (lines.get(end).isEmpty()) {
        acls.add(lines.subList(start, end));
        start = end + 1;
      }
    }
    if (acls.size() != paths.size()) {
      throw new IOException("getfacl did not list every file");
    }
    return acls;
  }

  /** GNU's {@code ls} puts a plus after the mode of a file with an ACL. That is an error here. */
  private static boolean showsNone(List<Path> paths) throws IOException {
    List<String> lines;
    try {
      // BusyBox's ls shows no plus. It is found out by refusing the long option.
      lines = run(paths, "ls", "-dnL", "--quoting-style=escape");
    } catch (IOException anotherLs) {
      return false;
    }
    if (lines != null && lines.stream().anyMatch(line -> line.startsWith("+", 10))) {
      throw new IOException(NEEDS_TOOLS);
    }
    return lines != null;
  }

  static void set(List<Path> paths, String acl) throws IOException {
    if (run(paths, "setfacl", "--remove-default", "--no-mask", "--set", acl) == null) {
      throw new IOException(NEEDS_TOOLS);
    }
  }

  /** What the program prints for the paths, or null if it is not installed. */
  private static @Nullable List<String> run(List<Path> paths, String... program)
      throws IOException {
    if (!isInstalled(program[0])) {
      return null;
    }
    List<String> lines = new ArrayList<>();
    for (int from = 0; from < paths.size(); from += PATHS_AT_ONCE) {
      List<String> command = new ArrayList<>(Arrays.asList(program));
      for (Path path : paths.subList(from, Math.min(paths.size(), from + PATHS_AT_ONCE))) {
        command.add(path.toAbsolutePath().toString());
      }
      ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
      // With this set, the ACL tools pass over default ACLs.
      builder.environment().remove("POSIXLY_CORRECT");
      lines.addAll(output(builder.start()));
    }
    return lines;
  }

  private static boolean isInstalled(String program) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "/bin:/usr/bin").split(":"))
        .anyMatch(folder -> new File(folder, program).canExecute());
  }

  private static List<String> output(Process process) throws IOException {
    try (BufferedReader out =
        new BufferedReader(
            new InputStreamReader(process.getInputStream(), Charset.defaultCharset()))) {
      List<String> lines = out.lines().collect(Collectors.toList());
      if (process.waitFor() != 0) {
        throw new IOException(
            lines.stream()
                .filter(line -> line.contains(": "))
                .findFirst()
                .orElse("its ACL could not be read or set"));
      }
      return lines;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      process.destroy();
    }
  }
}
