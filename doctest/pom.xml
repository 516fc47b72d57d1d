<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.copra2d</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>copra-doctest</artifactId>
  <name>Copra doctest</name>
  <description>Runs the code in the manual and follows its links. Not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.copra2d</groupId>
      <artifactId>copra-desktop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.copra2d</groupId>
      <artifactId>copra-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.copra2d</groupId>
      <artifactId>copra-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.core</artifactId>
      <version>0.8.14</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <testResource>
        <directory>src/test/resources</directory>
      </testResource>
      <testResource>
        <directory>../examples/src/main/resources/shooter</directory>
      </testResource>
      <testResource>
        <directory>../packaging/archetype/src/main/resources/archetype-resources/src/main/resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Whatever the manual's code saves, preferences included, stays in the build's folder. -->
          <workingDirectory>${project.build.directory}/work</workingDirectory>
          <environmentVariables>
            <XDG_CONFIG_HOME>${project.build.directory}/work</XDG_CONFIG_HOME>
            <APPDATA>${project.build.directory}/work</APPDATA>
          </environmentVariables>
          <systemPropertyVariables>
            <user.home>${project.build.directory}/work</user.home>
            <copra.root>${project.basedir}/..</copra.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
