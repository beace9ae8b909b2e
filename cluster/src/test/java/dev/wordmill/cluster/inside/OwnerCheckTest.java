package dev.wordmill.cluster.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;

final class OwnerCheckTest {
  @Test
  void callerWhoCannotBeToldIsLetInOnlyWithTheOwnersTrust() {
    InetSocketAddress noSocket = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    assertThat(new OwnerCheck().test(noSocket, noSocket)).isFalse();

    OwnerCheck.admitUnknownUsers();

    assertThat(new OwnerCheck().test(noSocket, noSocket)).isTrue();
  }
}
