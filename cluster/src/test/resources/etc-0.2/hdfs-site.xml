<?xml version="1.0" encoding="UTF-8"?>
<!--
  The sandbox's usual settings, to read or to copy into a project. Editing them changes nothing:
  the sandbox writes its own on every start, into conf in the folder that `wordmill cluster status` names.
-->
<configuration>
  <property>
    <name>dfs.replication</name>
    <value>1</value>
  </property>
</configuration>
