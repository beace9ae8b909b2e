<?xml version="1.0" encoding="UTF-8"?>
<!--
  For runs from the IDE. The sandbox has one DataNode. Without these, a program asks for three
  copies of each block, and fs.append fails with "Failed to replace a bad datanode".
-->
<configuration>
  <property>
    <name>dfs.replication</name>
    <value>1</value>
  </property>
  <property>
    <name>dfs.client.block.write.replace-datanode-on-failure.policy</name>
    <value>NEVER</value>
  </property>
</configuration>
