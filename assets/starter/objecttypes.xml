<?xml version="1.0" encoding="UTF-8"?>
<!-- The project's classes again, for Tiled 1.8. -->
<objecttypes>
 <objecttype name="event" color="#ffd470">
  <property name="at" type="string" default=""/>
  <property name="background" type="bool" default="false"/>
  <property name="count" type="string" default=""/>
  <property name="if" type="string" default=""/>
  <property name="item" type="string" default=""/>
  <property name="level" type="string" default=""/>
  <property name="light" type="string" default=""/>
  <property name="light_color" type="string" default=""/>
  <property name="locked" type="string" default=""/>
  <property name="needs" type="string" default=""/>
  <property name="once" type="string" propertytype="Switch" default=""/>
  <property name="portrait" type="file" default=""/>
  <property name="say" type="string" default=""/>
  <property name="script" type="file" default=""/>
  <property name="set" type="string" default=""/>
  <property name="solid" type="string" propertytype="Switch" default=""/>
  <property name="sound" type="file" default=""/>
  <property name="speaker" type="string" default=""/>
  <property name="takes" type="string" default=""/>
  <property name="to" type="file" default=""/>
  <property name="trigger" type="string" propertytype="Trigger" default=""/>
 </objecttype>
 <objecttype name="npc" color="#6eaaff">
  <property name="at" type="string" default=""/>
  <property name="background" type="bool" default="false"/>
  <property name="count" type="string" default=""/>
  <property name="facing" type="string" propertytype="Direction" default=""/>
  <property name="if" type="string" default=""/>
  <property name="item" type="string" default=""/>
  <property name="level" type="string" default=""/>
  <property name="light" type="string" default=""/>
  <property name="light_color" type="string" default=""/>
  <property name="locked" type="string" default=""/>
  <property name="move" type="string" propertytype="Move" default="stand"/>
  <property name="needs" type="string" default=""/>
  <property name="once" type="string" propertytype="Switch" default=""/>
  <property name="portrait" type="file" default=""/>
  <property name="rest" type="string" default=""/>
  <property name="say" type="string" default=""/>
  <property name="script" type="file" default=""/>
  <property name="set" type="string" default=""/>
  <property name="size" type="string" default=""/>
  <property name="solid" type="string" propertytype="Switch" default=""/>
  <property name="sound" type="file" default=""/>
  <property name="speaker" type="string" default=""/>
  <property name="speed" type="float" default="4"/>
  <property name="sprite" type="file" default=""/>
  <property name="takes" type="string" default=""/>
  <property name="to" type="file" default=""/>
  <property name="trigger" type="string" propertytype="Trigger" default=""/>
 </objecttype>
 <objecttype name="ground" color="#6edc78">
  <property name="above" type="string" propertytype="Switch" default=""/>
  <property name="blocks" type="string" default=""/>
  <property name="counter" type="string" propertytype="Switch" default=""/>
  <property name="if" type="string" default=""/>
  <property name="jump" type="string" propertytype="Jump" default=""/>
  <property name="level" type="string" default=""/>
  <property name="light" type="string" default=""/>
  <property name="light_color" type="string" default=""/>
  <property name="oneway" type="string" propertytype="Direction" default=""/>
  <property name="pit" type="string" propertytype="Switch" default=""/>
  <property name="shadow" type="string" default=""/>
  <property name="solid" type="string" propertytype="Switch" default=""/>
  <property name="to_level" type="string" default=""/>
 </objecttype>
 <objecttype name="start" color="#ffffff">
 </objecttype>
 <objecttype name="collision" color="#ff4040">
 </objecttype>
 <objecttype name="collision-line" color="#ff4040">
 </objecttype>
</objecttypes>
