package dev.wordmill.data;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Converts OpenNLP's English and German taggers and lemmatisers for core's {@code MaxentModel}.
 * OpenNLP itself needs Java 17, which the job cannot ask for. Words are analysed alone, so the
 * features of their neighbours are dropped, which are most of a tagger.
 *
 * <p>A file holds the outcomes and then the features, each list after its length. A feature is its
 * name, its number of weights, and for each of those an outcome's number and a float.
 */
final class OpenNlpModels {
  private static final Pattern OF_ONE_WORD =
      Pattern.compile("def|c|S=begin|p_1=bos.*|(w|wc|w&c|w0|t0|pre|suf)=.*");

  /** The other scripts make two words of one, or respell numbers and addresses. */
  private static final Pattern EDITS_LETTERS =
      Pattern.compile("O|(R\\d+\\p{Ll}{2}|[ID]\\d+\\p{Ll})+");

  private OpenNlpModels() {}

  static void write(Path folder) throws IOException {
    for (String treebank : List.of("en-ud-ewt", "de-ud-gsd")) {
      String suffix = treebank.substring(0, 2) + ".model";
      convert(treebank + "-pos", Pattern.compile(".*"), folder.resolve("classes-" + suffix));
      convert(treebank + "-lemmas", EDITS_LETTERS, folder.resolve("lemmas-" + suffix));
    }
  }

  private static void convert(String model, Pattern wanted, Path file) throws IOException {
    try (ZipInputStream zip =
            new ZipInputStream(Sources.find("opennlp-" + model + "-1.3-2.5.4.bin").openStream());
        DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      ZipEntry entry = zip.getNextEntry();
      while (!entry.getName().endsWith(".model")) {
        entry = zip.getNextEntry();
      }
      DataInputStream in = new DataInputStream(new BufferedInputStream(zip));
      if (!in.readUTF().equals("GIS")) {
        throw new IOException(model + " is not a maximum-entropy model");
      }
      // Two constants of the training, which no longer have any effect.
      in.skipNBytes(Integer.BYTES + Double.BYTES);
      List<String> outcomes = strings(in);
      List<String> kept = outcomes.stream().filter(wanted.asMatchPredicate()).toList();
      out.writeInt(kept.size());
      for (String outcome : kept) {
        out.writeUTF(outcome);
      }
      convertFeatures(in, outcomes.stream().mapToInt(kept::indexOf).toArray(), out);
    }
  }

  /**
   * The features come in groups that weigh the same outcomes. A group is described by its size and
   * the numbers of those outcomes. The names of all features follow, and then their weights.
   */
  private static void convertFeatures(DataInputStream in, int[] newNumbers, DataOutputStream out)
      throws IOException {
    List<String> groups = strings(in);
    List<String> names = strings(in);
    out.writeInt((int) names.stream().filter(OF_ONE_WORD.asMatchPredicate()).count());
    int feature = 0;
    for (String group : groups) {
      int[] numbers = Arrays.stream(group.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
      for (int left = numbers[0]; left > 0; left--) {
        Map<Integer, Double> weights = new TreeMap<>();
        for (int i = 1; i < numbers.length; i++) {
          weights.put(newNumbers[numbers[i]], in.readDouble());
        }
        weights.remove(-1);
        String name = names.get(feature++);
        if (OF_ONE_WORD.matcher(name).matches()) {
          out.writeUTF(name);
          out.writeChar(weights.size());
          for (Map.Entry<Integer, Double> weight : weights.entrySet()) {
            out.writeChar(weight.getKey());
            out.writeFloat(weight.getValue().floatValue());
          }
        }
      }
    }
  }

  private static List<String> strings(DataInputStream in) throws IOException {
    List<String> strings = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      strings.add(in.readUTF());
    }
    return strings;
  }
}
