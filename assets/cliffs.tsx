<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cliffs" tilewidth="16" tileheight="48" tilecount="128" columns="16" objectalignment="bottom">
 <image source="cliffs.png" width="256" height="384" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="12" y="8" width="4" height="4" />
   <object id="2" x="8" y="12" width="8" height="36" />
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="8" y="12" width="8" height="36" />
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
   <object id="2" x="8" y="16" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="8" y="12" width="8" height="36" />
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
   <object id="2" x="0" y="16" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="12" height="32" />
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
   <object id="2" x="0" y="16" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="8" height="36" />
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="8" height="8" />
   <object id="2" x="0" y="20" width="12" height="28" />
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="4" height="4" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="8" height="4" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="4" height="4" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="4" height="4" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="32" />
   <object id="2" x="12" y="36" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="28" />
   <object id="2" x="12" y="32" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="32" />
   <object id="2" x="12" y="36" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="36" />
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="32" />
   <object id="2" x="12" y="36" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="44" />
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="44" />
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="44" />
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="44" />
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="8" />
   <object id="2" x="4" y="12" width="12" height="32" />
   <object id="3" x="8" y="44" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="8" />
   <object id="2" x="0" y="12" width="16" height="28" />
   <object id="3" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="8" />
   <object id="2" x="0" y="12" width="16" height="28" />
   <object id="3" x="0" y="40" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="16" height="36" />
   <object id="3" x="0" y="44" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="4" height="4" />
   <object id="3" x="8" y="8" width="8" height="4" />
   <object id="4" x="0" y="12" width="16" height="24" />
   <object id="5" x="0" y="36" width="8" height="4" />
   <object id="6" x="12" y="36" width="4" height="4" />
   <object id="7" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="16" height="28" />
   <object id="3" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="8" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="4" />
   <object id="2" x="0" y="8" width="16" height="40" />
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="16" height="40" />
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="28" />
   <object id="2" x="0" y="32" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="32" />
   <object id="2" x="0" y="36" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="36" />
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="36" />
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="32" />
   <object id="2" x="0" y="36" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="16" height="28" />
   <object id="3" x="0" y="40" width="4" height="4" />
   <object id="4" x="8" y="40" width="8" height="4" />
   <object id="5" x="8" y="44" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="16" height="28" />
   <object id="3" x="8" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="16" height="32" />
   <object id="3" x="8" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="12" height="4" />
   <object id="3" x="0" y="12" width="16" height="28" />
   <object id="4" x="4" y="40" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="12" height="4" />
   <object id="2" x="0" y="8" width="16" height="36" />
   <object id="3" x="4" y="44" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="12" height="32" />
   <object id="3" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="12" height="32" />
   <object id="3" x="0" y="44" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="12" height="44" />
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="44" />
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="44" />
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="12" height="4" />
   <object id="3" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="12" height="4" />
   <object id="2" x="0" y="8" width="16" height="40" />
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="8" />
   <object id="2" x="0" y="12" width="16" height="36" />
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="0" y="8" width="16" height="40" />
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="32" />
   <object id="2" x="0" y="36" width="4" height="4" />
   <object id="3" x="8" y="36" width="8" height="4" />
   <object id="4" x="8" y="40" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="32" />
   <object id="2" x="0" y="36" width="8" height="4" />
   <object id="3" x="12" y="36" width="4" height="4" />
   <object id="4" x="0" y="40" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="36" />
   <object id="2" x="4" y="40" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="36" />
   <object id="2" x="8" y="40" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="32" />
   <object id="2" x="0" y="36" width="4" height="4" />
   <object id="3" x="8" y="36" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="40" />
   <object id="2" x="4" y="44" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="36" />
   <object id="2" x="4" y="40" width="12" height="4" />
   <object id="3" x="8" y="44" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="36" />
   <object id="2" x="8" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="40" />
   <object id="2" x="8" y="44" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="36" />
   <object id="2" x="4" y="40" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="40" />
   <object id="2" x="0" y="44" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="40" />
   <object id="2" x="0" y="44" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="40" />
   <object id="2" x="0" y="44" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="40" />
   <object id="2" x="0" y="44" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="36" />
   <object id="2" x="0" y="40" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="44" />
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="80">
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="8" />
   <object id="3" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="8" />
   <object id="3" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="8" />
   <object id="3" x="8" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="8" />
   <object id="3" x="8" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
   <object id="2" x="0" y="32" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16" />
   <object id="2" x="8" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16" />
   <object id="2" x="8" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16" />
   <object id="2" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="16" />
   <object id="2" x="0" y="40" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="112">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="113">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="24" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="cliff" color="#8c7a80" tile="70" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="6" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="7" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="14" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="15" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="16" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="21" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="23" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="27" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="28" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="38" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="39" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="43" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="45" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="47" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="50" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="58" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="59" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="quay" type="corner" tile="-1">
   <wangcolor name="quay" color="#d8cab3" tile="106" probability="1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="79" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="80" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="81" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="82" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="83" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="84" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="89" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="93" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="95" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="98" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>