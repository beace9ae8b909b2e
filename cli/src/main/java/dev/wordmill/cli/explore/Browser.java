package dev.wordmill.cli.explore;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens the page in the user's browser. */
public final class Browser {
  private Browser() {}

  /**
   * Does nothing without a desktop. Every user of the machine can read a command line, so the
   * browser is not given the address, but a private file that leads to it.
   */
  public static void open(URI address, Path privateFile) throws IOException {
    String system = System.getProperty("os.name");
    String opener =
        system.startsWith("Mac") ? "open" : system.startsWith("Windows") ? "explorer" : "xdg-open";
    if (opener.equals("xdg-open") && isUnset("DISPLAY") && isUnset("WAYLAND_DISPLAY")) {
      return;
    }
    Path page = privateFile.resolveSibling(privateFile.getFileName() + ".html");
    Files.writeString(
        page, "<!DOCTYPE html><meta http-equiv=\"refresh\" content=\"0; url=" + address + "\">\n");
    try {
      new ProcessBuilder(opener, page.toString())
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException notInstalled) {
      // The address has been printed, and the user can open it.
    }
  }

  private static boolean isUnset(String variable) {
    return System.getenv().getOrDefault(variable, "").isEmpty();
  }
}
