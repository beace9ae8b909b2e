<?xml version="1.0" encoding="UTF-8"?>
<!--
  Properties that you put here take effect when the sandbox next starts. It keeps its own
  addresses, folders and guards, and names any of your properties that it ignores for that reason.
-->
<configuration>
  <property>
    <name>yarn.scheduler.capacity.root.queues</name>
    <value>default</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.root.default.capacity</name>
    <value>100</value>
  </property>
</configuration>
