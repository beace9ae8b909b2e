package dev.wordmill.format.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;

/** PDF files written out by hand, so that a test can put anything into one. */
final class Pdfs {
  /** The number of the first object that a test adds. */
  static final int FIRST_OWN = 9;

  private Pdfs() {}

  static byte[] ofLines(String... lines) {
    StringBuilder content = new StringBuilder("BT /U 10 Tf 12 TL 50 700 Td ");
    for (String line : lines) {
      content.append(hex(line)).append(" Tj T* ");
    }
    return of(stream("", content + "ET"), "");
  }

  /** A string for the font U, whose codes are those of Unicode and half a size wide. */
  static String hex(String text) {
    return text.chars().mapToObj("%04X"::formatted).collect(Collectors.joining("", "<", ">"));
  }

  static String stream(String entries, String bytes) {
    return "<<" + entries + "/Length " + bytes.length() + ">>stream\n" + bytes + "\nendstream";
  }

  static String deflated(String bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
      out.write(bytes.getBytes(ISO_8859_1));
    }
    return packed.toString(ISO_8859_1);
  }

  /** One page. H is Helvetica, N a font that names no letters, and X the first own object. */
  static byte[] of(String content, String pageEntries, String... own) {
    String composite = "<</Type/Font/Subtype/Type0/BaseFont/A/Encoding/Identity-H";
    List<String> objects =
        new ArrayList<>(
            List.of(
                "<</Type/Catalog/Pages 2 0 R>>",
                "<</Type/Pages/Kids[3 0 R]/Count 1>>",
                "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<<"
                    + "/Font<</H 5 0 R/U 6 0 R/N 7 0 R>>/XObject<</X 9 0 R>>>>"
                    + (pageEntries + ">>"),
                content,
                "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
                composite + "/DescendantFonts[8 0 R]/ToUnicode/Identity-H>>",
                composite + "/DescendantFonts[8 0 R]>>",
                "<</Type/Font/Subtype/CIDFontType2/BaseFont/A/DW 500/CIDSystemInfo"
                    + "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"));
    objects.addAll(List.of(own));
    StringBuilder file = new StringBuilder("%PDF-1.4\n");
    StringBuilder index = new StringBuilder("xref\n0 " + (objects.size() + 1));
    index.append("\n0000000000 65535 f \n");
    for (int i = 0; i < objects.size(); i++) {
      index.append("%010d 00000 n \n".formatted(file.length()));
      file.append(i + 1).append(" 0 obj\n").append(objects.get(i)).append("\nendobj\n");
    }
    String trailer = "trailer<</Root 1 0 R/Size " + (objects.size() + 1) + ">>\nstartxref\n";
    return (file.toString() + index + trailer + file.length() + "\n%%EOF\n").getBytes(ISO_8859_1);
  }
}
