package dev.wordmill.format.archive;

import dev.wordmill.input.Content;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** A zip archive, by its index. */
public final class Zip implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    Members members = new Members(content, reading);
    ZipFile zip = ZipIndex.open(content, reading);
    reading.commit();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
      if (!entry.isDirectory()
          && !entry.getName().endsWith("\\")
          && members.admits(entry.getName(), entry.getSize(), !entry.isUnixSymlink())) {
        try (InputStream stream =
            ZipIndex.member(content, zip, entry, members.shown(entry.getName()))) {
          members.read(entry.getName(), entry.getSize(), stream);
        }
      }
    }
    members.end();
  }
}
