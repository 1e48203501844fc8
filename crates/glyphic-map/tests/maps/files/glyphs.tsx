<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glyphs" tilewidth="8" tileheight="16" tilecount="256" columns="16">
 <image source="glyphs.png" width="128" height="256"/>
 <tile id="35" type="Wall"/>
 <tile id="114" type="Rat">
  <properties>
   <property name="bite" value="1d3"/>
  </properties>
 </tile>
</tileset>
