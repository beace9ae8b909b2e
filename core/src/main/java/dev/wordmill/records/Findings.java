package dev.wordmill.records;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A number of things to tell the user, and the first few in words, by file and place. */
public final class Findings {
  private static final int MOST_SHOWN = 5;
  private static final int LONGEST_MESSAGE = 5000;

  private final NavigableMap<String, String> first = new TreeMap<>();
  private long count;

  Findings() {}

  private static String keyOf(Object file, long order) {
    String digits = Long.toString(order);
    return file + "\0" + (char) ('A' + digits.length()) + digits;
  }

  boolean wouldShow(Object file, long order) {
    return first.size() < MOST_SHOWN || keyOf(file, order).compareTo(first.lastKey()) < 0;
  }

  /** {@code message} may be null if it {@linkplain #wouldShow would not be shown}. */
  public void add(Object file, long order, @Nullable String message) {
    count++;
    if (message != null) {
      show(keyOf(file, order), message);
    }
  }

  private void show(String key, String message) {
    first.put(shortened(key), shortened(message));
    if (first.size() > MOST_SHOWN) {
      first.pollLastEntry();
    }
  }

  private static String shortened(String text) {
    return text.length() > LONGEST_MESSAGE ? text.substring(0, LONGEST_MESSAGE) + "…" : text;
  }

  void addAll(Findings other) {
    count += other.count;
    other.first.forEach(this::show);
  }

  public long count() {
    return count;
  }

  public List<String> first() {
    return new ArrayList<>(first.values());
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(count);
    out.writeInt(first.size());
    for (Map.Entry<String, String> shown : first.entrySet()) {
      out.writeUTF(shown.getKey());
      out.writeUTF(shown.getValue());
    }
  }

  void addFrom(DataInput in) throws IOException {
    count += in.readLong();
    for (int left = in.readInt(); left > 0; left--) {
      show(in.readUTF(), in.readUTF());
    }
  }
}
