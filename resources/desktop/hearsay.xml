<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hearsay-scenario">
    <comment>Hearsay scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="hearsay"/>
    <glob pattern="*.hearsay"/>
  </mime-type>
  <mime-type type="application/x-hearsay-recording">
    <comment>Hearsay recording</comment>
    <sub-class-of type="application/json"/>
    <icon name="hearsay"/>
    <glob pattern="*.recording"/>
  </mime-type>
</mime-info>
