<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="tiles.png" width="128" height="48"/>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="oneway" value="down"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="jump" value="over"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="jump" value="onto"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="counter" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="pit" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="blocks" value="up,left"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="item" value="coin"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="takes" value="key"/>
   <property name="locked" value="Locked."/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="say" value="Creak."/>
   <property name="once" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="if" value="!open"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="collides" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="surfable" value="0"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="enter_from" value=""/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="exit_from" value="down"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="enter_from" value="up"/>
  </properties>
 </tile>
 <tile id="21">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="12"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
</tileset>
