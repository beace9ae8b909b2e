package dev.wordmill.words.steps;

/** Changes a word, or leaves it out. It may keep buffers, and so belongs to one thread. */
@FunctionalInterface
public interface WordStep {
  void apply(Word word);
}
