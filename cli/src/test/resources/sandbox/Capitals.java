package library;

/** Stands for a library that a job's jar bundles. */
public class Capitals {
  public static String of(String text) {
    return text.toUpperCase(java.util.Locale.ROOT);
  }
}
