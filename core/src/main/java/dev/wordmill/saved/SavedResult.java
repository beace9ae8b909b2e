package dev.wordmill.saved;

import dev.wordmill.input.SavedPart;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One result that the input names, or else all the counts in it that have no manifest. */
public final class SavedResult {
  private final String name;
  private final @Nullable Manifest manifest;
  private final String rulesId;

  /** The names of the parts that the listing has met. */
  final Set<String> parts = new HashSet<>();

  /** Whether the listing has met two parts in one folder without a manifest. */
  boolean hasPlainParts;

  SavedResult(String name, @Nullable Manifest manifest, String rulesId) {
    this.name = name;
    this.manifest = manifest;
    this.rulesId = rulesId;
  }

  public @Nullable Manifest manifest() {
    return manifest;
  }

  /** See {@link SavedPart#rulesId}. */
  public String rulesId() {
    return rulesId;
  }

  /** Whether the input leaves out some of the parts that the manifest says there are. */
  public boolean lacksParts() {
    return manifest != null && parts.size() < manifest.parts();
  }

  /** Whether it has no groups, and its files only divide the vocabulary among them. */
  public boolean isDividedByWord() {
    return manifest == null
        ? hasPlainParts
        : !manifest.columns().hasGroups() && manifest.parts() > 1;
  }

  /** The folder, or the first file without a manifest. */
  @Override
  public String toString() {
    return name;
  }
}
