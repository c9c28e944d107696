<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spelunky-level">
    <comment>Spelunky Classic level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lvl"/>
  </mime-type>
</mime-info>
