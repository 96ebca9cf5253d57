<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="town" tilewidth="64" tileheight="64" tilecount="24" columns="6" objectalignment="bottom">
 <image source="town.png" width="384" height="256" />
</tileset>