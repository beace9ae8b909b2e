package dev.wordmill.data;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes the file that core's {@code ChineseModel} reads: arrays of 16-bit numbers, each after its
 * length. A chance is written as its cost, which is −log₂ in sixteenths of a bit.
 */
final class ModelFile {
  private static final int UNITS_PER_BIT = 16;
  private static final char ABSENT = 0xFFFF;

  private final DataOutputStream out;

  private ModelFile(DataOutputStream out) {
    this.out = out;
  }

  static void write(Path file) throws IOException {
    HanLpData hanLp = new HanLpData();
    Vocabulary vocabulary = new Vocabulary(hanLp);
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      ModelFile model = new ModelFile(out);
      model.writeArray(hanLp.simplified);
      model.writeWords(vocabulary, new Pairs(hanLp, vocabulary));
      model.writeNames(new Names(hanLp));
    }
  }

  private void writeWords(Vocabulary vocabulary, Pairs pairs) throws IOException {
    Trie trie = writeLexicon(vocabulary.chances());
    List<String> nodes = trie.nodes();
    writeArray(
        nodes.stream()
            .mapToInt(word -> ChineseClasses.of(word, vocabulary.tagsOf(word)))
            .toArray());
    char[] unseenCosts = new char[nodes.size()];
    int[] followerCounts = new int[nodes.size()];
    StringBuilder followers = new StringBuilder();
    for (int node = 0; node < nodes.size(); node++) {
      unseenCosts[node] = cost(pairs.unseenShare(nodes.get(node)));
      SortedMap<Integer, Double> byNumber = new TreeMap<>();
      pairs.after(nodes.get(node)).forEach((next, p) -> byNumber.put(trie.numberOf(next), p));
      followerCounts[node] = byNumber.size();
      byNumber.forEach(
          (next, chance) -> {
            // One number of 32 bits: the follower, and its cost in the lowest 10.
            int pair = next << 10 | cost(chance);
            followers.append((char) (pair >>> 16)).append((char) pair);
          });
    }
    writeArray(unseenCosts);
    writeArray(followerCounts);
    writeArray(followers.toString().toCharArray());
  }

  private void writeNames(Names names) throws IOException {
    writeLexicon(names.surnames);
    writeLexicon(names.givenWords);
    writeLexicon(names.foreignNames);
    writeLexicon(names.japaneseSurnames);
    writeLexicon(names.japaneseGivenNames);
    writeLexicon(names.givenAlone);
    writeLexicon(names.givenFirst);
    writeLexicon(names.givenSecond);
    writeLexicon(names.foreignFirst);
    writeLexicon(names.foreignMiddle);
    writeLexicon(names.foreignLast);
  }

  private Trie writeLexicon(Map<String, Double> chances) throws IOException {
    Trie trie = new Trie(chances.keySet());
    char[] costs = new char[trie.nodes().size()];
    for (int node = 0; node < costs.length; node++) {
      Double chance = chances.get(trie.nodes().get(node));
      costs[node] = chance == null ? ABSENT : cost(chance);
    }
    writeArray(trie.labels());
    writeArray(trie.childCounts());
    writeArray(costs);
    return trie;
  }

  private static char cost(double chance) {
    return (char) Math.round(-UNITS_PER_BIT * StrictMath.log(chance) / StrictMath.log(2));
  }

  private void writeArray(int[] numbers) throws IOException {
    char[] narrow = new char[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i] > Character.MAX_VALUE) {
        throw new IOException(numbers[i] + " does not fit in 16 bits");
      }
      narrow[i] = (char) numbers[i];
    }
    writeArray(narrow);
  }

  private void writeArray(char[] numbers) throws IOException {
    out.writeInt(numbers.length);
    for (char number : numbers) {
      out.writeChar(number);
    }
  }
}
