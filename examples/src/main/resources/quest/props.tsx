<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="32" tileheight="48" tilecount="8" columns="8" objectalignment="bottom">
 <tileoffset x="0" y="6"/>
 <image source="props.png" width="256" height="48"/>
</tileset>
