<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="terrain.png" width="256" height="144"/>
 <tile id="0" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="0" duration="280"/><frame tileid="16" duration="280"/><frame tileid="32" duration="280"/><frame tileid="48" duration="280"/></animation>
 </tile>
 <tile id="1" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="1" duration="280"/><frame tileid="17" duration="280"/><frame tileid="33" duration="280"/><frame tileid="49" duration="280"/></animation>
 </tile>
 <tile id="2" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="2" duration="280"/><frame tileid="18" duration="280"/><frame tileid="34" duration="280"/><frame tileid="50" duration="280"/></animation>
 </tile>
 <tile id="3" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="3" duration="280"/><frame tileid="19" duration="280"/><frame tileid="35" duration="280"/><frame tileid="51" duration="280"/></animation>
 </tile>
 <tile id="4" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="4" duration="280"/><frame tileid="20" duration="280"/><frame tileid="36" duration="280"/><frame tileid="52" duration="280"/></animation>
 </tile>
 <tile id="5" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="5" duration="280"/><frame tileid="21" duration="280"/><frame tileid="37" duration="280"/><frame tileid="53" duration="280"/></animation>
 </tile>
 <tile id="6" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="6" duration="280"/><frame tileid="22" duration="280"/><frame tileid="38" duration="280"/><frame tileid="54" duration="280"/></animation>
 </tile>
 <tile id="7" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="7" duration="280"/><frame tileid="23" duration="280"/><frame tileid="39" duration="280"/><frame tileid="55" duration="280"/></animation>
 </tile>
 <tile id="8" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="8" duration="280"/><frame tileid="24" duration="280"/><frame tileid="40" duration="280"/><frame tileid="56" duration="280"/></animation>
 </tile>
 <tile id="9" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="9" duration="280"/><frame tileid="25" duration="280"/><frame tileid="41" duration="280"/><frame tileid="57" duration="280"/></animation>
 </tile>
 <tile id="10" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="10" duration="280"/><frame tileid="26" duration="280"/><frame tileid="42" duration="280"/><frame tileid="58" duration="280"/></animation>
 </tile>
 <tile id="11" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="11" duration="280"/><frame tileid="27" duration="280"/><frame tileid="43" duration="280"/><frame tileid="59" duration="280"/></animation>
 </tile>
 <tile id="12" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="12" duration="280"/><frame tileid="28" duration="280"/><frame tileid="44" duration="280"/><frame tileid="60" duration="280"/></animation>
 </tile>
 <tile id="13" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="13" duration="280"/><frame tileid="29" duration="280"/><frame tileid="45" duration="280"/><frame tileid="61" duration="280"/></animation>
 </tile>
 <tile id="14" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="14" duration="280"/><frame tileid="30" duration="280"/><frame tileid="46" duration="280"/><frame tileid="62" duration="280"/></animation>
 </tile>
 <tile id="15" type="Water">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <animation><frame tileid="15" duration="280"/><frame tileid="31" duration="280"/><frame tileid="47" duration="280"/><frame tileid="63" duration="280"/></animation>
 </tile>
 <tile id="123" type="Stubble"/>
 <tile id="124" type="TallGrass">
  <properties><property name="cuttable" type="bool" value="true"/></properties>
 </tile>
 <tile id="128" type="Bush">
  <properties><property name="cuttable" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties>
 </tile>
 <tile id="129" type="Rock">
  <properties><property name="solid" type="bool" value="true"/></properties>
 </tile>
 <tile id="130" type="Wall">
  <properties><property name="solid" type="bool" value="true"/></properties>
 </tile>
 <tile id="131" type="Wall">
  <properties><property name="solid" type="bool" value="true"/></properties>
 </tile>
 <tile id="132" type="Footing">
  <properties><property name="solid" type="bool" value="true"/></properties>
 </tile>
</tileset>
