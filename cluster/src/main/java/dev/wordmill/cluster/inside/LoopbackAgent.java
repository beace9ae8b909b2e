package dev.wordmill.cluster.inside;

import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import javassist.ClassPool;
import javassist.CtClass;

/**
 * Makes a socket that asks for every interface take only loopback.
 *
 * <p>The shuffle service and the MapReduce application master have no setting for their address.
 * Every socket of the JDK is bound by one method, so that is the one to change. If it cannot be
 * changed, the JVM does not start.
 */
public final class LoopbackAgent {
  private static final String BINDER = "sun.nio.ch.Net";
  private static final String BIND = "bind";
  private static final String[] BIND_PARAMETERS = {
    "java.net.ProtocolFamily", "java.io.FileDescriptor", "java.net.InetAddress", "int"
  };

  /** In Javassist's dialect, where $3 is the third parameter. */
  private static final String NARROW_ADDRESS =
      "$3 = $3.isAnyLocalAddress() ? java.net.InetAddress.getLoopbackAddress() : $3;";

  private LoopbackAgent() {}

  public static void premain(String options, Instrumentation instrumentation) throws Exception {
    ClassPool classes = new ClassPool(true);
    CtClass binder = classes.get(BINDER);
    binder.getDeclaredMethod(BIND, classes.get(BIND_PARAMETERS)).insertBefore(NARROW_ADDRESS);
    instrumentation.redefineClasses(
        new ClassDefinition(Class.forName(BINDER, false, null), binder.toBytecode()));
  }
}
