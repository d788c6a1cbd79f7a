<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="switchback" tilewidth="16" tileheight="16" tilecount="272" columns="16" margin="0" spacing="0">
 <image source="switchback.png" width="256" height="272"/>
 <tile id="0">
  <properties>
   <property name="height" type="float" value="-64"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="float" value="-63"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="float" value="-62"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="float" value="-61"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="height" type="float" value="-60"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="height" type="float" value="-59"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="height" type="float" value="-58"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="height" type="float" value="-57"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="height" type="float" value="-56"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="height" type="float" value="-55"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="height" type="float" value="-54"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="height" type="float" value="-53"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="height" type="float" value="-52"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="height" type="float" value="-51"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="height" type="float" value="-50"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="height" type="float" value="-49"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="height" type="float" value="-48"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="height" type="float" value="-47"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="height" type="float" value="-46"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="height" type="float" value="-45"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="height" type="float" value="-44"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="height" type="float" value="-43"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="height" type="float" value="-42"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="height" type="float" value="-41"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="height" type="float" value="-40"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="height" type="float" value="-39"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="height" type="float" value="-38"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="height" type="float" value="-37"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="height" type="float" value="-36"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="height" type="float" value="-35"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="height" type="float" value="-34"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="height" type="float" value="-33"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="height" type="float" value="-32"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="height" type="float" value="-31"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="height" type="float" value="-30"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="height" type="float" value="-29"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="height" type="float" value="-28"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="height" type="float" value="-27"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="height" type="float" value="-26"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="height" type="float" value="-25"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="height" type="float" value="-24"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="height" type="float" value="-23"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="height" type="float" value="-22"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="height" type="float" value="-21"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="height" type="float" value="-20"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="height" type="float" value="-19"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="height" type="float" value="-18"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="height" type="float" value="-17"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="height" type="float" value="-16"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="height" type="float" value="-15"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="height" type="float" value="-14"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="height" type="float" value="-13"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="height" type="float" value="-12"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="height" type="float" value="-11"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="height" type="float" value="-10"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="height" type="float" value="-9"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="height" type="float" value="-8"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="height" type="float" value="-7"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="height" type="float" value="-6"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="height" type="float" value="-5"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="height" type="float" value="-4"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="height" type="float" value="-3"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="height" type="float" value="-2"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="height" type="float" value="-1"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="height" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="height" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="height" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="height" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="height" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="height" type="float" value="5"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="height" type="float" value="6"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="height" type="float" value="7"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="height" type="float" value="8"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="height" type="float" value="9"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="height" type="float" value="10"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="height" type="float" value="11"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="height" type="float" value="12"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="height" type="float" value="13"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="height" type="float" value="14"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="height" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="height" type="float" value="16"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="height" type="float" value="17"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="height" type="float" value="18"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="height" type="float" value="19"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="height" type="float" value="20"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="height" type="float" value="21"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="height" type="float" value="22"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="height" type="float" value="23"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="height" type="float" value="24"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="height" type="float" value="25"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="height" type="float" value="26"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="height" type="float" value="27"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="height" type="float" value="28"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="height" type="float" value="29"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="height" type="float" value="30"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="height" type="float" value="31"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="height" type="float" value="32"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="height" type="float" value="33"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="height" type="float" value="34"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="height" type="float" value="35"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="height" type="float" value="36"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="height" type="float" value="37"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="height" type="float" value="38"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="height" type="float" value="39"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="height" type="float" value="40"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="height" type="float" value="41"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="height" type="float" value="42"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="height" type="float" value="43"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="height" type="float" value="44"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="height" type="float" value="45"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="height" type="float" value="46"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="height" type="float" value="47"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="height" type="float" value="48"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="height" type="float" value="49"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="height" type="float" value="50"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="height" type="float" value="51"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="height" type="float" value="52"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="height" type="float" value="53"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="height" type="float" value="54"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="height" type="float" value="55"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="height" type="float" value="56"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="height" type="float" value="57"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="height" type="float" value="58"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="height" type="float" value="59"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="height" type="float" value="60"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="height" type="float" value="61"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="height" type="float" value="62"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="height" type="float" value="63"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="height" type="float" value="-64"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="height" type="float" value="-63"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="height" type="float" value="-62"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="height" type="float" value="-61"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="height" type="float" value="-60"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="height" type="float" value="-59"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="height" type="float" value="-58"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="height" type="float" value="-57"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="height" type="float" value="-56"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="height" type="float" value="-55"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="height" type="float" value="-54"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="height" type="float" value="-53"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="height" type="float" value="-52"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="height" type="float" value="-51"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="height" type="float" value="-50"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="height" type="float" value="-49"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="height" type="float" value="-48"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="height" type="float" value="-47"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="height" type="float" value="-46"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="height" type="float" value="-45"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="height" type="float" value="-44"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="height" type="float" value="-43"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="height" type="float" value="-42"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="height" type="float" value="-41"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="height" type="float" value="-40"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="height" type="float" value="-39"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="height" type="float" value="-38"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="height" type="float" value="-37"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="height" type="float" value="-36"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="height" type="float" value="-35"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="height" type="float" value="-34"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="height" type="float" value="-33"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="height" type="float" value="-32"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="height" type="float" value="-31"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="height" type="float" value="-30"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="height" type="float" value="-29"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="height" type="float" value="-28"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="height" type="float" value="-27"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="height" type="float" value="-26"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="height" type="float" value="-25"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="height" type="float" value="-24"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="height" type="float" value="-23"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="height" type="float" value="-22"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="height" type="float" value="-21"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="height" type="float" value="-20"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="height" type="float" value="-19"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="height" type="float" value="-18"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="height" type="float" value="-17"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="height" type="float" value="-16"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="height" type="float" value="-15"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="height" type="float" value="-14"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="height" type="float" value="-13"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="height" type="float" value="-12"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="height" type="float" value="-11"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="height" type="float" value="-10"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="height" type="float" value="-9"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="height" type="float" value="-8"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="height" type="float" value="-7"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="height" type="float" value="-6"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="height" type="float" value="-5"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="height" type="float" value="-4"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="height" type="float" value="-3"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="height" type="float" value="-2"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="height" type="float" value="-1"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="height" type="float" value="0"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="height" type="float" value="1"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="height" type="float" value="2"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="height" type="float" value="3"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="height" type="float" value="4"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="height" type="float" value="5"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="height" type="float" value="6"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="height" type="float" value="7"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="height" type="float" value="8"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="height" type="float" value="9"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="height" type="float" value="10"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="height" type="float" value="11"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="height" type="float" value="12"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="height" type="float" value="13"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="height" type="float" value="14"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="height" type="float" value="15"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="height" type="float" value="16"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="height" type="float" value="17"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="height" type="float" value="18"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="height" type="float" value="19"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="height" type="float" value="20"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="height" type="float" value="21"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="height" type="float" value="22"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="height" type="float" value="23"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="height" type="float" value="24"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="height" type="float" value="25"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="height" type="float" value="26"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="height" type="float" value="27"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="height" type="float" value="28"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="height" type="float" value="29"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="height" type="float" value="30"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="height" type="float" value="31"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="height" type="float" value="32"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="height" type="float" value="33"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="height" type="float" value="34"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="height" type="float" value="35"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="height" type="float" value="36"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="height" type="float" value="37"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="height" type="float" value="38"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="height" type="float" value="39"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="height" type="float" value="40"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="height" type="float" value="41"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="height" type="float" value="42"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="height" type="float" value="43"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="height" type="float" value="44"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="height" type="float" value="45"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="height" type="float" value="46"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="height" type="float" value="47"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="height" type="float" value="48"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="height" type="float" value="49"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="height" type="float" value="50"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="height" type="float" value="51"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="height" type="float" value="52"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="height" type="float" value="53"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="height" type="float" value="54"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="height" type="float" value="55"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="height" type="float" value="56"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="height" type="float" value="57"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="height" type="float" value="58"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="height" type="float" value="59"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="height" type="float" value="60"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="height" type="float" value="61"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="height" type="float" value="62"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="height" type="float" value="63"/>
   <property name="rough" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="ground" type="string" value="void"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="ground" type="string" value="unclaimed"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="rock" type="string" value="soil"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="rock" type="string" value="fill"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="rock" type="string" value="sandstone"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="rock" type="string" value="limestone"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="rock" type="string" value="redbed"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="rock" type="string" value="shale"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="rock" type="string" value="copper"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="rock" type="string" value="cobalt"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="rock" type="string" value="gold"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="rock" type="string" value="lean-copper"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="rock" type="string" value="rich-copper"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="rock" type="string" value="rich-cobalt"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="rock" type="string" value="rich-gold"/>
  </properties>
 </tile>
</tileset>
