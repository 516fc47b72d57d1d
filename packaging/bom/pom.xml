<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, or whoever imports it would also get the versions of Copra's own test libraries. -->
  <groupId>org.copra2d</groupId>
  <artifactId>copra-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Copra BOM</name>
  <description>The versions of Copra's artifacts that belong together.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-scheduler</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-desktop</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-tiled</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-lua</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-cocos</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-launcher</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-aircompressor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-jlayer</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-natives</artifactId>
        <version>${project.version}</version>
        <type>pom</type>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <!-- Formats nothing here. It lets "mvn spotless:apply" pass over this module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
