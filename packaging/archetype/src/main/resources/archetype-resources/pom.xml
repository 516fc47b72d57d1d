<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Sets Copra's version, and knows how to run and package a game. -->
  <parent>
    <groupId>org.copra2d</groupId>
    <artifactId>copra-starter</artifactId>
    <version>@project.version@</version>
    <relativePath/>
  </parent>

  <groupId>${groupId}</groupId>
  <artifactId>${artifactId}</artifactId>
  <version>${version}</version>

  <properties>
    <!-- Change this if you rename or move Main. -->
    <game.mainClass>${package}.Main</game.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.copra2d</groupId>
      <artifactId>copra-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>org.copra2d</groupId>
      <artifactId>copra-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
