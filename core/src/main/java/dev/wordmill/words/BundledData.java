package dev.wordmill.words;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** Opens the data that ships in our jars. */
public final class BundledData {
  private BundledData() {}

  /** Opens a name in this package or, after a slash, one at the root of the class path. */
  public static InputStream open(String name) throws IOException {
    InputStream in = BundledData.class.getResourceAsStream(name);
    if (in == null) {
      throw new FileNotFoundException(name + " is missing from the class path");
    }
    return in;
  }
}
