<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="32" tileheight="32" tilecount="32" columns="8" objectalignment="bottom">
 <image source="scenery.png" width="256" height="128" />
</tileset>