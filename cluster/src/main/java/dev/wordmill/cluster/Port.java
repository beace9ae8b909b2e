package dev.wordmill.cluster;

/** A port that the daemons listen on, with the number that tutorials expect. */
enum Port {
  NAMENODE(Layer.HDFS, 9000),
  NAMENODE_WEB(Layer.HDFS, 9870),
  DATANODE(Layer.HDFS, 9866),
  DATANODE_IPC(Layer.HDFS, 9867),
  DATANODE_WEB(Layer.HDFS, 9864),
  RESOURCEMANAGER(Layer.YARN, 8032),
  SCHEDULER(Layer.YARN, 8030),
  RESOURCE_TRACKER(Layer.YARN, 8031),
  RESOURCEMANAGER_ADMIN(Layer.YARN, 8033),
  RESOURCEMANAGER_WEB(Layer.YARN, 8088),
  LOCALIZER(Layer.YARN, 8040),
  NODEMANAGER_WEB(Layer.YARN, 8042),
  SHUFFLE(Layer.YARN, 13562),
  HISTORY(Layer.YARN, 10020),
  HISTORY_ADMIN(Layer.YARN, 10033),
  HISTORY_WEB(Layer.YARN, 19888);

  final Layer layer;
  final int usual;

  Port(Layer layer, int usual) {
    this.layer = layer;
    this.usual = usual;
  }
}
