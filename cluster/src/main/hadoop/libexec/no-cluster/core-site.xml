<?xml version="1.0" encoding="UTF-8"?>
<!--
  File commands have this behind the cluster's own core-site.xml on their class path. If Java cannot
  read that one, they fail here, where Hadoop would fall back on the user's local files.
-->
<configuration>
  <property>
    <name>fs.defaultFS</name>
    <value>cannot-read-core-site.xml:///</value>
  </property>
</configuration>
