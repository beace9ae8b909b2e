package dev.wordmill.cli.wordcount;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Method;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequestManager;
import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.storage.LocalLocation;
import java.io.IOException;
import java.util.Map;
import java.util.Set;

/** Kills the real process at moments too short for a timer to hit. */
final class Debugger {
  private static final Set<String> STEPS = Set.of("moveTo", "delete");

  private Debugger() {}

  /** Kills a command just before its nth rename or removal. Returns false if it had fewer. */
  static boolean killBefore(int step, Shell shell, String command)
      throws IOException, IllegalConnectorArgumentsException, InterruptedException {
    ListeningConnector connector =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(candidate -> candidate.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("localAddress").setValue("127.0.0.1");
    arguments.get("timeout").setValue("60000");
    String port = connector.startListening(arguments).replaceAll(".*:", "");
    String agent = "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port;
    Shell.Running process = shell.with("WORDMILL_JAVA_OPTS", agent).start("exec " + command);
    try {
      return runTo(step, connector.accept(arguments));
    } finally {
      process.kill();
      process.await();
      connector.stopListening(arguments);
    }
  }

  private static boolean runTo(int step, VirtualMachine jvm) throws InterruptedException {
    EventRequestManager requests = jvm.eventRequestManager();
    ClassPrepareRequest loading = requests.createClassPrepareRequest();
    loading.addClassFilter(LocalLocation.class.getName());
    loading.enable();
    int reached = 0;
    while (true) {
      EventSet events = jvm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof ClassPrepareEvent loaded) {
          for (Method method : loaded.referenceType().methods()) {
            if (STEPS.contains(method.name())) {
              requests.createBreakpointRequest(method.location()).enable();
            }
          }
        } else if (event instanceof BreakpointEvent && ++reached == step) {
          return true;
        } else if (event instanceof VMDisconnectEvent) {
          return false;
        }
      }
      events.resume();
    }
  }
}
