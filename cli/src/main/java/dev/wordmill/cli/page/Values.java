package dev.wordmill.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** How the parts write their values. */
final class Values {
  /** In code points. No page can show more, and a few such words would make it huge. */
  private static final int LONGEST_TEXT = 200;

  /** Paths may differ only near their ends, so the page gets more of a name than it will show. */
  private static final int LONGEST_NAME = 600;

  private static final long LARGEST_EXACT_IN_JAVASCRIPT = (1L << 53) - 1;

  private Values() {}

  static String shortened(String text) {
    return text.codePointCount(0, text.length()) > LONGEST_TEXT
        ? text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT - 1)) + "…"
        : text;
  }

  /** A group's name, or its two ends if it is very long. */
  static String shortenedName(String name) {
    int half = LONGEST_NAME / 2;
    return name.codePointCount(0, name.length()) > LONGEST_NAME
        ? name.substring(0, name.offsetByCodePoints(0, half))
            + "…"
            + name.substring(name.offsetByCodePoints(name.length(), -half))
        : name;
  }

  /** Tells texts apart, in little memory however long they are. */
  static String key(String text) {
    return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + sha256(text) : text;
  }

  static String sha256(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** As a string if JavaScript's numbers cannot hold it. {@code BigInt} reads both forms. */
  static void writeCount(long count, JsonGenerator json) throws IOException {
    if (count > LARGEST_EXACT_IN_JAVASCRIPT) {
      json.writeString(Long.toString(count));
    } else {
      json.writeNumber(count);
    }
  }

  static void writeCount(String name, long count, JsonGenerator json) throws IOException {
    json.writeFieldName(name);
    writeCount(count, json);
  }

  /** Rounded as in a terminal's table. NaN is null. */
  static void writeScore(double score, JsonGenerator json) throws IOException {
    if (Double.isNaN(score)) {
      json.writeNull();
    } else {
      json.writeNumber(new BigDecimal(score).setScale(2, RoundingMode.HALF_UP));
    }
  }
}
