package dev.wordmill.cluster.inside;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which requests the daemons' web servers answer.
 *
 * <p>Listening on loopback does not keep out the pages that are open in the user's browser.
 * Hadoop's own defence, a required header, fails once a site points its name at 127.0.0.1.
 */
final class WebPolicy {
  private static final Set<String> READING = Set.of("GET", "HEAD");
  private static final String LOOPBACK = "(localhost|127\\.0\\.0\\.1)(:[0-9]+)?";
  private static final Pattern LOCAL_HOST = Pattern.compile("(?i)" + LOOPBACK);
  private static final Pattern LOCAL_ORIGIN = Pattern.compile("http://" + LOOPBACK);

  /** These change things on a GET: fsck can delete files. `hdfs fsck` itself needs the address. */
  private static final Pattern NOT_FOR_BROWSERS = Pattern.compile("/+(fsck|logLevel)(/.*)?");

  private WebPolicy() {}

  /** The reason to refuse a request, if there is one. The path is decoded and normalized. */
  static Optional<String> objection(
      String method, String path, Function<String, @Nullable String> header) {
    if (!READING.contains(method)) {
      return Optional.of("The sandbox's web pages are read-only. Use hdfs dfs or hadoop jar.");
    }
    String host = header.apply("Host");
    if (host == null || !LOCAL_HOST.matcher(host).matches()) {
      return Optional.of("The sandbox answers only as localhost or 127.0.0.1.");
    }
    String origin = header.apply("Origin");
    if (origin != null && !LOCAL_ORIGIN.matcher(origin).matches()) {
      return Optional.of("The sandbox does not answer pages of other sites.");
    }
    String agent = header.apply("User-Agent");
    boolean browser =
        header.apply("Sec-Fetch-Mode") != null || (agent != null && agent.startsWith("Mozilla"));
    if (browser && NOT_FOR_BROWSERS.matcher(path).matches()) {
      return Optional.of("The sandbox does not offer this address to browsers.");
    }
    return Optional.empty();
  }
}
