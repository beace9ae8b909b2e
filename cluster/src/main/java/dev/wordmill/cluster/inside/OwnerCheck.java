package dev.wordmill.cluster.inside;

import dev.wordmill.cluster.SocketTable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;

/** Whether to keep a connection that has just come from one address to the other. */
public final class OwnerCheck implements BiPredicate<InetSocketAddress, InetSocketAddress> {
  /** Root can become the owner anyway, and on WSL relays the connections of Windows' browser. */
  private static final String ROOT = "0";

  /** Each is logged once, so that nobody can fill the owner's disk by knocking. */
  private static final Set<String> REFUSED = ConcurrentHashMap.newKeySet();

  private static volatile boolean admitsUnknownUsers;

  /** For WSL, where a connection from Windows may have no socket on the side of Linux. */
  static void admitUnknownUsers() {
    admitsUnknownUsers = true;
  }

  @Override
  public boolean test(InetSocketAddress from, InetSocketAddress to) {
    try {
      Optional<String> user = SocketTable.SYSTEM.userOf(from, to);
      if (user.isEmpty()) {
        return admitsUnknownUsers || refuse("no open socket of this machine");
      }
      return user.get().equals(ROOT)
          || user.get().equals(SocketTable.SYSTEM.ownUser())
          || refuse("user " + user.get());
    } catch (IOException e) {
      return refuse("a user who could not be looked up (" + e + ")");
    }
  }

  private static boolean refuse(String caller) {
    if (REFUSED.add(caller)) {
      System.err.println("The sandbox is for its owner, and closed a connection from " + caller);
    }
    return false;
  }
}
