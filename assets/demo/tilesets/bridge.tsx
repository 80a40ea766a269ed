<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bridge" tilewidth="16" tileheight="16" tilecount="6" columns="3">
 <image source="bridge.png" width="48" height="32"/>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
