<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" tilecount="416" columns="32">
 <image source="outdoors.png" width="512" height="208"/>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="600"/>
   <frame tileid="25" duration="600"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="600"/>
   <frame tileid="27" duration="600"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="29" duration="600"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="600"/>
   <frame tileid="31" duration="600"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="600"/>
   <frame tileid="55" duration="600"/>
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="jump" value="over"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="jump" value="over"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="jump" value="over"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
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
 <tile id="174">
  <properties>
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
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="320"/>
   <frame tileid="292" duration="320"/>
   <frame tileid="296" duration="320"/>
   <frame tileid="300" duration="320"/>
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="289" duration="320"/>
   <frame tileid="293" duration="320"/>
   <frame tileid="297" duration="320"/>
   <frame tileid="301" duration="320"/>
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="320"/>
   <frame tileid="294" duration="320"/>
   <frame tileid="298" duration="320"/>
   <frame tileid="302" duration="320"/>
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="291" duration="320"/>
   <frame tileid="295" duration="320"/>
   <frame tileid="299" duration="320"/>
   <frame tileid="303" duration="320"/>
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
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
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="320" duration="320"/>
   <frame tileid="324" duration="320"/>
   <frame tileid="328" duration="320"/>
   <frame tileid="332" duration="320"/>
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="321" duration="320"/>
   <frame tileid="325" duration="320"/>
   <frame tileid="329" duration="320"/>
   <frame tileid="333" duration="320"/>
  </animation>
 </tile>
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="322" duration="320"/>
   <frame tileid="326" duration="320"/>
   <frame tileid="330" duration="320"/>
   <frame tileid="334" duration="320"/>
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="323" duration="320"/>
   <frame tileid="327" duration="320"/>
   <frame tileid="331" duration="320"/>
   <frame tileid="335" duration="320"/>
  </animation>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="320"/>
   <frame tileid="356" duration="320"/>
   <frame tileid="360" duration="320"/>
   <frame tileid="364" duration="320"/>
  </animation>
 </tile>
 <tile id="353">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="353" duration="320"/>
   <frame tileid="357" duration="320"/>
   <frame tileid="361" duration="320"/>
   <frame tileid="365" duration="320"/>
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="320"/>
   <frame tileid="358" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="366" duration="320"/>
  </animation>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="355" duration="320"/>
   <frame tileid="359" duration="320"/>
   <frame tileid="363" duration="320"/>
   <frame tileid="367" duration="320"/>
  </animation>
 </tile>
 <tile id="357">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="384" duration="320"/>
   <frame tileid="388" duration="320"/>
   <frame tileid="392" duration="320"/>
   <frame tileid="396" duration="320"/>
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="385" duration="320"/>
   <frame tileid="389" duration="320"/>
   <frame tileid="393" duration="320"/>
   <frame tileid="397" duration="320"/>
  </animation>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="386" duration="320"/>
   <frame tileid="390" duration="320"/>
   <frame tileid="394" duration="320"/>
   <frame tileid="398" duration="320"/>
  </animation>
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
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="394">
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
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="grass" color="#71b356" tile="-1" probability="1"/>
   <wangcolor name="meadow" color="#5aa352" tile="-1" probability="1"/>
   <wangcolor name="path" color="#d8b47c" tile="-1" probability="1"/>
   <wangcolor name="water" color="#3579bf" tile="-1" probability="1"/>
   <wangtile tileid="144" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="147" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="151" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="155" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="156" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="157" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="159" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="176" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="177" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="179" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="180" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="181" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="183" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="184" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="185" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="187" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="188" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="189" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="191" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="208" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="209" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="211" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="212" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="213" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="214" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="215" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="216" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="217" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="219" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="220" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="221" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="223" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="240" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="241" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="242" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="243" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="244" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="245" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="246" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="247" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="248" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="249" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="250" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="251" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="252" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="253" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="254" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="255" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="275" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="277" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="288" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="289" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="290" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="291" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="320" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="321" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="322" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="323" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="352" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="353" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="354" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="355" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="384" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="385" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="386" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="387" wangid="0,4,0,4,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
