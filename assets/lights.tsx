<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lights" tilewidth="32" tileheight="64" tilecount="4" columns="4" objectalignment="bottom">
 <image source="lights.png" width="128" height="64" />
 <tile id="0" type="lighthouse" />
 <tile id="1" type="lighthouse" />
 <tile id="2" type="buoy" />
 <tile id="3" type="buoy" />
</tileset>