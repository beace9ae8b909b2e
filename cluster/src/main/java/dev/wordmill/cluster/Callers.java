package dev.wordmill.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** How much this system can tell about who connects to the sandbox. */
enum Callers {
  /** Linux names the user of every connection. */
  KNOWN(""),
  /** WSL 2 names its own users, but not who is behind a connection from Windows. */
  PARTLY_KNOWN("=unknown-users"),
  /** macOS and WSL 1 name nobody. */
  UNKNOWN("=any-user");

  /** Tells the SandboxAgent whom to let in besides the owner. */
  final String agentArgument;

  Callers(String agentArgument) {
    this.agentArgument = agentArgument;
  }

  static Callers onThisSystem() throws IOException {
    if (!SocketTable.SYSTEM.namesUsers()) {
      return UNKNOWN;
    }
    // A kernel of one's own making has another name, and sudo or ssh drops the variable.
    boolean wsl =
        System.getProperty("os.version").toLowerCase(Locale.ROOT).contains("microsoft")
            || System.getenv("WSL_DISTRO_NAME") != null;
    return wsl ? PARTLY_KNOWN : KNOWN;
  }

  /** Whether the owner has agreed to let in callers who cannot be told. */
  static boolean areTrusted() {
    return Files.exists(agreement());
  }

  static void trust() throws IOException {
    Files.createDirectories(agreement().getParent());
    Files.writeString(agreement(), "Remove this file, and 'wordmill cluster start' asks again.\n");
  }

  /** Not in the sandbox's folder, which may be copied to a machine that has other users. */
  private static Path agreement() {
    return SandboxFolder.userData(System.getenv()).resolve("trust-local-users");
  }
}
