package dev.wordmill.cli.sandbox;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Collection;
import java.util.List;

/** An account that the machine has already, for a test that runs as root to become. */
public record Caller(String name) {
  static final Caller ROOT = new Caller("root");
  public static final Caller NOBODY = new Caller("nobody");
  static final Caller DAEMON = new Caller("daemon");

  private static final String KNOCK =
      """
      for port; do (
        exec 3<>"/dev/tcp/127.0.0.1/$port"
        if read -r -t "$0" -u 3 line; then echo "$port $line"
        elif [ $? -gt 128 ]; then echo "$port open"
        else echo "$port closed"; fi
      ) & done; wait
      """;

  /** What to put before a command. Skips the test unless it may change its user. */
  public String prefix() {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can become another user");
    return "setpriv --reuid=%1$s --regid=$(id -g %1$s) --clear-groups ".formatted(name);
  }

  /**
   * Connects to ports on loopback and sends nothing. Gives each port with the line that came from
   * it, or with "closed", or with "open" if nothing happened in so many seconds.
   */
  List<String> knock(Shell shell, Collection<Integer> ports, int seconds) {
    String list = ports.stream().map(String::valueOf).collect(joining(" "));
    String lines = prefix() + "bash -c \"$KNOCK\" " + seconds + " " + list;
    return shell.with("KNOCK", KNOCK).run(lines).ok().out().lines().toList();
  }
}
