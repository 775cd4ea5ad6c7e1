<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mdgame">
    <comment>Magic Dance saved game</comment>
    <sub-class-of type="application/json"/>
    <icon name="mdapp"/>
    <glob pattern="*.mdgame"/>
  </mime-type>
</mime-info>
