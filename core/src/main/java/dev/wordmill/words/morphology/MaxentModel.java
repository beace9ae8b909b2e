package dev.wordmill.words.morphology;

import dev.wordmill.words.text.BundledData;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * A maximum-entropy classifier, as the module language-data converts it from one of OpenNLP's. Each
 * feature of a word adds a weight to some of the outcomes, and the highest sum wins. Immutable.
 */
final class MaxentModel {
  private final String[] outcomes;
  private final Map<String, Weights> features = new HashMap<>();

  MaxentModel(String name) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(BundledData.open(name)))) {
      outcomes = new String[in.readInt()];
      for (int i = 0; i < outcomes.length; i++) {
        outcomes[i] = in.readUTF();
      }
      for (int left = in.readInt(); left > 0; left--) {
        features.put(in.readUTF(), new Weights(in));
      }
    }
  }

  int outcomes() {
    return outcomes.length;
  }

  String outcome(int number) {
    return outcomes[number];
  }

  /** Whether the feature occurred often enough in the training to have weights. */
  boolean knows(String feature) {
    return features.containsKey(feature);
  }

  /** Adds a feature's weights to the score of each outcome. An unknown feature adds nothing. */
  void add(String feature, float[] scores) {
    Weights weights = features.get(feature);
    for (int i = 0; weights != null && i < weights.outcomes.length; i++) {
      scores[weights.outcomes[i]] += weights.values[i];
    }
  }

  /** The number of the outcome with the highest score, and of equals the first. */
  static int best(float[] scores) {
    int best = 0;
    for (int i = 1; i < scores.length; i++) {
      if (scores[i] > scores[best]) {
        best = i;
      }
    }
    return best;
  }

  private static final class Weights {
    final char[] outcomes;
    final float[] values;

    Weights(DataInputStream in) throws IOException {
      outcomes = new char[in.readChar()];
      values = new float[outcomes.length];
      for (int i = 0; i < outcomes.length; i++) {
        outcomes[i] = in.readChar();
        values[i] = in.readFloat();
      }
    }
  }
}
