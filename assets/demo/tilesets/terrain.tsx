<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="960" columns="24">
 <image source="terrain.png" width="384" height="640"/>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="320"/>
   <frame tileid="120" duration="320"/>
   <frame tileid="124" duration="320"/>
   <frame tileid="200" duration="320"/>
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="117" duration="320"/>
   <frame tileid="121" duration="320"/>
   <frame tileid="125" duration="320"/>
   <frame tileid="201" duration="320"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="320"/>
   <frame tileid="122" duration="320"/>
   <frame tileid="126" duration="320"/>
   <frame tileid="202" duration="320"/>
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="119" duration="320"/>
   <frame tileid="123" duration="320"/>
   <frame tileid="127" duration="320"/>
   <frame tileid="203" duration="320"/>
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="140" duration="320"/>
   <frame tileid="144" duration="320"/>
   <frame tileid="148" duration="320"/>
   <frame tileid="224" duration="320"/>
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="141" duration="320"/>
   <frame tileid="145" duration="320"/>
   <frame tileid="149" duration="320"/>
   <frame tileid="225" duration="320"/>
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="142" duration="320"/>
   <frame tileid="146" duration="320"/>
   <frame tileid="150" duration="320"/>
   <frame tileid="226" duration="320"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="143" duration="320"/>
   <frame tileid="147" duration="320"/>
   <frame tileid="151" duration="320"/>
   <frame tileid="227" duration="320"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="320"/>
   <frame tileid="168" duration="320"/>
   <frame tileid="172" duration="320"/>
   <frame tileid="248" duration="320"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="165" duration="320"/>
   <frame tileid="169" duration="320"/>
   <frame tileid="173" duration="320"/>
   <frame tileid="249" duration="320"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="320"/>
   <frame tileid="170" duration="320"/>
   <frame tileid="174" duration="320"/>
   <frame tileid="250" duration="320"/>
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="167" duration="320"/>
   <frame tileid="171" duration="320"/>
   <frame tileid="175" duration="320"/>
   <frame tileid="251" duration="320"/>
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="188" duration="320"/>
   <frame tileid="192" duration="320"/>
   <frame tileid="196" duration="320"/>
   <frame tileid="272" duration="320"/>
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="189" duration="320"/>
   <frame tileid="193" duration="320"/>
   <frame tileid="197" duration="320"/>
   <frame tileid="273" duration="320"/>
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="190" duration="320"/>
   <frame tileid="194" duration="320"/>
   <frame tileid="198" duration="320"/>
   <frame tileid="274" duration="320"/>
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="320"/>
   <frame tileid="208" duration="320"/>
   <frame tileid="212" duration="320"/>
   <frame tileid="216" duration="320"/>
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="205" duration="320"/>
   <frame tileid="209" duration="320"/>
   <frame tileid="213" duration="320"/>
   <frame tileid="217" duration="320"/>
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="320"/>
   <frame tileid="210" duration="320"/>
   <frame tileid="214" duration="320"/>
   <frame tileid="218" duration="320"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="207" duration="320"/>
   <frame tileid="211" duration="320"/>
   <frame tileid="215" duration="320"/>
   <frame tileid="219" duration="320"/>
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="320"/>
   <frame tileid="296" duration="320"/>
   <frame tileid="300" duration="320"/>
   <frame tileid="304" duration="320"/>
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="221" duration="320"/>
   <frame tileid="297" duration="320"/>
   <frame tileid="301" duration="320"/>
   <frame tileid="305" duration="320"/>
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="320"/>
   <frame tileid="298" duration="320"/>
   <frame tileid="302" duration="320"/>
   <frame tileid="306" duration="320"/>
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="223" duration="320"/>
   <frame tileid="299" duration="320"/>
   <frame tileid="303" duration="320"/>
   <frame tileid="307" duration="320"/>
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="228" duration="320"/>
   <frame tileid="232" duration="320"/>
   <frame tileid="236" duration="320"/>
   <frame tileid="240" duration="320"/>
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="229" duration="320"/>
   <frame tileid="233" duration="320"/>
   <frame tileid="237" duration="320"/>
   <frame tileid="241" duration="320"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="230" duration="320"/>
   <frame tileid="234" duration="320"/>
   <frame tileid="238" duration="320"/>
   <frame tileid="242" duration="320"/>
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="231" duration="320"/>
   <frame tileid="235" duration="320"/>
   <frame tileid="239" duration="320"/>
   <frame tileid="243" duration="320"/>
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="244" duration="320"/>
   <frame tileid="320" duration="320"/>
   <frame tileid="324" duration="320"/>
   <frame tileid="328" duration="320"/>
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="245" duration="320"/>
   <frame tileid="321" duration="320"/>
   <frame tileid="325" duration="320"/>
   <frame tileid="329" duration="320"/>
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="246" duration="320"/>
   <frame tileid="322" duration="320"/>
   <frame tileid="326" duration="320"/>
   <frame tileid="330" duration="320"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="247" duration="320"/>
   <frame tileid="323" duration="320"/>
   <frame tileid="327" duration="320"/>
   <frame tileid="331" duration="320"/>
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252">
  <animation>
   <frame tileid="252" duration="320"/>
   <frame tileid="256" duration="320"/>
   <frame tileid="260" duration="320"/>
   <frame tileid="264" duration="320"/>
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="253" duration="320"/>
   <frame tileid="257" duration="320"/>
   <frame tileid="261" duration="320"/>
   <frame tileid="265" duration="320"/>
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="320"/>
   <frame tileid="258" duration="320"/>
   <frame tileid="262" duration="320"/>
   <frame tileid="266" duration="320"/>
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="255" duration="320"/>
   <frame tileid="259" duration="320"/>
   <frame tileid="263" duration="320"/>
   <frame tileid="267" duration="320"/>
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="320"/>
   <frame tileid="344" duration="320"/>
   <frame tileid="348" duration="320"/>
   <frame tileid="352" duration="320"/>
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="269" duration="320"/>
   <frame tileid="345" duration="320"/>
   <frame tileid="349" duration="320"/>
   <frame tileid="353" duration="320"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="320"/>
   <frame tileid="346" duration="320"/>
   <frame tileid="350" duration="320"/>
   <frame tileid="354" duration="320"/>
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="271" duration="320"/>
   <frame tileid="347" duration="320"/>
   <frame tileid="351" duration="320"/>
   <frame tileid="355" duration="320"/>
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="276" duration="320"/>
   <frame tileid="280" duration="320"/>
   <frame tileid="284" duration="320"/>
   <frame tileid="288" duration="320"/>
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="277" duration="320"/>
   <frame tileid="281" duration="320"/>
   <frame tileid="285" duration="320"/>
   <frame tileid="289" duration="320"/>
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="278" duration="320"/>
   <frame tileid="282" duration="320"/>
   <frame tileid="286" duration="320"/>
   <frame tileid="290" duration="320"/>
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="279" duration="320"/>
   <frame tileid="283" duration="320"/>
   <frame tileid="287" duration="320"/>
   <frame tileid="291" duration="320"/>
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="292" duration="320"/>
   <frame tileid="368" duration="320"/>
   <frame tileid="372" duration="320"/>
   <frame tileid="376" duration="320"/>
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="293" duration="320"/>
   <frame tileid="369" duration="320"/>
   <frame tileid="373" duration="320"/>
   <frame tileid="377" duration="320"/>
  </animation>
 </tile>
 <tile id="294">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="294" duration="320"/>
   <frame tileid="370" duration="320"/>
   <frame tileid="374" duration="320"/>
   <frame tileid="378" duration="320"/>
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="320"/>
   <frame tileid="312" duration="320"/>
   <frame tileid="316" duration="320"/>
   <frame tileid="392" duration="320"/>
  </animation>
 </tile>
 <tile id="309">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="309" duration="320"/>
   <frame tileid="313" duration="320"/>
   <frame tileid="317" duration="320"/>
   <frame tileid="393" duration="320"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="320"/>
   <frame tileid="314" duration="320"/>
   <frame tileid="318" duration="320"/>
   <frame tileid="394" duration="320"/>
  </animation>
 </tile>
 <tile id="311">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="311" duration="320"/>
   <frame tileid="315" duration="320"/>
   <frame tileid="319" duration="320"/>
   <frame tileid="395" duration="320"/>
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="332" duration="320"/>
   <frame tileid="336" duration="320"/>
   <frame tileid="340" duration="320"/>
   <frame tileid="416" duration="320"/>
  </animation>
 </tile>
 <tile id="333">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="333" duration="320"/>
   <frame tileid="337" duration="320"/>
   <frame tileid="341" duration="320"/>
   <frame tileid="417" duration="320"/>
  </animation>
 </tile>
 <tile id="334">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="334" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="342" duration="320"/>
   <frame tileid="418" duration="320"/>
  </animation>
 </tile>
 <tile id="335">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="335" duration="320"/>
   <frame tileid="339" duration="320"/>
   <frame tileid="343" duration="320"/>
   <frame tileid="419" duration="320"/>
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="356">
  <animation>
   <frame tileid="356" duration="320"/>
   <frame tileid="360" duration="320"/>
   <frame tileid="364" duration="320"/>
   <frame tileid="440" duration="320"/>
  </animation>
 </tile>
 <tile id="357">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="357" duration="320"/>
   <frame tileid="361" duration="320"/>
   <frame tileid="365" duration="320"/>
   <frame tileid="441" duration="320"/>
  </animation>
 </tile>
 <tile id="358">
  <animation>
   <frame tileid="358" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="366" duration="320"/>
   <frame tileid="442" duration="320"/>
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="359" duration="320"/>
   <frame tileid="363" duration="320"/>
   <frame tileid="367" duration="320"/>
   <frame tileid="443" duration="320"/>
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="380" duration="320"/>
   <frame tileid="384" duration="320"/>
   <frame tileid="388" duration="320"/>
   <frame tileid="464" duration="320"/>
  </animation>
 </tile>
 <tile id="381">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="381" duration="320"/>
   <frame tileid="385" duration="320"/>
   <frame tileid="389" duration="320"/>
   <frame tileid="465" duration="320"/>
  </animation>
 </tile>
 <tile id="382">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="382" duration="320"/>
   <frame tileid="386" duration="320"/>
   <frame tileid="390" duration="320"/>
   <frame tileid="466" duration="320"/>
  </animation>
 </tile>
 <tile id="383">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="383" duration="320"/>
   <frame tileid="387" duration="320"/>
   <frame tileid="391" duration="320"/>
   <frame tileid="467" duration="320"/>
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="320"/>
   <frame tileid="400" duration="320"/>
   <frame tileid="404" duration="320"/>
   <frame tileid="408" duration="320"/>
  </animation>
 </tile>
 <tile id="397">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="397" duration="320"/>
   <frame tileid="401" duration="320"/>
   <frame tileid="405" duration="320"/>
   <frame tileid="409" duration="320"/>
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="320"/>
   <frame tileid="402" duration="320"/>
   <frame tileid="406" duration="320"/>
   <frame tileid="410" duration="320"/>
  </animation>
 </tile>
 <tile id="399">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="399" duration="320"/>
   <frame tileid="403" duration="320"/>
   <frame tileid="407" duration="320"/>
   <frame tileid="411" duration="320"/>
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412">
  <animation>
   <frame tileid="412" duration="320"/>
   <frame tileid="488" duration="320"/>
   <frame tileid="492" duration="320"/>
   <frame tileid="496" duration="320"/>
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="413" duration="320"/>
   <frame tileid="489" duration="320"/>
   <frame tileid="493" duration="320"/>
   <frame tileid="497" duration="320"/>
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="320"/>
   <frame tileid="490" duration="320"/>
   <frame tileid="494" duration="320"/>
   <frame tileid="498" duration="320"/>
  </animation>
 </tile>
 <tile id="415">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="415" duration="320"/>
   <frame tileid="491" duration="320"/>
   <frame tileid="495" duration="320"/>
   <frame tileid="499" duration="320"/>
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="420" duration="320"/>
   <frame tileid="424" duration="320"/>
   <frame tileid="428" duration="320"/>
   <frame tileid="432" duration="320"/>
  </animation>
 </tile>
 <tile id="421">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="421" duration="320"/>
   <frame tileid="425" duration="320"/>
   <frame tileid="429" duration="320"/>
   <frame tileid="433" duration="320"/>
  </animation>
 </tile>
 <tile id="422">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="422" duration="320"/>
   <frame tileid="426" duration="320"/>
   <frame tileid="430" duration="320"/>
   <frame tileid="434" duration="320"/>
  </animation>
 </tile>
 <tile id="423">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="423" duration="320"/>
   <frame tileid="427" duration="320"/>
   <frame tileid="431" duration="320"/>
   <frame tileid="435" duration="320"/>
  </animation>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="436" duration="320"/>
   <frame tileid="512" duration="320"/>
   <frame tileid="516" duration="320"/>
   <frame tileid="520" duration="320"/>
  </animation>
 </tile>
 <tile id="437">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="437" duration="320"/>
   <frame tileid="513" duration="320"/>
   <frame tileid="517" duration="320"/>
   <frame tileid="521" duration="320"/>
  </animation>
 </tile>
 <tile id="438">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="438" duration="320"/>
   <frame tileid="514" duration="320"/>
   <frame tileid="518" duration="320"/>
   <frame tileid="522" duration="320"/>
  </animation>
 </tile>
 <tile id="439">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="439" duration="320"/>
   <frame tileid="515" duration="320"/>
   <frame tileid="519" duration="320"/>
   <frame tileid="523" duration="320"/>
  </animation>
 </tile>
 <tile id="441">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="320"/>
   <frame tileid="448" duration="320"/>
   <frame tileid="452" duration="320"/>
   <frame tileid="456" duration="320"/>
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="445" duration="320"/>
   <frame tileid="449" duration="320"/>
   <frame tileid="453" duration="320"/>
   <frame tileid="457" duration="320"/>
  </animation>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="320"/>
   <frame tileid="450" duration="320"/>
   <frame tileid="454" duration="320"/>
   <frame tileid="458" duration="320"/>
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="447" duration="320"/>
   <frame tileid="451" duration="320"/>
   <frame tileid="455" duration="320"/>
   <frame tileid="459" duration="320"/>
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="320"/>
   <frame tileid="536" duration="320"/>
   <frame tileid="540" duration="320"/>
   <frame tileid="544" duration="320"/>
  </animation>
 </tile>
 <tile id="461">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="461" duration="320"/>
   <frame tileid="537" duration="320"/>
   <frame tileid="541" duration="320"/>
   <frame tileid="545" duration="320"/>
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="320"/>
   <frame tileid="538" duration="320"/>
   <frame tileid="542" duration="320"/>
   <frame tileid="546" duration="320"/>
  </animation>
 </tile>
 <tile id="463">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="463" duration="320"/>
   <frame tileid="539" duration="320"/>
   <frame tileid="543" duration="320"/>
   <frame tileid="547" duration="320"/>
  </animation>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="468" duration="320"/>
   <frame tileid="472" duration="320"/>
   <frame tileid="476" duration="320"/>
   <frame tileid="480" duration="320"/>
  </animation>
 </tile>
 <tile id="469">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="469" duration="320"/>
   <frame tileid="473" duration="320"/>
   <frame tileid="477" duration="320"/>
   <frame tileid="481" duration="320"/>
  </animation>
 </tile>
 <tile id="470">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="470" duration="320"/>
   <frame tileid="474" duration="320"/>
   <frame tileid="478" duration="320"/>
   <frame tileid="482" duration="320"/>
  </animation>
 </tile>
 <tile id="471">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="471" duration="320"/>
   <frame tileid="475" duration="320"/>
   <frame tileid="479" duration="320"/>
   <frame tileid="483" duration="320"/>
  </animation>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="484" duration="320"/>
   <frame tileid="560" duration="320"/>
   <frame tileid="564" duration="320"/>
   <frame tileid="568" duration="320"/>
  </animation>
 </tile>
 <tile id="485">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="485" duration="320"/>
   <frame tileid="561" duration="320"/>
   <frame tileid="565" duration="320"/>
   <frame tileid="569" duration="320"/>
  </animation>
 </tile>
 <tile id="486">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="486" duration="320"/>
   <frame tileid="562" duration="320"/>
   <frame tileid="566" duration="320"/>
   <frame tileid="570" duration="320"/>
  </animation>
 </tile>
 <tile id="487">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="487" duration="320"/>
   <frame tileid="563" duration="320"/>
   <frame tileid="567" duration="320"/>
   <frame tileid="571" duration="320"/>
  </animation>
 </tile>
 <tile id="489">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="320"/>
   <frame tileid="504" duration="320"/>
   <frame tileid="508" duration="320"/>
   <frame tileid="584" duration="320"/>
  </animation>
 </tile>
 <tile id="501">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="501" duration="320"/>
   <frame tileid="505" duration="320"/>
   <frame tileid="509" duration="320"/>
   <frame tileid="585" duration="320"/>
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="320"/>
   <frame tileid="506" duration="320"/>
   <frame tileid="510" duration="320"/>
   <frame tileid="586" duration="320"/>
  </animation>
 </tile>
 <tile id="503">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="503" duration="320"/>
   <frame tileid="507" duration="320"/>
   <frame tileid="511" duration="320"/>
   <frame tileid="587" duration="320"/>
  </animation>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="524" duration="320"/>
   <frame tileid="528" duration="320"/>
   <frame tileid="532" duration="320"/>
   <frame tileid="608" duration="320"/>
  </animation>
 </tile>
 <tile id="525">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="526" duration="320"/>
   <frame tileid="530" duration="320"/>
   <frame tileid="534" duration="320"/>
   <frame tileid="610" duration="320"/>
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="527" duration="320"/>
   <frame tileid="531" duration="320"/>
   <frame tileid="535" duration="320"/>
   <frame tileid="611" duration="320"/>
  </animation>
 </tile>
 <tile id="528">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="320"/>
   <frame tileid="552" duration="320"/>
   <frame tileid="556" duration="320"/>
   <frame tileid="632" duration="320"/>
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="549" duration="320"/>
   <frame tileid="553" duration="320"/>
   <frame tileid="557" duration="320"/>
   <frame tileid="633" duration="320"/>
  </animation>
 </tile>
 <tile id="550">
  <animation>
   <frame tileid="550" duration="320"/>
   <frame tileid="554" duration="320"/>
   <frame tileid="558" duration="320"/>
   <frame tileid="634" duration="320"/>
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="551" duration="320"/>
   <frame tileid="555" duration="320"/>
   <frame tileid="559" duration="320"/>
   <frame tileid="635" duration="320"/>
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="572" duration="320"/>
   <frame tileid="576" duration="320"/>
   <frame tileid="580" duration="320"/>
   <frame tileid="656" duration="320"/>
  </animation>
 </tile>
 <tile id="573">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="573" duration="320"/>
   <frame tileid="577" duration="320"/>
   <frame tileid="581" duration="320"/>
   <frame tileid="657" duration="320"/>
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="574" duration="320"/>
   <frame tileid="578" duration="320"/>
   <frame tileid="582" duration="320"/>
   <frame tileid="658" duration="320"/>
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="575" duration="320"/>
   <frame tileid="579" duration="320"/>
   <frame tileid="583" duration="320"/>
   <frame tileid="659" duration="320"/>
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="777">
  <animation>
   <frame tileid="777" duration="320"/>
   <frame tileid="781" duration="320"/>
   <frame tileid="785" duration="320"/>
   <frame tileid="864" duration="320"/>
  </animation>
 </tile>
 <tile id="778">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="778" duration="320"/>
   <frame tileid="782" duration="320"/>
   <frame tileid="786" duration="320"/>
   <frame tileid="865" duration="320"/>
  </animation>
 </tile>
 <tile id="779">
  <animation>
   <frame tileid="779" duration="320"/>
   <frame tileid="783" duration="320"/>
   <frame tileid="787" duration="320"/>
   <frame tileid="866" duration="320"/>
  </animation>
 </tile>
 <tile id="780">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="780" duration="320"/>
   <frame tileid="784" duration="320"/>
   <frame tileid="788" duration="320"/>
   <frame tileid="867" duration="320"/>
  </animation>
 </tile>
 <tile id="782">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="801" duration="320"/>
   <frame tileid="805" duration="320"/>
   <frame tileid="809" duration="320"/>
   <frame tileid="888" duration="320"/>
  </animation>
 </tile>
 <tile id="802">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="802" duration="320"/>
   <frame tileid="806" duration="320"/>
   <frame tileid="810" duration="320"/>
   <frame tileid="889" duration="320"/>
  </animation>
 </tile>
 <tile id="803">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="803" duration="320"/>
   <frame tileid="807" duration="320"/>
   <frame tileid="811" duration="320"/>
   <frame tileid="890" duration="320"/>
  </animation>
 </tile>
 <tile id="804">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="804" duration="320"/>
   <frame tileid="808" duration="320"/>
   <frame tileid="812" duration="320"/>
   <frame tileid="891" duration="320"/>
  </animation>
 </tile>
 <tile id="805">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="825">
  <animation>
   <frame tileid="825" duration="320"/>
   <frame tileid="829" duration="320"/>
   <frame tileid="833" duration="320"/>
   <frame tileid="912" duration="320"/>
  </animation>
 </tile>
 <tile id="826">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="826" duration="320"/>
   <frame tileid="830" duration="320"/>
   <frame tileid="834" duration="320"/>
   <frame tileid="913" duration="320"/>
  </animation>
 </tile>
 <tile id="827">
  <animation>
   <frame tileid="827" duration="320"/>
   <frame tileid="831" duration="320"/>
   <frame tileid="835" duration="320"/>
   <frame tileid="914" duration="320"/>
  </animation>
 </tile>
 <tile id="828">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="828" duration="320"/>
   <frame tileid="832" duration="320"/>
   <frame tileid="836" duration="320"/>
   <frame tileid="915" duration="320"/>
  </animation>
 </tile>
 <tile id="830">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="849" duration="320"/>
   <frame tileid="853" duration="320"/>
   <frame tileid="857" duration="320"/>
   <frame tileid="936" duration="320"/>
  </animation>
 </tile>
 <tile id="850">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="850" duration="320"/>
   <frame tileid="854" duration="320"/>
   <frame tileid="858" duration="320"/>
   <frame tileid="937" duration="320"/>
  </animation>
 </tile>
 <tile id="851">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="851" duration="320"/>
   <frame tileid="855" duration="320"/>
   <frame tileid="859" duration="320"/>
   <frame tileid="938" duration="320"/>
  </animation>
 </tile>
 <tile id="852">
  <properties>
   <property name="shadow" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="852" duration="320"/>
   <frame tileid="856" duration="320"/>
   <frame tileid="860" duration="320"/>
   <frame tileid="939" duration="320"/>
  </animation>
 </tile>
 <tile id="853">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="meadow" type="corner" tile="-1">
   <wangcolor name="meadow" color="#5aa352" tile="-1" probability="1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="10" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="62" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#d8b47c" tile="-1" probability="1"/>
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="89" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#e8cb94" tile="-1" probability="1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="30" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="51" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="scree" type="corner" tile="-1">
   <wangcolor name="scree" color="#9e7e73" tile="-1" probability="1"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="154" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="155" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="177" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cobble" type="corner" tile="-1">
   <wangcolor name="cobble" color="#c2b8ab" tile="-1" probability="1"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="138" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="157" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="158" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="160" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="162" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="180" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="185" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="sea" type="corner" tile="-1">
   <wangcolor name="sea" color="#489bd3" tile="-1" probability="1"/>
   <wangtile tileid="116" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="118" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="140" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="165" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="166" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="204" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="206" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="207" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="228" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="230" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="253" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="254" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="river" type="corner" tile="-1">
   <wangcolor name="river" color="#3579bf" tile="-1" probability="1"/>
   <wangtile tileid="220" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="221" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="222" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="244" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="245" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="246" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="247" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="268" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="269" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="270" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="292" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="309" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="310" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="311" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="332" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="334" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="335" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="356" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="357" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="358" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="359" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="380" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="381" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="382" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="383" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="deep" type="corner" tile="-1">
   <wangcolor name="deep" color="#2b5ca3" tile="-1" probability="1"/>
   <wangtile tileid="396" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="397" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="398" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="399" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="412" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="413" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="414" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="415" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="420" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="421" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="422" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="423" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="436" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="438" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="439" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="444" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="445" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="446" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="447" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="460" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="461" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="462" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="463" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="468" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="469" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="470" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="471" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="484" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="485" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="486" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="487" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="500" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="501" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="502" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="503" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="524" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="525" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="526" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="527" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="548" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="549" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="550" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="551" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="572" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="573" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="574" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="575" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="forest" type="corner" tile="-1">
   <wangcolor name="forest" color="#43914a" tile="-1" probability="1"/>
   <wangtile tileid="588" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="589" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="590" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="591" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="592" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="593" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="594" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="595" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="596" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="597" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="598" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="599" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="612" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="613" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="614" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="615" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="616" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="617" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="618" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="619" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="620" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="621" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="622" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="623" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="636" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="637" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="638" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="639" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="640" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="641" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="642" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="643" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="644" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="645" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="646" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="647" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="660" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="661" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="662" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="665" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="666" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="667" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="668" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="669" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="670" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pines" type="corner" tile="-1">
   <wangcolor name="pines" color="#317a59" tile="-1" probability="1"/>
   <wangtile tileid="600" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="601" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="602" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="603" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="604" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="605" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="606" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="607" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="624" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="625" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="626" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="627" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="628" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="629" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="630" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="631" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="648" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="649" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="650" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="651" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="652" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="653" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="654" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="655" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="672" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="673" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="674" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="675" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="676" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="677" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="678" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="679" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="680" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="681" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="682" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="683" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="704" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="705" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="706" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="707" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="728" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="729" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="730" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="731" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="753" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="754" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="755" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="maples" type="corner" tile="-1">
   <wangcolor name="maples" color="#e48638" tile="-1" probability="1"/>
   <wangtile tileid="684" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="685" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="686" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="687" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="688" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="689" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="690" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="691" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="692" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="693" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="694" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="695" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="708" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="709" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="710" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="711" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="712" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="714" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="715" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="716" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="718" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="719" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="732" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="733" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="734" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="735" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="736" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="737" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="738" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="739" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="740" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="741" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="742" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="743" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="756" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="757" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="758" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="760" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="761" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="762" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="763" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="764" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="765" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="766" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="-1">
   <wangcolor name="pool" color="#2b5ca3" tile="-1" probability="1"/>
   <wangtile tileid="777" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="778" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="779" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="780" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="801" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="802" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="803" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="804" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="825" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="826" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="827" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="828" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="849" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="850" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="851" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="852" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moss" type="corner" tile="-1">
   <wangcolor name="moss" color="#1f5560" tile="-1" probability="1"/>
   <wangtile tileid="868" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="869" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="870" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="871" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="892" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="893" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="894" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="895" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="916" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="917" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="918" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="919" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="940" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="941" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="942" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="943" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
