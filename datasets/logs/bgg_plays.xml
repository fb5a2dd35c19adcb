<?xml version="1.0"?>
<plays total="4">
  <play id="1" date="2023-09-15" quantity="1" incomplete="0">
    <item name="Agricola" objecttype="thing" objectid="31260"/>
    <players>
      <player name="Ann" score="32" win="1"/>
      <player name="Ben" score="24" win="0"/>
    </players>
  </play>
  <play id="2" date="2023-10-15" quantity="1" incomplete="0">
    <item name="Agricola" objecttype="thing" objectid="31260"/>
    <players>
      <player name="Ann" score="24" win="1"/>
      <player name="Ben" score="23" win="0"/>
    </players>
  </play>
  <play id="3" date="2023-11-15" quantity="1" incomplete="0">
    <item name="Agricola" objecttype="thing" objectid="31260"/>
    <players>
      <player name="Ann" score="39" win="1"/>
      <player name="Ben" score="38" win="0"/>
    </players>
  </play>
  <play id="4" date="2023-12-15" quantity="1" incomplete="0">
    <item name="Agricola" objecttype="thing" objectid="31260"/>
    <players>
      <player name="Ann" score="23" win="0"/>
      <player name="Ben" score="31" win="1"/>
    </players>
  </play>
</plays>
