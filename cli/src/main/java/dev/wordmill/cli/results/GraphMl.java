package dev.wordmill.cli.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Codec;
import dev.wordmill.input.GroupNames;
import dev.wordmill.options.Escapes;
import dev.wordmill.options.Numerals;
import dev.wordmill.rank.Cooccurrences;
import dev.wordmill.storage.Location;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;

/**
 * Pairs of words as an undirected graph, with the names {@code label} and {@code weight} that Gephi
 * looks for. Each group has nodes of its own. A node's id is a number, as GraphML does not allow
 * every word as an id, and the node is written just before its first edge.
 */
public final class GraphMl {
  private static final String START =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
      <desc>Words that share documents, by wordmill</desc>
      """;

  private static final String KEYS =
      """
      <key id="label" for="node" attr.name="label" attr.type="string"/>
      <key id="documents" for="node" attr.name="documents" attr.type="long"/>
      <key id="weight" for="edge" attr.name="weight" attr.type="double"/>
      <key id="jaccard" for="edge" attr.name="jaccard" attr.type="double"/>
      """;

  private static final String GROUP_KEY =
      "<key id=\"group\" for=\"node\" attr.name=\"group\" attr.type=\"string\"/>\n";

  private final Writer out;
  private final boolean hasGroups;

  /** The ids of the open group's words. */
  private final Map<String, String> ids = new HashMap<>();

  private String group = "";
  private long nodes;

  private GraphMl(Writer out, boolean hasGroups) {
    this.out = out;
    this.hasGroups = hasGroups;
  }

  /** Writes the graph, and leaves {@code out} open. */
  public static void write(Cooccurrences pairs, CountSettings settings, OutputStream out)
      throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    boolean hasGroups = settings.aggregation().columns().hasGroups();
    text.write(START + KEYS + (hasGroups ? GROUP_KEY : ""));
    text.write("<graph edgedefault=\"undirected\">\n");
    pairs.forEach(new GraphMl(text, hasGroups)::writeEdge);
    text.write("</graph>\n</graphml>\n");
    text.flush();
  }

  /** Whether the file holds a graph that this class has written. */
  public static boolean isIn(Location file, Codec codec) throws IOException {
    try (InputStream in = ResultKind.open(file, codec)) {
      return new String(in.readNBytes(START.length()), ISO_8859_1).equals(START);
    }
  }

  private void writeEdge(Cooccurrences.Pair pair) throws IOException {
    if (!pair.group().equals(group)) {
      group = pair.group();
      ids.clear();
    }
    String source = node(pair.first(), pair.withFirst());
    String target = node(pair.second(), pair.withSecond());
    out.write("<edge source=\"" + source + "\" target=\"" + target + "\">");
    out.write(data("weight", String.valueOf(pair.withBoth())));
    out.write(data("jaccard", Numerals.exact(pair.jaccard())) + "</edge>\n");
  }

  /** Returns the id of a word's node, which it writes if it is new. */
  private String node(String word, long documents) throws IOException {
    String id = ids.get(word);
    if (id == null) {
      id = "n" + nodes++;
      ids.put(word, id);
      out.write("<node id=\"" + id + "\">" + data("label", word));
      out.write(data("documents", String.valueOf(documents)));
      out.write((hasGroups ? data("group", GroupNames.label(group)) : "") + "</node>\n");
    }
    return id;
  }

  /** XML cannot hold most control characters, even as references. Those are spelled out. */
  private static String data(String key, String value) {
    StringBuilder xml = new StringBuilder("<data key=\"" + key + "\">");
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      switch (c) {
        case '&' -> xml.append("&amp;");
        case '<' -> xml.append("&lt;");
        case '>' -> xml.append("&gt;");
        case '\t', '\n', '\r' -> xml.append("&#").append((int) c).append(';');
        default -> xml.append(c < ' ' || c >= 0xFFFE ? Escapes.of(c) : String.valueOf(c));
      }
    }
    return xml.append("</data>").toString();
  }
}
