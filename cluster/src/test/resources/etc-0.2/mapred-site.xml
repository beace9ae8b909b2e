<?xml version="1.0" encoding="UTF-8"?>
<!-- Local mode, in which a job runs inside `hadoop jar`. A cluster's own file takes this one's place. -->
<configuration>
  <property>
    <name>mapreduce.jobtracker.staging.root.dir</name>
    <value>${hadoop.tmp.dir}/staging</value>
    <description>The default is one folder for all users, which the first of them then owns.</description>
  </property>
  <property>
    <name>mapreduce.client.completion.pollinterval</name>
    <value>100</value>
  </property>
  <property>
    <name>mapreduce.client.progressmonitor.pollinterval</name>
    <value>100</value>
  </property>
</configuration>
