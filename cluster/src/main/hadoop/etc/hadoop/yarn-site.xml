<?xml version="1.0" encoding="UTF-8"?>
<!--
  Properties that you put here take effect when the sandbox next starts. It keeps its own
  addresses, folders and guards, and names any of your properties that it ignores for that reason.
-->
<configuration>
  <property>
    <name>yarn.resourcemanager.hostname</name>
    <value>127.0.0.1</value>
  </property>
  <property>
    <name>yarn.nodemanager.aux-services</name>
    <value>mapreduce_shuffle</value>
  </property>
</configuration>
