package dev.wordmill.hadoop.job;

import dev.wordmill.count.Plan;
import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.hadoop.fs.Locations;
import dev.wordmill.input.InputSelection;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;

/**
 * What the client tells the tasks, through the job's configuration. Values are compressed and in
 * Base64: they may hold control characters, <code>${name}</code>, or a whole dictionary.
 */
final class TaskSettings {
  private static final String PLAN = "wordmill.job.plan";
  private static final String SELECTION = "wordmill.job.selection";

  private static final String LAYOUT = "wordmill.job.layout";
  private static final String PLACES = "wordmill.job.places";
  private static final String OUTPUT = "output";
  private static final String NOTES = "notes";

  private TaskSettings() {}

  static void store(
      Configuration job, Plan plan, InputSelection selection, ResultLayout layout, Target target)
      throws IOException {
    put(job, PLAN, plan.toProperties());
    put(job, SELECTION, selection.toProperties());

    put(job, LAYOUT, layout.toProperties());
    Map<String, String> places = new TreeMap<>();
    places.put(OUTPUT, Locations.path(target.folder()).toString());
    places.put(NOTES, target.notes().folder().address());
    put(job, PLACES, places);
  }

  static Plan plan(Configuration job) throws IOException {
    return Plan.fromProperties(get(job, PLAN));
  }

  static InputSelection selection(Configuration job) throws IOException {
    return InputSelection.fromProperties(get(job, SELECTION));
  }

  static ResultLayout layout(Configuration job) throws IOException {
    return ResultLayout.fromProperties(get(job, LAYOUT));
  }

  static Path output(Configuration job) throws IOException {
    return new Path(get(job, PLACES).get(OUTPUT));
  }

  static TaskNotes notes(Configuration job) throws IOException {
    String address = Objects.requireNonNull(get(job, PLACES).get(NOTES));
    HadoopStorage storage = new HadoopStorage(job);
    return new TaskNotes(storage.at(address), storage);
  }

  private static void put(Configuration job, String name, Map<String, String> values)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes))) {
      out.writeInt(values.size());
      for (Map.Entry<String, String> value : values.entrySet()) {
        Text.writeString(out, value.getKey());
        Text.writeString(out, value.getValue());
      }
    }
    job.set(name, Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }

  private static Map<String, String> get(Configuration job, String name) throws IOException {
    InputStream bytes = new ByteArrayInputStream(Base64.getDecoder().decode(job.getRaw(name)));
    Map<String, String> values = new TreeMap<>();
    try (DataInputStream in = new DataInputStream(new InflaterInputStream(bytes))) {
      for (int left = in.readInt(); left > 0; left--) {
        values.put(Text.readString(in), Text.readString(in));
      }
    }
    return values;
  }
}
