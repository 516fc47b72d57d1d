<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.1.0"
                      name="copra-lua-archetype">
  <requiredProperties>
    <!-- A group such as io.github.my-name is not a Java package. -->
    <requiredProperty key="package">
      <defaultValue>${groupId.replace('-', '_')}</defaultValue>
    </requiredProperty>
  </requiredProperties>
  <fileSets>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
      <includes>
        <include>*.java</include>
      </includes>
    </fileSet>
    <!-- Empty, for the game. -->
    <fileSet>
      <directory>src/main/resources/game</directory>
    </fileSet>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>README.md</include>
        <include>.gitignore</include>
        <include>.mvn/jvm.config</include>
      </includes>
    </fileSet>
  </fileSets>
</archetype-descriptor>
