<?xml version="1.0" encoding="utf-8"?>
<component type="desktop-application">
  <id>org.likho.Likho</id>
  <name>Likho</name>
  <summary>Type Indic languages in Roman letters</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Likho is an offline input method for 21 languages of South Asia. Type a word as you would
      spell it, and pick the native word in any application. It learns your spellings.
    </p>
    <p>Its editor also converts and searches text across scripts.</p>
  </description>
  <launchable type="desktop-id">likho.desktop</launchable>
  <provides>
    <binary>likho</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
