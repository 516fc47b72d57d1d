<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.copra2d</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>copra-jlayer</artifactId>
  <name>JLayer as a module</name>
  <description>The classes of com.badlogicgames.jlayer:jlayer:1.0.1-gdx, an MP3 decoder, unchanged and with a module descriptor.</description>

  <licenses>
    <license>
      <name>LGPL-2.1</name>
    </license>
  </licenses>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>../../licenses</directory>
        <includes>
          <include>LGPL-2.1.txt</include>
        </includes>
        <targetPath>META-INF/jlayer</targetPath>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.badlogicgames.jlayer</groupId>
                  <artifactId>jlayer</artifactId>
                  <version>1.0.1-gdx</version>
                  <overWrite>true</overWrite>
                  <excludes>META-INF/**</excludes>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
