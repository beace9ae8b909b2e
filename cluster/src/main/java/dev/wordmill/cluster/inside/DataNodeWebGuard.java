package dev.wordmill.cluster.inside;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler.Sharable;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.ReferenceCountUtil;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Holds the DataNode's WebHDFS server, which is no servlet container, to the {@link WebPolicy}. */
@Sharable
public final class DataNodeWebGuard extends SimpleChannelInboundHandler<HttpRequest> {
  /** The DataNode finds this by reflection, and passes the result to the constructor. */
  public static Configuration initializeState(Configuration conf) {
    return conf;
  }

  public DataNodeWebGuard(Configuration unused) {}

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The listener closes the connection either way.
  protected void channelRead0(ChannelHandlerContext context, HttpRequest request) {
    String path = new QueryStringDecoder(request.uri()).path();
    Optional<String> objection =
        WebPolicy.objection(request.method().name(), path, request.headers()::get);
    if (objection.isEmpty()) {
      context.fireChannelRead(ReferenceCountUtil.retain(request));
      return;
    }
    context
        .writeAndFlush(
            new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.FORBIDDEN,
                Unpooled.copiedBuffer(objection.get() + "\n", UTF_8)))
        .addListener(ChannelFutureListener.CLOSE);
  }
}
