package dev.wordmill.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Describes the machine and the programs, so that a table can be read on its own. */
final class Conditions {
  private Conditions() {}

  static String machine(Scratch scratch) throws IOException, InterruptedException {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    String processor =
        scratch
            .ask(Command.of("lscpu").withVariable("LC_ALL", "C"))
            .lines()
            .filter(line -> line.startsWith("Model name:"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse("an unnamed processor");
    return String.format(
        Locale.ROOT,
        "%d cores of %s (%s), %.0f GiB, %s %s; load average %.1f before the race",
        Contenders.CORES,
        processor,
        system.getArch(),
        system.getTotalMemorySize() / (double) (1 << 30),
        system.getName(),
        system.getVersion(),
        system.getSystemLoadAverage());
  }

  static String versions(Installation installation, List<Contender> lineUp, Scratch scratch)
      throws InterruptedException {
    Set<Command> questions = new LinkedHashSet<>(List.of(installation.command("--version")));
    lineUp.forEach(contender -> questions.add(contender.version()));
    StringBuilder versions = new StringBuilder();
    for (Command question : questions) {
      try {
        versions.append(scratch.ask(question).lines().findFirst().orElse("?")).append(", ");
      } catch (IOException e) {
        // The race goes on. A program that cannot tell its version fails in its own row.
        versions.append("?, ");
      }
    }
    return versions + "Java " + Runtime.version();
  }
}
