package dev.wordmill.words.text;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** Opens the data that ships in our jars. */
public final class BundledData {
  private BundledData() {}

  /** Opens one of the files that lie beside the word rules. */
  public static InputStream open(String name) throws IOException {
    InputStream in = BundledData.class.getResourceAsStream("/dev/wordmill/words/" + name);
    if (in == null) {
      throw new FileNotFoundException(name + " is missing from the class path");
    }
    return in;
  }
}
