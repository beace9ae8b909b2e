package dev.wordmill.records;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * A few names or values to show the user. They are the first in alphabetical order, and so do not
 * depend on which thread or mapper met which.
 */
final class Samples {
  private final NavigableSet<String> texts = new TreeSet<>();
  private final int most;

  Samples(int most) {
    this.most = most;
  }

  void add(String text) {
    if ((texts.size() < most || text.compareTo(texts.last()) < 0)
        && texts.add(text)
        && texts.size() > most) {
      texts.pollLast();
    }
  }

  void addAll(Samples other) {
    other.texts.forEach(this::add);
  }

  List<String> list() {
    return new ArrayList<>(texts);
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      out.writeUTF(text);
    }
  }

  void addFrom(DataInput in) throws IOException {
    for (int left = in.readInt(); left > 0; left--) {
      add(in.readUTF());
    }
  }

  @Override
  public String toString() {
    return String.join(", ", texts);
  }
}
