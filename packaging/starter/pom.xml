<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent and names no licence, because a game would inherit them. This file is under the MIT licence. -->
  <groupId>org.copra2d</groupId>
  <artifactId>copra-starter</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Copra starter</name>
  <description>A game that is built with Copra.</description>

  <properties>
    <!-- A game must set game.mainClass, and may set these. -->
    <game.name>${project.artifactId}</game.name>
    <game.args/>
    <game.javaOptions/>
    <game.jpackageOptions/>
    <!-- The application gets the JDK's modules that its classes refer to, and these, which are found at run time. -->
    <game.modules>jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.zipfs</game.modules>

    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>

    <!-- Spelled out, since project.version would be the game's. -->
    <copra.version>0.1.0-SNAPSHOT</copra.version>
    <!-- LWJGL loads native code, and on Java 25 it uses the exported package in place of sun.misc.Unsafe. -->
    <copra.javaOptions>--enable-native-access=ALL-UNNAMED --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED</copra.javaOptions>
    <copra.systemOptions/>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.copra2d</groupId>
        <artifactId>copra-bom</artifactId>
        <version>${copra.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>${copra.javaOptions} ${copra.systemOptions}</argLine>
            <useModulePath>false</useModulePath>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <!-- This jar cannot run by itself, so it is kept away from the one that can. -->
            <outputDirectory>${project.build.directory}/lib</outputDirectory>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.2</version>
          <executions>
            <!-- mvn compile exec:exec -->
            <execution>
              <id>default-cli</id>
              <configuration>
                <executable>${java.home}/bin/java</executable>
                <commandlineArgs>${copra.javaOptions} ${copra.systemOptions} ${game.javaOptions} -classpath %classpath ${game.mainClass} ${game.args}</commandlineArgs>
                <environmentVariables>
                  <!-- For the command that is printed after a fault. -->
                  <COPRA_POM>${project.basedir}/pom.xml</COPRA_POM>
                </environmentVariables>
              </configuration>
            </execution>
            <!-- Neither packer looks at the class. Maven's error quotes this id, so it says what to change. -->
            <execution>
              <id>check game.mainClass in pom.xml</id>
              <phase>prepare-package</phase>
              <goals>
                <goal>exec</goal>
              </goals>
              <configuration>
                <executable>${java.home}/bin/java</executable>
                <commandlineArgs>--dry-run ${game.javaOptions} -classpath %classpath ${game.mainClass}</commandlineArgs>
              </configuration>
            </execution>
          </executions>
        </plugin>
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

    <plugins>
      <!-- Maven would keep, and pack, its copy of an asset or a script that has been renamed or deleted. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>clear-assets</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.outputDirectory}</directory>
                  <!-- What the compiler and its annotation processors make, and would not make again. -->
                  <excludes>
                    <exclude>**/*.class</exclude>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <copra.systemOptions>-XstartOnFirstThread</copra.systemOptions>
      </properties>
    </profile>

    <!-- mvn package: one jar that runs on every system. -->
    <profile>
      <id>jar</id>
      <activation>
        <property>
          <name>!app</name>
        </property>
        <!-- A POM with no code, such as this one, has nothing to pack. -->
        <file>
          <exists>${basedir}/src/main</exists>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.copra2d</groupId>
          <artifactId>copra-natives</artifactId>
          <type>pom</type>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
          </plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <id>jar</id>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${project.build.directory}/${game.name}.jar</outputFile>
                  <createDependencyReducedPom>false</createDependencyReducedPom>
                  <filters>
                    <!-- Each of these describes the jar that it came in, and would be wrong about this one. -->
                    <filter>
                      <artifact>*:*</artifact>
                      <excludes>
                        <exclude>**/module-info.class</exclude>
                        <exclude>META-INF/MANIFEST.MF</exclude>
                        <exclude>META-INF/INDEX.LIST</exclude>
                        <exclude>META-INF/*.SF</exclude>
                        <exclude>META-INF/*.DSA</exclude>
                        <exclude>META-INF/*.EC</exclude>
                        <exclude>META-INF/*.RSA</exclude>
                      </excludes>
                    </filter>
                    <!-- LWJGL's Java jars have the same checksums. -->
                    <filter>
                      <artifact>org.lwjgl:*:*:natives-*</artifact>
                      <excludes>
                        <exclude>META-INF/**/*.sha1</exclude>
                      </excludes>
                    </filter>
                  </filters>
                  <transformers>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>${game.mainClass}</mainClass>
                      <manifestEntries>
                        <Multi-Release>true</Multi-Release>
                        <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                        <Add-Exports>java.base/jdk.internal.misc</Add-Exports>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn package -Dapp: an application for this system, with a Java runtime of its own. -->
    <profile>
      <id>app</id>
      <activation>
        <property>
          <name>app</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- jpackage replaces nothing, and takes every file in lib, also one that is no longer a dependency. -->
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <id>clear-app</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${project.build.directory}/app</directory>
                    </fileset>
                    <fileset>
                      <directory>${project.build.directory}/lib</directory>
                    </fileset>
                    <fileset>
                      <directory>${project.build.directory}/jdeps</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Shown a module descriptor, jdeps would not look at the class path. -->
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <id>classes-for-jdeps</id>
                <phase>package</phase>
                <goals>
                  <goal>copy-resources</goal>
                </goals>
                <configuration>
                  <resources>
                    <resource>
                      <directory>${project.build.outputDirectory}</directory>
                      <includes>
                        <include>**/*.class</include>
                      </includes>
                      <excludes>
                        <exclude>module-info.class</exclude>
                      </excludes>
                    </resource>
                  </resources>
                  <outputDirectory>${project.build.directory}/jdeps</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>libraries</id>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <includeTypes>jar</includeTypes>
                  <prependGroupId>true</prependGroupId>
                  <outputDirectory>${project.build.directory}/lib</outputDirectory>
                </configuration>
              </execution>
              <execution>
                <id>licences</id>
                <phase>package</phase>
                <goals>
                  <goal>unpack-dependencies</goal>
                </goals>
                <configuration>
                  <includeGroupIds>org.copra2d</includeGroupIds>
                  <includeArtifactIds>copra-engine</includeArtifactIds>
                  <includes>META-INF/copra/**</includes>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>META-INF.copra</pattern>
                      <replacement>legal</replacement>
                    </fileMapper>
                  </fileMappers>
                  <ignorePermissions>true</ignorePermissions>
                  <overWriteReleases>true</overWriteReleases>
                  <overWriteSnapshots>true</overWriteSnapshots>
                  <outputDirectory>${project.build.directory}/lib</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- The paths are relative, so that no space or quote in the project's own path can split an argument. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>jdeps</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jdeps</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <commandlineArgs>--print-module-deps --ignore-missing-deps --multi-release ${java.specification.version} --class-path lib/* jdeps</commandlineArgs>
                  <outputFile>${project.build.directory}/modules.txt</outputFile>
                </configuration>
              </execution>
              <execution>
                <id>jpackage</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jpackage</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <commandlineArgs>
                    --type app-image --dest app --name "${game.name}"
                    --input lib --main-jar "${project.build.finalName}.jar" --main-class ${game.mainClass}
                    --add-modules @modules.txt --add-modules jdk.unsupported,${game.modules}
                    --java-options "${copra.javaOptions} ${copra.systemOptions} ${game.javaOptions}"
                    ${game.jpackageOptions}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
