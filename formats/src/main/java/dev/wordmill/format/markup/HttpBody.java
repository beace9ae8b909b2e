package dev.wordmill.format.markup;

import dev.wordmill.input.Codec;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.brotli.dec.BrotliInputStream;
import org.netpreserve.jwarc.HttpResponse;

/** Undoes the compression of a page in a crawl. */
final class HttpBody {
  private HttpBody() {}

  static InputStream decoded(HttpResponse http) throws IOException {
    String[] codings = String.join(",", http.headers().all("Content-Encoding")).split(",", 5);
    InputStream body = CloseShieldInputStream.wrap(http.body().stream());
    for (int i = codings.length - 1; i >= 0; i--) {
      body = decoded(body, codings[i].trim().toLowerCase(Locale.ROOT));
    }
    return body;
  }

  private static InputStream decoded(InputStream stored, String coding) throws IOException {
    PushbackInputStream body = new PushbackInputStream(stored, 2);
    byte[] start = new byte[2];
    int length = IOUtils.read(body, start);
    body.unread(start, 0, length);
    int magic = (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
    switch (length == 0 ? "" : coding) {
      case "gzip":
      case "x-gzip":
        // Some crawlers store the page unpacked, and keep the header.
        return magic == 0x1F8B ? new GZIPInputStream(body) : body;
      case "deflate":
        // HTTP means zlib by this name, but some servers leave out zlib's header.
        boolean hasHeader = (magic & 0x8F00) == 0x0800 && magic % 31 == 0;
        return new InflaterInputStream(body, new Inflater(!hasHeader)) {
          @Override
          public void close() throws IOException {
            inf.end();
            super.close();
          }
        };
      case "br":
        return new BrotliInputStream(body);
      case "zstd":
        // HTTP allows no larger window.
        return Codec.ZSTD.decompress(body, 8 << 20);
      default:
        // As a browser does, pass over a name that is no compression, such as UTF-8 or none.
        return body;
    }
  }
}
