package dev.wordmill.hadoop.fs;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;

/** Reads a property that only the statuses of some connectors, or of newer Hadoops, have. */
final class Getter extends ClassValue<Optional<Method>> {
  private final List<String> names;

  /** Takes each name that the method has had. */
  Getter(String... names) {
    this.names = Arrays.asList(names);
  }

  @Override
  protected Optional<Method> computeValue(Class<?> type) {
    Optional<Method> found =
        Arrays.stream(type.getMethods()).filter(one -> names.contains(one.getName())).findFirst();
    // The method is public, but its class may not be.
    found.ifPresent(method -> method.setAccessible(true));
    return found;
  }

  /** The value as text, which is empty if this status has none. */
  String of(FileStatus status) {
    Optional<Method> method = get(status.getClass());
    try {
      Object value = method.isPresent() ? method.get().invoke(status) : null;
      return value == null ? "" : value.toString();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
