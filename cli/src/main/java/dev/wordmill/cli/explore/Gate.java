package dev.wordmill.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Decides which requests are the owner's. The secret is part of the path and never a cookie, as a
 * browser sends the cookies of {@code localhost} to every port.
 */
final class Gate {
  private static final int SECRET_BYTES = 16;

  private final String prefix;
  private final int port;

  Gate(int port) {
    byte[] secret = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(secret);
    this.prefix = "/" + HexFormat.of().formatHex(secret) + "/";
    this.port = port;
  }

  /** By number, because another user could listen on the IPv6 address of {@code localhost}. */
  URI address() {
    return URI.create("http://127.0.0.1:" + port + prefix);
  }

  /** What a request asks for below the secret, or null if it must learn nothing. */
  @Nullable String admit(HttpExchange request) {
    Headers headers = request.getRequestHeaders();
    String host = String.valueOf(headers.getFirst("Host"));
    String path = String.valueOf(request.getRequestURI().getRawPath());
    String start = path.substring(0, Math.min(path.length(), prefix.length()));
    // Another site can point a name of its own at this machine. A tunnel may use another port.
    if (!host.matches("(localhost|127\\.0\\.0\\.1)(:\\d+)?")
        || !request.getRequestMethod().equals("GET")
        || !MessageDigest.isEqual(prefix.getBytes(UTF_8), start.getBytes(UTF_8))) {
      return null;
    }
    String asked = path.substring(prefix.length());
    // Even a page that has learned the address may only link to ours, which holds no text itself.
    String site = headers.getFirst("Sec-Fetch-Site");
    String origin = headers.getFirst("Origin");
    boolean isForeign =
        (site != null && !site.equals("same-origin") && !site.equals("none"))
            || (origin != null && !origin.equals("http://" + host));
    return isForeign && !asked.isEmpty() ? null : asked;
  }

  /** Keeps an answer from other pages and from the browser's disk, and the secret from links. */
  static void protect(Headers answer) {
    answer.set("Cache-Control", "no-store");
    answer.set("Content-Security-Policy", "frame-ancestors 'none'");
    answer.set("Cross-Origin-Opener-Policy", "same-origin");
    answer.set("Cross-Origin-Resource-Policy", "same-origin");
    answer.set("Referrer-Policy", "no-referrer");
    answer.set("X-Content-Type-Options", "nosniff");
  }
}
