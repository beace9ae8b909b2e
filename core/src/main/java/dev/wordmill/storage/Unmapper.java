package dev.wordmill.storage;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import org.jspecify.annotations.Nullable;

/** Ends a mapping at once. Left to the collector, a whole file would pile up in the process. */
final class Unmapper {
  /** Null if this Java has no way. */
  static final @Nullable Unmapper INSTANCE = find();

  private final Object unsafe;
  private final Method invokeCleaner;

  private Unmapper(Object unsafe, Method invokeCleaner) {
    this.unsafe = unsafe;
    this.invokeCleaner = invokeCleaner;
  }

  private static @Nullable Unmapper find() {
    try {
      Class<?> type = Class.forName("sun.misc.Unsafe");
      Field instance = type.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return new Unmapper(instance.get(null), type.getMethod("invokeCleaner", ByteBuffer.class));
    } catch (ReflectiveOperationException absent) {
      return null;
    }
  }

  void unmap(MappedByteBuffer buffer) {
    try {
      invokeCleaner.invoke(unsafe, buffer);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot end a mapping", e);
    }
  }
}
