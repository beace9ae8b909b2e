package dev.wordmill.storage;

import java.io.IOException;

/** Turns the paths and URIs that users write into locations. */
@FunctionalInterface
public interface Storage {
  /** Local paths and {@code file:} URIs. */
  Storage LOCAL = LocalLocation::parse;

  /** The place that {@code path} names. Glob characters mean nothing here. */
  Location resolve(String path) throws IOException;
}
