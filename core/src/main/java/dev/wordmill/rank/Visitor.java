package dev.wordmill.rank;

import java.io.IOException;

/** Receives the entries of a ranking, best first. */
@FunctionalInterface
public interface Visitor<T> {
  void visit(T entry) throws IOException;
}
