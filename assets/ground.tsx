<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="832" columns="32" objectalignment="bottom">
 <image source="ground.png" width="512" height="416" />
 <tile id="225">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="12" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="12" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="12" y="8" width="4" height="4" />
   <object id="2" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="12" y="8" width="4" height="4" />
   <object id="2" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="12" y="8" width="4" height="4" />
   <object id="2" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="12" />
   <object id="2" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="280">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="12" />
   <object id="2" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="281">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="282">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="283">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="4" y="8" width="4" height="4" />
   <object id="3" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="284">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="285">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="8" />
   <object id="2" x="8" y="8" width="8" height="4" />
   <object id="3" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="286">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="8" />
   <object id="2" x="8" y="8" width="8" height="4" />
   <object id="3" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="318">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="325">
  <objectgroup draworder="index">
   <object id="1" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="326">
  <objectgroup draworder="index">
   <object id="1" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="328">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="331">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="4" height="4" />
   <object id="2" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="4" />
   <object id="2" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="345">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="359">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="8" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="362">
  <objectgroup draworder="index">
   <object id="1" x="12" y="4" width="4" height="4" />
   <object id="2" x="8" y="8" width="8" height="4" />
   <object id="3" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="363">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="364">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="365">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="4" height="4" />
   <object id="2" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="366">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="369">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="12" y="4" width="4" height="4" />
   <object id="3" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="370">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="4" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="371">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="372">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="373">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="4" height="4" />
   <object id="2" x="8" y="4" width="8" height="4" />
   <object id="3" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="374">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="12" height="4" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="375">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="376">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="377">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="378">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="379">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="380">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
   <object id="2" x="12" y="4" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="381">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="12" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="382">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
   <object id="2" x="12" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="383">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="385">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="386">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
   <object id="2" x="12" y="4" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="388">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
   <object id="2" x="12" y="4" width="4" height="8" />
   <object id="3" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="389">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="4" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="391">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="8" height="8" />
   <object id="3" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="392">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="393">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="12" height="4" />
   <object id="3" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="394">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="4" height="4" />
   <object id="3" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="395">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="396">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="397">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="398">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="399">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="16" height="4" />
   <object id="3" x="0" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="4" />
   <object id="3" x="0" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="401">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="402">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="403">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="404">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="405">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="8" />
   <object id="2" x="8" y="8" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="8" y="4" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="407">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="408">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="8" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="411">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="16" height="4" />
   <object id="3" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="412">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="16" height="4" />
   <object id="3" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="413">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="414">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="415">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="416">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="417">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="8" />
   <object id="3" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="418">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="419">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="420">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="422">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="424">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="425">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="427">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="428">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="433">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="8" height="4" />
   <object id="3" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="8" />
   <object id="2" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="435">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="436">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="437">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="438">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="8" height="4" />
   <object id="3" x="0" y="8" width="4" height="4" />
   <object id="4" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="439">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="8" height="8" />
   <object id="3" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="440">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="441">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="444">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="12" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="446">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="4" y="4" width="4" height="4" />
   <object id="3" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="448">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="450">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="451">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="452">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="12" height="4" />
   <object id="3" x="4" y="8" width="4" height="4" />
   <object id="4" x="12" y="8" width="4" height="4" />
   <object id="5" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="453">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="16" height="8" />
   <object id="3" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="454">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="8" />
   <object id="3" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="455">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="456">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="458">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="12" height="4" />
   <object id="3" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="459">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="8" height="4" />
   <object id="3" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="461">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="462">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="464">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="465">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="466">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="467">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="470">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="471">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="12" y="4" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="472">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="4" y="4" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="8" y="4" width="8" height="8" />
   <object id="3" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="8" y="4" width="8" height="4" />
   <object id="3" x="12" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="475">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="4" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="476">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
   <object id="3" x="8" y="4" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="477">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
   <object id="3" x="8" y="4" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="478">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="4" width="8" height="4" />
   <object id="3" x="12" y="4" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="479">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="4" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="8" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="481">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="482">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="483">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="4" width="12" height="4" />
   <object id="3" x="0" y="8" width="8" height="4" />
   <object id="4" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="484">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="4" width="12" height="4" />
   <object id="3" x="0" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="485">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="12" height="4" />
   <object id="3" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="487">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="498">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="499">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="501">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="502">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="503">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="504">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="505">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="506">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="507">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="509">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="511">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="513">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="4" y="8" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="514">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="515">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="516">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="520">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="521">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="522">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="523">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="524">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="525">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="526">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="527">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="528">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="533">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="534">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="538">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="539">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="541">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="543">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="544">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="545">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="546">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="548">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="549">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="550">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="551">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="552">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="553">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="554">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="555">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="556">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="557">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="558">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="559">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="560">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="561">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="8" />
   <object id="3" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="562">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="16" height="4" />
   <object id="3" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="563">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="8" />
   <object id="3" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="564">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="565">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="566">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="8" height="4" />
   <object id="3" x="0" y="8" width="12" height="4" />
   <object id="4" x="0" y="12" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="567">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="568">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="569">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="570">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="571">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="572">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="573">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="574">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="575">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="576">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="4" />
   <object id="2" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="577">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="578">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="579">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="580">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="581">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="582">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="583">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="584">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="585">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="586">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="591">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="595">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="597">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="599">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="601">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="603">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="604">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="605">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="612">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="614">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="616">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="618">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="622">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="626">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="628">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="629">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="631">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="632">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="635">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="636">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="637">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="638">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="639">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="640">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="642">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="643">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="644">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="646">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="647">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="648">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="649">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="650">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="651">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="652">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="653">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="654">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="655">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="656">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="657">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="658">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="659">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="661">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="662">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="663">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="664">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="665">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="666">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="667">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="668">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="669">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="670">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="671">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="672">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="673">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="674">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="675">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="676">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="677">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="678">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="679">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="680">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="681">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="682">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="683">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="684">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="685">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="686">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="687">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="688">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="689">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="690">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="691">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="692">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="693">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="694">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="695">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="696">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="697">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="698">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="699">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="700">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="701">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="702">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="703">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="704">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="705">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="706">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="707">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="708">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="709">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="710">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="711">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="712">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="713">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="714">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="715">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="716">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="coast" type="corner" tile="-1">
   <wangcolor name="deep" color="#27548f" tile="0" probability="1" />
   <wangcolor name="shelf" color="#2f70a5" tile="79" probability="1" />
   <wangcolor name="shallows" color="#3387b0" tile="215" probability="1" />
   <wangcolor name="surf" color="#55bcbf" tile="351" probability="1" />
   <wangcolor name="beach" color="#efd79f" tile="487" probability="1" />
   <wangcolor name="grass" color="#6da74c" tile="623" probability="1" />
   <wangcolor name="meadow" color="#4a8c48" tile="709" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="7" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="8" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="9" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="10" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="13" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="14" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="15" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="16" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="21" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="22" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="23" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="24" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="25" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="26" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="27" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="28" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="29" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="30" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="31" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="32" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="33" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="34" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="35" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="38" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="39" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="40" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="41" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="42" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="43" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="44" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="45" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="46" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="47" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="48" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="49" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="50" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="51" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="52" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="55" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="56" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="57" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="58" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="59" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="60" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="61" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="62" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="63" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="64" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="65" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="66" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="67" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="68" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="69" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="70" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="71" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="72" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="73" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="74" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="75" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="76" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="77" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="78" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="79" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="80" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="81" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="82" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="83" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="84" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="85" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="86" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="87" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="88" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="89" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="90" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="91" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="92" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="93" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="94" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="95" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="96" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="97" wangid="0,2,0,4,0,3,0,2" />
   <wangtile tileid="98" wangid="0,2,0,4,0,3,0,2" />
   <wangtile tileid="99" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="100" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="101" wangid="0,2,0,3,0,4,0,2" />
   <wangtile tileid="102" wangid="0,2,0,3,0,4,0,2" />
   <wangtile tileid="103" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="104" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="105" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="106" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="107" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="108" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="109" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="110" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="111" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="112" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="113" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="114" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="115" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="116" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="117" wangid="0,3,0,4,0,2,0,2" />
   <wangtile tileid="118" wangid="0,3,0,4,0,2,0,2" />
   <wangtile tileid="119" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="120" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="121" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="122" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="123" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="124" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="125" wangid="0,3,0,4,0,3,0,2" />
   <wangtile tileid="126" wangid="0,3,0,4,0,3,0,2" />
   <wangtile tileid="127" wangid="0,3,0,2,0,4,0,2" />
   <wangtile tileid="128" wangid="0,3,0,2,0,4,0,2" />
   <wangtile tileid="129" wangid="0,3,0,3,0,4,0,2" />
   <wangtile tileid="130" wangid="0,3,0,3,0,4,0,2" />
   <wangtile tileid="131" wangid="0,3,0,4,0,4,0,2" />
   <wangtile tileid="132" wangid="0,3,0,4,0,4,0,2" />
   <wangtile tileid="133" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="134" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="135" wangid="0,4,0,3,0,2,0,2" />
   <wangtile tileid="136" wangid="0,4,0,3,0,2,0,2" />
   <wangtile tileid="137" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="138" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="139" wangid="0,4,0,2,0,3,0,2" />
   <wangtile tileid="140" wangid="0,4,0,2,0,3,0,2" />
   <wangtile tileid="141" wangid="0,4,0,3,0,3,0,2" />
   <wangtile tileid="142" wangid="0,4,0,3,0,3,0,2" />
   <wangtile tileid="143" wangid="0,4,0,4,0,3,0,2" />
   <wangtile tileid="144" wangid="0,4,0,4,0,3,0,2" />
   <wangtile tileid="145" wangid="0,4,0,2,0,4,0,2" />
   <wangtile tileid="146" wangid="0,4,0,2,0,4,0,2" />
   <wangtile tileid="147" wangid="0,4,0,3,0,4,0,2" />
   <wangtile tileid="148" wangid="0,4,0,3,0,4,0,2" />
   <wangtile tileid="149" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="150" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="153" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="154" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="155" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="156" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="157" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="158" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="159" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="160" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="161" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="162" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="163" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="164" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="165" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="166" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="167" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="168" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="169" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="170" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="171" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="172" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="173" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="174" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="175" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="176" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="177" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="178" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="179" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="180" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="181" wangid="0,2,0,4,0,2,0,3" />
   <wangtile tileid="182" wangid="0,2,0,4,0,2,0,3" />
   <wangtile tileid="183" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="184" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="185" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="186" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="187" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="188" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="189" wangid="0,2,0,4,0,3,0,3" />
   <wangtile tileid="190" wangid="0,2,0,4,0,3,0,3" />
   <wangtile tileid="191" wangid="0,2,0,2,0,4,0,3" />
   <wangtile tileid="192" wangid="0,2,0,2,0,4,0,3" />
   <wangtile tileid="193" wangid="0,2,0,3,0,4,0,3" />
   <wangtile tileid="194" wangid="0,2,0,3,0,4,0,3" />
   <wangtile tileid="195" wangid="0,2,0,4,0,4,0,3" />
   <wangtile tileid="196" wangid="0,2,0,4,0,4,0,3" />
   <wangtile tileid="197" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="198" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="199" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="200" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="201" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="202" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="203" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="204" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="205" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="206" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="207" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="208" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="209" wangid="0,3,0,4,0,2,0,3" />
   <wangtile tileid="210" wangid="0,3,0,4,0,2,0,3" />
   <wangtile tileid="211" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="212" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="213" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="214" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="215" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="216" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="217" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="218" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="219" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="220" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="221" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="222" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="223" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="224" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="225" wangid="0,3,0,5,0,3,0,3" />
   <wangtile tileid="226" wangid="0,3,0,5,0,3,0,3" />
   <wangtile tileid="227" wangid="0,3,0,2,0,4,0,3" />
   <wangtile tileid="228" wangid="0,3,0,2,0,4,0,3" />
   <wangtile tileid="229" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="230" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="231" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="232" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="233" wangid="0,3,0,5,0,4,0,3" />
   <wangtile tileid="234" wangid="0,3,0,5,0,4,0,3" />
   <wangtile tileid="235" wangid="0,3,0,3,0,5,0,3" />
   <wangtile tileid="236" wangid="0,3,0,3,0,5,0,3" />
   <wangtile tileid="237" wangid="0,3,0,4,0,5,0,3" />
   <wangtile tileid="238" wangid="0,3,0,4,0,5,0,3" />
   <wangtile tileid="239" wangid="0,3,0,5,0,5,0,3" />
   <wangtile tileid="240" wangid="0,3,0,5,0,5,0,3" />
   <wangtile tileid="241" wangid="0,4,0,2,0,2,0,3" />
   <wangtile tileid="242" wangid="0,4,0,2,0,2,0,3" />
   <wangtile tileid="243" wangid="0,4,0,3,0,2,0,3" />
   <wangtile tileid="244" wangid="0,4,0,3,0,2,0,3" />
   <wangtile tileid="245" wangid="0,4,0,4,0,2,0,3" />
   <wangtile tileid="246" wangid="0,4,0,4,0,2,0,3" />
   <wangtile tileid="247" wangid="0,4,0,2,0,3,0,3" />
   <wangtile tileid="248" wangid="0,4,0,2,0,3,0,3" />
   <wangtile tileid="249" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="250" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="251" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="252" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="253" wangid="0,4,0,5,0,3,0,3" />
   <wangtile tileid="254" wangid="0,4,0,5,0,3,0,3" />
   <wangtile tileid="255" wangid="0,4,0,2,0,4,0,3" />
   <wangtile tileid="256" wangid="0,4,0,2,0,4,0,3" />
   <wangtile tileid="257" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="258" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="259" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="260" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="261" wangid="0,4,0,5,0,4,0,3" />
   <wangtile tileid="262" wangid="0,4,0,5,0,4,0,3" />
   <wangtile tileid="263" wangid="0,4,0,3,0,5,0,3" />
   <wangtile tileid="264" wangid="0,4,0,3,0,5,0,3" />
   <wangtile tileid="265" wangid="0,4,0,4,0,5,0,3" />
   <wangtile tileid="266" wangid="0,4,0,4,0,5,0,3" />
   <wangtile tileid="267" wangid="0,4,0,5,0,5,0,3" />
   <wangtile tileid="268" wangid="0,4,0,5,0,5,0,3" />
   <wangtile tileid="269" wangid="0,5,0,3,0,3,0,3" />
   <wangtile tileid="270" wangid="0,5,0,3,0,3,0,3" />
   <wangtile tileid="271" wangid="0,5,0,4,0,3,0,3" />
   <wangtile tileid="272" wangid="0,5,0,4,0,3,0,3" />
   <wangtile tileid="273" wangid="0,5,0,5,0,3,0,3" />
   <wangtile tileid="274" wangid="0,5,0,5,0,3,0,3" />
   <wangtile tileid="275" wangid="0,5,0,3,0,4,0,3" />
   <wangtile tileid="276" wangid="0,5,0,3,0,4,0,3" />
   <wangtile tileid="277" wangid="0,5,0,4,0,4,0,3" />
   <wangtile tileid="278" wangid="0,5,0,4,0,4,0,3" />
   <wangtile tileid="279" wangid="0,5,0,5,0,4,0,3" />
   <wangtile tileid="280" wangid="0,5,0,5,0,4,0,3" />
   <wangtile tileid="281" wangid="0,5,0,3,0,5,0,3" />
   <wangtile tileid="282" wangid="0,5,0,3,0,5,0,3" />
   <wangtile tileid="283" wangid="0,5,0,4,0,5,0,3" />
   <wangtile tileid="284" wangid="0,5,0,4,0,5,0,3" />
   <wangtile tileid="285" wangid="0,5,0,5,0,5,0,3" />
   <wangtile tileid="286" wangid="0,5,0,5,0,5,0,3" />
   <wangtile tileid="287" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="288" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="289" wangid="0,2,0,3,0,2,0,4" />
   <wangtile tileid="290" wangid="0,2,0,3,0,2,0,4" />
   <wangtile tileid="291" wangid="0,2,0,4,0,2,0,4" />
   <wangtile tileid="292" wangid="0,2,0,4,0,2,0,4" />
   <wangtile tileid="293" wangid="0,2,0,2,0,3,0,4" />
   <wangtile tileid="294" wangid="0,2,0,2,0,3,0,4" />
   <wangtile tileid="295" wangid="0,2,0,3,0,3,0,4" />
   <wangtile tileid="296" wangid="0,2,0,3,0,3,0,4" />
   <wangtile tileid="297" wangid="0,2,0,4,0,3,0,4" />
   <wangtile tileid="298" wangid="0,2,0,4,0,3,0,4" />
   <wangtile tileid="299" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="300" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="301" wangid="0,2,0,3,0,4,0,4" />
   <wangtile tileid="302" wangid="0,2,0,3,0,4,0,4" />
   <wangtile tileid="303" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="304" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="305" wangid="0,3,0,2,0,2,0,4" />
   <wangtile tileid="306" wangid="0,3,0,2,0,2,0,4" />
   <wangtile tileid="307" wangid="0,3,0,3,0,2,0,4" />
   <wangtile tileid="308" wangid="0,3,0,3,0,2,0,4" />
   <wangtile tileid="309" wangid="0,3,0,4,0,2,0,4" />
   <wangtile tileid="310" wangid="0,3,0,4,0,2,0,4" />
   <wangtile tileid="311" wangid="0,3,0,2,0,3,0,4" />
   <wangtile tileid="312" wangid="0,3,0,2,0,3,0,4" />
   <wangtile tileid="313" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="314" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="315" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="316" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="317" wangid="0,3,0,5,0,3,0,4" />
   <wangtile tileid="318" wangid="0,3,0,5,0,3,0,4" />
   <wangtile tileid="319" wangid="0,3,0,2,0,4,0,4" />
   <wangtile tileid="320" wangid="0,3,0,2,0,4,0,4" />
   <wangtile tileid="321" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="322" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="323" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="324" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="325" wangid="0,3,0,5,0,4,0,4" />
   <wangtile tileid="326" wangid="0,3,0,5,0,4,0,4" />
   <wangtile tileid="327" wangid="0,3,0,3,0,5,0,4" />
   <wangtile tileid="328" wangid="0,3,0,3,0,5,0,4" />
   <wangtile tileid="329" wangid="0,3,0,4,0,5,0,4" />
   <wangtile tileid="330" wangid="0,3,0,4,0,5,0,4" />
   <wangtile tileid="331" wangid="0,3,0,5,0,5,0,4" />
   <wangtile tileid="332" wangid="0,3,0,5,0,5,0,4" />
   <wangtile tileid="333" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="334" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="335" wangid="0,4,0,3,0,2,0,4" />
   <wangtile tileid="336" wangid="0,4,0,3,0,2,0,4" />
   <wangtile tileid="337" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="338" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="339" wangid="0,4,0,2,0,3,0,4" />
   <wangtile tileid="340" wangid="0,4,0,2,0,3,0,4" />
   <wangtile tileid="341" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="342" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="343" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="344" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="345" wangid="0,4,0,5,0,3,0,4" />
   <wangtile tileid="346" wangid="0,4,0,5,0,3,0,4" />
   <wangtile tileid="347" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="348" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="349" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="350" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="351" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="352" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="353" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="354" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="355" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="356" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="357" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="358" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="359" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="360" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="361" wangid="0,4,0,6,0,4,0,4" />
   <wangtile tileid="362" wangid="0,4,0,6,0,4,0,4" />
   <wangtile tileid="363" wangid="0,4,0,3,0,5,0,4" />
   <wangtile tileid="364" wangid="0,4,0,3,0,5,0,4" />
   <wangtile tileid="365" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="366" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="367" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="368" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="369" wangid="0,4,0,6,0,5,0,4" />
   <wangtile tileid="370" wangid="0,4,0,6,0,5,0,4" />
   <wangtile tileid="371" wangid="0,4,0,4,0,6,0,4" />
   <wangtile tileid="372" wangid="0,4,0,4,0,6,0,4" />
   <wangtile tileid="373" wangid="0,4,0,5,0,6,0,4" />
   <wangtile tileid="374" wangid="0,4,0,5,0,6,0,4" />
   <wangtile tileid="375" wangid="0,4,0,6,0,6,0,4" />
   <wangtile tileid="376" wangid="0,4,0,6,0,6,0,4" />
   <wangtile tileid="377" wangid="0,5,0,3,0,3,0,4" />
   <wangtile tileid="378" wangid="0,5,0,3,0,3,0,4" />
   <wangtile tileid="379" wangid="0,5,0,4,0,3,0,4" />
   <wangtile tileid="380" wangid="0,5,0,4,0,3,0,4" />
   <wangtile tileid="381" wangid="0,5,0,5,0,3,0,4" />
   <wangtile tileid="382" wangid="0,5,0,5,0,3,0,4" />
   <wangtile tileid="383" wangid="0,5,0,3,0,4,0,4" />
   <wangtile tileid="384" wangid="0,5,0,3,0,4,0,4" />
   <wangtile tileid="385" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="386" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="387" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="388" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="389" wangid="0,5,0,6,0,4,0,4" />
   <wangtile tileid="390" wangid="0,5,0,6,0,4,0,4" />
   <wangtile tileid="391" wangid="0,5,0,3,0,5,0,4" />
   <wangtile tileid="392" wangid="0,5,0,3,0,5,0,4" />
   <wangtile tileid="393" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="394" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="395" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="396" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="397" wangid="0,5,0,6,0,5,0,4" />
   <wangtile tileid="398" wangid="0,5,0,6,0,5,0,4" />
   <wangtile tileid="399" wangid="0,5,0,4,0,6,0,4" />
   <wangtile tileid="400" wangid="0,5,0,4,0,6,0,4" />
   <wangtile tileid="401" wangid="0,5,0,5,0,6,0,4" />
   <wangtile tileid="402" wangid="0,5,0,5,0,6,0,4" />
   <wangtile tileid="403" wangid="0,5,0,6,0,6,0,4" />
   <wangtile tileid="404" wangid="0,5,0,6,0,6,0,4" />
   <wangtile tileid="405" wangid="0,6,0,4,0,4,0,4" />
   <wangtile tileid="406" wangid="0,6,0,4,0,4,0,4" />
   <wangtile tileid="407" wangid="0,6,0,5,0,4,0,4" />
   <wangtile tileid="408" wangid="0,6,0,5,0,4,0,4" />
   <wangtile tileid="409" wangid="0,6,0,6,0,4,0,4" />
   <wangtile tileid="410" wangid="0,6,0,6,0,4,0,4" />
   <wangtile tileid="411" wangid="0,6,0,4,0,5,0,4" />
   <wangtile tileid="412" wangid="0,6,0,4,0,5,0,4" />
   <wangtile tileid="413" wangid="0,6,0,5,0,5,0,4" />
   <wangtile tileid="414" wangid="0,6,0,5,0,5,0,4" />
   <wangtile tileid="415" wangid="0,6,0,6,0,5,0,4" />
   <wangtile tileid="416" wangid="0,6,0,6,0,5,0,4" />
   <wangtile tileid="417" wangid="0,6,0,4,0,6,0,4" />
   <wangtile tileid="418" wangid="0,6,0,4,0,6,0,4" />
   <wangtile tileid="419" wangid="0,6,0,5,0,6,0,4" />
   <wangtile tileid="420" wangid="0,6,0,5,0,6,0,4" />
   <wangtile tileid="421" wangid="0,6,0,6,0,6,0,4" />
   <wangtile tileid="422" wangid="0,6,0,6,0,6,0,4" />
   <wangtile tileid="423" wangid="0,3,0,3,0,3,0,5" />
   <wangtile tileid="424" wangid="0,3,0,3,0,3,0,5" />
   <wangtile tileid="425" wangid="0,3,0,4,0,3,0,5" />
   <wangtile tileid="426" wangid="0,3,0,4,0,3,0,5" />
   <wangtile tileid="427" wangid="0,3,0,5,0,3,0,5" />
   <wangtile tileid="428" wangid="0,3,0,5,0,3,0,5" />
   <wangtile tileid="429" wangid="0,3,0,3,0,4,0,5" />
   <wangtile tileid="430" wangid="0,3,0,3,0,4,0,5" />
   <wangtile tileid="431" wangid="0,3,0,4,0,4,0,5" />
   <wangtile tileid="432" wangid="0,3,0,4,0,4,0,5" />
   <wangtile tileid="433" wangid="0,3,0,5,0,4,0,5" />
   <wangtile tileid="434" wangid="0,3,0,5,0,4,0,5" />
   <wangtile tileid="435" wangid="0,3,0,3,0,5,0,5" />
   <wangtile tileid="436" wangid="0,3,0,3,0,5,0,5" />
   <wangtile tileid="437" wangid="0,3,0,4,0,5,0,5" />
   <wangtile tileid="438" wangid="0,3,0,4,0,5,0,5" />
   <wangtile tileid="439" wangid="0,3,0,5,0,5,0,5" />
   <wangtile tileid="440" wangid="0,3,0,5,0,5,0,5" />
   <wangtile tileid="441" wangid="0,4,0,3,0,3,0,5" />
   <wangtile tileid="442" wangid="0,4,0,3,0,3,0,5" />
   <wangtile tileid="443" wangid="0,4,0,4,0,3,0,5" />
   <wangtile tileid="444" wangid="0,4,0,4,0,3,0,5" />
   <wangtile tileid="445" wangid="0,4,0,5,0,3,0,5" />
   <wangtile tileid="446" wangid="0,4,0,5,0,3,0,5" />
   <wangtile tileid="447" wangid="0,4,0,3,0,4,0,5" />
   <wangtile tileid="448" wangid="0,4,0,3,0,4,0,5" />
   <wangtile tileid="449" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="450" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="451" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="452" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="453" wangid="0,4,0,6,0,4,0,5" />
   <wangtile tileid="454" wangid="0,4,0,6,0,4,0,5" />
   <wangtile tileid="455" wangid="0,4,0,3,0,5,0,5" />
   <wangtile tileid="456" wangid="0,4,0,3,0,5,0,5" />
   <wangtile tileid="457" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="458" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="459" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="460" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="461" wangid="0,4,0,6,0,5,0,5" />
   <wangtile tileid="462" wangid="0,4,0,6,0,5,0,5" />
   <wangtile tileid="463" wangid="0,4,0,4,0,6,0,5" />
   <wangtile tileid="464" wangid="0,4,0,4,0,6,0,5" />
   <wangtile tileid="465" wangid="0,4,0,5,0,6,0,5" />
   <wangtile tileid="466" wangid="0,4,0,5,0,6,0,5" />
   <wangtile tileid="467" wangid="0,4,0,6,0,6,0,5" />
   <wangtile tileid="468" wangid="0,4,0,6,0,6,0,5" />
   <wangtile tileid="469" wangid="0,5,0,3,0,3,0,5" />
   <wangtile tileid="470" wangid="0,5,0,3,0,3,0,5" />
   <wangtile tileid="471" wangid="0,5,0,4,0,3,0,5" />
   <wangtile tileid="472" wangid="0,5,0,4,0,3,0,5" />
   <wangtile tileid="473" wangid="0,5,0,5,0,3,0,5" />
   <wangtile tileid="474" wangid="0,5,0,5,0,3,0,5" />
   <wangtile tileid="475" wangid="0,5,0,3,0,4,0,5" />
   <wangtile tileid="476" wangid="0,5,0,3,0,4,0,5" />
   <wangtile tileid="477" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="478" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="479" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="480" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="481" wangid="0,5,0,6,0,4,0,5" />
   <wangtile tileid="482" wangid="0,5,0,6,0,4,0,5" />
   <wangtile tileid="483" wangid="0,5,0,3,0,5,0,5" />
   <wangtile tileid="484" wangid="0,5,0,3,0,5,0,5" />
   <wangtile tileid="485" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="486" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="487" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="488" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="489" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="490" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="491" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="492" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="493" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="494" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="495" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="496" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="497" wangid="0,5,0,7,0,5,0,5" />
   <wangtile tileid="498" wangid="0,5,0,7,0,5,0,5" />
   <wangtile tileid="499" wangid="0,5,0,4,0,6,0,5" />
   <wangtile tileid="500" wangid="0,5,0,4,0,6,0,5" />
   <wangtile tileid="501" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="502" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="503" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="504" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="505" wangid="0,5,0,7,0,6,0,5" />
   <wangtile tileid="506" wangid="0,5,0,7,0,6,0,5" />
   <wangtile tileid="507" wangid="0,5,0,5,0,7,0,5" />
   <wangtile tileid="508" wangid="0,5,0,5,0,7,0,5" />
   <wangtile tileid="509" wangid="0,5,0,6,0,7,0,5" />
   <wangtile tileid="510" wangid="0,5,0,6,0,7,0,5" />
   <wangtile tileid="511" wangid="0,5,0,7,0,7,0,5" />
   <wangtile tileid="512" wangid="0,5,0,7,0,7,0,5" />
   <wangtile tileid="513" wangid="0,6,0,4,0,4,0,5" />
   <wangtile tileid="514" wangid="0,6,0,4,0,4,0,5" />
   <wangtile tileid="515" wangid="0,6,0,5,0,4,0,5" />
   <wangtile tileid="516" wangid="0,6,0,5,0,4,0,5" />
   <wangtile tileid="517" wangid="0,6,0,6,0,4,0,5" />
   <wangtile tileid="518" wangid="0,6,0,6,0,4,0,5" />
   <wangtile tileid="519" wangid="0,6,0,4,0,5,0,5" />
   <wangtile tileid="520" wangid="0,6,0,4,0,5,0,5" />
   <wangtile tileid="521" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="522" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="523" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="524" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="525" wangid="0,6,0,7,0,5,0,5" />
   <wangtile tileid="526" wangid="0,6,0,7,0,5,0,5" />
   <wangtile tileid="527" wangid="0,6,0,4,0,6,0,5" />
   <wangtile tileid="528" wangid="0,6,0,4,0,6,0,5" />
   <wangtile tileid="529" wangid="0,6,0,5,0,6,0,5" />
   <wangtile tileid="530" wangid="0,6,0,5,0,6,0,5" />
   <wangtile tileid="531" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="532" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="533" wangid="0,6,0,7,0,6,0,5" />
   <wangtile tileid="534" wangid="0,6,0,7,0,6,0,5" />
   <wangtile tileid="535" wangid="0,6,0,5,0,7,0,5" />
   <wangtile tileid="536" wangid="0,6,0,5,0,7,0,5" />
   <wangtile tileid="537" wangid="0,6,0,6,0,7,0,5" />
   <wangtile tileid="538" wangid="0,6,0,6,0,7,0,5" />
   <wangtile tileid="539" wangid="0,6,0,7,0,7,0,5" />
   <wangtile tileid="540" wangid="0,6,0,7,0,7,0,5" />
   <wangtile tileid="541" wangid="0,7,0,5,0,5,0,5" />
   <wangtile tileid="542" wangid="0,7,0,5,0,5,0,5" />
   <wangtile tileid="543" wangid="0,7,0,6,0,5,0,5" />
   <wangtile tileid="544" wangid="0,7,0,6,0,5,0,5" />
   <wangtile tileid="545" wangid="0,7,0,7,0,5,0,5" />
   <wangtile tileid="546" wangid="0,7,0,7,0,5,0,5" />
   <wangtile tileid="547" wangid="0,7,0,5,0,6,0,5" />
   <wangtile tileid="548" wangid="0,7,0,5,0,6,0,5" />
   <wangtile tileid="549" wangid="0,7,0,6,0,6,0,5" />
   <wangtile tileid="550" wangid="0,7,0,6,0,6,0,5" />
   <wangtile tileid="551" wangid="0,7,0,7,0,6,0,5" />
   <wangtile tileid="552" wangid="0,7,0,7,0,6,0,5" />
   <wangtile tileid="553" wangid="0,7,0,5,0,7,0,5" />
   <wangtile tileid="554" wangid="0,7,0,5,0,7,0,5" />
   <wangtile tileid="555" wangid="0,7,0,6,0,7,0,5" />
   <wangtile tileid="556" wangid="0,7,0,6,0,7,0,5" />
   <wangtile tileid="557" wangid="0,7,0,7,0,7,0,5" />
   <wangtile tileid="558" wangid="0,7,0,7,0,7,0,5" />
   <wangtile tileid="559" wangid="0,4,0,4,0,4,0,6" />
   <wangtile tileid="560" wangid="0,4,0,4,0,4,0,6" />
   <wangtile tileid="561" wangid="0,4,0,5,0,4,0,6" />
   <wangtile tileid="562" wangid="0,4,0,5,0,4,0,6" />
   <wangtile tileid="563" wangid="0,4,0,6,0,4,0,6" />
   <wangtile tileid="564" wangid="0,4,0,6,0,4,0,6" />
   <wangtile tileid="565" wangid="0,4,0,4,0,5,0,6" />
   <wangtile tileid="566" wangid="0,4,0,4,0,5,0,6" />
   <wangtile tileid="567" wangid="0,4,0,5,0,5,0,6" />
   <wangtile tileid="568" wangid="0,4,0,5,0,5,0,6" />
   <wangtile tileid="569" wangid="0,4,0,6,0,5,0,6" />
   <wangtile tileid="570" wangid="0,4,0,6,0,5,0,6" />
   <wangtile tileid="571" wangid="0,4,0,4,0,6,0,6" />
   <wangtile tileid="572" wangid="0,4,0,4,0,6,0,6" />
   <wangtile tileid="573" wangid="0,4,0,5,0,6,0,6" />
   <wangtile tileid="574" wangid="0,4,0,5,0,6,0,6" />
   <wangtile tileid="575" wangid="0,4,0,6,0,6,0,6" />
   <wangtile tileid="576" wangid="0,4,0,6,0,6,0,6" />
   <wangtile tileid="577" wangid="0,5,0,4,0,4,0,6" />
   <wangtile tileid="578" wangid="0,5,0,4,0,4,0,6" />
   <wangtile tileid="579" wangid="0,5,0,5,0,4,0,6" />
   <wangtile tileid="580" wangid="0,5,0,5,0,4,0,6" />
   <wangtile tileid="581" wangid="0,5,0,6,0,4,0,6" />
   <wangtile tileid="582" wangid="0,5,0,6,0,4,0,6" />
   <wangtile tileid="583" wangid="0,5,0,4,0,5,0,6" />
   <wangtile tileid="584" wangid="0,5,0,4,0,5,0,6" />
   <wangtile tileid="585" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="586" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="587" wangid="0,5,0,6,0,5,0,6" />
   <wangtile tileid="588" wangid="0,5,0,6,0,5,0,6" />
   <wangtile tileid="589" wangid="0,5,0,7,0,5,0,6" />
   <wangtile tileid="590" wangid="0,5,0,7,0,5,0,6" />
   <wangtile tileid="591" wangid="0,5,0,4,0,6,0,6" />
   <wangtile tileid="592" wangid="0,5,0,4,0,6,0,6" />
   <wangtile tileid="593" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="594" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="595" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="596" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="597" wangid="0,5,0,7,0,6,0,6" />
   <wangtile tileid="598" wangid="0,5,0,7,0,6,0,6" />
   <wangtile tileid="599" wangid="0,5,0,5,0,7,0,6" />
   <wangtile tileid="600" wangid="0,5,0,5,0,7,0,6" />
   <wangtile tileid="601" wangid="0,5,0,6,0,7,0,6" />
   <wangtile tileid="602" wangid="0,5,0,6,0,7,0,6" />
   <wangtile tileid="603" wangid="0,5,0,7,0,7,0,6" />
   <wangtile tileid="604" wangid="0,5,0,7,0,7,0,6" />
   <wangtile tileid="605" wangid="0,6,0,4,0,4,0,6" />
   <wangtile tileid="606" wangid="0,6,0,4,0,4,0,6" />
   <wangtile tileid="607" wangid="0,6,0,5,0,4,0,6" />
   <wangtile tileid="608" wangid="0,6,0,5,0,4,0,6" />
   <wangtile tileid="609" wangid="0,6,0,6,0,4,0,6" />
   <wangtile tileid="610" wangid="0,6,0,6,0,4,0,6" />
   <wangtile tileid="611" wangid="0,6,0,4,0,5,0,6" />
   <wangtile tileid="612" wangid="0,6,0,4,0,5,0,6" />
   <wangtile tileid="613" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="614" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="615" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="616" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="617" wangid="0,6,0,7,0,5,0,6" />
   <wangtile tileid="618" wangid="0,6,0,7,0,5,0,6" />
   <wangtile tileid="619" wangid="0,6,0,4,0,6,0,6" />
   <wangtile tileid="620" wangid="0,6,0,4,0,6,0,6" />
   <wangtile tileid="621" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="622" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="623" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="624" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="625" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="626" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="627" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="628" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="629" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="630" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="631" wangid="0,6,0,7,0,6,0,6" />
   <wangtile tileid="632" wangid="0,6,0,7,0,6,0,6" />
   <wangtile tileid="633" wangid="0,6,0,5,0,7,0,6" />
   <wangtile tileid="634" wangid="0,6,0,5,0,7,0,6" />
   <wangtile tileid="635" wangid="0,6,0,6,0,7,0,6" />
   <wangtile tileid="636" wangid="0,6,0,6,0,7,0,6" />
   <wangtile tileid="637" wangid="0,6,0,7,0,7,0,6" />
   <wangtile tileid="638" wangid="0,6,0,7,0,7,0,6" />
   <wangtile tileid="639" wangid="0,7,0,5,0,5,0,6" />
   <wangtile tileid="640" wangid="0,7,0,5,0,5,0,6" />
   <wangtile tileid="641" wangid="0,7,0,6,0,5,0,6" />
   <wangtile tileid="642" wangid="0,7,0,6,0,5,0,6" />
   <wangtile tileid="643" wangid="0,7,0,7,0,5,0,6" />
   <wangtile tileid="644" wangid="0,7,0,7,0,5,0,6" />
   <wangtile tileid="645" wangid="0,7,0,5,0,6,0,6" />
   <wangtile tileid="646" wangid="0,7,0,5,0,6,0,6" />
   <wangtile tileid="647" wangid="0,7,0,6,0,6,0,6" />
   <wangtile tileid="648" wangid="0,7,0,6,0,6,0,6" />
   <wangtile tileid="649" wangid="0,7,0,7,0,6,0,6" />
   <wangtile tileid="650" wangid="0,7,0,7,0,6,0,6" />
   <wangtile tileid="651" wangid="0,7,0,5,0,7,0,6" />
   <wangtile tileid="652" wangid="0,7,0,5,0,7,0,6" />
   <wangtile tileid="653" wangid="0,7,0,6,0,7,0,6" />
   <wangtile tileid="654" wangid="0,7,0,6,0,7,0,6" />
   <wangtile tileid="655" wangid="0,7,0,7,0,7,0,6" />
   <wangtile tileid="656" wangid="0,7,0,7,0,7,0,6" />
   <wangtile tileid="657" wangid="0,5,0,5,0,5,0,7" />
   <wangtile tileid="658" wangid="0,5,0,5,0,5,0,7" />
   <wangtile tileid="659" wangid="0,5,0,6,0,5,0,7" />
   <wangtile tileid="660" wangid="0,5,0,6,0,5,0,7" />
   <wangtile tileid="661" wangid="0,5,0,7,0,5,0,7" />
   <wangtile tileid="662" wangid="0,5,0,7,0,5,0,7" />
   <wangtile tileid="663" wangid="0,5,0,5,0,6,0,7" />
   <wangtile tileid="664" wangid="0,5,0,5,0,6,0,7" />
   <wangtile tileid="665" wangid="0,5,0,6,0,6,0,7" />
   <wangtile tileid="666" wangid="0,5,0,6,0,6,0,7" />
   <wangtile tileid="667" wangid="0,5,0,7,0,6,0,7" />
   <wangtile tileid="668" wangid="0,5,0,7,0,6,0,7" />
   <wangtile tileid="669" wangid="0,5,0,5,0,7,0,7" />
   <wangtile tileid="670" wangid="0,5,0,5,0,7,0,7" />
   <wangtile tileid="671" wangid="0,5,0,6,0,7,0,7" />
   <wangtile tileid="672" wangid="0,5,0,6,0,7,0,7" />
   <wangtile tileid="673" wangid="0,5,0,7,0,7,0,7" />
   <wangtile tileid="674" wangid="0,5,0,7,0,7,0,7" />
   <wangtile tileid="675" wangid="0,6,0,5,0,5,0,7" />
   <wangtile tileid="676" wangid="0,6,0,5,0,5,0,7" />
   <wangtile tileid="677" wangid="0,6,0,6,0,5,0,7" />
   <wangtile tileid="678" wangid="0,6,0,6,0,5,0,7" />
   <wangtile tileid="679" wangid="0,6,0,7,0,5,0,7" />
   <wangtile tileid="680" wangid="0,6,0,7,0,5,0,7" />
   <wangtile tileid="681" wangid="0,6,0,5,0,6,0,7" />
   <wangtile tileid="682" wangid="0,6,0,5,0,6,0,7" />
   <wangtile tileid="683" wangid="0,6,0,6,0,6,0,7" />
   <wangtile tileid="684" wangid="0,6,0,6,0,6,0,7" />
   <wangtile tileid="685" wangid="0,6,0,7,0,6,0,7" />
   <wangtile tileid="686" wangid="0,6,0,7,0,6,0,7" />
   <wangtile tileid="687" wangid="0,6,0,5,0,7,0,7" />
   <wangtile tileid="688" wangid="0,6,0,5,0,7,0,7" />
   <wangtile tileid="689" wangid="0,6,0,6,0,7,0,7" />
   <wangtile tileid="690" wangid="0,6,0,6,0,7,0,7" />
   <wangtile tileid="691" wangid="0,6,0,7,0,7,0,7" />
   <wangtile tileid="692" wangid="0,6,0,7,0,7,0,7" />
   <wangtile tileid="693" wangid="0,7,0,5,0,5,0,7" />
   <wangtile tileid="694" wangid="0,7,0,5,0,5,0,7" />
   <wangtile tileid="695" wangid="0,7,0,6,0,5,0,7" />
   <wangtile tileid="696" wangid="0,7,0,6,0,5,0,7" />
   <wangtile tileid="697" wangid="0,7,0,7,0,5,0,7" />
   <wangtile tileid="698" wangid="0,7,0,7,0,5,0,7" />
   <wangtile tileid="699" wangid="0,7,0,5,0,6,0,7" />
   <wangtile tileid="700" wangid="0,7,0,5,0,6,0,7" />
   <wangtile tileid="701" wangid="0,7,0,6,0,6,0,7" />
   <wangtile tileid="702" wangid="0,7,0,6,0,6,0,7" />
   <wangtile tileid="703" wangid="0,7,0,7,0,6,0,7" />
   <wangtile tileid="704" wangid="0,7,0,7,0,6,0,7" />
   <wangtile tileid="705" wangid="0,7,0,5,0,7,0,7" />
   <wangtile tileid="706" wangid="0,7,0,5,0,7,0,7" />
   <wangtile tileid="707" wangid="0,7,0,6,0,7,0,7" />
   <wangtile tileid="708" wangid="0,7,0,6,0,7,0,7" />
   <wangtile tileid="709" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="710" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="711" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="712" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="713" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="714" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="715" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="716" wangid="0,7,0,7,0,7,0,7" />
  </wangset>
  <wangset name="street" type="corner" tile="-1">
   <wangcolor name="street" color="#b2a198" tile="745" probability="1" />
   <wangtile tileid="717" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="718" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="719" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="720" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="721" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="722" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="723" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="724" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="725" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="726" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="727" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="728" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="729" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="730" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="731" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="732" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="733" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="734" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="735" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="736" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="737" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="738" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="739" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="740" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="741" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="742" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="743" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="744" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="745" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="746" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="747" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="748" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="749" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="751" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="wheat" type="corner" tile="-1">
   <wangcolor name="wheat" color="#dba85e" tile="767" probability="1" />
   <wangtile tileid="753" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="754" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="755" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="756" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="757" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="758" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="760" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="761" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="762" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="763" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="764" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="765" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="766" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="768" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="769" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="770" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="771" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="772" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="773" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="774" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="stream" type="corner" tile="-1">
   <wangcolor name="stream" color="#3ba1b8" tile="803" probability="1" />
   <wangtile tileid="775" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="776" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="777" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="778" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="779" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="780" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="781" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="782" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="783" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="784" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="785" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="786" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="787" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="788" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="789" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="790" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="791" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="792" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="793" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="794" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="795" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="796" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="797" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="798" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="799" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="800" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="801" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="802" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="803" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="804" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="805" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="806" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="807" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="808" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="809" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="810" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>