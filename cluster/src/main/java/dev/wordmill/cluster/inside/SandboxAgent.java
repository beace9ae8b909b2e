package dev.wordmill.cluster.inside;

import java.io.ByteArrayInputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.NotFoundException;
import javassist.expr.ExprEditor;
import javassist.expr.MethodCall;
import org.jspecify.annotations.Nullable;

/**
 * Makes every daemon and container private, where Hadoop has no setting for it or a job's own
 * settings would win. If one of the changes cannot be made, the JVM ends.
 *
 * <ul>
 *   <li>A socket takes only loopback, whichever address it asks for.
 *   <li>A connection that fails the {@link OwnerCheck} is closed before Hadoop sees it.
 *   <li>Each of Hadoop's web servers gets the {@link WebGuard}.
 * </ul>
 *
 * <p>The code in strings is in Javassist's dialect: $1 is the first parameter, and $_ the result.
 */
public final class SandboxAgent {
  /** The options for systems that can tell no caller, or not all of them. See Callers. */
  private static final String ANY_USER = "any-user";

  private static final String UNKNOWN_USERS = "unknown-users";

  private static final String NET = "sun.nio.ch.Net";
  private static final String[] BIND_PARAMETERS = {
    "java.net.ProtocolFamily", "java.io.FileDescriptor", "java.net.InetAddress", "int"
  };
  private static final String NARROW_ADDRESS =
      "$3 = $3.isLoopbackAddress() ? $3 : java.net.InetAddress.getLoopbackAddress();";

  /** All callers of {@code Net.accept}, which is native and so cannot be changed itself. */
  private static final List<String> ACCEPTORS =
      List.of(
          "sun.nio.ch.ServerSocketChannelImpl",
          "sun.nio.ch.NioSocketImpl",
          "sun.nio.ch.UnixAsynchronousServerSocketChannelImpl");

  /** Each caller takes UNAVAILABLE for a false alarm. The JDK sees our classes only by name. */
  private static final String CHECK_CALLER =
      """
      $_ = $proceed($$);
      if ($_ > 0) {
        Object check = ClassLoader.getSystemClassLoader()
            .loadClass("dev.wordmill.cluster.inside.OwnerCheck").newInstance();
        if (!((java.util.function.BiPredicate) check).test($3[0], sun.nio.ch.Net.localAddress($2))) {
          nd.close($2);
          $_ = sun.nio.ch.IOStatus.UNAVAILABLE;
        }
      }
      """;

  private static final String WEB_SERVER = "org/apache/hadoop/http/HttpServer2";
  private static final String ADD_GUARD = "$_ = dev.wordmill.cluster.inside.WebGuard.before($_);";

  private static final AtomicBoolean INSTALLED = new AtomicBoolean();

  private SandboxAgent() {}

  public static void premain(@Nullable String option, Instrumentation instrumentation)
      throws Exception {
    // The sandbox's own option comes first. A job's options must not loosen it by naming us again.
    if (INSTALLED.getAndSet(true)) {
      return;
    }
    // Java 17 still has older sockets, which would pass by the changes below.
    System.clearProperty("jdk.net.usePlainSocketImpl");
    if (UNKNOWN_USERS.equals(option)) {
      OwnerCheck.admitUnknownUsers();
    }
    ClassPool classes = new ClassPool(true);
    CtClass net = classes.get(NET);
    net.getDeclaredMethod("bind", classes.get(BIND_PARAMETERS)).insertBefore(NARROW_ADDRESS);
    List<ClassDefinition> changed = new ArrayList<>(List.of(definition(net)));
    if (!ANY_USER.equals(option)) {
      for (String name : ACCEPTORS) {
        changed.add(definition(checkingCallers(classes.get(name))));
      }
    }
    instrumentation.redefineClasses(changed.toArray(new ClassDefinition[0]));
    instrumentation.addTransformer(new WebServerChange(classes));
  }

  private static CtClass checkingCallers(CtClass acceptor)
      throws CannotCompileException, NotFoundException {
    acceptor.instrument(
        new ExprEditor() {
          @Override
          public void edit(MethodCall call) throws CannotCompileException {
            if (call.getMethodName().equals("accept") && call.getClassName().equals(NET)) {
              call.replace("{" + CHECK_CALLER + "}");
            }
          }
        });
    if (!acceptor.isModified()) {
      throw new NotFoundException("a call of Net.accept in " + acceptor.getName());
    }
    return acceptor;
  }

  private static ClassDefinition definition(CtClass changed) throws Exception {
    return new ClassDefinition(Class.forName(changed.getName(), false, null), changed.toBytecode());
  }

  /** Waits for the web server's class to be loaded, which in a task it never is. */
  private static final class WebServerChange implements ClassFileTransformer {
    private final ClassPool classes;

    WebServerChange(ClassPool classes) {
      this.classes = classes;
    }

    @Override
    public byte @Nullable [] transform(
        @Nullable ClassLoader loader,
        @Nullable String name,
        @Nullable Class<?> redefined,
        ProtectionDomain domain,
        byte[] original) {
      if (!WEB_SERVER.equals(name)) {
        return null;
      }
      try {
        CtClass server = classes.makeClass(new ByteArrayInputStream(original), false);
        server.getDeclaredMethod("getFilterInitializers").insertAfter(ADD_GUARD);
        return server.toBytecode();
      } catch (Exception | LinkageError e) {
        // The JVM would ignore an exception, and load the class as it is.
        System.err.println(new IllegalStateException("cannot guard the web server: " + e));
        Runtime.getRuntime().halt(1);
        return null;
      }
    }
  }
}
