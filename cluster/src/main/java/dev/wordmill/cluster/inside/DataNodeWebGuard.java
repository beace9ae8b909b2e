package dev.wordmill.cluster.inside;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler.Sharable;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.ReferenceCountUtil;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.server.namenode.NameNode;

/** Holds the DataNode's WebHDFS server, which is no servlet container, to the {@link WebPolicy}. */
@Sharable
public final class DataNodeWebGuard extends SimpleChannelInboundHandler<HttpRequest> {
  private final WebPolicy policy;

  /** The DataNode finds this by reflection, and passes the result to the constructor. */
  public static Configuration initializeState(Configuration conf) {
    return conf;
  }

  public DataNodeWebGuard(Configuration conf) {
    // The NameNode's file browser sends uploads here, and reads previews.
    int port = NameNode.getHttpAddress(conf).getPort();
    policy = new WebPolicy(Set.of("http://localhost:" + port, "http://127.0.0.1:" + port));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, HttpRequest request) {
    String path = new QueryStringDecoder(request.uri()).path();
    Optional<String> objection =
        policy.objection(request.method().name(), path, request.headers()::get);
    if (objection.isPresent()) {
      answer(context, response(HttpResponseStatus.FORBIDDEN, objection.get() + "\n"));
    } else if (request.method().equals(HttpMethod.OPTIONS)) {
      answer(context, uploadPermission());
    } else {
      context.fireChannelRead(ReferenceCountUtil.retain(request));
    }
  }

  /** Hadoop's own answer does not allow the Content-Type that its page sends with a file. */
  private static HttpResponse uploadPermission() {
    HttpResponse permission = response(HttpResponseStatus.OK, "");
    permission
        .headers()
        .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
        .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_METHODS, HttpMethod.PUT)
        .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_HEADERS, HttpHeaderNames.CONTENT_TYPE);
    return permission;
  }

  private static HttpResponse response(HttpResponseStatus status, String text) {
    return new DefaultFullHttpResponse(
        HttpVersion.HTTP_1_1, status, Unpooled.copiedBuffer(text, UTF_8));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The listener closes the connection either way.
  private static void answer(ChannelHandlerContext context, HttpResponse response) {
    context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
  }
}
